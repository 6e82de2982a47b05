// Finds what a misspelt word was meant to be.
#pragma once

// Zero it, set `typed`, and offer it each candidate. `best` stays NULL if none is close.
typedef struct {
    const char *typed;
    const char *best;
    int distance;
} Spelling;

void spelling_consider(Spelling *spelling, const char *candidate);
