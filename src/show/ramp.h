// A run that begins and ends at the usual speed, and in between changes speed smoothly, by ratio,
// so as to fit its time. Its second half mirrors the first.
#pragma once

#include <gmp.h>

typedef struct Ramp Ramp;

// All three are above 0.
Ramp *ramp_new(const mpq_t moves, const mpq_t seconds, const mpq_t usual_speed);
void ramp_free(Ramp *ramp); // which may be NULL

// The moves made after so many seconds, and the exact inverse. Beyond the run's ends both go on at
// the usual speed. The arguments may be the same variable.
void ramp_moves(const Ramp *ramp, const mpq_t seconds, mpq_t moves);
void ramp_seconds(const Ramp *ramp, const mpq_t moves, mpq_t seconds);

// Moves per second, after so many moves.
void ramp_speed(const Ramp *ramp, const mpq_t moves, mpq_t speed);
