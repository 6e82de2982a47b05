#include "app/status.h"

#include "base/memory.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// Atomic, because a signal may be handled on one of SDL's threads.
static atomic_int interruptions; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

Status status_report(Status status, const Problem *problem)
{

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

static void end_at_once(int signal_number)
{
    (void)signal_number;
    _exit(STATUS_INTERRUPTED);
}

static void count_interruption(int signal_number)
{
    (void)signal_number;
    interruptions++;
}

// A hang-up that is being ignored, as under nohup, stays ignored.
static void handle_interruptions(void (*handler)(int))
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < LENGTH(SIGNALS); i++) {
        struct sigaction old;
        sigaction(SIGNALS[i], NULL, &old);
        if (SIGNALS[i] != SIGHUP || old.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

void status_catch_signals(void)
{
    handle_interruptions(end_at_once);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void status_defer_interruptions(void)
{
    handle_interruptions(count_interruption);
}

int status_interruptions(void)
{
    return interruptions;
}
