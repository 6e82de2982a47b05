#include "show/plans.h"

#include "puzzle/needle_names.h"
#include "show/list_file.h"
#include "stage/panels/panels.h"

// What the list settles, where the flags left it open, is added to `inferred`.
static Plan *replayed_plan(const PaneScript *pane, Request *inferred, Problem *problem)
{
    Reading reading;
    if (!list_file_read(pane, &reading, problem)) {
        reading_destroy(&reading);
        return NULL;
    }
    const Puzzle *puzzle = &reading.puzzle;
    request_fill(inferred,
                 &(Request){.variant = pane->request.variant ? NULL : puzzle->variant,
                            .needles = request_needles(&pane->request) ? 0 : puzzle->needles,
                            .discs = request_discs(&pane->request) ? 0 : puzzle_discs(puzzle),
                            .links = {puzzle->links, puzzle->links.needles > 0}});
    Plan *plan = plan_new_replay(puzzle, &reading.legal, reading.illegal_move);
    plan->source = reading.source;
    reading.source = (ListSource){0};
    reading_destroy(&reading);
    return plan;
}

static Plan *solved_plan(const PaneScript *pane, const Request *inferred, const Script *script,
                         Problem *problem)
{
    Request request = pane->request;
    request_fill(&request, inferred);
    Puzzle puzzle;
    if (!request_resolve(&request, &puzzle, problem))
        return NULL;
    bool splits = pane->split && algorithm_fits(pane->algorithm, &puzzle, problem);
    Plan *plan = splits ? plan_new_split(&puzzle, pane->split, problem) : NULL;
    if (plan || (splits && !script->is_lenient))
        return plan;
    // A game does not wait for a search, and what a viewer changes is not refused for its size.
    bool groups = pane->algorithm == &ALGORITHMS[RECURSIVE] &&
                  (script->place.is_by_hand ||
                   (script->is_lenient && search_bits(&puzzle) > UNASKED_SEARCH_BITS));
    return plan_new(&puzzle, groups ? &ALGORITHMS[GROUPS] : pane->algorithm, problem);
}

static Plan *plan_pane(const Script *script, int index, Request *inferred, Problem *problem)
{
    PaneScript pane = script->panes[index];
    if (script->is_lenient &&
        needle_names_count(pane.request.names) != request_needles(&pane.request))
        pane.request.names = NULL;
    Plan *plan = pane_script_has_list(&pane) ? replayed_plan(&pane, inferred, problem)
                                             : solved_plan(&pane, inferred, script, problem);
    if (plan)
        plan->puzzle.names = script->panes[index].request.names;
    return plan;
}

bool plans_suit(const Script *script, const Plan *plan, Problem *problem)
{
    for (PanelKind kind = 0; kind < PANEL_COUNT; kind++)
        if (script->look.panels[kind] && !panels_suit(kind, plan, true, problem))
            return false;
    return !(script->depth.is_set || script->depth.traces) ||
           plan_check_tasks(plan, script->depth.is_set ? "--depth" : "--trace", problem);
}

bool plans_suit_direction(const Script *script, PuzzleSize size, Problem *problem)
{
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        if (direction_fits(&script->direction, aspect, phrase("--%s", aspect_name(aspect)).text,
                           size, problem))
            continue;
        problem->flag = aspect_name(aspect);
        return false;
    }
    return true;
}

// Lists come first, so that a list races the solution of its own puzzle. Returns the index of the
// pane that failed, or their count.
static int plan_panes(const Script *script, Plan **plans, Problem *problem)
{
    Request inferred = {0};
    for (int i = 0; i < script->pane_count; i++)
        if (pane_script_has_list(&script->panes[i]) &&
            !(plans[i] = plan_pane(script, i, &inferred, problem)))
            return i;
    for (int i = 0; i < script->pane_count; i++) {
        if (!plans[i])
            plans[i] = plan_pane(script, i, &inferred, problem);
        if (!plans[i] || !(script->is_lenient || plans_suit(script, plans[i], problem)))
            return i;
    }
    return script->pane_count;
}

bool plans_make(const Script *script, Plan **plans, Problem *problem)
{
    for (int i = 0; i < MAX_PANES; i++)
        plans[i] = NULL;
    Problem reason;
    int failed = plan_panes(script, plans, &reason);
    PuzzleSize size = {0};
    for (int i = 0; i < failed && failed == script->pane_count; i++)
        size = puzzle_size_with(size, &plans[i]->puzzle);
    if (failed == script->pane_count &&
        (script->is_lenient || plans_suit_direction(script, size, &reason)))
        return true;
    for (int i = 0; i < script->pane_count; i++)
        plan_free(plans[i]);
    *problem = reason;
    return script->pane_count > 1 && failed < script->pane_count &&
           COMPLAIN(problem, "pane {number}: {reason}", NUMERAL(failed + 1), reason.wording);
}
