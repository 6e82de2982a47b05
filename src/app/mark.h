#pragma once

#include "base/phrase.h"

#include <gmp.h>

// A place in the solution as it was typed, before the solution's length is known.
typedef struct {
    const char *text; // NULL if it was not given
    mpq_t value;
    bool is_percent;
} Mark;

// Reads a move number or a percentage. `mark` keeps a pointer to the text.
bool mark_parse(Mark *mark, const char *text);

// Finds a mark in a solution of `length` moves. `name` is what the user calls the mark.
bool mark_resolve(const Mark *mark, const char *name, const mpz_t length, mpq_t point,
                  Problem *problem);
