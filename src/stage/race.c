// A race: the panes side by side or stacked, with discs of one size.
#include "stage/panels.h"

// In design pixels.
enum { GAP = 36, SCORE_HEIGHT = 112 };

typedef struct {
    Page page;
    Rect area; // with its score and panels
    Rect score, body;
    Layout layout;
} Lane;

typedef struct {
    int across; // panes in a row
    Lane lanes[MAX_PANES];
    int count;
} Grid;

static void place_lane(Lane *lane, Rect area, const DiscScale *scale)
{
    lane->area = lane->body = area;
    if (!lane->page.view->look.bare)
        lane->score =
            rect_cut_top(&lane->body, fmin(SCORE_HEIGHT * lane->page.unit, area.h * 0.26));
    lane->layout = board_lay_out(&lane->page, panels_leave(&lane->page, lane->body), scale);
}

// Each pane of a row gets an equal width at first, and after that one that follows its columns.
static void place_rows(Grid *grid, Rect area, const DiscScale *scale)
{
    double gap = fmin(GAP * grid->lanes[0].page.unit, fmin(area.w, area.h) * 0.04);
    int rows = (grid->count - 1) / grid->across + 1;
    double height = (area.h - (rows - 1) * gap) / rows;
    for (int first = 0; first < grid->count; first += grid->across) {
        int count = (int)fmin(grid->across, grid->count - first);
        Lane *lanes = grid->lanes + first;
        Rect row = rect_cut_top(&area, height);
        rect_cut_top(&area, gap);
        int cells = 0;
        for (int i = 0; i < count; i++)
            cells += lanes[i].layout.columns + 1;
        double cell = (row.w - (count - 1) * gap) / cells;
        for (int i = 0; i < count; i++) {
            place_lane(&lanes[i], rect_cut_left(&row, cell * (lanes[i].layout.columns + 1)), scale);
            rect_cut_left(&row, gap);
        }
    }
}

// The bases of a row of panes stand level.
static void level_rows(Grid *grid)
{
    for (int i = 0; i < grid->count; i++) {
        double lowest = 0;
        for (int other = 0; other < grid->count; other++)
            if (other / grid->across == i / grid->across)
                lowest = fmax(lowest, layout_bottom(&grid->lanes[other].layout));
        layout_lower(&grid->lanes[i].layout, lowest - layout_bottom(&grid->lanes[i].layout));
    }
}

static void arrange(Grid *grid, const Page *page, Rect area, int across)
{
    *grid = (Grid){.across = across, .count = page->view->pane_count};
    for (int i = 0; i < MAX_PANES; i++)
        grid->lanes[i].page = i < grid->count ? page_of_pane(page, i) : *page;
    place_rows(grid, area, NULL);
    place_rows(grid, area, NULL);
    DiscScale scale = {INFINITY, INFINITY};
    for (int i = 0; i < grid->count; i++)
        scale = (DiscScale){fmin(scale.cell, grid->lanes[i].layout.cell),
                            fmin(scale.pitch, grid->lanes[i].layout.pitch)};
    for (int i = 0; i < grid->count; i++)
        place_lane(&grid->lanes[i], grid->lanes[i].area, &scale);
    level_rows(grid);
}

static double disc_area(const Grid *grid)
{
    return grid->lanes[0].layout.cell * grid->lanes[0].layout.pitch;
}

// A tall picture stacks its panes. A wide one has one row, or two if that draws the discs larger.
static void choose_grid(Grid *grid, const Page *page, Rect area)
{
    int count = page->view->pane_count;
    arrange(grid, page, area, area.h > area.w ? 1 : count);
    if (count == 2 || area.h > area.w)
        return;
    Grid square;
    arrange(&square, page, area, 2);
    if (disc_area(&square) > disc_area(grid))
        *grid = square;
}

static void draw_divider(const Page *page, Rect before, Rect after)
{
    double thickness = fmax(1, page->unit);
    Rect line = {(rect_right(before) + after.x) / 2, after.y, thickness, after.h};
    if (after.y > before.y)
        line = (Rect){after.x, (rect_bottom(before) + after.y) / 2, rect_right(before) - after.x,
                      thickness};
    drawing_box(page->drawing, line, 0, page->theme->base);
}

void race_draw(const Page *page, Rect area)
{
    Grid grid;
    choose_grid(&grid, page, area);
    page->hotspots->layout = grid.lanes[0].layout;
    for (int i = 0; i < grid.count; i++) {
        const Lane *lane = &grid.lanes[i];
        if (!page->view->look.bare) {
            if (i > 0)
                draw_divider(page, grid.lanes[i - 1].area, lane->area);
            score_draw(&lane->page, lane->score);
        }
        panels_draw(&lane->page, lane->body);
        board_draw(&lane->page, &lane->layout);
        overlays_draw_foul(&lane->page, panels_leave(&lane->page, lane->body));
    }
}
