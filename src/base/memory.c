#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("hanoi: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size));
}

void *memory_new_unset(size_t size)
{
    return or_exit(malloc(size));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    *capacity = needed + needed / 2;
    return or_exit(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}

char *memory_copy_text(const char *text, size_t length)
{
    return memcpy(memory_new(length + 1, 1), text, length);
}
