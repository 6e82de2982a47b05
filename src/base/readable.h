// Counts, speeds and times of any size, worded for people.
#pragma once

#include "base/phrase.h"

#include <gmp.h>

// "18,433" up to `most_digits` digits, and "1.84 × 10¹⁹" beyond.
Phrase readable_count(const mpz_t count, int most_digits);

// Like readable_count, but "18433" with no commas.
Phrase readable_digits(const mpz_t count, int most_digits);

// "1 move", "18,433 moves".
Phrase readable_moves(const mpz_t count, int most_digits);

// "0.25 moves/s", "1 move/s", "1.84 × 10¹⁸ moves/s".
Phrase readable_speed(const mpq_t per_second, const char *noun);

// "28 s", "5 min 3 s", "12 days", "585 billion years".
Phrase readable_time(const mpq_t seconds);

Phrase readable_superscript(long number);
