// How the program ends: exit codes, error lines and signals.
#pragma once

#include "base/phrase.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_INTERRUPTED = 130,
} Status;

// Prints "hanoi: ..." and returns `status`. After an interruption, which is then the real cause,
// it prints nothing and returns STATUS_INTERRUPTED.
Status status_report(Status status, const Problem *problem);

// What a failed write to standard output means. A reader that has left is no error.
Status status_of_write_error(int error_number);

// Flushes standard output, and returns `status` if that works.
Status status_after_output(Status status);

// From here on SIGINT and SIGTERM set a flag and break off waiting system calls, and a closed pipe
// or a file size limit makes a write fail rather than kill the program.
void status_catch_signals(void);
bool status_is_interrupted(void);
