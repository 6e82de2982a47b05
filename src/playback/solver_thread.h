// The thread that completes a plan and then answers orders through the ring. One other thread
// calls all of this.
#pragma once

#include "playback/ring.h"
#include "solve/survey.h"

typedef struct SolverThread SolverThread;

typedef enum { SOLVER_PREPARING, SOLVER_READY, SOLVER_FAILED } SolverState;

// Each feed has a ring of its own, so that neither waits behind the other.
typedef enum {
    FEED_MOMENTS,
    FEED_POSITIONS, // of a moment, only the position is filled in
    FEED_COUNT,
} Feed;

// Shares the plan. Until the state leaves SOLVER_PREPARING, others may read only its puzzle.
SolverThread *solver_thread_start(Plan *plan);

// Cancels any search, and frees it.
void solver_thread_stop(SolverThread *solver);

SolverState solver_thread_state(const SolverThread *solver);
double solver_thread_search_share(const SolverThread *solver);
const Survey *solver_thread_survey(const SolverThread *solver);   // once ready
const Problem *solver_thread_problem(const SolverThread *solver); // once failed

// Asks for the moment after so many steps, at most the plan's count. False if the ring is full.
// The thread may sleep on until solver_thread_wake().
bool solver_thread_order(SolverThread *solver, Feed feed, const mpz_t step);
void solver_thread_wake(SolverThread *solver);

// Withdraws every order so far.
void solver_thread_cancel_orders(SolverThread *solver, Feed feed);

// The answer to the oldest order, or NULL if it has not come yet.
const Moment *solver_thread_peek(SolverThread *solver, Feed feed);
void solver_thread_release(SolverThread *solver, Feed feed);

// Whether any order has yet to be released.
bool solver_thread_has_orders(SolverThread *solver, Feed feed);

// Sleeps until every order is answered.
void solver_thread_await_answers(SolverThread *solver);
