// The first half is a line through knots, so that it is exact and has an exact inverse.
#include "show/ramp.h"

#include "base/memory.h"
#include "base/number.h"
#include "drawing/geometry.h"

#include <stdlib.h>

enum {
    STEPS = 512,       // of steady speed, in each half
    KNOTS = STEPS + 2, // the first two span the moves at the usual speed
    USUAL_MOVES = 3,   // at each end, unless that takes more than this share of the run:
    USUAL_PARTS = 7,
    PRECISION = 80, // bits that a step's weight has at the usual speed
};

typedef enum { SECONDS, MOVES } Axis;

struct Ramp {
    mpq_t whole[2]; // by Axis
    mpq_t knots[2][KNOTS];
};

// The share of the peak's doublings that a step has. It sets off and levels out gently.
static double rise(int step)
{
    return pow(sin(PI / 2 * (step + 0.5) / STEPS), 2);
}

// How many times the speed must double by its peak, for the mean to double `wanted` times.
static double peak_doublings(double wanted)
{
    double low = -PRECISION / 2.0;
    double high = fmax(wanted, 0) + 16;
    for (int round = 0; round < 40; round++) {
        double peak = (low + high) / 2;
        double sum = 0;
        for (int step = 0; step < STEPS; step++)
            sum += exp2(peak * rise(step) - fmax(peak, 0));
        if (log2(sum / STEPS) + fmax(peak, 0) < wanted)
            low = peak;
        else
            high = peak;
    }
    return low;
}

static void keep_to_share(mpq_t value, const mpq_t whole, unsigned long parts)
{
    number_scale(value, (long)parts, 1);
    if (mpq_cmp(value, whole) > 0)
        mpq_set(value, whole);
    number_scale(value, 1, parts);
}

static void place_usual_moves(Ramp *ramp, const mpq_t usual_speed)
{
    mpq_ptr moves = ramp->knots[MOVES][1];
    mpq_ptr seconds = ramp->knots[SECONDS][1];
    mpq_set_ui(moves, USUAL_MOVES, 1);
    keep_to_share(moves, ramp->whole[MOVES], USUAL_PARTS);
    mpq_div(seconds, moves, usual_speed);
    keep_to_share(seconds, ramp->whole[SECONDS], USUAL_PARTS);
    mpq_mul(moves, seconds, usual_speed);
}

// Scales the knots after the second, which count from 0, so that they run from there to the middle.
static void stretch_to_middle(Ramp *ramp, Axis axis)
{
    mpq_t *knots = ramp->knots[axis];
    RATIO(scale);
    mpq_div_2exp(scale, ramp->whole[axis], 1);
    mpq_sub(scale, scale, knots[1]);
    mpq_div(scale, scale, knots[KNOTS - 1]);
    for (int i = 2; i < KNOTS; i++) {
        mpq_mul(knots[i], knots[i], scale);
        mpq_add(knots[i], knots[i], knots[1]);
    }
}

// The doublings from the usual speed to the mean speed between the usual moves.
static double mean_doublings(const Ramp *ramp, const mpq_t usual_speed)
{
    mpq_t span[2];
    for (Axis axis = SECONDS; axis <= MOVES; axis++) {
        mpq_init(span[axis]);
        mpq_div_2exp(span[axis], ramp->whole[axis], 1);
        mpq_sub(span[axis], span[axis], ramp->knots[axis][1]);
    }
    double doublings = number_log2_ratio(span[MOVES]) - number_log2_ratio(span[SECONDS]) -
                       number_log2_ratio(usual_speed);
    mpq_clears(span[SECONDS], span[MOVES], NULL);
    return doublings;
}

Ramp *ramp_new(const mpq_t moves, const mpq_t seconds, const mpq_t usual_speed)
{
    Ramp *ramp = memory_new(1, sizeof *ramp);
    for (int i = 0; i < KNOTS; i++)
        mpq_inits(ramp->knots[SECONDS][i], ramp->knots[MOVES][i], NULL);
    mpq_inits(ramp->whole[SECONDS], ramp->whole[MOVES], NULL);
    mpq_set(ramp->whole[SECONDS], seconds);
    mpq_set(ramp->whole[MOVES], moves);
    place_usual_moves(ramp, usual_speed);
    double peak = peak_doublings(mean_doublings(ramp, usual_speed));
    for (int step = 0; step < STEPS; step++) {
        mpq_ptr knot = ramp->knots[MOVES][step + 2];
        double doublings = peak * rise(step) + PRECISION;
        mpq_set_d(knot, exp2(doublings - floor(doublings)));
        mpq_mul_2exp(knot, knot, (mp_bitcnt_t)doublings);
        if (step > 0)
            mpq_add(knot, knot, ramp->knots[MOVES][step + 1]);
        mpq_set_si(ramp->knots[SECONDS][step + 2], step + 1, 1);
    }
    stretch_to_middle(ramp, SECONDS);
    stretch_to_middle(ramp, MOVES);
    return ramp;
}

void ramp_free(Ramp *ramp)
{
    if (!ramp)
        return;
    for (int i = 0; i < KNOTS; i++)
        mpq_clears(ramp->knots[SECONDS][i], ramp->knots[MOVES][i], NULL);
    mpq_clears(ramp->whole[SECONDS], ramp->whole[MOVES], NULL);
    free(ramp);
}

// Mirrors a value of the second half into the first, and says whether it did.
static bool fold(const Ramp *ramp, Axis axis, mpq_t value)
{
    bool is_in_second_half = mpq_cmp(value, ramp->knots[axis][KNOTS - 1]) > 0;
    if (is_in_second_half)
        mpq_sub(value, ramp->whole[axis], value);
    return is_in_second_half;
}

// The knot that starts the stretch which holds `value`, or else the first.
static int knot_before(const Ramp *ramp, Axis axis, const mpq_t value)
{
    int low = 0;
    int high = KNOTS - 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (mpq_cmp(ramp->knots[axis][middle], value) <= 0)
            low = middle;
        else
            high = middle;
    }
    return low;
}

// Of the other axis against `axis`.
static void slope_after(const Ramp *ramp, Axis axis, int knot, mpq_t slope)
{
    RATIO(run);
    mpq_sub(run, ramp->knots[axis][knot + 1], ramp->knots[axis][knot]);
    mpq_sub(slope, ramp->knots[!axis][knot + 1], ramp->knots[!axis][knot]);
    mpq_div(slope, slope, run);
}

static void map_from(const Ramp *ramp, Axis axis, const mpq_t value, mpq_t result)
{
    mpq_set(result, value);
    bool is_mirrored = fold(ramp, axis, result);
    int knot = knot_before(ramp, axis, result);
    RATIO(slope);
    slope_after(ramp, axis, knot, slope);
    mpq_sub(result, result, ramp->knots[axis][knot]);
    mpq_mul(result, result, slope);
    mpq_add(result, result, ramp->knots[!axis][knot]);
    if (is_mirrored)
        mpq_sub(result, ramp->whole[!axis], result);
}

void ramp_moves(const Ramp *ramp, const mpq_t seconds, mpq_t moves)
{
    map_from(ramp, SECONDS, seconds, moves);
}

void ramp_seconds(const Ramp *ramp, const mpq_t moves, mpq_t seconds)
{
    map_from(ramp, MOVES, moves, seconds);
}

void ramp_speed(const Ramp *ramp, const mpq_t moves, mpq_t speed)
{
    mpq_set(speed, moves);
    fold(ramp, MOVES, speed);
    slope_after(ramp, SECONDS, knot_before(ramp, MOVES, speed), speed);
}
