// A position seen needle by needle, which gives the top discs and the heights at once.
#pragma once

#include "puzzle/position.h"

typedef struct {
    uint16_t top[MAX_NEEDLES]; // NO_DISC on an empty needle
    uint16_t height[MAX_NEEDLES];
    uint16_t below[MAX_DISCS + 1]; // by disc
} Stacks;

Stacks stacks_of(const Position *position);

// Moves or swaps whatever is on top, legal or not. The needles it takes from must hold a disc.
void stacks_apply(Stacks *stacks, Move move);
