// Where every disc lies, and the moves that change it. Discs count from 1, the smallest.
#pragma once

#include "puzzle/label.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_DISCS = 1000, NO_DISC = 0 };

typedef enum { MOVE_NONE, MOVE_PLAIN, MOVE_SWAP } MoveKind;

// In a swap these fields are the larger disc's, and disc − 1 travels the other way.
// Four bytes, because lists hold millions.
typedef struct {
    unsigned from : 8;
    unsigned to : 8;
    unsigned disc : 14;
    unsigned kind : 2; // a MoveKind
} Move;

static_assert(MAX_NEEDLES <= UINT8_MAX && MAX_DISCS < 1 << 14, "a Move holds any needle and disc");

typedef struct {
    int discs;
    uint8_t needle[MAX_DISCS + 1]; // by disc; entry 0 is unused
} Position;

static inline Move move_make(MoveKind kind, int disc, int from, int to)
{
    return (Move){.from = from, .to = to, .disc = disc, .kind = kind};
}

static inline Move move_reversed(Move move)
{
    return move_make(move.kind, move.disc, move.to, move.from);
}

static inline bool move_equal(Move a, Move b)
{
    return a.kind == b.kind && a.disc == b.disc && a.from == b.from && a.to == b.to;
}

// Of three needles, the one that is neither `a` nor `b`.
static inline int third_needle(int a, int b)
{
    return 3 - a - b;
}

Position position_tower(int discs, int needle);

// Puts discs `low` to `high` on `needle`.
void position_place(Position *position, int low, int high, int needle);

// Makes a move without asking whether it is legal. MOVE_NONE changes nothing.
void position_apply(Position *position, Move move);

bool position_equal(const Position *a, const Position *b);

// The needle that holds discs `low` to `high`, or NO_NEEDLE if they are spread out.
int position_common_needle(const Position *position, int low, int high);

// The needle that holds every disc, or NO_NEEDLE.
int position_tower_needle(const Position *position);

int position_highest_needle(const Position *position);
