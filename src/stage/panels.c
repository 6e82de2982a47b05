#include "stage/panels.h"

// In design pixels.
enum {
    GAP = 14,
    SHARED_WIDTH = 390,
    HEIGHT_BENEATH = 400,
    NARROWEST_PANEL = 320,
    LOWEST_PANEL = 240
};

typedef struct {
    const char *name;
    bool needs_three_needles;
    double width_alone;   // design pixels beside the stage; 0 for nearly square
    double share;         // of the room, against the other panels
    double most_enlarged; // how much larger it is set when there is room to spare
    void (*draw)(const Page *page, Rect area);
} Panel;

static const Panel PANELS[PANEL_COUNT] = {
    [PANEL_EXPLANATION] = {"explanation", false, 440, 0.52, 1.2, explain_draw},
    [PANEL_GRAPH] = {"graph", true, 0, 0.48, 1, graph_draw},
};

static bool panel_suits(const Panel *panel, const Puzzle *puzzle, const char *lead,
                        Problem *problem)
{
    return !panel->needs_three_needles || puzzle->needles == 3 ||
           problem_set(problem, "%s%s needs three needles, not %d", lead, panel->name,
                       puzzle->needles);
}

bool panels_suit(const Look *look, const Puzzle *puzzle, const char *lead, Problem *problem)
{
    for (int kind = 0; kind < PANEL_COUNT; kind++)
        if (look->panels[kind] && !panel_suits(&PANELS[kind], puzzle, lead, problem))
            return false;
    return true;
}

static bool stand_beside(const Page *page, Rect area)
{
    if (page_is_upright(page) && page->view->pane_count == 1)
        return false;
    return area.w > area.h * (page->view->pane_count > 1 ? 1.7 : 1.15);
}

// Cuts the panels' room off the side of a wide area or the bottom of a tall one.
static Rect cut_room(const Page *page, Rect *area)
{
    double width = 0;
    for (int kind = 0; kind < PANEL_COUNT; kind++) {
        double alone = PANELS[kind].width_alone * page->unit;
        if (page->view->look.panels[kind])
            width = width > 0 ? SHARED_WIDTH * page->unit : alone > 0 ? alone : area->h * 0.9;
    }
    if (width == 0)
        return (Rect){0};
    if (!page_shows(page, PART_STAGE))
        return rect_cut_top(area, area->h);
    if (stand_beside(page, *area)) {
        Rect room = rect_cut_right(area, fmin(width, area->w * 0.42));
        rect_cut_right(area, 1.5 * GAP * page->unit);
        return room;
    }
    Rect room = rect_cut_bottom(area, fmin(HEIGHT_BENEATH * page->unit, area->h * 0.48));
    rect_cut_bottom(area, GAP * page->unit);
    return room;
}

Rect panels_leave(const Page *page, Rect area)
{
    cut_room(page, &area);
    return area;
}

// With room to spare a panel is set larger, for the back of the class, and in a tight place
// smaller.
static void draw_panel(const Page *page, const Panel *panel, Rect area)
{
    Page roomy = *page;
    roomy.unit *= clamp(fmin(area.w / 370, area.h / 400) / page->unit, 1, panel->most_enlarged);
    roomy.unit = fmin(roomy.unit, fmax(0.7 * page->stroke,
                                       fmin(area.w / NARROWEST_PANEL, area.h / LOWEST_PANEL)));
    roomy.stroke = fmin(roomy.stroke, roomy.unit);
    Problem problem;
    if (panel_suits(panel, page->pane->puzzle, "the ", &problem)) {
        panel->draw(&roomy, area);
        return;
    }
    Rect room = page_card(page, area, "");
    text_paragraph(page->drawing, &room, page_style(page, 16, page->theme->text, ALIGN_LEFT),
                   problem.text);
}

void panels_draw(const Page *page, Rect area)
{
    const bool *shown = page->view->look.panels;
    bool beside = page_shows(page, PART_STAGE) ? stand_beside(page, area) : area.h > area.w;
    Rect room = cut_room(page, &area);
    double shares = 0;
    for (int kind = 0; kind < PANEL_COUNT; kind++)
        shares += shown[kind] ? PANELS[kind].share : 0;
    double length = (beside ? room.h : room.w) / fmax(shares, 1e-9);
    Rect (*cut)(Rect *, double) = beside ? rect_cut_top : rect_cut_left;
    for (int kind = 0; kind < PANEL_COUNT; kind++) {
        if (shown[kind]) {
            draw_panel(page, &PANELS[kind], cut(&room, length * PANELS[kind].share));
            cut(&room, GAP * page->unit);
        }
    }
}
