// The fixed part of the stage: skyways, elevator, needles, bases and labels.
#include "stage/page.h"

// Every corner of a skyway that meets the elevator is covered by it, so the two read as one.
static void draw_lanes(const Page *page, const Layout *layout)
{
    Drawing *drawing = page->drawing;
    double radius = fmin(9 * page->unit, layout->row[0].skyway.h / 2);
    for (int row = 0; row < layout->rows; row++)
        drawing_box(drawing, layout->row[row].skyway, radius, page->theme->lane);
    if (layout->rows == 1)
        return;
    drawing_box(drawing, layout_elevator(layout), radius, page->theme->lane);

    Rect names = rect_inset(layout->row[layout->rows - 1].skyway, 11 * page->unit, 0);
    double room = layout->cell / 2 - 16 * page->unit;
    if (names.h < 18 * page->unit)
        return;
    drawing_text(drawing, rect_cut_left(&names, room),
                 page_bold(page, 10.5, page->theme->faint, ALIGN_LEFT), "SKYWAY");
    drawing_text(drawing, rect_cut_right(&names, room),
                 page_bold(page, 10.5, page->theme->faint, ALIGN_RIGHT), "ELEVATOR");
}

// A goal needs a mark when it is not in its usual place, or someone is playing.
static bool is_marked_goal(const Page *page, int needle)
{
    const Puzzle *puzzle = page->pane->puzzle;
    return needle == position_tower_needle(&puzzle->goal) &&
           (needle != puzzle->needles - 1 || page->pane->hand);
}

static void draw_needle(const Page *page, const Layout *layout, int needle)
{
    const HandView *hand = page->pane->hand;
    bool is_target = hand && hand->is_legal[needle];
    Rect pole = layout_needle(layout, needle);
    Rect base = layout_base(layout, needle);
    if (hand && hand->chosen == needle)
        drawing_box(page->drawing, rect_inset(layout_cell(layout, needle), layout->cell * 0.015, 0),
                    9 * page->unit, colour_fade(page->theme->muted, 0.11));
    pole.h += base.h; // hides the rounded foot
    drawing_box(page->drawing, pole, pole.w / 2,
                is_target ? page->theme->success : page->theme->needle);
    Colour usual =
        colour_mix(page->theme->base, page->theme->accent, is_marked_goal(page, needle) ? 0.6 : 0);
    drawing_box(page->drawing, base, base.h / 2, is_target ? page->theme->success : usual);
}

static Colour label_colour(const Page *page, int needle)
{
    Move move = page_featured_move(page);
    if (move.kind == MOVE_NONE || (needle != move.from && needle != move.to))
        return page->theme->muted;
    return page_illegal_move(page) ? page->theme->error : page->theme->accent;
}

// The letter, with its name if it is Greek and with the goal's mark, as far as there is room.
static void draw_label(const Page *page, const Layout *layout, int needle)
{
    Rect room = rect_inset(layout_label(layout, needle), layout->cell * 0.03, 0);
    TextStyle style = {fmin(19 * page->unit, room.h * 0.72), label_colour(page, needle),
                       ALIGN_CENTRE, true};
    if (room.h >= page->drawing->smallest_text)
        style.size = fmax(style.size, page->drawing->smallest_text);
    Phrase text = phrase("%s", label_letter(needle));
    Phrase longer = text;
    if (needle >= FIRST_GREEK)
        phrase_add(&longer, " %s", label_name(needle));
    if (drawing_text_width(page->drawing, style, longer.text) <= room.w)
        text = longer;
    bool has_notes_beside = layout->rows > 1 && page->shows_links;
    if (is_marked_goal(page, needle) && !has_notes_beside)
        longer = phrase("%s ★", text.text);
    if (drawing_text_width(page->drawing, style, longer.text) <= room.w)
        text = longer;
    drawing_text(page->drawing, room, style, text.text);
}

Layout board_lay_out(const Page *page, Rect area, const DiscScale *scale)
{
    const PaneView *pane = page->pane;
    const Puzzle *puzzle = pane->puzzle;

    return layout_make(&(LayoutRequest){
        .area = area,
        .unit = page->unit,
        .needles = puzzle->needles,
        .discs = page_most_discs(page),
        .scale = scale,
        .columns = pane->style.columns,
        .lanes = variant_moves_singly(puzzle->variant) ? 1 : 2,
        .tallest = pane->tallest,
        .headroom = page_explains(page, IDLE_PEG) ? 22 * page->unit : 0,
        .footroom = page->shows_links ? 22 * page->unit : 0,
    });
}

void board_draw(const Page *page, const Layout *layout)
{
    const Look *look = &page->view->look;
    if (!look->bare && !page->pane->style.fast)
        draw_lanes(page, layout);
    if (page->shows_links)
        links_draw(page, layout);
    for (int needle = 0; needle < layout->needles; needle++)
        draw_needle(page, layout, needle);
    if (page_explains(page, IDLE_PEG))
        thimble_draw(page, layout);
    discs_draw(page, layout);
    // Last, so that not even a disc in fast mode hides one.
    for (int needle = 0; needle < layout->needles; needle++)
        draw_label(page, layout, needle);
}
