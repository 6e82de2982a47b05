// A place in a solution as it is typed, before the solution's length is known: 12, 2^63 or 50%.
#pragma once

#include "base/problem.h"

#include <gmp.h>

bool move_mark_is_valid(const char *mark);

// Finds a valid mark in a solution of `length` moves. `name` is what the user calls the mark.
bool move_mark_resolve(const char *mark, const char *name, const mpz_t length, mpq_t point,
                       Problem *problem);
