// Cuts a file's tokens into records, and collects those that look like moves.
#pragma once

#include "base/phrase.h"
#include "lists/shapes.h"

#include <stdio.h>

typedef struct {
    Candidate *items; // owned
    size_t count, capacity;
    size_t lines_with_text;
    bool has_displays; // the list also prints what the needles hold, as an empty "[]" shows
} Candidates;

// Adds to a zeroed `candidates`, whose items the caller frees either way.
bool candidates_read(Candidates *candidates, FILE *file, Problem *problem);

// Keeps only the list's moves. Which doubtful lines are moves follows from the rest of the list.
bool candidates_keep_true_moves(Candidates *candidates, Problem *problem);

bool candidates_refuse_half(Candidate candidate, Problem *problem);
bool candidates_refuse_too_many(Problem *problem);
