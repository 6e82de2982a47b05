// The stack of tasks under way, outermost first: a place in a plan's tree.
#pragma once

#include "solve/plan.h"

typedef struct {
    Task task;
    int part; // the one under way
} TrailLevel;

typedef struct {
    int depth;
    TrailLevel level[MAX_DISCS + 1]; // no tree is higher than its puzzle has discs
} Trail;

// Finds the move after `made` moves, which must be fewer than the plan's length, by stepping over
// whole tasks. `position` goes from the plan's start to just before that move.
Move trail_seek(Trail *trail, const Plan *plan, const mpz_t made, Position *position);

// Goes on to the next task of at most `longest` moves, without entering it. False at the end.
bool trail_next(Trail *trail, const Plan *plan, unsigned long longest, Task *next);

// The moves already made within the task at `depth`.
void trail_progress(const Trail *trail, const Plan *plan, int depth, mpz_t made);
