// The stage: its skyways and elevator, and the order in which its parts are drawn.
#include "stage/glide.h"
#include "stage/parts.h"
#include "stage/solids.h"

// In design pixels.
enum { LABEL_HEIGHT = 40, THIMBLE_ROOM = 22, ARROW_ROOM = 22, BLOCK_LABEL_ROOM = 34 };

// Every corner of a skyway that meets the elevator is covered by it, so the two read as one.
static void draw_lanes(const Page *page, const Layout *layout)
{
    Drawing *drawing = page->drawing;
    double radius = fmin(20 * page->stroke, layout->row[0].skyway.h / 2);
    for (int row = 0; row < layout->rows; row++)
        drawing_box(drawing, layout->row[row].skyway, radius, page->theme->lane);
    drawing_box(drawing, layout_elevator(layout), radius, page->theme->lane);
    Rect names = rect_inset(layout->row[layout->rows - 1].skyway, 16 * page->stroke, 0);
    double room = layout->cell / 2 - 22 * page->stroke;
    if (names.h < 18 * page->stroke)
        return;
    text_line(drawing, rect_cut_left(&names, room),
              page_bold(page, 10.5, page->theme->faint, ALIGN_LEFT), "SKYWAY");
    text_line(drawing, rect_cut_right(&names, room),
              page_bold(page, 10.5, page->theme->faint, ALIGN_RIGHT), "ELEVATOR");
}

static void draw_needle(const Page *page, const Layout *layout, int needle)
{
    const HandView *hand = page->pane->hand;
    const Theme *theme = page->theme;
    size_t first = page->drawing->count;
    if (hand && hand->chosen == needle)
        drawing_box(page->drawing, rect_inset(layout_cell(layout, needle), layout->cell * 0.015, 0),
                    9 * page->stroke, colour_fade(theme->muted, 0.11));
    Colour base = colour_blend(theme->base, theme->accent, page_marks_goal(page, needle) ? 0.5 : 0);
    solids_draw_needle(page, layout, needle,
                       hand && hand->is_legal[needle] ? colour_blend(base, theme->success, 0.7)
                                                      : base);
    glide_apply(page, glide_needle(layout, needle), layout_cell(layout, needle), first);
}

// The bases of a race stand level, so all its panes keep the room for arrows.
static bool any_shows_links(const Page *page)
{
    for (int i = 0; i < page->view->pane_count; i++)
        if (page_of_pane(page, i).shows_links)
            return true;
    return false;
}

Layout board_lay_out(const Page *page, Rect area, const DiscScale *scale)
{
    const PaneView *pane = page->pane;
    const Puzzle *puzzle = pane->puzzle;
    bool has_labels = page_shows(page, PART_LABELS) || page->shows_links;
    return layout_make(&(LayoutRequest){
        .area = area,
        .scale = scale,
        .unit = page->stroke,
        .needles = puzzle->needles,
        .discs = page_most_discs(page),
        .columns = pane->style.columns,
        .lanes = variant_moves_singly(puzzle->variant) ? 1 : 2,
        .tallest = pane->tallest,
        .label_height = has_labels ? LABEL_HEIGHT * page->unit : 4 * page->stroke,
        .smallest_text = page->drawing->smallest_text,
        .headroom = page_explains(page, IDLE_PEG) ? THIMBLE_ROOM * page->stroke : 0,
        .footroom = any_shows_links(page) ? ARROW_ROOM * page->stroke : 0,
        .sky = page->view->look.depth.is_set || page->view->look.room.has_sky
                   ? BLOCK_LABEL_ROOM * page->unit
                   : 0,
    });
}

void board_draw(const Page *readable, const Layout *layout)
{
    Page live = *readable;
    live.pane = &live.view->panes[live.index];
    const Page *page = &live;
    if (!page_shows(page, PART_STAGE))
        return;
    if (layout->rows > 1 && page_shows(page, PART_LANES) && !page->pane->style.fast)
        draw_lanes(page, layout);
    if (page->shows_links)
        links_draw(page, layout);
    for (int needle = 0; needle < layout->needles; needle++)
        draw_needle(page, layout, needle);
    // A block passes in front of the labels, but not even a disc in fast mode hides one.
    bool has_labels = page_shows(page, PART_LABELS);
    if (has_labels && page->pane->moment->leaps)
        labels_draw(page, layout);
    if (page_explains(page, IDLE_PEG))
        thimble_draw(page, layout);
    goal_draw_ghosts(page, layout);
    discs_draw(page, layout);
    goal_draw_numbers(page, layout);
    goal_draw_confetti(page, layout);
    if (has_labels && !page->pane->moment->leaps)
        labels_draw(page, layout);
}
