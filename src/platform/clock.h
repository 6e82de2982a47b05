#pragma once

#include <stdint.h>

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)
#define NANOSECONDS_PER_MILLISECOND INT64_C(1000000)

// Nanoseconds since some fixed time in the past.
int64_t clock_now(void);

// A signal may cut the sleep short.
void clock_sleep(int64_t nanoseconds);

static inline double clock_seconds(int64_t nanoseconds)
{
    return (double)nanoseconds / NANOSECONDS_PER_SECOND;
}
