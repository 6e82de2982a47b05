#include "solve/plan.h"

#include "base/memory.h"

#include <stdlib.h>

// The first that fits is used. A puzzle that none fits is searched.
static const Solver *const SOLVERS[] = {
    &FRAME_STEWART_SOLVER,
    &ANY_POSITION_SOLVER,
    &RESTRICTED_SOLVER,
    &SWAPPING_SOLVER,
};

static const Solver *solver_for(const Puzzle *puzzle)
{
    for (int i = 0; i < LENGTH(SOLVERS); i++)
        if (SOLVERS[i]->fits(puzzle))
            return SOLVERS[i];
    return NULL;
}

static Plan *blank_plan(const Puzzle *puzzle, const Algorithm *algorithm, PlanKind kind)
{
    Plan *plan = memory_new(1, sizeof *plan);
    plan->puzzle = *puzzle;
    plan->algorithm = algorithm;
    plan->kind = kind;
    mpz_init(plan->length);
    mpz_init_set_ui(plan->one, 1);
    return plan;
}

static void finish_list(Plan *plan)
{
    move_list_index(&plan->list, &plan->puzzle.start);
    mpz_set_ui(plan->length, plan->list.count);
    plan->is_complete = true;
}

static Plan *plan_of_tasks(const Puzzle *puzzle, const Algorithm *algorithm, const Solver *solver)
{
    Plan *plan = blank_plan(puzzle, algorithm, PLAN_OF_TASKS);
    plan->solver = solver;
    plan->root = solver->begin(plan);
    mpz_set(plan->length, plan_measure(plan, &plan->root));
    plan->is_complete = true;
    return plan;
}

static bool can_search(const Puzzle *puzzle, Problem *problem)
{
    int most = search_most_discs(puzzle->needles);
    if (puzzle_discs(puzzle) <= most)
        return true;
    return problem_set(problem,
                       "this %s puzzle needs a search, which on %d needles takes at most %d "
                       "discs, not %d",
                       puzzle->variant->name, puzzle->needles, most, puzzle_discs(puzzle));
}

Plan *plan_new(const Puzzle *puzzle, const Algorithm *algorithm, Problem *problem)
{
    if (!algorithm_fits(algorithm, puzzle, problem))
        return NULL;
    if (position_equal(&puzzle->start, &puzzle->goal)) {
        Plan *plan = blank_plan(puzzle, &ALGORITHMS[RECURSIVE], PLAN_SEARCHED);
        finish_list(plan);
        return plan;
    }
    const Solver *solver = solver_for(puzzle);
    if (solver)
        return plan_of_tasks(puzzle, algorithm, solver);
    return can_search(puzzle, problem) ? blank_plan(puzzle, algorithm, PLAN_SEARCHED) : NULL;
}

Plan *plan_new_replay(const Puzzle *puzzle, MoveList *list, Ruling illegal_move)
{
    Plan *plan = blank_plan(puzzle, &ALGORITHMS[RECURSIVE], PLAN_REPLAYED);
    plan->standing = STANDING_UNRATED;
    plan->illegal_move = illegal_move;
    plan->list = *list;
    *list = (MoveList){0};
    finish_list(plan);
    return plan;
}

bool plan_complete(Plan *plan, const SearchWatch *watch, Problem *problem)
{
    if (!plan->is_complete && search_shortest(&plan->puzzle, watch, &plan->list, problem))
        finish_list(plan);
    return plan->is_complete;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    for (int kind = 0; kind < TASK_KINDS; kind++) {
        for (int discs = 0; plan->lengths[kind] && discs <= puzzle_discs(&plan->puzzle); discs++)
            mpz_clear(plan->lengths[kind][discs]);
        free(plan->lengths[kind]);
    }
    mpz_clears(plan->length, plan->one, NULL);
    move_list_destroy(&plan->list);
    free(plan->splits);
    free(plan);
}

static mpz_ptr length_entry(Plan *plan, const Task *task)
{
    mpz_t **row = &plan->lengths[task->kind];
    if (!*row) {
        int most = puzzle_discs(&plan->puzzle);
        *row = memory_new((size_t)most + 1, sizeof(mpz_t));
        for (int discs = 0; discs <= most; discs++)
            mpz_init((*row)[discs]);
    }
    return (*row)[task_discs(task)];
}

mpz_srcptr plan_measure(Plan *plan, const Task *task)
{
    if (task_is_move(task))
        return plan->one;
    mpz_ptr length = length_entry(plan, task);
    if (mpz_sgn(length) == 0) {
        Parts parts = plan_expand(plan, task);
        for (int i = 0; i < parts.count; i++)
            mpz_add(length, length, plan_measure(plan, &parts.part[i]));
    }
    return length;
}

mpz_srcptr plan_task_length(const Plan *plan, const Task *task)
{
    return task_is_move(task) ? plan->one : plan->lengths[task->kind][task_discs(task)];
}

Parts plan_expand(const Plan *plan, const Task *task)
{
    Parts parts = {0};
    plan->solver->expand(plan, task, &parts);
    return parts;
}

void plan_place(const Plan *plan, const Task *task, TaskEnd end, Position *position)
{
    if (task_is_move(task)) {
        Move move = task_as_move(task);
        position_apply(position, end == TASK_AFTER ? move : move_reversed(move));
    } else if (plan->solver->place) {
        plan->solver->place(plan, task, end, position);
    } else {
        position_place(position, task->low, task->high, end == TASK_AFTER ? task->to : task->from);
    }
}

bool plan_has_splits(const Plan *plan)
{
    return plan->splits && plan->puzzle.needles > 3 && !task_is_move(&plan->root);
}
