// The thread that completes a plan and then fills the ring. One other thread calls all of this.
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
SolverState solver_thread_await_state(SolverThread *solver);
double solver_thread_search_share(const SolverThread *solver);
const Survey *solver_thread_survey(const SolverThread *solver);   // once ready
const Problem *solver_thread_problem(const SolverThread *solver); // once failed

// Discards what is queued and asks for the moments at floor(start + i × stride), for i from 0,
// ending with the plan's last or first. The stride is at least 1 in size, and negative to go back.
void solver_thread_order(SolverThread *solver, const mpq_t start, const mpq_t stride);

// The oldest entry for the latest order, or NULL if none has come yet.
const RingEntry *solver_thread_peek(SolverThread *solver);
void solver_thread_release(SolverThread *solver);

// Sleeps until the ring holds something. The order must have entries still to come.
void solver_thread_await_entry(SolverThread *solver);
