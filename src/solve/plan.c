#include "solve/plan.h"

#include "base/memory.h"
#include "solve/dead_ends.h"
#include "solve/grouping.h"

#include <stdlib.h>

// The first that fits is used. A puzzle that none fits is searched.
static const Solver *const SOLVERS[] = {
    &FRAME_STEWART_SOLVER, &ANY_POSITION_SOLVER, &RESTRICTED_SOLVER, &RECIPE_SOLVER, &STAR_SOLVER,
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
    if (plan->kind == PLAN_SEARCHED)
        plan->standing = STANDING_OPTIMAL;
    plan->is_complete = true;
}

static Plan *solve_by_tasks(Plan *plan, const Solver *solver)
{
    plan->solver = solver;
    plan->root = solver->begin(plan);
    mpz_set(plan->length, plan_measure(plan, &plan->root));
    plan->is_complete = true;
    return plan;
}

int plan_count_ways_on_three(const Puzzle *puzzle)
{
    Plan *plan = solve_by_tasks(blank_plan(puzzle, &ALGORITHMS[RECURSIVE], PLAN_OF_TASKS),
                                &ANY_POSITION_SOLVER);
    int ways = 1 + any_position_has_tie(plan);
    plan_free(plan);
    return ways;
}

static Plan *blank_plan_of_legs(const Puzzle *puzzle)
{
    Plan *plan = blank_plan(puzzle, &ALGORITHMS[GROUPS], PLAN_OF_LEGS);
    plan->solver = &FRAME_STEWART_SOLVER;
    plan->splits = splits_new(puzzle_discs(puzzle), puzzle->needles - 2);
    return plan;
}

static Plan *finish_legs(Plan *plan)
{
    for (size_t i = 0; i < plan->legs.count; i++)
        mpz_add(plan->length, plan->length, plan_measure(plan, &plan->legs.tasks[i]));
    plan->is_complete = true;
    return plan;
}

Plan *plan_new_of_legs(const Puzzle *puzzle, const Legs *legs, Standing standing)
{
    Plan *plan = blank_plan_of_legs(puzzle);
    plan->legs = *legs;
    plan->standing = standing;
    return finish_legs(plan);
}

// Whether --algorithm groups would gather its discs so.
static bool would_group(const Puzzle *puzzle)
{
    return puzzle_is_classic(puzzle) && !solver_for(puzzle) &&
           search_bits(puzzle) > HINT_SEARCH_BITS;
}

static Plan *solve_by_groups(const Puzzle *puzzle)
{
    Plan *plan = blank_plan_of_legs(puzzle);
    grouping_solve(puzzle, plan->splits, &plan->legs);
    return finish_legs(plan);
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
    if (algorithm == &ALGORITHMS[GROUPS] && would_group(puzzle))
        return solve_by_groups(puzzle);
    algorithm = algorithm == &ALGORITHMS[GROUPS] ? &ALGORITHMS[RECURSIVE] : algorithm;
    const Solver *solver = algorithm == &ALGORITHMS[SEARCH] ? NULL : solver_for(puzzle);
    if (solver)
        return solve_by_tasks(blank_plan(puzzle, algorithm, PLAN_OF_TASKS), solver);
    return dead_ends_check(puzzle, problem) && search_is_possible(puzzle, problem)
               ? blank_plan(puzzle, algorithm, PLAN_SEARCHED)
               : NULL;
}

static bool can_split(const Puzzle *puzzle, int parked, Problem *problem)
{
    int discs = puzzle_discs(puzzle);
    if (puzzle->needles < 4 || discs < 2 || !FRAME_STEWART_SOLVER.fits(puzzle) ||
        position_equal(&puzzle->start, &puzzle->goal))
        return COMPLAIN(
            problem,
            "--split needs a whole classic tower of 2 or more discs, on 4 or more needles");
    return parked < discs ||
           COMPLAIN(
               problem,
               "--split {parked} leaves no disc to move; of {discs} discs, park from 1 to {most}",
               NUMERAL(parked), NUMERAL(discs), NUMERAL(discs - 1));
}

Plan *plan_new_split(const Puzzle *puzzle, int parked, Problem *problem)
{
    if (!can_split(puzzle, parked, problem))
        return NULL;
    Plan *plan = blank_plan(puzzle, &ALGORITHMS[RECURSIVE], PLAN_OF_TASKS);
    plan->chosen_split = parked;
    return solve_by_tasks(plan, &FRAME_STEWART_SOLVER);
}

Plan *plan_new_replay(const Puzzle *puzzle, MoveList *list, Ruling illegal_move)
{
    Plan *plan = blank_plan(puzzle, &ALGORITHMS[RECURSIVE], PLAN_REPLAYED);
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

Plan *plan_share(Plan *plan)
{
    if (plan)
        plan->sharers++;
    return plan;
}

static void free_row(const Plan *plan, mpz_t *row)
{
    for (int discs = 0; row && discs <= puzzle_discs(&plan->puzzle); discs++)
        mpz_clear(row[discs]);
    free(row);
}

void plan_free(Plan *plan)
{
    if (!plan || plan->sharers-- > 0)
        return;
    for (int kind = 0; kind < TASK_KINDS; kind++) {
        free_row(plan, plan->lengths[kind]);
        free_row(plan, plan->trace_lengths[kind]);
    }
    for (int level = 0; plan->step_counts && level < plan->step_level; level++) {
        for (size_t i = 0; i < plan->step_counts[level].count; i++)
            mpz_clear(plan->step_counts[level].items[i].steps);
        free(plan->step_counts[level].items);
    }
    free(plan->step_counts);
    mpz_clears(plan->length, plan->one, NULL);
    move_list_destroy(&plan->list);
    list_source_destroy(&plan->source);
    free(plan->legs.tasks);
    free(plan->splits);
    free(plan->listings);
    free(plan);
}

bool plan_ends_solved(const Plan *plan)
{
    if (plan->kind != PLAN_REPLAYED)
        return true;
    Position last = move_list_position(&plan->list, plan->list.count);
    return plan->illegal_move.foul == FOUL_NONE && position_equal(&last, &plan->puzzle.goal);
}

Plan *plan_new_quick(const Puzzle *puzzle, int most_bits, const SearchWatch *watch)
{
    Problem unused;
    Plan *plan = plan_new(puzzle, &ALGORITHMS[RECURSIVE], &unused);
    if (plan && (plan->is_complete || search_bits(puzzle) <= most_bits) &&
        plan_complete(plan, watch, &unused))
        return plan;
    plan_free(plan);
    return NULL;
}
