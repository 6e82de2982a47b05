// The thread that completes a plan and then answers orders through the ring. One other thread
// calls all of this.
#pragma once

#include "playback/ring.h"
#include "solve/survey.h"

typedef struct SolverThread SolverThread;

typedef enum { SOLVER_PREPARING, SOLVER_READY, SOLVER_FAILED } SolverState;

// Borrows the plan. Until the state leaves SOLVER_PREPARING, others may read only its puzzle.
SolverThread *solver_thread_start(Plan *plan);

// Cancels any search, joins the thread and frees it.
void solver_thread_stop(SolverThread *solver);

SolverState solver_thread_state(const SolverThread *solver);
double solver_thread_search_share(const SolverThread *solver);
const Survey *solver_thread_survey(const SolverThread *solver);   // once ready
const Problem *solver_thread_problem(const SolverThread *solver); // once failed

// Asks for the moment after `made` moves, at most the plan's length. False if the ring is full.
// The thread may sleep on until solver_thread_wake().
bool solver_thread_order(SolverThread *solver, const mpz_t made);
void solver_thread_wake(SolverThread *solver);

// Withdraws every order so far.
void solver_thread_cancel_orders(SolverThread *solver);

// The answer to the oldest order, or NULL if it has not come yet.
const Moment *solver_thread_peek(SolverThread *solver);
void solver_thread_release(SolverThread *solver);

// Whether any order has yet to be released.
bool solver_thread_has_orders(SolverThread *solver);

// Sleeps while the ring holds orders but no answer.
void solver_thread_await_answer(SolverThread *solver);
