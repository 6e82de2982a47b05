#include "stage/panels/panels.h"

#include "base/bounds.h"
#include "base/memory.h"
#include "stage/panels/code.h"
#include "stage/panels/digits.h"
#include "stage/panels/explain.h"
#include "stage/panels/graph.h"
#include "stage/panels/growth.h"
#include "stage/panels/tree.h"

#include <string.h>

// In design pixels.
enum {
    GAP = 14,
    SHARED_WIDTH = 390,
    HEIGHT_BENEATH = 400,
    STRIP_HEIGHT = 215,
    NARROWEST_PANEL = 320,
    LOWEST_PANEL = 240,
    LOWEST_STRIP = 150
};

// How small panels may get, against their wish, before they take a second lane. A program
// needs more, since it cannot leave lines out.
static const double CRAMPED = 0.78;
static const double CRAMPED_FOR_CODE = 1.3;

typedef enum {
    NEEDS_NOTHING,
    NEEDS_FEW_NEEDLES,
    NEEDS_PLAN,
    NEEDS_COUNTING,
    NEEDS_PROGRAM,
    NEEDS_TASKS
} Need;

typedef struct {
    const char *flag, *name;
    bool (*draw)(const DrawContext *context, Rect area); // false if it does not fit
    Need need;
    double width_alone;   // design pixels beside the stage; 0 for nearly square
    double most_enlarged; // how much larger it is set when there is room to spare
    bool is_strip;        // it runs beneath all else
    bool compares_panes;
} Panel;

static const Panel PANELS[PANEL_COUNT] = {
    [PANEL_EXPLANATION] = {"explain", MESSAGE("Why this move"), explain_draw, NEEDS_NOTHING, 440,
                           .most_enlarged = 1.2},
    [PANEL_GRAPH] = {"graph", MESSAGE("Graph of all positions"), graph_draw, NEEDS_FEW_NEEDLES, 0,
                     .most_enlarged = 1.3},
    [PANEL_GROWTH] = {"growth", MESSAGE("How the moves grow"), growth_draw, NEEDS_PLAN, 460, 1.5,
                      .compares_panes = true},
    [PANEL_CODE] = {"code", MESSAGE("The program"), code_draw, NEEDS_PROGRAM, 480,
                    .most_enlarged = 1.3},
    [PANEL_TREE] = {"tree", MESSAGE("Tree of calls"), tree_draw, NEEDS_TASKS, 0, 1.2,
                    .is_strip = true},
    [PANEL_DIGITS] = {"digits", MESSAGE("Counting"), digits_draw, NEEDS_COUNTING, 0, 1.2,
                      .is_strip = true},
};

// The problem names `subject`, which is a wording.
static bool meets_need(Need need, const Puzzle *puzzle, const Plan *plan, const char *subject,
                       Problem *problem)
{
    if (need == NEEDS_FEW_NEEDLES && puzzle->needles > MAX_GRAPH_NEEDLES)
        return COMPLAIN(problem, "{flag} needs at most five needles, not {count}", subject,
                        NUMERAL(puzzle->needles));
    if (need == NEEDS_FEW_NEEDLES && !kind_is_plain(puzzle->start.kind))
        return COMPLAIN(problem, "{flag} needs plain discs, one of each size", subject);
    if (need >= NEEDS_PLAN && !plan)
        return COMPLAIN(problem, "this shows while the solver plays");
    if (need == NEEDS_COUNTING && (plan->kind != PLAN_OF_TASKS || !algorithm_counting_base(puzzle)))
        return COMPLAIN(problem,
                        "{flag} needs the solver to move a whole tower on 3 needles: a classic "
                        "one, or a linear one from end to end",
                        subject);
    if (need == NEEDS_TASKS || (need == NEEDS_PROGRAM && plan->kind != PLAN_OF_TASKS))
        return plan_check_tasks(plan, subject, problem);
    return true;
}

bool panels_suit(PanelKind kind, const Plan *plan, bool names_flag, Problem *problem)
{
    const Panel *panel = &PANELS[kind];
    Phrase flag = phrase("--%s", panel->flag);
    return meets_need(panel->need, &plan->puzzle, plan,
                      names_flag ? flag.text : WORDING("this").text, problem);
}

// The panels of a set and their places. They fill lanes: columns beside the stage, or rows beneath.
typedef struct {
    const Panel *panels[PANEL_COUNT], *strips[PANEL_COUNT];
    int count, strip_count;
    Rect room, strip_room, stage;
    bool is_beside;
    bool takes_all; // nothing else needs room
    int lanes;
} Arrangement;

