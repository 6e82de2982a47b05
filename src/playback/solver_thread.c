#include "playback/solver_thread.h"

#include "base/memory.h"
#include "platform/signals.h"

#include <stdlib.h>

struct SolverThread {
    pthread_t thread;
    Plan *plan;
    Survey survey;
    Problem problem;
    Ring rings[FEED_COUNT];

    // Sequentially consistent, so leaving SOLVER_PREPARING publishes the plan, survey and problem.
    _Atomic SolverState state;
    _Atomic double search_share;
    atomic_uint batches[FEED_COUNT]; // of the orders that are still wanted
    atomic_bool quitting;

    // The lock guards only the two sleeps. It is never held while solving or drawing.
    pthread_mutex_t lock;
    pthread_cond_t work;   // there is an order, or a wish to quit
    pthread_cond_t answer; // the last order is answered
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
    SearchWatch watch = {keep_searching, solver};
    bool ready = plan_complete(solver->plan, &watch, &solver->problem);
    if (ready)
        survey_init(&solver->survey, solver->plan, &watch);
    solver->state = ready ? SOLVER_READY : SOLVER_FAILED;
    return ready;
}

// FEED_COUNT if there is none.
static Feed first_with_work(SolverThread *solver)
{
    Feed feed = 0;
    while (feed < FEED_COUNT && !ring_to_fill(&solver->rings[feed]))
        feed++;
    return feed;
}

// Sleeps until there is an order. FEED_COUNT means quit.
static Feed await_order(SolverThread *solver)
{
    Feed feed = FEED_COUNT;
    pthread_mutex_lock(&solver->lock);
    while (!solver->quitting && (feed = first_with_work(solver)) == FEED_COUNT) {
        pthread_cond_signal(&solver->answer);
        pthread_cond_wait(&solver->work, &solver->lock);
    }
    pthread_mutex_unlock(&solver->lock);
    return feed;
}

static void answer_orders(SolverThread *solver)
{
    Cursor cursor;
    cursor_init(&cursor, solver->plan);
    for (Feed feed; (feed = await_order(solver)) < FEED_COUNT;
         ring_pass_filled(&solver->rings[feed])) {
        Sample *sample = ring_to_fill(&solver->rings[feed]);
        if (sample->batch != solver->batches[feed])
            continue;
        cursor_go_to(&cursor, sample->moment.step);
        if (feed == FEED_MOMENTS)
            moment_copy(&sample->moment, &cursor.now);
        else
            sample->moment.position = cursor.now.position;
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
    for (Feed feed = 0; feed < FEED_COUNT; feed++)
        ring_init(&solver->rings[feed]);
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
    for (Feed feed = 0; feed < FEED_COUNT; feed++)
        ring_destroy(&solver->rings[feed]);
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

bool solver_thread_order(SolverThread *solver, Feed feed, const mpz_t step)
{
    Sample *sample = ring_to_order(&solver->rings[feed]);
    if (!sample)
        return false;
    mpz_set(sample->moment.step, step);
    sample->batch = solver->batches[feed];
    ring_pass_ordered(&solver->rings[feed]);
    return true;
}

void solver_thread_wake(SolverThread *solver)
{
    if (first_with_work(solver) < FEED_COUNT)
        notify(solver, &solver->work);
}

void solver_thread_cancel_orders(SolverThread *solver, Feed feed)
{
    solver->batches[feed]++;
}

const Moment *solver_thread_peek(SolverThread *solver, Feed feed)
{
    const Sample *sample = NULL;
    while ((sample = ring_to_read(&solver->rings[feed])) && sample->batch != solver->batches[feed])
        ring_pass_read(&solver->rings[feed]);
    return sample ? &sample->moment : NULL;
}

void solver_thread_release(SolverThread *solver, Feed feed)
{
    ring_pass_read(&solver->rings[feed]);
}

bool solver_thread_has_orders(SolverThread *solver, Feed feed)
{
    return ring_has_orders(&solver->rings[feed]);
}

void solver_thread_await_answers(SolverThread *solver)
{
    pthread_mutex_lock(&solver->lock);
    while (first_with_work(solver) < FEED_COUNT)
        pthread_cond_wait(&solver->answer, &solver->lock);
    pthread_mutex_unlock(&solver->lock);
}
