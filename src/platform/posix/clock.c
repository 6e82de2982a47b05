#include "platform/clock.h"

#include <time.h>

int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void clock_sleep(int64_t nanoseconds)
{
    nanosleep(&(struct timespec){nanoseconds / NANOSECONDS_PER_SECOND,
                                 nanoseconds % NANOSECONDS_PER_SECOND},
              NULL);
}
