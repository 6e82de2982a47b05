// Classic, tower to tower: park some discs, move the rest without that needle, bring them back.
// With one spare this is the textbook recursion. A task's kind is its number of spares.
#include "solve/plan.h"

static NeedleSet toggled(NeedleSet set, int needle)
{
    set.bits[needle / 64] ^= UINT64_C(1) << (needle % 64);
    return set;
}

static int lowest(NeedleSet set)
{
    return set.bits[0] ? __builtin_ctzll(set.bits[0]) : 64 + __builtin_ctzll(set.bits[1]);
}

static Task tower(int low, int high, int from, int to, NeedleSet spares)
{
    if (low == high)
        return task_move(low, from, to);
    int spare_count = __builtin_popcountll(spares.bits[0]) + __builtin_popcountll(spares.bits[1]);
    return (Task){spares, low, high, from, to, spare_count};
}

static bool fits(const Puzzle *puzzle)
{
    return puzzle->variant == CLASSIC && puzzle_is_tower_to_tower(puzzle);
}

static Task begin(Plan *plan)
{
    const Puzzle *puzzle = &plan->puzzle;
    int discs = puzzle_discs(puzzle);
    int from = puzzle->start.needle[1];
    int to = puzzle->goal.needle[1];
    NeedleSet spares = {0};
    for (int needle = 0; needle < puzzle->needles; needle++)
        if (needle != from && needle != to)
            spares = toggled(spares, needle);
    plan->splits = splits_new(discs, puzzle->needles - 2);
    // Proved for three and four needles, and when each disc but the largest moves just twice.
    bool is_proved = puzzle->needles <= 4 || discs < puzzle->needles;
    plan->standing = is_proved ? STANDING_OPTIMAL : STANDING_BEST_KNOWN;
    return tower(1, discs, from, to, spares);
}

static void expand(const Plan *plan, const Task *task, Parts *parts)
{
    int last_parked = task->low + splits_best(plan->splits, task_discs(task), task->kind) - 1;
    int park = lowest(task->spares);
    NeedleSet others = toggled(task->spares, park);
    parts_add(parts, tower(task->low, last_parked, task->from, park, toggled(others, task->to)));
    parts_add(parts, tower(last_parked + 1, task->high, task->from, task->to, others));
    parts_add(parts, tower(task->low, last_parked, park, task->to, toggled(others, task->from)));
}

const Solver FRAME_STEWART_SOLVER = {.fits = fits, .begin = begin, .expand = expand};
