#include "show/pace.h"

#include "base/number.h"

enum { SECONDS_WITH_NO_MOVES = 2 };

void pace_request_init(PaceRequest *request)
{
    *request = (PaceRequest){0};
    mpq_inits(request->speed, request->duration, request->start.value, request->stop.value, NULL);
}

void pace_request_destroy(PaceRequest *request)
{
    mpq_clears(request->speed, request->duration, request->start.value, request->stop.value, NULL);
}

bool pace_request_clip(const PaceRequest *request, const mpz_t length, mpq_t start, mpq_t stop,
                       Problem *problem)
{
    mpq_set_z(stop, length);
    if (!move_mark_resolve(&request->start, "--start", length, start, problem) ||
        (request->stop.text && !move_mark_resolve(&request->stop, "--stop", length, stop, problem)))
        return false;
    if (mpq_cmp(start, stop) <= 0)
        return true;
    return problem_set(problem, "--start %s comes after --stop %s; swap them",
                       phrase_quote(request->start.text).text,
                       phrase_quote(request->stop.text).text);
}

void pace_init(Pace *pace)
{
    mpq_inits(pace->start, pace->stop, pace->speed, pace->hold, pace->seconds, NULL);
    mpq_set_ui(pace->speed, 1, 1);
}

void pace_destroy(Pace *pace)
{
    mpq_clears(pace->start, pace->stop, pace->speed, pace->hold, pace->seconds, NULL);
}

// A share of `seconds`, but no more than one.
static void set_usual_hold(Pace *pace, Medium medium, const mpq_t seconds, unsigned long parts)
{
    mpq_set(pace->hold, seconds);
    number_scale(pace->hold, medium == IN_RECORDING, parts);
    if (mpq_cmp_ui(pace->hold, 1, 1) > 0)
        mpq_set_ui(pace->hold, 1, 1);
}

// Each hold is a tenth of the whole clip, which is an eighth of the run.
void pace_fit(Pace *pace, const PaceRequest *request, Medium medium)
{
    mpq_t moves;
    mpq_t run;
    mpq_inits(moves, run, NULL);
    mpq_sub(moves, pace->stop, pace->start);
    if (mpq_sgn(request->duration) > 0) {
        mpq_set(pace->seconds, request->duration);
        set_usual_hold(pace, medium, pace->seconds, 10);
        mpq_sub(run, pace->seconds, pace->hold);
        mpq_sub(run, run, pace->hold);
        if (mpq_sgn(moves) > 0)
            mpq_div(pace->speed, moves, run);
    } else if (mpq_sgn(moves) > 0) {
        mpq_div(run, moves, pace->speed);
        set_usual_hold(pace, medium, run, 8);
        mpq_add(pace->seconds, run, pace->hold);
        mpq_add(pace->seconds, pace->seconds, pace->hold);
    } else {
        mpq_set_ui(pace->seconds, SECONDS_WITH_NO_MOVES, 1);
    }
    mpq_clears(moves, run, NULL);
}

void pace_point(const Pace *pace, const mpq_t time, mpq_t point)
{
    mpq_sub(point, time, pace->hold);
    mpq_mul(point, point, pace->speed);
    mpq_add(point, point, pace->start);
}

void pace_time(const Pace *pace, const mpq_t point, mpq_t time)
{
    mpq_sub(time, point, pace->start);
    mpq_div(time, time, pace->speed);
    mpq_add(time, time, pace->hold);
}

void pace_speed(const Pace *pace, const mpq_t point, mpq_t speed)
{
    (void)point;
    mpq_set(speed, pace->speed);
}
