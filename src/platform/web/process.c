// A browser runs no other programs.
#include "platform/process.h"

#include <errno.h>

bool process_is_possible(void)
{
    return false;
}

FileName process_find(const char *program)
{
    (void)program;
    return (FileName){""};
}

Process *process_start(const char *const *arguments, FILE *results, ProcessLimits limits)
{
    (void)arguments;
    (void)results;
    (void)limits;
    errno = ENOSYS;
    return NULL;
}

bool process_write(Process *process, const void *bytes, size_t size)
{
    (void)process;
    (void)bytes;
    (void)size;
    return false;
}

ProcessEnd process_finish(Process *process)
{
    (void)process;
    return (ProcessEnd){0};
}
