// An algorithm as a few lines of Python, for showing. A test runs each and compares its moves.
#pragma once

#include "base/phrase.h"

// A task as a call in its solver's program. Lines count from the routine's `def`, which is 0.
typedef struct {
    const char *const *routines; // the whole program, ended by NULL
    int routine;
    int first_part_line; // the other parts follow it, a line each
    int lone_move_line;  // where a call on one disc makes its move
    Phrase arguments;
} Call;

// How a whole tower's length follows from its discs. Any may be NULL.
typedef struct {
    const char *recurrence, *closed_form;
    const char *remark; // explains their letters
} Formulas;

// The textbook recursion, which two solvers share.
#define TEXTBOOK_ROUTINE                                                                           \
    "def hanoi(n, src, via, dst):\n"                                                               \
    "  if n == 0: return\n"                                                                        \
    "  hanoi(n-1, src, dst, via)\n"                                                                \
    "  move(n, src, dst)\n"                                                                        \
    "  hanoi(n-1, via, src, dst)\n"
enum { TEXTBOOK_FIRST_PART = 2, TEXTBOOK_MOVE = 3 };