static Arrangement list_panels(const DrawContext *context, PanelSet set)
{
    Arrangement list = {.takes_all = !context_shows(context, PART_STAGE), .lanes = 1};
    if (set == PANELS_OF_RACE && context_shows(context, PART_COUNTER))
        list.takes_all = false;
    for (const Panel *panel = PANELS; panel < PANELS + PANEL_COUNT; panel++) {
        if (!context->view->look.panels[panel - PANELS])
            continue;
        if (!(set & (panel->compares_panes ? PANELS_OF_RACE : PANELS_OF_PANE)))
            list.takes_all &= set != PANELS_OF_RACE;
        else if (panel->is_strip)
            list.strips[list.strip_count++] = panel;
        else
            list.panels[list.count++] = panel;
    }
    return list;
}

// The greatest shares of an area that panels take.
static const double MOST_BESIDE = 0.42, MOST_BENEATH = 0.48, MOST_FOR_TWO_LANES = 0.62,
                    MOST_FOR_STRIP = 0.36;

// Panels stand beside what is this many times as wide as it is high.
static const double WIDE_PANE = 1.7, WIDE_STAGE = 1.15;

// In design pixels. A panel with more room is set larger.
enum { USUAL_WIDTH = 370, USUAL_HEIGHT = 400 };
static const double SHRINKINGS[] = {1, 0.85, 0.7};

static void cut_lanes(const DrawContext *context, Arrangement *list, int lanes)
{
    Rect *area = &list->stage;
    double alone = list->panels[0]->width_alone * context->unit;
    double width = list->count > 1 ? SHARED_WIDTH * context->unit
                   : alone > 0     ? alone
                                   : area->h * 0.9;
    list->lanes = lanes;
    if (list->takes_all) {
        list->room = rect_cut_top(area, area->h);
    } else if (list->is_beside) {
        double usual =
            fmin(lanes * width, area->w * (lanes > 1 ? MOST_FOR_TWO_LANES : MOST_BESIDE));
        double needed = context->view->look.panels[PANEL_CODE] ? code_least_width(context) : 0;
        list->room = rect_cut_right(area, fmax(usual, fmin(needed, area->w * MOST_FOR_TWO_LANES)));
        rect_cut_right(area, 1.5 * GAP * context->unit);
    } else {
        list->room =
            rect_cut_bottom(area, fmin(lanes * HEIGHT_BENEATH * context->unit,
                                       area->h * (lanes > 1 ? MOST_FOR_TWO_LANES : MOST_BENEATH)));
        rect_cut_bottom(area, GAP * context->unit);
    }
}

// The last lane may hold fewer, which then share all of it.
static Rect place_of(const DrawContext *context, const Arrangement *list, int index)
{
    int per_lane = (list->count + list->lanes - 1) / list->lanes;
    int lane = index / per_lane;
    int in_lane = lesser(per_lane, list->count - lane * per_lane);
    int across = list->is_beside ? list->lanes : in_lane;
    int down = list->is_beside ? in_lane : list->lanes;
    double gap = GAP * context->unit;
    Point pitch = {(list->room.w + gap) / across, (list->room.h + gap) / down};
    return (Rect){list->room.x + pitch.x * (list->is_beside ? lane : index % per_lane),
                  list->room.y + pitch.y * (list->is_beside ? index % per_lane : lane),
                  fmax(0, pitch.x - gap), fmax(0, pitch.y - gap)};
}

// How large a panel can be set in a place, in pixels to a design pixel.
static double comfort_of(Rect place, bool is_strip)
{
    return fmin(place.w / NARROWEST_PANEL, place.h / (is_strip ? LOWEST_STRIP : LOWEST_PANEL));
}

static bool stand_beside(const DrawContext *context, PanelSet set, Rect area)
{
    if (!context_shows(context, PART_STAGE) && set != PANELS_OF_RACE)
        return area.h > area.w;
    if (context_is_upright(context) && set != PANELS_OF_PANE)
        return false;
    return area.w > area.h * (set == PANELS_OF_PANE ? WIDE_PANE : WIDE_STAGE);
}

