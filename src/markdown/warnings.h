// What a page holds that cannot be shown as it was meant.
#pragma once

#include "base/problem.h"

#include <stddef.h>

typedef struct {
    int line;
    char *wording; // owned
} Warning;

// In the order of their lines. A zeroed one is empty.
typedef struct {
    Warning *items;
    size_t count, capacity;
} Warnings;

void warnings_add(Warnings *warnings, int line, Wording text);
void warnings_destroy(Warnings *warnings);

// "Line 3: …"
Wording warning_in(const Language *language, const Warning *warning);
