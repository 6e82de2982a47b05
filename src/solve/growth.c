#include "solve/growth.h"

#include "base/bounds.h"
#include "base/number.h"

enum { FEWEST_DISCS = 5 };

static void add_point(Growth *growth, const Plan *plan)
{
    growth->points[growth->count++] =
        (GrowthPoint){puzzle_discs(&plan->puzzle), number_log2(plan->length)};
    growth->standing = plan->standing < growth->standing ? plan->standing : growth->standing;
    if (plan->solver && plan->solver->formulas)
        growth->formulas = plan->solver->formulas(plan);
}

// False if that would take a long search.
static bool add_tower(Growth *growth, const Puzzle *puzzle, int discs)
{
    Puzzle tower = puzzle_resized(puzzle, discs);
    Plan *plan = plan_new_quick(&tower, QUICK_SEARCH_BITS, NULL);
    bool is_quick = plan != NULL;
    if (is_quick)
        add_point(growth, plan);
    plan_free(plan);
    return is_quick;
}

Growth growth_of(const Plan *plan)
{
    const Puzzle *puzzle = &plan->puzzle;
    int discs = puzzle_discs(puzzle);
    int last = lesser(MAX_DISCS, greater(FEWEST_DISCS, discs + 1));
    int count = last < MOST_GROWTH_POINTS ? last : MOST_GROWTH_POINTS;
    Growth growth = {.standing = STANDING_OPTIMAL};
    while (growth.count < count &&
           add_tower(&growth, puzzle, 1 + growth.count * (last - 1) / (count - 1)))
        continue;
    bool goes_further = growth.count == 0 || growth.points[growth.count - 1].discs < discs;
    Puzzle alike = puzzle_resized(puzzle, discs);
    if (goes_further && plan->kind == PLAN_SEARCHED && puzzle_equal(puzzle, &alike)) {
        growth.has_gap = growth.count > 0 && growth.points[growth.count - 1].discs < discs - 1;
        add_point(&growth, plan);
    }
    return growth;
}
