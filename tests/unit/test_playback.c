#include "support.h"

#include "base/memory.h"
#include "playback/solver_thread.h"

#include <pthread.h>
#include <sched.h>

enum { RING_ENTRIES = 100000 };

static void *double_numbers(void *ring)
{
    for (unsigned number = 0; number < RING_ENTRIES; number++) {
        Sample *sample = NULL;
        while (!(sample = ring_to_fill(ring)))
            sched_yield();
        mpz_mul_ui(sample->moment.made, sample->moment.made, 2);
        ring_pass_filled(ring);
    }
    return NULL;
}

START_TEST(the_ring_keeps_order_between_two_threads)
{
    Ring *ring = memory_new(1, sizeof *ring);
    ring_init(ring);
    pthread_t filler;
    ck_assert_int_eq(pthread_create(&filler, NULL, double_numbers, ring), 0);
    for (unsigned long ordered = 0, read = 0; read < RING_ENTRIES; sched_yield()) {
        for (Sample *order; ordered < RING_ENTRIES && (order = ring_to_order(ring));
             ring_pass_ordered(ring))
            mpz_set_ui(order->moment.made, ordered++);
        for (const Sample *answer; (answer = ring_to_read(ring)); ring_pass_read(ring), read++)
            EXPECT(mpz_get_ui(answer->moment.made) == 2 * read);
    }
    pthread_join(filler, NULL);
    ck_assert(!ring_has_orders(ring));
    ring_destroy(ring);
    free(ring);
}
END_TEST

static const Moment *await_answer(SolverThread *solver)
{
    solver_thread_wake(solver);
    while (!solver_thread_peek(solver, FEED_MOMENTS) &&
           solver_thread_has_orders(solver, FEED_MOMENTS))
        solver_thread_await_answers(solver);
    return solver_thread_peek(solver, FEED_MOMENTS);
}

// Orders moments that are often neighbours, and reads only some of the answers.
static void order_and_read(SolverThread *solver, Cursor *truth, Random *random)
{
    int length = (int)mpz_get_si(truth->plan->length);
    int ordered[RING_CAPACITY];
    int count = 0;
    for (int most = random_between(random, 1, RING_CAPACITY); count < most; count++) {
        ordered[count] = count % 4 ? (ordered[count - 1] + count % 2) % (length + 1)
                                   : random_between(random, 0, length);
        mpz_set_si(truth->now.made, ordered[count]);
        if (!solver_thread_order(solver, FEED_MOMENTS, truth->now.made))
            break;
    }
    for (int i = 0, most = random_between(random, 0, count); i < most || i == 0; i++) {
        const Moment *answer = await_answer(solver);
        if (i == count)
            return;
        mpz_set_si(truth->now.made, ordered[i]);
        cursor_seek(truth, truth->now.made);
        EXPECT(answer && moments_equal(answer, &truth->now));
        solver_thread_release(solver, FEED_MOMENTS);
    }
}

START_TEST(cancelled_orders_never_mix_with_new_ones)
{
    Puzzle puzzle = puzzle_standard(CLASSIC, 4, 30);
    Plan *plan = solved(&puzzle, RECURSIVE);
    SolverThread *solver = solver_thread_start(plan);
    Cursor truth;
    cursor_init(&truth, plan);
    Random random = {6};
    for (int i = 0; i < 1500; i++) {
        order_and_read(solver, &truth, &random);
        solver_thread_cancel_orders(solver, FEED_MOMENTS);
    }
    cursor_destroy(&truth);
    solver_thread_stop(solver);
    plan_free(plan);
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
    tcase_add_test(tests, cancelled_orders_never_mix_with_new_ones);
    tcase_add_test(tests, closing_cancels_a_search);
    return tests;
}
