#pragma once

#include <stdint.h>
#include <time.h>

#define NANOSECONDS_PER_SECOND 1000000000L

// Nanoseconds since some fixed time in the past.
static inline int64_t clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

static inline double clock_seconds(int64_t nanoseconds)
{
    return (double)nanoseconds / NANOSECONDS_PER_SECOND;
}
