// One way to read a text's candidates: which of them are moves, and which value is which.
#pragma once

#include "lists/candidates.h"

// How values that only their order explains are taken.
typedef enum {
    ORDER_USUAL,
    ORDER_DISC_LAST,
    ORDER_DISC_BETWEEN,
    ORDER_REVERSED,
    ORDER_NO_DISC,
    ORDER_COUNT
} Order;

// The candidates marked as moves from `first` up to `end`. The rest are zero as a rule.
typedef struct {
    const Candidates *all;
    size_t first, end;
    const Candidate *flipped; // is a move if it is not marked as one, and the other way round
    unsigned dropped_pattern;
    Order order;
} Selection;

Candidate selection_reordered(Candidate move, Order order);

// Gives the move at or after `*at`, which starts at 0 and moves past it. False at the end.
static inline bool selection_next(const Selection *moves, size_t *at, Candidate *move)
{
    for (*at = *at > moves->first ? *at : moves->first; *at < moves->end;) {
        const Candidate *item = &moves->all->items[(*at)++];
        if (item->is_move != (item == moves->flipped) &&
            (!moves->dropped_pattern || item->pattern != moves->dropped_pattern)) {
            *move = moves->order == ORDER_USUAL ? *item : selection_reordered(*item, moves->order);
            return true;
        }
    }
    return false;
}

static inline Candidate selection_first(const Selection *moves)
{
    Candidate move = {0};
    selection_next(moves, &(size_t){0}, &move);
    return move;
}
