#include "stage/frame/race.h"

#include "base/bounds.h"
#include "stage/board/board.h"
#include "stage/frame/overlays.h"
#include "stage/frame/race_heading.h"
#include "stage/panels/panels.h"

enum { GAP = 36 }; // design pixels

typedef struct {
    DrawContext context;
    Rect area; // with its score and panels
    Rect score, body;
    Layout layout;
} Racer;

typedef struct {
    int across; // panes in a row
    Racer racers[MAX_PANES];
    int count;
} RaceGrid;

// Panes with the same needles are compared at a glance, so the first chooses the columns for all.
static int columns_for(const RaceGrid *grid, const Racer *racer)
{
    const PaneView *pane = racer->context.pane;
    for (const Racer *other = grid->racers; other < racer; other++)
        if (other->context.pane->puzzle->needles == pane->puzzle->needles &&
            other->context.pane->style.columns == pane->style.columns)
            return other->layout.columns;
    return pane->style.columns;
}

static void place_racer(const RaceGrid *grid, Racer *racer, Rect area, const DiscScale *scale)
{
    const DrawContext *context = &racer->context;
    racer->area = racer->body = area;
    if (context_shows(context, PART_COUNTER))
        racer->score = rect_cut_top(&racer->body, race_heading_height(context, area.h));
    racer->layout = board_lay_out_like(context, panels_leave(context, PANELS_OF_PANE, racer->body),
                                       columns_for(grid, racer), scale);
}

// Each pane of a row gets an equal width at first, and after that one that follows its columns.
static void place_rows(RaceGrid *grid, Rect area, const DiscScale *scale)
{
    double gap = fmin(GAP * grid->racers[0].context.stroke, fmin(area.w, area.h) * 0.04);
    int rows = (grid->count - 1) / grid->across + 1;
    double height = (area.h - (rows - 1) * gap) / rows;
    for (int first = 0; first < grid->count; first += grid->across) {
        int count = lesser(grid->across, grid->count - first);
        Racer *racers = grid->racers + first;
        Rect row = rect_cut_top(&area, height);
        rect_cut_top(&area, gap);
        int cells = 0;
        for (int i = 0; i < count; i++)
            cells += racers[i].layout.columns + 1;
        double cell = (row.w - (count - 1) * gap) / cells;
        for (int i = 0; i < count; i++) {
            place_racer(grid, &racers[i],
                        rect_cut_left(&row, cell * (racers[i].layout.columns + 1)), scale);
            rect_cut_left(&row, gap);
        }
    }
}

// The shelves of a row of panes stand level.
static void level_rows(RaceGrid *grid)
{
    for (int i = 0; i < grid->count; i++) {
        double lowest = 0;
        for (int other = 0; other < grid->count; other++)
            if (other / grid->across == i / grid->across)
                lowest = fmax(lowest, layout_bottom(&grid->racers[other].layout));
        layout_lower(&grid->racers[i].layout, lowest - layout_bottom(&grid->racers[i].layout));
    }
}

static void arrange(RaceGrid *grid, const DrawContext *context, Rect area, int across)
{
    *grid = (RaceGrid){.across = across, .count = context->view->pane_count};
    for (int i = 0; i < MAX_PANES; i++)
        grid->racers[i].context = i < grid->count ? context_of_pane(context, i) : *context;
    place_rows(grid, area, NULL);
    place_rows(grid, area, NULL);
    DiscScale scale = {INFINITY, INFINITY, INFINITY};
    for (int i = 0; i < grid->count; i++)
        scale = (DiscScale){fmin(scale.cell, grid->racers[i].layout.cell),
                            fmin(scale.pitch, grid->racers[i].layout.pitch),
                            fmin(scale.slope, grid->racers[i].layout.slope)};
    for (int i = 0; i < grid->count; i++)
        place_racer(grid, &grid->racers[i], grid->racers[i].area, &scale);
    level_rows(grid);
}

static double disc_area(const RaceGrid *grid)
{
    return grid->racers[0].layout.cell * grid->racers[0].layout.pitch;
}

// A tall picture stacks its panes. A wide one has one row, or two if that draws the discs larger.
static void choose_grid(RaceGrid *grid, const DrawContext *context, Rect area)
{
    int count = context->view->pane_count;
    arrange(grid, context, area, area.h > area.w ? 1 : count);
    if (count == 2 || area.h > area.w)
        return;
    RaceGrid square;
    arrange(&square, context, area, 2);
    if (disc_area(&square) > disc_area(grid))
        *grid = square;
}

static void draw_divider(const DrawContext *context, Rect before, Rect after)
{
    double thickness = fmax(1, context->stroke);
    Rect line = {(rect_right(before) + after.x) / 2, after.y, thickness, after.h};
    if (after.y > before.y)
        line = (Rect){after.x, (rect_bottom(before) + after.y) / 2, rect_right(before) - after.x,
                      thickness};
    drawing_box(context->drawing, line, 0, context->theme->base);
}

void race_draw(const DrawContext *context, Rect area)
{
    RaceGrid grid;
    panels_draw(context, PANELS_OF_RACE, area);
    choose_grid(&grid, context, panels_leave(context, PANELS_OF_RACE, area));
    for (int i = 0; i < grid.count; i++) {
        const Racer *racer = &grid.racers[i];
        if (i > 0 && !context->view->look.bare)
            draw_divider(context, grid.racers[i - 1].area, racer->area);
        if (context_shows(context, PART_COUNTER))
            race_heading_draw(&racer->context, racer->score);
        panels_draw(&racer->context, PANELS_OF_PANE, racer->body);
        board_draw(&racer->context, &racer->layout);
        overlays_draw_foul(&racer->context,
                           panels_leave(&racer->context, PANELS_OF_PANE, racer->body));
    }
}
