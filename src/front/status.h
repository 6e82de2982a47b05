// Error lines, and the exit codes that go with them.
#pragma once

#include "base/problem.h"
#include "base/status.h"
#include "script/script.h"

// Prints "hanoi: ..." and returns `status`.
Status status_report(Status status, const Problem *problem);

// Prints a line about something in a script that does not stop the work.
void status_warn(const Script *script, const char *text);

// What a failed write to standard output means. A reader that has left is no error.
Status status_of_write_error(int error_number);

// Flushes standard output, and returns `status` if that works.
Status status_after_output(Status status);
