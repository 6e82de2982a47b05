#include "stage/layout.h"

#include <stddef.h>

// In disc heights.
static const double BARE_NEEDLE = 0.55;
static const double LANE = 1.25;

// In column widths.
static const double THICKEST_DISC = 0.19;
static const double WIDEST_DISC = 0.9;
static const double DISC_CORE = 0.14;
static const double BASE_WIDTH = 0.94;

int layout_row_of(const Layout *layout, int needle)
{
    return needle == layout->needles - 1 ? 0 : needle / layout->columns;
}

int layout_column_of(const Layout *layout, int needle)
{
    return needle == layout->needles - 1 ? layout->columns : needle % layout->columns;
}

// Shares out the height: first the parts that do not depend on the discs, then the discs.
static void stack_rows(Layout *layout, const LayoutRequest *request, const int *tallest)
{
    double unit = request->unit;
    double height = request->area.h - fmin(request->footroom, request->area.h / 8);
    double share = height / layout->rows;
    double lane_margin = fmin(7 * unit, share * 0.05);
    double headroom =
        fmin(fmax(request->headroom, 3 * unit), share * (request->headroom ? 0.15 : 0.025));
    layout->base_height = fmin(5.5 * unit, share * 0.05);
    layout->label_height = fmin(fmin(36 * unit, layout->cell * 1.1), share * 0.25);

    double fixed =
        layout->rows * (layout->label_height + layout->base_height + headroom + lane_margin);
    double pitches = 0;
    for (int row = 0; row < layout->rows; row++)
        pitches += tallest[row] + BARE_NEEDLE + LANE * layout->lanes;
    layout->pitch = fmin((height - fixed) / pitches, fmin(layout->cell * THICKEST_DISC, 62 * unit));

    if (request->scale)
        layout->pitch = fmin(layout->pitch, request->scale->pitch);
    double y = request->area.y + (height + fixed + pitches * layout->pitch) / 2;
    for (int row = 0; row < layout->rows; row++) {
        double base = y - layout->label_height - layout->base_height;
        double tip = base - (tallest[row] + BARE_NEEDLE) * layout->pitch - headroom;
        y = tip - LANE * layout->lanes * layout->pitch - lane_margin;
        layout->row[row] =
            (Row){base, tip, {layout->left, y, layout->cell * (layout->columns + 1), tip - y}};
    }
}

static Layout layout_with(const LayoutRequest *request, int columns)
{
    Layout layout = {.needles = request->needles,
                     .discs = request->discs,
                     .columns = columns,
                     .rows = (request->needles - 2) / columns + 1,
                     .lanes = request->lanes,
                     .cell = request->area.w / (columns + 1)};
    if (request->scale)
        layout.cell = fmin(layout.cell, request->scale->cell);
    layout.left = request->area.x + (request->area.w - layout.cell * (columns + 1)) / 2;
    int tallest[MAX_NEEDLES] = {0};
    for (int needle = 0; needle < layout.needles; needle++) {
        int *row = &tallest[layout_row_of(&layout, needle)];
        *row = request->tallest[needle] > *row ? request->tallest[needle] : *row;
    }
    stack_rows(&layout, request, tallest);
    layout.needle_width = fmin(layout.cell * 0.05,
                               clamp(layout.pitch * 0.22, 3.5 * request->unit, 8 * request->unit));
    return layout;
}

// Thickness counts twice, since it decides whether a disc's number can be read. Width that is
// bought with cramped labels counts for less.
static double disc_size(const Layout *layout, double unit)
{
    double legibility = fmin(1, layout->label_height / (19 * unit));
    return layout->cell * pow(layout->pitch * legibility, 2);
}

static Layout largest_layout(const LayoutRequest *request)
{
    int most = request->needles - 1;
    if (request->columns > 0)
        return layout_with(request, request->columns < most ? request->columns : most);
    Layout best = layout_with(request, most);
    // Three needles in a row are the picture that everyone knows, so only a tall stage breaks it.
    if (request->needles == 3 && request->area.w > 0.9 * request->area.h)
        return best;
    for (int columns = most - 1; columns >= 1; columns--) {
        Layout other = layout_with(request, columns);
        if (disc_size(&other, request->unit) > disc_size(&best, request->unit))
            best = other;
    }
    return best;
}

Layout layout_make(const LayoutRequest *request)
{
    LayoutRequest unlimited = *request;
    unlimited.scale = NULL;
    Layout largest = largest_layout(&unlimited);
    return request->scale ? layout_with(request, largest.columns) : largest;
}

double layout_bottom(const Layout *layout)
{
    return layout->row[0].base + layout->base_height + layout->label_height;
}

void layout_lower(Layout *layout, double distance)
{
    for (Row *row = layout->row; row < layout->row + layout->rows; row++) {
        row->base += distance;
        row->tip += distance;
        row->skyway.y += distance;
    }
}

static const Row *row_of(const Layout *layout, int needle)
{
    return &layout->row[layout_row_of(layout, needle)];
}

double layout_needle_x(const Layout *layout, int needle)
{
    return layout->left + (layout_column_of(layout, needle) + 0.5) * layout->cell;
}

double layout_elevator_x(const Layout *layout)
{
    return layout_needle_x(layout, layout->needles - 1);
}

double layout_lane_y(const Layout *layout, int row, int lane)
{
    Rect skyway = layout->row[row].skyway;
    return rect_bottom(skyway) - skyway.h * (lane + 0.5) / layout->lanes;
}

Point layout_rest(const Layout *layout, int needle, int below)
{
    return (Point){layout_needle_x(layout, needle),
                   row_of(layout, needle)->base - (below + 0.5) * layout->pitch};
}

Point layout_hover(const Layout *layout, int needle)
{
    return (Point){layout_needle_x(layout, needle),
                   layout_lane_y(layout, layout_row_of(layout, needle), 0)};
}

Rect layout_disc(const Layout *layout, int disc, Point centre)
{
    double width = DISC_CORE + (WIDEST_DISC - DISC_CORE) * disc / layout->discs;
    return rect_around(centre, width * layout->cell, layout->pitch);
}

static Rect centred_on(const Layout *layout, int needle, double width, double top, double height)
{
    return (Rect){layout_needle_x(layout, needle) - width / 2, top, width, height};
}

Rect layout_needle(const Layout *layout, int needle)
{
    const Row *row = row_of(layout, needle);
    return centred_on(layout, needle, layout->needle_width, row->tip, row->base - row->tip);
}

Rect layout_base(const Layout *layout, int needle)
{
    return centred_on(layout, needle, BASE_WIDTH * layout->cell, row_of(layout, needle)->base,
                      layout->base_height);
}

Rect layout_label(const Layout *layout, int needle)
{
    return centred_on(layout, needle, layout->cell, rect_bottom(layout_base(layout, needle)),
                      layout->label_height);
}

Rect layout_elevator(const Layout *layout)
{
    double top = layout->row[layout->rows - 1].skyway.y;
    return centred_on(layout, layout->needles - 1, layout->cell, top, layout->row[0].tip - top);
}

Rect layout_cell(const Layout *layout, int needle)
{
    double top = row_of(layout, needle)->skyway.y;
    return centred_on(layout, needle, layout->cell, top,
                      rect_bottom(layout_label(layout, needle)) - top);
}

int layout_needle_at(const Layout *layout, Point point)
{
    for (int needle = 0; needle < layout->needles; needle++)
        if (rect_contains(layout_cell(layout, needle), point))
            return needle;
    return rect_contains(layout_elevator(layout), point) ? layout->needles - 1 : NO_NEEDLE;
}
