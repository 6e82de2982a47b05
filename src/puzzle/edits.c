#include "puzzle/edits.h"

#include "puzzle/shuffle.h"

#include <string.h>

// The disc that comes or goes is the largest, and it lies as the next largest does.
static void resize(Position *position, int discs)
{
    int step = kind_pieces(position->kind, 1);
    for (int piece = position_pieces(position) + 1; piece <= discs * step; piece++) {
        position->needle[piece] = position->needle[piece - step];
        position->is_blue[piece] = position->is_blue[piece - step];
    }
    position->discs = discs;
}

static void take_ends(Puzzle *puzzle, Puzzle other)
{
    puzzle->start = other.start;
    puzzle->goal = other.goal;
}

bool puzzle_edit_discs(Puzzle *puzzle, int direction, Problem *problem)
{
    int discs = puzzle_discs(puzzle) + direction;
    if (discs < 1 || discs > MAX_DISCS)
        return COMPLAIN(problem, "a tower has 1 to {most} discs", NUMERAL(MAX_DISCS));
    if (puzzle_has_usual_ends(puzzle))
        take_ends(puzzle, puzzle_resized(puzzle, discs));
    resize(&puzzle->start, discs);
    resize(&puzzle->goal, discs);
    return true;
}

// Discs on the last needle stay on the last needle. False if another needle's discs lose theirs.
static bool follow_last_needle(Position *position, int old_last, int new_last)
{
    for (int piece = 1; piece <= position_pieces(position); piece++) {
        if (position->needle[piece] == old_last)
            position->needle[piece] = (uint8_t)new_last;
        else if (position->needle[piece] >= new_last)
            return false;
    }
    return true;
}

bool puzzle_edit_needles(Puzzle *puzzle, int direction, Problem *problem)
{
    if (puzzle->links.needles)
        return COMPLAIN(problem, "these links are for this number of needles");
    int old_last = puzzle->needles - 1;
    puzzle->needles += direction;
    if (puzzle->needles < MIN_NEEDLES || puzzle->needles > MAX_NEEDLES)
        return COMPLAIN(problem, "a puzzle has {least} to {most} needles", NUMERAL(MIN_NEEDLES),
                        NUMERAL(MAX_NEEDLES));
    return (follow_last_needle(&puzzle->start, old_last, old_last + direction) &&
            follow_last_needle(&puzzle->goal, old_last, old_last + direction)) ||
           COMPLAIN(problem, "the start or the goal needs needle {needle}",
                    label_letter(old_last - 1));
}

// Other discs cannot keep the ends, but for the needles of two towers. A user's links end here.
bool puzzle_edit_next_variant(Puzzle *puzzle, int direction, Problem *problem)
{
    (void)problem;
    const Variant *old = puzzle->variant;
    bool was_usual = puzzle_has_usual_ends(puzzle);
    puzzle->variant = &VARIANTS[(old - VARIANTS + VARIANT_COUNT + direction) % VARIANT_COUNT];
    puzzle->links = (Links){0};
    if (was_usual)
        take_ends(puzzle, puzzle_standard(puzzle->variant, puzzle->needles, puzzle_discs(puzzle)));
    else if (memcmp(&old->discs, &puzzle->variant->discs, sizeof(DiscKind)) != 0)
        take_ends(puzzle, puzzle_resized(puzzle, puzzle_discs(puzzle)));
    return true;
}

bool puzzle_edit_variant(Puzzle *puzzle, int direction, Problem *problem)
{
    return puzzle_edit_next_variant(puzzle, direction - (int)(puzzle->variant - VARIANTS), problem);
}

bool puzzle_edit_shuffle(Puzzle *puzzle, int direction, Problem *problem)
{
    (void)problem;
    puzzle_shuffle(puzzle, direction);
    return true;
}
