// A bounded queue of moments between one producer and one consumer. It never waits or locks.
#pragma once

#include "solve/cursor.h"

#include <stdatomic.h>

enum { RING_CAPACITY = 64 };

typedef struct {
    Moment moment;
    mpz_t next_sample; // the `made` of the entry that follows it
    unsigned order;    // the serial number of the order that it answers
} RingEntry;

typedef struct {
    atomic_size_t written; // only the producer changes this
    atomic_size_t read;    // only the consumer changes this
    RingEntry entries[RING_CAPACITY];
} Ring;

void ring_init(Ring *ring);
void ring_destroy(Ring *ring);

// The producer fills the free entry, which is NULL when the ring is full, and then publishes it.
RingEntry *ring_free_entry(Ring *ring);
void ring_publish(Ring *ring);

// The consumer reads the oldest entry, which is NULL when the ring is empty, and then releases it.
const RingEntry *ring_oldest(Ring *ring);
void ring_release(Ring *ring);
