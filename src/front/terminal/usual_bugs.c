#include "front/terminal/usual_bugs.h"

#include <math.h>

static size_t length_of(const Reading *reading)
{
    return reading->legal.count + reading->rest.count;
}

// The moves after which the list first reaches the puzzle's goal, or 0 if it never legally does.
static size_t moves_to_goal(const Reading *reading, const Puzzle *puzzle, bool reversed)
{
    Stacks stacks = stacks_of(&puzzle->start);
    Position position = puzzle->start;
    for (size_t i = 0; i < length_of(reading); i++) {
        Move wish = i < reading->legal.count ? reading->legal.moves[i]
                                             : reading->rest.moves[i - reading->legal.count];
        Ruling ruling = puzzle_judge(puzzle, &stacks, reversed ? move_reversed(wish) : wish);
        if (ruling.foul != FOUL_NONE)
            return 0;
        stacks_apply(&stacks, ruling.move);
        position_apply(&position, ruling.move);
        if (position_equal(&position, &puzzle->goal))
            return i + 1;
    }
    return 0;
}

static bool solves_tower(const Reading *reading, int discs, int goal, bool reversed)
{
    Puzzle puzzle = reading->puzzle;
    if (discs < 1 || discs > MAX_DISCS)
        return false;
    puzzle.start = position_tower_of(puzzle.start.kind, discs, puzzle.start.needle[1]);
    puzzle.goal = position_tower_of(puzzle.goal.kind, discs, goal);
    return moves_to_goal(reading, &puzzle, reversed) == length_of(reading);
}

// A reversed list takes hold of no disc rightly, so its tower is also guessed from its length.
static int list_tower_bugs(const Reading *reading, Phrase *bugs)
{
    const Puzzle *puzzle = &reading->puzzle;
    int discs = puzzle_discs(puzzle);
    int start = puzzle->start.needle[1];
    int goal = puzzle->goal.needle[1];
    int count = 0;
    if (solves_tower(reading, discs - 1, goal, false))
        bugs[count++] =
            phrase("this solves one disc too few, %d and not %d: check where the recursion stops",
                   discs - 1, discs);
    if (solves_tower(reading, discs + 1, goal, false))
        bugs[count++] =
            phrase("this solves one disc too many, %d and not %d: check where the recursion stops",
                   discs + 1, discs);
    if (puzzle->needles == 3 && start != goal &&
        solves_tower(reading, discs, third_needle(start, goal), false))
        bugs[count++] = phrase("the spare and the target are exchanged: check the order of the "
                               "first call's arguments, or accept it with --any-goal");
    if (solves_tower(reading, discs, goal, true) ||
        solves_tower(reading, (int)log2((double)length_of(reading) + 1), goal, true))
        bugs[count++] = phrase("every move is reversed: print where the disc comes from first, and "
                               "then where it goes");
    return count;
}

Phrase usual_bug(const Reading *reading)
{
    Phrase bugs[5];
    int count = puzzle_is_tower_to_tower(&reading->puzzle) ? list_tower_bugs(reading, bugs) : 0;
    size_t solved_after = moves_to_goal(reading, &reading->puzzle, false);
    if (solved_after > 0 && count == 0)
        bugs[count++] =
            phrase("the puzzle was solved after move %zu, and the list carries on", solved_after);
    return count == 1 ? bugs[0] : (Phrase){""};
}
