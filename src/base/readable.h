// Counts, speeds and times of any size, worded for people.
#pragma once

#include "base/language.h"

#include <gmp.h>

enum { ALL_DIGITS = 21 }; // a count with more is rounded, unless room is made for it

// "18,433" up to `most_digits` digits, and "1.84 × 10¹⁹" beyond.
Phrase readable_count(const Language *language, const mpz_t count, int most_digits);

// Like readable_count, but "18433" with no commas.
Phrase readable_digits(const mpz_t count, int most_digits);

// A small number that takes the same plural as a count that is so written.
unsigned long readable_plural(const mpz_t count, int most_digits);

// The count and the first slot of SAY_COUNTED.
#define COUNTED(language, count, most_digits)                                                      \
    readable_plural(count, most_digits), readable_count(language, count, most_digits).text

// "1 move", "18,433 moves".
Phrase readable_moves(const Language *language, const mpz_t count, int most_digits);

// "0.25 moves/s", "1 step/s", "1.84 × 10¹⁸ moves/s".
Phrase readable_speed(const Language *language, const mpq_t per_second, bool is_in_steps);

// "28 s", "5 min 3 s", "12 days", "585 billion years".
Phrase readable_time(const Language *language, const mpq_t seconds);

Phrase readable_superscript(long number);
