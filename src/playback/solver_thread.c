#include "playback/solver_thread.h"

#include "base/memory.h"
#include "platform/worker.h"

#include <stdlib.h>

struct SolverThread {
    Worker *worker;
    Plan *plan;    // shared
    Cursor cursor; // once ready
    Survey survey;
    Problem problem;
    Ring *rings; // by Feed; owned

    // Sequentially consistent, so leaving SOLVER_PREPARING publishes the plan, survey and problem.
    _Atomic SolverState state;
    _Atomic double search_share;
    atomic_uint batches[FEED_COUNT]; // of the orders that are still wanted
    atomic_bool quitting;
};

static bool keep_searching(void *data, double share)
{
    SolverThread *solver = data;
    solver->search_share = share;
    worker_breathe();
    return !solver->quitting;
}

static bool prepare(void *data)
{
    SolverThread *solver = data;
    SearchWatch watch = {keep_searching, solver};
    bool ready = plan_complete(solver->plan, &watch, &solver->problem);
    if (ready) {
        survey_init(&solver->survey, solver->plan, &watch);
        cursor_init(&solver->cursor, solver->plan);
    }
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

static bool has_order(void *data)
{
    return first_with_work(data) < FEED_COUNT;
}

static void answer_order(void *data)
{
    SolverThread *solver = data;
    Feed feed = first_with_work(solver);
    Sample *sample = ring_to_fill(&solver->rings[feed]);
    if (sample->batch == solver->batches[feed]) {
        cursor_go_to(&solver->cursor, sample->moment.step);
        if (feed == FEED_MOMENTS)
            moment_copy(&sample->moment, &solver->cursor.now);
        else
            sample->moment.position = solver->cursor.now.position;
    }
    ring_pass_filled(&solver->rings[feed]);
}

static void clear_up(void *data)
{
    SolverThread *solver = data;
    for (Feed feed = 0; feed < FEED_COUNT; feed++)
        ring_destroy(&solver->rings[feed]);
    if (solver->state == SOLVER_READY)
        cursor_destroy(&solver->cursor);
    survey_destroy(&solver->survey);
    plan_free(solver->plan);
    free(solver->rings);
    free(solver);
}

SolverThread *solver_thread_start(Plan *plan)
{
    SolverThread *solver = memory_new(1, sizeof *solver);
    solver->plan = plan_share(plan);
    solver->rings = memory_new_unset(FEED_COUNT * sizeof(Ring));
    for (Feed feed = 0; feed < FEED_COUNT; feed++)
        ring_init(&solver->rings[feed]);
    bool is_quick = plan->is_complete && plan->kind != PLAN_REPLAYED;
    solver->worker =
        worker_start((Job){solver, is_quick, prepare, has_order, answer_order, clear_up});
    return solver;
}

void solver_thread_stop(SolverThread *solver)
{
    solver->quitting = true;
    worker_stop(solver->worker);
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
        worker_wake(solver->worker);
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
    worker_await_rest(solver->worker);
}
