#include "app/status.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

// Atomic, because a signal may be handled on one of SDL's threads.
static atomic_bool interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

Status status_report(Status status, const Problem *problem)
{
    if (interrupted)
        return STATUS_INTERRUPTED;
    fprintf(stderr, "hanoi: %s\n", problem->text);
    return status;
}

Status status_of_write_error(int error_number)
{
    if (error_number == EPIPE)
        return STATUS_DONE;
    Problem problem;
    problem_set(&problem, "cannot write the output: %s", strerror(error_number));
    return status_report(STATUS_FAILED, &problem);
}

Status status_after_output(Status status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return errno == EPIPE ? status : status_of_write_error(errno);
}

static void note_interruption(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

void status_catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_interruption};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
}

bool status_is_interrupted(void)
{
    return interrupted;
}
