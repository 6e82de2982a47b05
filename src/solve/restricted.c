// Three needles, tower to tower, where some needles are not linked: cyclic, linear and star.
#include "solve/plan.h"

static bool linked(const Plan *plan, int from, int to)
{
    return plan->puzzle.variant->links(3, from, to);
}

// The length depends on the pair of needles, so the pair is the kind.
static Task tower(const Plan *plan, int discs, int from, int to)
{
    if (discs == 1 && linked(plan, from, to))
        return task_move(1, from, to);
    return task_make(from * 3 + to, discs, from, to);
}

// Where two needles are not linked, the largest disc must be able to go by way of the third.
static bool joins_every_pair(const Variant *variant)
{
    for (int from = 0; from < 3; from++) {
        for (int step = 1; step <= 2; step++) {
            int to = (from + step) % 3;
            int other = third_needle(from, to);
            if (!variant->links(3, from, to) &&
                !(variant->links(3, from, other) && variant->links(3, other, to)))
                return false;
        }
    }
    return true;
}

// The method is shortest for every such set of links, but only if discs obey the classic rule.
static bool fits(const Puzzle *puzzle)
{
    return puzzle->needles == 3 && puzzle->variant->permits == CLASSIC->permits &&
           joins_every_pair(puzzle->variant) && puzzle_is_tower_to_tower(puzzle);
}

static Task begin(Plan *plan)
{
    const Puzzle *puzzle = &plan->puzzle;
    plan->standing = STANDING_OPTIMAL;
    return tower(plan, puzzle_discs(puzzle), puzzle->start.needle[1], puzzle->goal.needle[1]);
}

static void expand(const Plan *plan, const Task *task, Parts *parts)
{
    int largest = task->high;
    int from = task->from;
    int to = task->to;
    int other = third_needle(from, to);
    if (linked(plan, from, to)) {
        parts_add(parts, tower(plan, largest - 1, from, other));
        parts_add(parts, task_move(largest, from, to));
        parts_add(parts, tower(plan, largest - 1, other, to));
        return;
    }
    parts_add(parts, tower(plan, largest - 1, from, to));
    parts_add(parts, task_move(largest, from, other));
    parts_add(parts, tower(plan, largest - 1, to, from));
    parts_add(parts, task_move(largest, other, to));
    parts_add(parts, tower(plan, largest - 1, from, to));
}

const Solver RESTRICTED_SOLVER = {.fits = fits, .begin = begin, .expand = expand};
