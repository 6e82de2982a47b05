// A program prints its moves from one or two patterns, over and over, and prose does not repeat.
// A pattern is a record's words, in any language, with the needles and numbers left open.
#pragma once

#include "lists/shapes.h"

#include <stddef.h>

typedef struct {
    uint64_t hash;
    size_t count;
    size_t first, last; // among the candidates
    Candidate sample;   // the first
    int unknown_words;
    uint64_t word_bits; // one for each unknown word, by its hash
    bool varies;        // its needles do
    bool leads_with_needles;
} Pattern;

// Pattern 0 stands for all that find no room, and never counts as repeated.
typedef struct {
    Pattern items[MOST_PATTERNS];
    int count;
} Patterns;

// Counts the whole move that is candidate `index`, and returns the number of its pattern.
unsigned patterns_note(Patterns *patterns, const Record *record, const Candidate *candidate,
                       size_t index);

// One remark above a list and again below it is no pattern.
static inline bool pattern_repeats(const Pattern *pattern)
{
    return pattern->count > 2 ||
           (pattern->count == 2 && (pattern->varies || pattern->last == pattern->first + 1));
}

// Takes back the latest candidate.
static inline void patterns_forget(Patterns *patterns, Candidate candidate)
{
    patterns->items[candidate.pattern].count -= candidate.pattern != 0;
}
