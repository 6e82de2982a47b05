#include "playback/playback.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

Playback *playback_open(Plan *plan, int frame_rate)
{
    Playback *playback = memory_new(1, sizeof *playback);
    playback->plan = plan;
    playback->frame_rate = frame_rate;
    playhead_init(&playback->playhead, plan->length);
    moment_init(&playback->moment, &plan->puzzle.start);
    mpq_init(playback->stride);
    mpz_init(playback->next_sample);
    playback->solver = solver_thread_start(plan);
    return playback;
}

void playback_close(Playback *playback)
{
    if (!playback)
        return;
    solver_thread_stop(playback->solver);
    mpz_clear(playback->next_sample);
    mpq_clear(playback->stride);
    moment_destroy(&playback->moment);
    playhead_destroy(&playback->playhead);
    plan_free(playback->plan);
    free(playback);
}

SolverState playback_poll(Playback *playback)
{
    SolverState state = solver_thread_state(playback->solver);
    if (state == SOLVER_READY && !playback->is_ready) {
        playback->is_ready = true;
        mpq_set_z(playback->playhead.length, playback->plan->length);
        mpq_set_z(playback->playhead.stop, playback->plan->length);
    }
    return state;
}

SolverState playback_await_ready(Playback *playback)
{
    solver_thread_await_state(playback->solver);
    return playback_poll(playback);
}

static bool skips_moves(const mpq_t stride)
{
    return mpz_cmpabs(mpq_numref(stride), mpq_denref(stride)) > 0;
}

// One sample a frame, but never two for one move. A pause keeps the direction.
static void wanted_stride(const Playback *playback, mpq_t stride)
{
    playhead_velocity(&playback->playhead, stride);
    number_scale(stride, 1, (unsigned long)playback->frame_rate);
    int direction = mpq_sgn(stride) ? mpq_sgn(stride) : mpq_sgn(playback->stride);
    if (!skips_moves(stride))
        mpq_set_si(stride, direction < 0 ? -1 : 1, 1);
}

// How far `made` lies beyond `sample` in the order's direction: negative, zero or positive.
static int beyond(const Playback *playback, const mpz_t made, const mpz_t sample)
{
    return mpq_sgn(playback->stride) > 0 ? mpz_cmp(made, sample) : mpz_cmp(sample, made);
}

static bool holds(const Playback *playback, const mpz_t made)
{
    return playback->is_answered && beyond(playback, made, playback->moment.made) >= 0 &&
           beyond(playback, made, playback->next_sample) < 0;
}

// Whether the standing order reaches `made` within one ring's worth of entries.
static bool is_on_the_way(const Playback *playback, const mpz_t made)
{
    if (holds(playback, made))
        return true;
    mpq_t entries;
    mpq_init(entries);
    mpz_sub(mpq_numref(entries), made, playback->next_sample);
    mpq_div(entries, entries, playback->stride);
    bool near = mpq_sgn(entries) >= 0 && mpq_cmp_ui(entries, RING_CAPACITY, 1) < 0;
    mpq_clear(entries);
    return near;
}

static void hold(Playback *playback, const RingEntry *entry, bool played)
{
    if (played && playback->is_answered && playback->listener.move_made &&
        mpq_cmp_ui(playback->stride, 1, 1) == 0)
        playback->listener.move_made(entry->moment.made, playback->moment.move);
    moment_copy(&playback->moment, &entry->moment);
    mpz_set(playback->next_sample, entry->next_sample);
    playback->is_answered = true;
    solver_thread_release(playback->solver);
}

// The first answer to an order is always taken, so that a drag, which reorders before each frame,
// still moves the picture. Later ones are taken as the playhead reaches them.
static void take_entries(Playback *playback, const mpz_t made)
{
    bool played = playback->jumps == playback->playhead.jumps;
    while (!playback->is_answered ||
           (played && beyond(playback, made, playback->next_sample) >= 0)) {
        const RingEntry *entry = solver_thread_peek(playback->solver);
        if (!entry)
            return;
        hold(playback, entry, played);
    }
}

static void reorder_if_needed(Playback *playback, const mpz_t made)
{
    mpq_t stride;
    mpq_init(stride);
    wanted_stride(playback, stride);
    if (playback->jumps != playback->playhead.jumps || !mpq_equal(stride, playback->stride) ||
        !is_on_the_way(playback, made)) {
        mpq_set(playback->stride, stride);
        mpz_set(playback->next_sample, made);
        playback->jumps = playback->playhead.jumps;
        playback->is_answered = false;
        solver_thread_order(playback->solver, playback->playhead.at, stride);
    }
    mpq_clear(stride);
}

// Where the playhead is in the move held. While the ring lags, that move waits at its nearer end.
static double fraction_of_held_move(const Playback *playback)
{
    if (playback->is_racing || playback->moment.move.kind == MOVE_NONE)
        return 0;
    mpq_t fraction;
    mpq_init(fraction);
    mpq_set_z(fraction, playback->moment.made);
    mpq_sub(fraction, playback->playhead.at, fraction);
    double result =
        mpq_sgn(fraction) < 0 || mpq_cmp_ui(fraction, 2, 1) >= 0 ? 0 : mpq_get_d(fraction);
    mpq_clear(fraction);
    return result < 1 ? result : 1;
}

bool playback_sync(Playback *playback)
{
    mpz_t made;
    mpz_init(made);
    number_floor(made, playback->playhead.at);
    take_entries(playback, made);
    reorder_if_needed(playback, made);
    take_entries(playback, made);
    playback->is_racing = skips_moves(playback->stride);
    playback->fraction = fraction_of_held_move(playback);
    bool caught_up = holds(playback, made);
    mpz_clear(made);
    return caught_up;
}

void playback_await_sync(Playback *playback)
{
    while (!playback_sync(playback))
        solver_thread_await_entry(playback->solver);
}
