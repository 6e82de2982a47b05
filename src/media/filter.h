// Runs another program from its standard input to its standard output.
#pragma once

#include "base/bytes.h"
#include "base/problem.h"
#include "platform/process.h"

typedef struct {
    const char *const *arguments;
    ProcessLimits limits;
} Filter;

// The output is written at the place of `results`, which moves past it.
bool filter_to_file(Filter filter, const Bytes *input, FILE *results, Problem *problem);

// The same, for an output that is added to `output`.
bool filter_to_bytes(Filter filter, const Bytes *input, Bytes *output, Problem *problem);

// Adds the bytes of a plain file. A stranger's page must not make us wait on a pipe or a device.
bool filter_read_input(const char *path, int most_megabytes, Bytes *input, Problem *problem);
