// Each side loads its own count relaxed, since nobody else writes it. It stores that count with
// release and loads the other's with acquire, so an entry changes hands along with its contents.
#include "playback/ring.h"

void ring_init(Ring *ring)
{
    atomic_init(&ring->written, 0);
    atomic_init(&ring->read, 0);
    for (int i = 0; i < RING_CAPACITY; i++) {
        moment_init(&ring->entries[i].moment, &(Position){0});
        mpz_init(ring->entries[i].next_sample);
    }
}

void ring_destroy(Ring *ring)
{
    for (int i = 0; i < RING_CAPACITY; i++) {
        moment_destroy(&ring->entries[i].moment);
        mpz_clear(ring->entries[i].next_sample);
    }
}

RingEntry *ring_free_entry(Ring *ring)
{
    size_t written = atomic_load_explicit(&ring->written, memory_order_relaxed);
    size_t read = atomic_load_explicit(&ring->read, memory_order_acquire);
    return written - read == RING_CAPACITY ? NULL : &ring->entries[written % RING_CAPACITY];
}

void ring_publish(Ring *ring)
{
    atomic_fetch_add_explicit(&ring->written, 1, memory_order_release);
}

const RingEntry *ring_oldest(Ring *ring)
{
    size_t read = atomic_load_explicit(&ring->read, memory_order_relaxed);
    size_t written = atomic_load_explicit(&ring->written, memory_order_acquire);
    return written == read ? NULL : &ring->entries[read % RING_CAPACITY];
}

void ring_release(Ring *ring)
{
    atomic_fetch_add_explicit(&ring->read, 1, memory_order_release);
}
