// One way to walk every kind of plan.
#pragma once

#include "solve/trail.h"

// All there is to know about one point of a solution.
typedef struct {
    mpz_t made;        // moves before this point
    Position position; // after those
    Move move;         // the next one; MOVE_NONE at the end
    Trail trail;       // the tasks that it is part of; empty unless tasks chose it
} Moment;

typedef struct {
    const Plan *plan; // complete; borrowed
    Moment now;
} Cursor;

void moment_init(Moment *moment, const Position *position);
void moment_destroy(Moment *moment);
void moment_copy(Moment *to, const Moment *from);

// The cursor starts before the first move.
void cursor_init(Cursor *cursor, const Plan *plan);
void cursor_destroy(Cursor *cursor);

// Goes to the point after `made` moves, from 0 to the plan's length.
void cursor_seek(Cursor *cursor, const mpz_t made);

// The same, but quicker when that is the present point or the next.
void cursor_go_to(Cursor *cursor, const mpz_t made);

// Makes the next move, which must not be MOVE_NONE.
void cursor_step(Cursor *cursor);

// Whether the plan's moves come from its tasks, rather than from a rule or a list.
bool cursor_follows_tasks(const Plan *plan);
