// How the program ends: exit codes, error lines and signals.
#pragma once

#include "base/phrase.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_INTERRUPTED = 130,
} Status;

// Prints "hanoi: ..." and returns `status`.
Status status_report(Status status, const Problem *problem);

// What a failed write to standard output means. A reader that has left is no error.
Status status_of_write_error(int error_number);

// Flushes standard output, and returns `status` if that works.
Status status_after_output(Status status);

// From here on SIGINT, SIGTERM and SIGHUP end the program at once with STATUS_INTERRUPTED. A closed
// pipe or a file size limit makes a write fail rather than kill it.
void status_catch_signals(void);

// For a mode with something to finish: those signals then only count, and break off system calls.
void status_defer_interruptions(void);
int status_interruptions(void);
