#include "stage/board/board.h"

#include "stage/board/discs.h"
#include "stage/board/goal.h"
#include "stage/board/labels.h"
#include "stage/board/link_arrows.h"
#include "stage/board/solids.h"
#include "stage/board/thimble.h"

// In design pixels.
enum {
    LABEL_HEIGHT = 40,
    THIMBLE_ROOM = 22,

    BLOCK_LABEL_ROOM = 34,
    NO_LABEL_ROOM = 4
};
enum {
    LANE_RADIUS = 20,
    LOWEST_NAMED_LANE = 18,
    NAME_INDENT = 16,
    NAME_MARGINS = 22,
    CHOICE_RADIUS = 9
};
static const double LANE_NAME_SIZE = 13;

// Every corner of a skyway that meets the elevator is covered by it, so the two read as one.
static void draw_lanes(const DrawContext *context, const Layout *layout)
{
    Drawing *drawing = context->drawing;
    double radius = fmin(LANE_RADIUS * context->stroke, layout->row[0].skyway.h / 2);
    for (int row = 0; row <= layout->rows; row++) {
        size_t first = drawing->count;
        bool is_elevator = row == layout->rows;
        drawing_box(drawing, is_elevator ? layout_elevator(layout) : layout->row[row].skyway,
                    radius, context->theme->lane);
        context_mark(context, first, THING_LANE, is_elevator ? MAX_NEEDLES : row);
    }
    Rect names = rect_inset(layout->row[layout->rows - 1].skyway, NAME_INDENT * context->stroke, 0);
    double room = layout->cell / 2 - NAME_MARGINS * context->stroke;
    TextStyle style = context_bold(context, LANE_NAME_SIZE, context->theme->muted, ALIGN_RIGHT);
    const char *elevator = translate(context->language, "ELEVATOR");
    const char *skyway = translate(context->language, "SKYWAY");
    if (names.h < LOWEST_NAMED_LANE * context->stroke ||
        !text_fits(drawing, room, style, elevator) || !text_fits(drawing, room, style, skyway))
        return;
    text_line(drawing, rect_cut_right(&names, room), style, elevator);
    style.align = ALIGN_LEFT;
    text_line(drawing, rect_cut_left(&names, room), style, skyway);
}

static void draw_needle(const DrawContext *context, const Layout *layout, int needle)
{
    const HandView *hand = context->pane->hand;
    const Theme *theme = context->theme;
    if (hand && hand->chosen == needle)
        drawing_box(context->drawing,
                    rect_inset(layout_cell(layout, needle), layout->cell * 0.015, 0),
                    CHOICE_RADIUS * context->stroke, colour_fade(theme->muted, 0.11));
    size_t first = context->drawing->count;
    Colour base =
        colour_blend(theme->base, theme->accent, context_marks_goal(context, needle) ? 0.5 : 0);
    solids_draw_needle(context, layout, needle,
                       hand && hand->is_legal[needle] ? colour_blend(base, theme->success, 0.7)
                                                      : base);
    context_mark(context, first, THING_NEEDLE, context_needle_identity(context, needle));
}

// The bases of a race stand level, so all its panes keep the room for arrows.
static double footroom_of(const DrawContext *context)
{
    double room = 0;
    for (int i = 0; i < context->view->pane_count; i++) {
        DrawContext own = context_of_pane(context, i);
        room = fmax(room, own.shows_links ? link_arrows_footroom(&own) : 0);
    }
    return room;
}

Layout board_lay_out_like(const DrawContext *context, Rect area, int columns,
                          const DiscScale *scale)
{
    const PaneView *pane = context->pane;
    const Puzzle *puzzle = pane->puzzle;
    bool has_labels = context_shows(context, PART_LABELS) || context->shows_links;
    Layout layout = fit_layout(&(LayoutRequest){
        .area = area,
        .scale = scale,
        .unit = context->stroke,
        .needles = puzzle->needles,
        .discs = context_most_discs(context),
        .columns = columns,
        .lanes = variant_moves_singly(puzzle->variant) ? 1 : 2,
        .tallest = pane->tallest,
        .label_height = has_labels ? LABEL_HEIGHT * context->unit : NO_LABEL_ROOM * context->stroke,
        .smallest_text = context->drawing->smallest_text,
        .headroom = context_explains(context, IDLE_PEG) ? THIMBLE_ROOM * context->stroke : 0,
        .footroom = footroom_of(context),
        .sky = context->view->has_sky ? BLOCK_LABEL_ROOM * context->unit : 0,
    });
    layout.steadiness = pane->steadiness;
    return layout;
}

Layout board_lay_out(const DrawContext *context, Rect area)
{
    return board_lay_out_like(context, area, context->pane->style.columns, NULL);
}

static void draw_needles(const DrawContext *context, const Layout *layout)
{
    if (layout->rows > 1 && context_shows(context, PART_LANES) && !context->pane->style.fast)
        draw_lanes(context, layout);
    if (context->shows_links)
        link_arrows_draw(context, layout);
    for (int needle = 0; needle < layout->needles; needle++)
        draw_needle(context, layout, needle);
}

void board_draw_empty(const DrawContext *context, const Layout *layout)
{
    draw_needles(context, layout);
    if (context_shows(context, PART_LABELS))
        labels_draw(context, layout);
}

void board_draw(const DrawContext *readable, const Layout *layout)
{
    DrawContext live = *readable;
    live.pane = &live.view->panes[live.index];
    const DrawContext *context = &live;
    if (!context_shows(context, PART_STAGE))
        return;
    draw_needles(context, layout);
    // A block passes in front of the labels, but not even a disc in fast mode hides one.
    bool has_labels = context_shows(context, PART_LABELS);
    if (has_labels && context->pane->moment->leaps)
        labels_draw(context, layout);
    if (context_explains(context, IDLE_PEG))
        thimble_draw(context, layout);
    goal_draw_ghosts(context, layout);
    discs_draw(context, layout);
    goal_draw_numbers(context, layout);
    goal_draw_confetti(context, layout);
    if (has_labels && !context->pane->moment->leaps)
        labels_draw(context, layout);
}
