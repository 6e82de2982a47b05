// Allocation that cannot fail: running out of memory ends the program with one line, as in GMP.
#pragma once

#include <stddef.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed memory that the caller frees.
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));

// Not zeroed, so that the pages which are never used cost nothing.
void *memory_new_unset(size_t size) __attribute__((returns_nonnull));

// Returns `items`, moved if need be, with room for `needed` of them. `capacity` counts items.
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);

// So many bytes as a text that the caller frees.
char *memory_copy_text(const char *text, size_t length);
