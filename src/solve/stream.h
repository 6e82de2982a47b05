// A stretch of a plan's moves in batches, for when only speed matters.
#pragma once

#include "solve/cursor.h"

typedef struct Stream Stream;

typedef struct {
    const Move *moves; // valid until the next read
    size_t count;      // 0 at the end
} Batch;

// The moves after `start` up to and including `stop`. Sets `position` to the one before them.
Stream *stream_new(const Plan *plan, const mpz_t start, const mpz_t stop, Position *position);
void stream_free(Stream *stream);

Batch stream_read(Stream *stream);
