// Opens as much of a link as will go together. Whoever follows a link cannot mend it.
#pragma once

#include "base/problem.h"
#include "base/word_list.h"

// Tries to open a command line.
typedef bool SieveTrial(void *data, int argc, char **argv, Problem *problem);

typedef struct {
    Phrase parts;   // as they stood in the link; empty if it opened whole
    Problem reason; // for the first that was meant for us; empty if all are strangers
} LeftOut;

// `words` are from link_read(). The last trial is of those that are kept.
LeftOut sieve_open(const WordList *words, SieveTrial *trial, void *data);
