#include "support.h"

#include "base/memory.h"
#include "base/number.h"
#include "playback/playback.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

enum { RING_ENTRIES = 100000 };

static void *produce_numbers(void *ring)
{
    for (unsigned number = 0; number < RING_ENTRIES; number++) {
        RingEntry *entry = NULL;
        while (!(entry = ring_free_entry(ring)))
            sched_yield();
        entry->order = number;
        mpz_set_ui(entry->moment.made, number);
        ring_publish(ring);
    }
    return NULL;
}

START_TEST(the_ring_keeps_order_between_two_threads)
{
    Ring *ring = memory_new(1, sizeof *ring);
    ring_init(ring);
    pthread_t producer;
    ck_assert_int_eq(pthread_create(&producer, NULL, produce_numbers, ring), 0);
    for (unsigned number = 0; number < RING_ENTRIES; number++) {
        const RingEntry *entry = NULL;
        while (!(entry = ring_oldest(ring)))
            sched_yield();
        EXPECT(entry->order == number && mpz_cmp_ui(entry->moment.made, number) == 0);
        ring_release(ring);
    }
    pthread_join(producer, NULL);
    ck_assert_ptr_null(ring_oldest(ring));
    ring_destroy(ring);
    free(ring);
}
END_TEST

static void expect_entries(SolverThread *solver, Cursor *truth, long start, long stride, int count)
{
    long length = mpz_get_si(truth->plan->length);
    mpz_t made;
    mpz_init(made);
    for (long at = start; count > 0; count--, at += stride) {
        long expected = at < 0 ? 0 : at > length ? length : at;
        const RingEntry *entry = NULL;
        while (!(entry = solver_thread_peek(solver)))
            solver_thread_await_entry(solver);
        mpz_set_si(made, expected);
        cursor_seek(truth, made);
        EXPECT(moments_equal(&entry->moment, &truth->now));
        solver_thread_release(solver);
        if (expected == (stride > 0 ? length : 0))
            break;
    }
    mpz_clear(made);
}

START_TEST(restarts_at_any_instant_never_mix_orders)
{
    Puzzle puzzle = puzzle_standard(CLASSIC, 4, 30);
    Plan *plan = solved(&puzzle, RECURSIVE);
    SolverThread *solver = solver_thread_start(plan);
    Cursor truth;
    cursor_init(&truth, plan);
    Random random = {6};
    mpq_t start;
    mpq_t stride;
    mpq_inits(start, stride, NULL);
    for (int i = 0; i < 1500; i++) {
        long from = random_between(&random, 0, (int)mpz_get_si(plan->length));
        long step = (i % 3 ? 1L : random_between(&random, 2, 300)) * (i % 2 ? 1 : -1);
        mpq_set_si(start, from, 1);
        mpq_set_si(stride, step, 1);
        solver_thread_order(solver, start, stride);
        expect_entries(solver, &truth, from, step,
                       random_between(&random, 0, i % 10 ? 4 : 2 * RING_CAPACITY));
    }
    mpq_clears(start, stride, NULL);
    cursor_destroy(&truth);
    solver_thread_stop(solver);
    plan_free(plan);
}
END_TEST

// Plays 2^64 − 1 moves in ten seconds, and then back.
START_TEST(every_frame_is_true_and_a_run_lasts_the_same_at_any_frame_rate)
{
    static const int RATES[] = {30, 60, 144};
    Puzzle puzzle = puzzle_standard(CLASSIC, 3, 64);
    Playback *playback = playback_open(solved(&puzzle, RECURSIVE), RATES[_i]);
    playback_await_ready(playback);
    Playhead *playhead = &playback->playhead;
    mpq_set(playhead->speed, playhead->length);
    number_scale(playhead->speed, 1, 10);
    Cursor truth;
    cursor_init(&truth, playback->plan);
    mpq_t frame;
    mpq_init(frame);
    mpq_set_ui(frame, 1, (unsigned long)RATES[_i]);
    playhead_play(playhead);
    for (int pass = 0; pass < 2; pass++, playhead_reverse(playhead)) {
        int frames = 0;
        for (; playhead->motion == PLAYHEAD_PLAYING; frames++) {
            playhead_advance(playhead, frame);
            playback_await_sync(playback);
            number_floor(truth.now.made, playhead->at);
            cursor_seek(&truth, truth.now.made);
            EXPECT(moments_equal(&playback->moment, &truth.now));
        }
        ck_assert_int_eq(frames, 10L * RATES[_i]);
        ck_assert(position_equal(&playback->moment.position, pass ? &puzzle.start : &puzzle.goal));
    }
    mpq_clear(frame);
    cursor_destroy(&truth);
    playback_close(playback);
}
END_TEST

START_TEST(closing_cancels_a_search)
{
    Problem problem;
    Puzzle puzzle = puzzle_standard(variant_named("linear"), 4, 14);
    Plan *plan = plan_new(&puzzle, &ALGORITHMS[RECURSIVE], &problem);
    SolverThread *solver = solver_thread_start(plan);
    while (solver_thread_search_share(solver) == 0)
        sched_yield();
    solver_thread_stop(solver);
    ck_assert(!plan->is_complete);
    plan_free(plan);
}
END_TEST

TCase *playback_tests(void)
{
    TCase *tests = tcase_create("playback");
    tcase_add_test(tests, the_ring_keeps_order_between_two_threads);
    tcase_add_test(tests, restarts_at_any_instant_never_mix_orders);
    tcase_add_loop_test(tests, every_frame_is_true_and_a_run_lasts_the_same_at_any_frame_rate, 0,
                        3);
    tcase_add_test(tests, closing_cancels_a_search);
    return tests;
}
