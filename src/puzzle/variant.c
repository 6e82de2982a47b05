#include "puzzle/variant.h"

#include "base/language.h"
#include "base/memory.h"

#include <stdlib.h>

static bool any_needle(int needles, int from, int to)
{
    (void)needles;
    return from != to;
}

static bool next_needle(int needles, int from, int to)
{
    return to == (from + 1) % needles;
}

static bool neighbours(int needles, int from, int to)
{
    (void)needles;
    return abs(from - to) == 1;
}

static bool through_b(int needles, int from, int to)
{
    (void)needles;
    return from == 1 || to == 1;
}

static MoveKind not_onto_smaller(int disc, int other)
{
    return other == NO_DISC || other >= disc ? MOVE_PLAIN : MOVE_NONE;
}

static MoveKind smallest_or_swap(int disc, int other)
{
    if (disc == 1)
        return MOVE_PLAIN;
    return other == disc - 1 ? MOVE_SWAP : MOVE_NONE;
}

const Variant VARIANTS[] = {
    {"classic", MESSAGE("Classic"), MESSAGE("Tower of Hanoi"),
     MESSAGE("a disc goes on any larger disc or empty needle"), any_needle,
     .permits = not_onto_smaller},
    {"cyclic", MESSAGE("Cyclic"), MESSAGE("Cyclic Tower of Hanoi"),
     MESSAGE("discs go only to the next needle, or from the last to A"), next_needle,
     .permits = not_onto_smaller},
    {"swapping", MESSAGE("Swapping"), MESSAGE("Swapping Tower of Hanoi"),
     MESSAGE("only disc 1 moves alone; the others swap with the next size"), any_needle,
     .permits = smallest_or_swap},
    {"linear", MESSAGE("Linear"), MESSAGE("Linear Tower of Hanoi"),
     MESSAGE("discs go only to a neighbouring needle"), neighbours, .permits = not_onto_smaller},
    {"star", MESSAGE("Star"), MESSAGE("Star Tower of Hanoi"),
     MESSAGE("discs go only to or from needle B"), through_b, .permits = not_onto_smaller},
    {"double", MESSAGE("Double"), MESSAGE("Double Tower of Hanoi"),
     MESSAGE("there are two discs of each size, and either may lie on the other"), any_needle,
     not_onto_smaller, .discs = {.is_paired = true}},
    {"double-ordered", MESSAGE("Double, in order"), MESSAGE("Ordered double Tower of Hanoi"),
     MESSAGE("equal discs may stack, but their order counts at the end"), any_needle,
     not_onto_smaller, .discs = {.is_paired = true, .is_coloured = true},
     .task = MESSAGE("Build the very same tower on {needle}")},
    {"magnetic", MESSAGE("Magnetic"), MESSAGE("Magnetic Tower of Hanoi"),
     MESSAGE("each move turns the disc over, and like colours may not touch"), any_needle,
     not_onto_smaller, .discs = {.is_coloured = true, .turns = true}},
    {"bicolour",
     MESSAGE("Two colours"),
     MESSAGE("Two-colour Tower of Hanoi"),
     MESSAGE("equal discs may stack, and each colour has its own goal"),
     any_needle,
     not_onto_smaller,
     {.is_paired = true, .is_coloured = true},
     "AB.A.B",
     "A.B",
     MESSAGE("Make a red tower on {needle} and a blue one on {first}")},
};
static_assert(LENGTH(VARIANTS) == VARIANT_COUNT, "every variant is counted");

bool variant_moves_singly(const Variant *variant)
{
    return variant->permits(2, 1) != MOVE_SWAP;
}

DiscKind variant_goal_kind(const Variant *variant)
{
    DiscKind kind = variant->discs;
    kind.is_coloured &= !kind.turns;
    return kind;
}