static Arrangement arrange(const DrawContext *context, PanelSet set, Rect area)
{
    Arrangement list = list_panels(context, set);
    if (list.strip_count > 0) {
        bool is_alone = list.count == 0 && !context_shows(context, PART_STAGE);
        list.strip_room = rect_cut_bottom(
            &area, is_alone ? area.h
                            : fmin(STRIP_HEIGHT * context->unit *
                                       (context_is_upright(context) ? list.strip_count : 1),
                                   area.h * MOST_FOR_STRIP));
        rect_cut_bottom(&area, GAP * context->unit);
    }
    list.stage = area;
    list.is_beside = stand_beside(context, set, area);
    if (list.count == 0)
        return list;
    Arrangement wider = list;
    cut_lanes(context, &list, 1);
    cut_lanes(context, &wider, 2);
    double comfort = comfort_of(place_of(context, &list, 0), false);
    bool widens = list.count > 1 &&
                  comfort < (context->view->look.panels[PANEL_CODE] ? CRAMPED_FOR_CODE : CRAMPED) *
                                context->stroke &&
                  comfort_of(place_of(context, &wider, 0), false) > comfort;
    return widens ? wider : list;
}

Rect panels_leave(const DrawContext *context, PanelSet set, Rect area)
{
    return arrange(context, set, area).stage;
}

static void draw_excuse(const DrawContext *context, const Panel *panel, Rect area,
                        const Problem *problem)
{
    Rect room = rect_inset(area, GAP * context->stroke, 2 * context->stroke);
    TextStyle style = context_style(context, TYPE_STRONG, context->theme->muted, ALIGN_CENTRE);
    style.least = context->drawing->smallest_text;
    context_panel(context, area, panel->name);
    text_block(context->drawing, room, style,
               phrase_capitalised(problem_explain(context->language, problem).text).text);
}

// With room to spare a panel is set larger, for the back of the class. No lettering is smaller than
// TYPE_BODY, so it leaves out detail. It shrinks only if even then it cannot be drawn.
static bool draw_legibly(const DrawContext *context, const Panel *panel, Rect area)
{
    Drawing *drawing = context->drawing;
    double smallest = drawing->smallest_text;
    double usual = fmin(context->unit, context->stroke);
    double roomy = clamp(fmin(area.w / USUAL_WIDTH, area.h / USUAL_HEIGHT), context->unit,
                         panel->most_enlarged * context->unit);
    size_t first = drawing->count;
    int hotspots = context->hotspots->count;
    bool fits = false;
    for (int i = 0; i < LENGTH(SHRINKINGS) && !fits; i++) {
        DrawContext own = *context;
        own.unit = i == 0 ? fmin(roomy, fmax(usual, comfort_of(area, panel->is_strip)))
                          : usual * SHRINKINGS[i];
        own.stroke = fmin(own.stroke, own.unit);
        drawing->smallest_text = fmax(smallest, floor(TYPE_BODY * own.stroke));
        fits = panel->draw(&own, area);
        drawing->count = fits ? drawing->count : first;
        context->hotspots->count = fits ? context->hotspots->count : hotspots;
    }
    drawing->smallest_text = smallest;
    return fits;
}

static void draw_panel(const DrawContext *context, const Panel *panel, Rect area)
{
    Problem problem;
    // TRANSLATORS: a panel, in the place of {flag} in "{flag} needs …".
    Wording subject = WORDING("this");
    const Plan *plan =
        panel->compares_panes && !context_has_all_plans(context) ? NULL : context->pane->plan;
    if (meets_need(panel->need, context->pane->puzzle, plan, subject.text, &problem)) {
        if (draw_legibly(context, panel, area))
            return;
        COMPLAIN(&problem, "this does not fit");
        context->drawing->missing_panel = phrase(
            "%s", WORDING("{flag} does not fit the picture; try a larger --size or fewer panels",
                          phrase("--%s", panel->flag).text)
                      .text);
    }
    draw_excuse(context, panel, area, &problem);
}

void panels_draw(const DrawContext *context, PanelSet set, Rect area)
{
    Arrangement list = arrange(context, set, area);
    for (int i = 0; i < list.count; i++)
        draw_panel(context, list.panels[i], place_of(context, &list, i));
    // They share their row, or on a phone their column.
    Rect (*cut)(Rect *, double) = context_is_upright(context) ? rect_cut_top : rect_cut_right;
    double gap = GAP * context->unit;
    double length = (context_is_upright(context) ? list.strip_room.h : list.strip_room.w) + gap;
    for (int i = 0; i < list.strip_count; i++) {
        draw_panel(context, list.strips[i], cut(&list.strip_room, length / list.strip_count - gap));
        cut(&list.strip_room, gap);
    }
}
