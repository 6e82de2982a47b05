// Cuts a file's tokens into records, and collects those that look like moves.
#pragma once

#include "base/transcript.h"
#include "lists/patterns.h"
#include "lists/place_words.h"

#include <stdio.h>

typedef struct {
    Candidate *items;
    size_t count, capacity;
    Patterns patterns;
    PlaceWords place_words;
    size_t lines_with_text;
    bool has_displays; // the text also shows what the needles hold
    bool has_lists;    // some candidates are listed
    uint32_t cut_line; // where a list of moves opens that never closes, or 0

    // The commonest kind of line that is made of words and is no move, which may be a list in
    // names that we do not know.
    size_t alike_lines;
    uint32_t first_alike_line;
} Candidates;

typedef struct CandidateReader CandidateReader;

// The reader borrows all of these.
CandidateReader *candidates_open(Candidates *all, FILE *file, const ListRequest *request,
                                 Transcript *transcript, Problem *problem);
void candidates_close(CandidateReader *reader);

typedef enum { TEXT_GOES_ON, TEXT_HAS_ENDED, TEXT_HAS_FAILED } TextState;

// Reads on until there are more than `most` candidates.
TextState candidates_read(CandidateReader *reader, size_t most);

// Marks the list's moves, and the candidates that are in doubt. Which lines are moves follows from
// the rest of the text. It may be called again when there are more.
bool candidates_mark_true_moves(Candidates *all, Problem *problem);

static inline const Pattern *candidates_pattern(const Candidates *all, Candidate candidate)
{
    return &all->patterns.items[candidate.pattern];
}
