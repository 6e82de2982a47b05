// A file written beside its target and renamed when it is whole, so that a failure harms nothing.
// It does not outlive the program, unless that is killed on Windows.
#pragma once

#include "base/problem.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Draft Draft;

// Creates a draft for `target`, which proves that the folder can be written to.
Draft *draft_open(const char *target, Problem *problem);

// Write to it through the stream, or have another program write to the path.
FILE *draft_file(const Draft *draft);
const char *draft_path(const Draft *draft);
int64_t draft_size(const Draft *draft); // bytes

// If that fails, the draft just stays as long as it is.
void draft_shorten(Draft *draft, int64_t size);

// Closes the draft and renames it to `name`, in the same folder.
bool draft_keep(Draft *draft, const char *name, Problem *problem);

// Removes the file, unless it was kept, and frees the draft, which may be NULL.
void draft_close(Draft *draft);
