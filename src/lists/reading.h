// A user's move list, read, understood and played as far as it is legal.
#pragma once

#include "puzzle/request.h"
#include "solve/move_list.h"

#include <stdio.h>

typedef struct {
    Puzzle puzzle;
    MoveList legal;      // the moves up to the first illegal one
    Position end;        // after those
    Ruling illegal_move; // FOUL_NONE if there is none
    uint32_t illegal_line;
    size_t skipped_lines;
    Phrase inferred; // what the request left open and the list settled; may be empty
} Reading;

// Returns false if the list cannot be understood; an illegal move is no failure. On success the
// caller destroys `reading->legal`.
bool reading_read(Reading *reading, FILE *file, const Request *request, Problem *problem);
