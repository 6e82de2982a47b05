#include "solve/dead_ends.h"

#include "solve/search.h"

#include <string.h>

static void keep_largest(Position *position, int discs)
{
    size_t dropped = (size_t)kind_pieces(position->kind, position->discs - discs);
    position->discs = discs;
    memmove(position->needle + 1, position->needle + 1 + dropped,
            (size_t)position_pieces(position));
    memmove(position->is_blue + 1, position->is_blue + 1 + dropped,
            (size_t)position_pieces(position));
}

// A solution is also one for the largest discs alone. Gives the fewest of them that have none, or
// 0.
static int fewest_stuck(const Puzzle *puzzle)
{
    for (int discs = 1; discs <= puzzle_discs(puzzle); discs++) {
        Puzzle few = *puzzle;
        keep_largest(&few.start, discs);
        keep_largest(&few.goal, discs);
        if (search_bits(&few) > QUICK_SEARCH_BITS)
            break;
        MoveList moves = {0};
        bool has_way = search_shortest(&few, NULL, &moves, &(Problem){0});
        move_list_destroy(&moves);
        if (!has_way)
            return discs;
    }
    return 0;
}

// A disc's own journey, if there is one that no links allow; else any such way; else MOVE_NONE.
static Move missing_way(const Puzzle *puzzle)
{
    Links ways = links_closure(&puzzle->links);
    for (int piece = 1; piece <= position_pieces(&puzzle->start); piece++) {
        int from = puzzle->start.needle[piece];
        int to = puzzle->goal.needle[piece];
        if (from != to && !links_have(&ways, from, to) && !puzzle->start.kind.is_paired)
            return move_make(MOVE_PLAIN, piece, from, to);
    }
    for (int to = 0; to < puzzle->needles; to++)
        for (int from = 0; from < puzzle->needles; from++)
            if (from != to && !links_have(&ways, from, to))
                return move_make(MOVE_PLAIN, NO_DISC, from, to);
    return (Move){0};
}

bool dead_ends_check(const Puzzle *puzzle, Problem *problem)
{
    Move way = puzzle->links.needles ? missing_way(puzzle) : (Move){0};
    if (way.kind == MOVE_NONE || !variant_moves_singly(puzzle->variant))
        return true;
    int stuck = way.disc != NO_DISC ? 1 : fewest_stuck(puzzle);
    Phrase from = puzzle_name(puzzle, way.from);
    Phrase to = puzzle_name(puzzle, way.to);
    if (stuck == 1)
        return COMPLAIN(problem, "the goal cannot be reached: no links lead from {from} to {to}",
                        from.text, to.text);
    return stuck == 0 ||
           COMPLAIN(problem,
                    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message
                    "the goal cannot be reached, even by the {count} largest discs alone: no links "
                    "lead from {from} to {to}",
                    NUMERAL(stuck), from.text, to.text);
}
