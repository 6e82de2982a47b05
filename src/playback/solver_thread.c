#include "playback/solver_thread.h"

#include "base/memory.h"
#include "platform/signals.h"

#include <stdlib.h>

struct SolverThread {
    pthread_t thread;
    Plan *plan;
    Survey survey;
    Problem problem;
    Ring ring;

    // Sequentially consistent, so leaving SOLVER_PREPARING publishes the plan, survey and problem.
    _Atomic SolverState state;
    _Atomic double search_share;
    atomic_uint batch; // of the orders that are still wanted
    atomic_bool quitting;

    // The lock guards only the two sleeps. It is never held while solving or drawing.
    pthread_mutex_t lock;
    pthread_cond_t work; // there is an order, or a wish to quit
    pthread_cond_t answer;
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
    return ready;
}

// Sleeps until there is an order. NULL means quit.
static Sample *await_order(SolverThread *solver)
{
    Sample *sample = NULL;
    pthread_mutex_lock(&solver->lock);
    while (!solver->quitting && !(sample = ring_to_fill(&solver->ring)))
        pthread_cond_wait(&solver->work, &solver->lock);
    pthread_mutex_unlock(&solver->lock);
    return sample;
}

static void answer_orders(SolverThread *solver)
{
    Cursor cursor;
    cursor_init(&cursor, solver->plan);
    for (Sample *sample = NULL; (sample = await_order(solver));) {
        if (sample->batch == solver->batch) {
            cursor_go_to(&cursor, sample->moment.made);
            moment_copy(&sample->moment, &cursor.now);
        }
        ring_pass_filled(&solver->ring);
        notify(solver, &solver->answer);
    }
    cursor_destroy(&cursor);
}

static void *run(void *context)
{
    if (prepare(context))
        answer_orders(context);
    return NULL;
}

SolverThread *solver_thread_start(Plan *plan)
{
    SolverThread *solver = memory_new(1, sizeof *solver);
    solver->plan = plan;
    ring_init(&solver->ring);
    pthread_mutex_init(&solver->lock, NULL);
    pthread_cond_init(&solver->work, NULL);
    pthread_cond_init(&solver->answer, NULL);
    solver->thread = signals_start_deaf_thread(run, solver);
    return solver;
}

void solver_thread_stop(SolverThread *solver)
{
    solver->quitting = true;
    notify(solver, &solver->work);
    pthread_join(solver->thread, NULL);
    pthread_cond_destroy(&solver->answer);
    pthread_cond_destroy(&solver->work);
    pthread_mutex_destroy(&solver->lock);
    ring_destroy(&solver->ring);
    survey_destroy(&solver->survey);
    free(solver);
}

SolverState solver_thread_state(const SolverThread *solver)
{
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

bool solver_thread_order(SolverThread *solver, const mpz_t made)
{
    Sample *sample = ring_to_order(&solver->ring);
    if (!sample)
        return false;
    mpz_set(sample->moment.made, made);
    sample->batch = solver->batch;
    ring_pass_ordered(&solver->ring);
    return true;
}

void solver_thread_wake(SolverThread *solver)
{
    if (ring_to_fill(&solver->ring))
        notify(solver, &solver->work);
}

void solver_thread_cancel_orders(SolverThread *solver)
{
    solver->batch++;
}

const Moment *solver_thread_peek(SolverThread *solver)
{
    const Sample *sample = NULL;
    while ((sample = ring_to_read(&solver->ring)) && sample->batch != solver->batch)
        ring_pass_read(&solver->ring);
    return sample ? &sample->moment : NULL;
}

void solver_thread_release(SolverThread *solver)
{
    ring_pass_read(&solver->ring);
}

bool solver_thread_has_orders(SolverThread *solver)
{
    return ring_has_orders(&solver->ring);
}

void solver_thread_await_answer(SolverThread *solver)
{
    pthread_mutex_lock(&solver->lock);
    while (ring_has_orders(&solver->ring) && !ring_to_read(&solver->ring))
        pthread_cond_wait(&solver->answer, &solver->lock);
    pthread_mutex_unlock(&solver->lock);
}
