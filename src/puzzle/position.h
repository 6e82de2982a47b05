// Where every disc lies, and the moves that change it. A disc is known by its size, from 1, the
// smallest. Where there are two of each size, a piece is one of them; elsewhere the two words mean
// the same. Pieces count from 1 as well, and of those on one needle the higher lies beneath.
#pragma once

#include "puzzle/label.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_DISCS = 1000, MAX_PIECES = 2 * MAX_DISCS, NO_DISC = 0 };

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

// What the discs are like. A zeroed one is plain: one of each size, with no colour.
typedef struct {
    bool is_paired;   // there are two of each size
    bool is_coloured; // each is red or blue on top, and a pair has one of each
    bool turns;       // each has the other colour beneath, and a move turns it over
} DiscKind;

// Of a pair that lies apart, the higher piece is on the earlier needle.
typedef struct {
    int discs;
    DiscKind kind;
    uint8_t needle[MAX_PIECES + 1]; // by piece; entry 0 is unused
    bool is_blue[MAX_PIECES + 1];   // likewise; all false unless they are coloured
} Position;

static inline bool kind_is_plain(DiscKind kind)
{
    return !kind.is_paired && !kind.is_coloured && !kind.turns;
}

// The disc that a piece is.
static inline int kind_disc(DiscKind kind, int piece)
{
    return (piece + kind.is_paired) >> kind.is_paired;
}

// The other piece of a pair. The one with the odd number counts as the twin.
static inline int kind_partner(DiscKind kind, int piece)
{
    return !kind.is_paired ? piece : piece % 2 ? piece + 1 : piece - 1;
}

static inline bool kind_is_twin(DiscKind kind, int piece)
{
    return kind_partner(kind, piece) > piece;
}

// The pieces of so many discs, which is also the highest piece of that disc.
static inline int kind_pieces(DiscKind kind, int discs)
{
    return discs << kind.is_paired;
}

static inline int position_pieces(const Position *position)
{
    return kind_pieces(position->kind, position->discs);
}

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

// A tower of plain discs.
Position position_tower(int discs, int needle);

// A tower as it is usually built: each pair has red beneath, and a single disc has red on top.
Position position_tower_of(DiscKind kind, int discs, int needle);

// Puts discs `low` to `high` on `needle`, and leaves their colours alone.
void position_place(Position *position, int low, int high, int needle);

// What carrying them over does to the colours of a tower of discs 1 to `high`: discs that turn
// all show their other face, and the largest pair changes its order.
void position_overturn(Position *position, int high);

// Puts the two pieces of a disc in their proper order, after they were set at will.
void position_order_pair(Position *position, int disc);

// Makes a move without asking whether it is legal. MOVE_NONE changes nothing.
void position_apply(Position *position, Move move);

// Colours count only if both have them, so a goal with none is reached either way up.
bool position_equal(const Position *a, const Position *b);

// The needle that holds every disc, or NO_NEEDLE.
int position_tower_needle(const Position *position);

// The same, if the tower is built as usual. Then the needle's label says all of the position.
int position_label(const Position *position);

int position_highest_needle(const Position *position);
