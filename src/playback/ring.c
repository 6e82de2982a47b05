// The counts are sequentially consistent, so a sample changes hands along with its contents.
#include "playback/ring.h"

void ring_init(Ring *ring)
{
    atomic_init(&ring->ordered, 0);
    atomic_init(&ring->filled, 0);
    ring->read = 0;
    for (int i = 0; i < RING_CAPACITY; i++)
        moment_init(&ring->samples[i].moment, &(Position){0});
}

void ring_destroy(Ring *ring)
{
    for (int i = 0; i < RING_CAPACITY; i++)
        moment_destroy(&ring->samples[i].moment);
}

static Sample *sample_before(Ring *ring, size_t index, size_t limit)
{
    return index == limit ? NULL : &ring->samples[index % RING_CAPACITY];
}

Sample *ring_to_order(Ring *ring)
{
    return sample_before(ring, ring->ordered, ring->read + RING_CAPACITY);
}

void ring_pass_ordered(Ring *ring)
{
    ring->ordered++;
}

Sample *ring_to_fill(Ring *ring)
{
    return sample_before(ring, ring->filled, ring->ordered);
}

void ring_pass_filled(Ring *ring)
{
    ring->filled++;
}

const Sample *ring_to_read(Ring *ring)
{
    return sample_before(ring, ring->read, ring->filled);
}

void ring_pass_read(Ring *ring)
{
    ring->read++;
}

bool ring_has_orders(Ring *ring)
{
    return ring->read != ring->ordered;
}
