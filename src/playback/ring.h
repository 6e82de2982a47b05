// A bounded queue of samples that go round between two threads: one orders them, the other fills
// them, and the first then reads them. It never waits or locks.
#pragma once

#include "solve/cursor.h"

#include <stdatomic.h>

enum { RING_CAPACITY = 64 };

typedef struct {
    Moment moment;  // its `step` is the order, and the rest the answer
    unsigned batch; // of orders; those of an old batch are no longer wanted
} Sample;

typedef struct {
    atomic_size_t ordered;
    atomic_size_t filled; // only the filling thread changes this
    size_t read;          // only the ordering thread uses this
    Sample samples[RING_CAPACITY];
} Ring;

void ring_init(Ring *ring);
void ring_destroy(Ring *ring);

// Each step has a sample to work on, or NULL, and then passes it on to the next.
Sample *ring_to_order(Ring *ring);
void ring_pass_ordered(Ring *ring);
Sample *ring_to_fill(Ring *ring);
void ring_pass_filled(Ring *ring);
const Sample *ring_to_read(Ring *ring);
void ring_pass_read(Ring *ring);

// Whether anything has been ordered and not yet read. For the ordering thread.
bool ring_has_orders(Ring *ring);
