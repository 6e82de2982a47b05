#include "platform/clock.h"

#include <windows.h>

int64_t clock_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * NANOSECONDS_PER_SECOND +
           count.QuadPart % rate.QuadPart * NANOSECONDS_PER_SECOND / rate.QuadPart;
}

void clock_sleep(int64_t nanoseconds)
{
    Sleep((DWORD)(nanoseconds / NANOSECONDS_PER_MILLISECOND));
}
