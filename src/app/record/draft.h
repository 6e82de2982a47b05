// A file written beside its target and renamed when it is whole, so that a failure harms nothing.
#pragma once

#include "base/phrase.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    const char *target;  // borrowed
    char path[PATH_MAX]; // empty once it is kept or discarded
    FILE *file;
} Draft;

// Creates the draft, which proves that the folder can be written to.
bool draft_open(Draft *draft, const char *target, Problem *problem);

// Closes the draft and renames it to `name`, in the same folder.
bool draft_keep(Draft *draft, const char *name, Problem *problem);

// Removes the draft, unless it was kept.
void draft_discard(Draft *draft);
