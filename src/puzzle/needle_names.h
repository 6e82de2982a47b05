// A user's own names for the needles, as one text parted by commas: "source, spare, target".
#pragma once

#include "base/problem.h"

enum { LONGEST_NEEDLE_NAME = 32 }; // characters

// 0 for NULL.
int needle_names_count(const char *names);

// Without the spaces round it.
Phrase needle_names_get(const char *names, int needle);

// Whether there is a distinct, printable name for each of 3 to 76 needles.
bool needle_names_check(const char *names, Problem *problem);

// Whether all of them are whole numbers.
bool needle_names_are_numbers(const char *names);
