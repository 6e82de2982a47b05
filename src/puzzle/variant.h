// The variants. An entry here is all that hand play, checking, the search and the stage need.
#pragma once

#include "puzzle/position.h"

typedef struct {
    const char *name; // as typed after --variant
    const char *title;
    const char *heading; // of a picture
    const char *rule;    // completes "In this puzzle ..."

    // Whether a disc may travel directly between two different needles.
    bool (*links)(int needles, int from, int to);

    // What `disc` may do on reaching a needle topped by `other`, which may be NO_DISC.
    // Whatever this permits, it must permit the undoing of: the search also runs backwards.
    MoveKind (*permits)(int disc, int other);

    DiscKind discs; // where they turn, like colours also repel

    // Positions that repeat from the largest disc. NULL for a tower on the first or the last
    // needle.
    const char *start, *goal;

    // What is to be done, or NULL for "Move 3 discs from A to C". Its slots are the needle on which
    // the smallest disc ends, and the first needle.
    const char *task;
} Variant;

extern const Variant VARIANTS[];
enum { VARIANT_COUNT = 9 };

#define CLASSIC (&VARIANTS[0])
#define CYCLIC (&VARIANTS[1])
#define SWAPPING (&VARIANTS[2])
#define LINEAR (&VARIANTS[3])
#define STAR (&VARIANTS[4])
#define DOUBLE (&VARIANTS[5])
#define DOUBLE_ORDERED (&VARIANTS[6])
#define MAGNETIC (&VARIANTS[7])

// Whether discs always move one at a time, and never swap.
bool variant_moves_singly(const Variant *variant);

// A goal says where the discs lie, but not which way up.
DiscKind variant_goal_kind(const Variant *variant);
