#include "playback/solver_thread.h"

#include "base/memory.h"
#include "base/number.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    mpq_t next; // where the next sample falls
    mpq_t stride;
    unsigned serial;
    bool is_open; // whether samples remain
} Order;

struct SolverThread {
    pthread_t thread;
    Plan *plan;
    Survey survey;
    Problem problem;
    Ring ring;

    // Sequentially consistent, so leaving SOLVER_PREPARING publishes the plan, survey and problem.
    _Atomic SolverState state;
    _Atomic double search_share;
    atomic_bool quitting;

    // The lock guards `order` and the two sleeps. It is never held while solving or drawing.
    pthread_mutex_t lock;
    pthread_cond_t work;   // there is a new order, room in the ring, or a wish to quit
    pthread_cond_t result; // there is a new state or entry
    Order order;
};

static void notify(SolverThread *solver, pthread_cond_t *condition)
{
    pthread_mutex_lock(&solver->lock);
    pthread_cond_signal(condition);
    pthread_mutex_unlock(&solver->lock);
}

static bool keep_searching(void *context, double share)
{
    SolverThread *solver = context;
    solver->search_share = share;
    return !solver->quitting;
}

static bool prepare(SolverThread *solver)
{
    bool ready =
        plan_complete(solver->plan, &(SearchWatch){keep_searching, solver}, &solver->problem);
    if (ready)
        survey_init(&solver->survey, solver->plan);
    solver->state = ready ? SOLVER_READY : SOLVER_FAILED;
    notify(solver, &solver->result);
    return ready;
}

// Takes the order's next sample, and notes in the entry which one follows it.
static void take_sample(Order *order, const mpz_t length, mpz_t sample, RingEntry *entry)
{
    int direction = mpq_sgn(order->stride);
    number_floor(sample, order->next);
    order->is_open = direction > 0 ? mpz_cmp(sample, length) < 0 : mpz_sgn(sample) > 0;
    mpq_add(order->next, order->next, order->stride);
    if (order->is_open && mpq_cmp_z(order->next, length) > 0)
        mpq_set_z(order->next, length);
    if (order->is_open && mpq_sgn(order->next) < 0)
        mpq_set_ui(order->next, 0, 1);
    number_floor(entry->next_sample, order->next);
    entry->order = order->serial;
}

// Sleeps until there is a sample to make and an entry to put it in. NULL means quit.
static RingEntry *await_work(SolverThread *solver, mpz_t sample)
{
    RingEntry *entry = NULL;
    pthread_mutex_lock(&solver->lock);
    while (!solver->quitting &&
           !(solver->order.is_open && (entry = ring_free_entry(&solver->ring))))
        pthread_cond_wait(&solver->work, &solver->lock);
    if (entry)
        take_sample(&solver->order, solver->plan->length, sample, entry);
    pthread_mutex_unlock(&solver->lock);
    return entry;
}

static void produce(SolverThread *solver)
{
    Cursor cursor;
    cursor_init(&cursor, solver->plan);
    mpz_t sample;
    mpz_t distance;
    mpz_inits(sample, distance, NULL);
    for (RingEntry *entry = NULL; (entry = await_work(solver, sample));) {
        mpz_sub(distance, sample, cursor.now.made);
        if (mpz_cmp_ui(distance, 1) == 0)
            cursor_step(&cursor);
        else
            cursor_seek(&cursor, sample);
        moment_copy(&entry->moment, &cursor.now);
        ring_publish(&solver->ring);
        notify(solver, &solver->result);
    }
    mpz_clears(sample, distance, NULL);
    cursor_destroy(&cursor);
}

static void *run(void *context)
{
    if (prepare(context))
        produce(context);
    return NULL;
}

// The new thread blocks all signals, so that they interrupt the thread that acts on them.
static void launch(SolverThread *solver)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    if (pthread_create(&solver->thread, NULL, run, solver) != 0) {
        fputs("hanoi: out of memory or threads\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

SolverThread *solver_thread_start(Plan *plan)
{
    SolverThread *solver = memory_new(1, sizeof *solver);
    solver->plan = plan;
    ring_init(&solver->ring);
    mpq_inits(solver->order.next, solver->order.stride, NULL);
    pthread_mutex_init(&solver->lock, NULL);
    pthread_cond_init(&solver->work, NULL);
    pthread_cond_init(&solver->result, NULL);
    launch(solver);
    return solver;
}

void solver_thread_stop(SolverThread *solver)
{
    solver->quitting = true;
    notify(solver, &solver->work);
    pthread_join(solver->thread, NULL);
    pthread_cond_destroy(&solver->result);
    pthread_cond_destroy(&solver->work);
    pthread_mutex_destroy(&solver->lock);
    mpq_clears(solver->order.next, solver->order.stride, NULL);
    ring_destroy(&solver->ring);
    survey_destroy(&solver->survey);
    free(solver);
}

SolverState solver_thread_state(const SolverThread *solver)
{
    return solver->state;
}

SolverState solver_thread_await_state(SolverThread *solver)
{
    pthread_mutex_lock(&solver->lock);
    while (solver->state == SOLVER_PREPARING)
        pthread_cond_wait(&solver->result, &solver->lock);
    pthread_mutex_unlock(&solver->lock);
    return solver->state;
}

double solver_thread_search_share(const SolverThread *solver)
{
    return solver->search_share;
}

const Survey *solver_thread_survey(const SolverThread *solver)
{
    return &solver->survey;
}

const Problem *solver_thread_problem(const SolverThread *solver)
{
    return &solver->problem;
}

void solver_thread_order(SolverThread *solver, const mpq_t start, const mpq_t stride)
{
    pthread_mutex_lock(&solver->lock);
    mpq_set(solver->order.next, start);
    mpq_set(solver->order.stride, stride);
    solver->order.serial++;
    solver->order.is_open = true;
    while (ring_oldest(&solver->ring))
        ring_release(&solver->ring);
    pthread_cond_signal(&solver->work);
    pthread_mutex_unlock(&solver->lock);
}

const RingEntry *solver_thread_peek(SolverThread *solver)
{
    // An entry that was being made when the order changed arrives late. Only this thread writes
    // the serial, so it may read it without the lock.
    const RingEntry *entry = NULL;
    while ((entry = ring_oldest(&solver->ring)) && entry->order != solver->order.serial)
        solver_thread_release(solver);
    return entry;
}

void solver_thread_release(SolverThread *solver)
{
    ring_release(&solver->ring);
    notify(solver, &solver->work);
}

void solver_thread_await_entry(SolverThread *solver)
{
    pthread_mutex_lock(&solver->lock);
    while (!ring_oldest(&solver->ring))
        pthread_cond_wait(&solver->result, &solver->lock);
    pthread_mutex_unlock(&solver->lock);
}
