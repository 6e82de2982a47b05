// A title card: a small tower, the title set large, and the captions beneath it.
#include "base/user_text.h"
#include "stage/parts.h"
#include "stage/solids.h"

// In design pixels.
enum { TITLE_SIZE = 64, CAPTION_SIZE = 31, TOWER_WIDTH = 230, TOWER_HEIGHT = 235, GAP = 18 };

// The card's puzzle has its tower on the middle needle, and the other two are left out.
static void draw_tower(const Page *page, Rect room)
{
    double width = 3 * fmin(TOWER_WIDTH * page->stroke, room.w);
    Layout layout = board_lay_out(page, rect_around(rect_centre(room), width, room.h), NULL);
    solids_draw_needle(page, &layout, 1, page->theme->base);
    discs_draw(page, &layout);
}

// The greatest shares of the height: for the tower or the title, and for both with the caption.
static const double MOST_FOR_ONE = 0.34, MOST_FOR_ALL = 0.94;

void card_draw(const Page *page, Rect area)
{
    const Look *look = &page->view->look;
    UserText words = user_text_visible(look->title ? look->title : "");
    TextStyle title = page_bold(page, TITLE_SIZE, page->theme->text, ALIGN_CENTRE);
    TextStyle caption = page_style(page, CAPTION_SIZE, page->theme->muted, ALIGN_CENTRE);
    title.least = page->drawing->smallest_text;
    area = rect_inset(area, area.w * 0.04, 0);
    double tower = fmin(TOWER_HEIGHT * page->stroke, area.h * MOST_FOR_ONE);
    double gap = fmin(GAP * page->stroke, area.h * 0.02);
    double title_height =
        fmin(text_height(page->drawing, area.w, title, words.text), area.h * MOST_FOR_ONE);
    double caption_height = fmin(footer_caption_height(page, area.w, caption),
                                 area.h * MOST_FOR_ALL - tower - title_height);
    area = rect_around(rect_centre(area), area.w, tower + title_height + caption_height + 3 * gap);
    draw_tower(page, rect_cut_top(&area, tower));
    rect_cut_top(&area, gap);
    if (!text_block(page->drawing, rect_cut_top(&area, title_height), title, words.text))
        page_complain(page, "--title", look->title, NULL);
    footer_set_caption(page, rect_cut_top(&area, caption_height + gap), caption);
}
