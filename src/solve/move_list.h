// A solution stored move by move, as a search or a user's list gives it.
#pragma once

#include "puzzle/position.h"

#include <stddef.h>

enum { MAX_LISTED_MOVES = 20 * 1000 * 1000 };

// A zeroed MoveList is empty.
typedef struct {
    Move *moves;
    size_t count;
    size_t capacity;
    Position *checkpoints; // at even intervals, so that a seek replays only a few moves
} MoveList;

void move_list_add(MoveList *list, Move move);
void move_list_destroy(MoveList *list);

// Makes the finished list seekable.
void move_list_index(MoveList *list, const Position *start);

Position move_list_position(const MoveList *list, size_t made);
