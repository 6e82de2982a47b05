// A plan being shown: keeps the ring's entries in step with a playhead. The render side has no
// cursor of its own, so all that it knows of the solution is the moment held here.
#pragma once

#include "playback/playhead.h"
#include "playback/solver_thread.h"

// Told of each move that plays forwards by itself, once it is made.
typedef struct {
    void (*move_made)(const mpz_t number, Move move);
} MoveListener;

typedef struct {
    Plan *plan; // owned
    SolverThread *solver;
    bool is_ready; // until then the plan's puzzle and `moment` are all there is to read
    Playhead playhead;
    int frame_rate; // above this many moves a second, the solver samples
    MoveListener listener;

    Moment moment;   // what to show
    double fraction; // of moment.move
    bool is_racing;  // moves go by faster than frames, so only positions are shown

    // The standing order, and how far the ring has come in answering it.
    mpq_t stride;
    unsigned jumps;
    bool is_answered;
    mpz_t next_sample;
} Playback;

// Takes over the plan and starts its solver thread. The playback is paused at the start.
Playback *playback_open(Plan *plan, int frame_rate);
void playback_close(Playback *playback);

// Looks whether the plan is complete. playback_await_ready() waits for the answer.
SolverState playback_poll(Playback *playback);
SolverState playback_await_ready(Playback *playback);

// Catches up with the playhead as far as the ring allows, and says whether that was all the way.
bool playback_sync(Playback *playback);

// Catches up all the way, waiting for the solver if need be.
void playback_await_sync(Playback *playback);
