#pragma once

#include "base/phrase.h"

#include <gmp.h>

// A place in the solution as it was typed, before the solution's length is known.
typedef struct {
    const char *text; // NULL if it was not given
    mpq_t value;
    bool is_percent;
} MoveMark;

// Reads a move number or a percentage. `mark` keeps a pointer to the text.
bool move_mark_parse(MoveMark *mark, const char *text);

// Finds a mark in a solution of `length` moves. `name` is what the user calls the mark.
bool move_mark_resolve(const MoveMark *mark, const char *name, const mpz_t length, mpq_t point,
                       Problem *problem);
