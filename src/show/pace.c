#include "show/pace.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzle/move_mark.h"

#include <math.h>
#include <stdlib.h>

enum { SECONDS_WITH_NO_MOVES = 2, MILLISECONDS = 1000 };
enum { USUAL_REST = 1, REST_WITH_CAMERA = 3, NEAR = 1 << 20, FAR = 1 << 30 }; // seconds

bool pace_request_clip(const PaceRequest *request, const mpz_t length, mpq_t start, mpq_t stop,
                       Problem *problem)
{
    const char *first = *request->start.text ? request->start.text : "0";
    const char *last = *request->stop.text ? request->stop.text : "100%";
    return move_mark_resolve(first, "--start", length, start, problem) &&
           move_mark_resolve(last, "--stop", length, stop, problem) &&
           (mpq_cmp(start, stop) <= 0 ||
            COMPLAIN(problem, "--start {start} comes after --stop {stop}; swap them",
                     phrase_quote(first).text, phrase_quote(last).text));
}

void pace_init(Pace *pace)
{
    *pace = (Pace){.ramp = NULL};
    mpq_inits(pace->start, pace->stop, pace->speed, pace->hold, pace->way_back, pace->seconds,
              NULL);
    mpq_set_ui(pace->speed, 1, 1);
}

void pace_destroy(Pace *pace)
{
    ramp_free(pace->ramp);
    for (size_t i = 0; i < pace->wait_count; i++)
        mpq_clears(pace->waits[i].point, pace->waits[i].begin, pace->waits[i].seconds, NULL);
    free(pace->waits);
    mpq_clears(pace->start, pace->stop, pace->speed, pace->hold, pace->way_back, pace->seconds,
               NULL);
}

// A usual rest is one part of `seconds`, up to a limit. Returns all rests together.
static void set_rests(Pace *pace, const PaceRequest *request, PaceNeeds needs, const mpq_t seconds,
                      unsigned long parts, mpq_t all)
{
    mpq_set(all, seconds);
    number_scale(all, needs.medium != IN_WINDOW, parts);
    unsigned long most = needs.has_close_ends ? REST_WITH_CAMERA : USUAL_REST;
    if (mpq_cmp_ui(all, most, 1) > 0 || (needs.medium == IN_DOCUMENT && !*request->duration.text))
        mpq_set_ui(all, most, 1);
    if (!number_parse_time(pace->hold, request->hold.text))
        mpq_set(pace->hold, all);
    mpq_set(pace->way_back, all);
    number_scale(pace->way_back, request->loop && needs.medium == IN_RECORDING, 1);
    mpq_add(all, pace->hold, pace->way_back);
    if (mpq_get_d(all) < needs.last_rest)
        mpq_set_d(all, needs.last_rest);
    mpq_add(all, all, pace->hold);
}

static bool fit_duration(Pace *pace, const PaceRequest *request, PaceNeeds needs, const mpq_t moves)
{
    RATIO(run);
    number_parse_time(pace->seconds, request->duration.text);
    needs.last_rest = fmin(needs.last_rest, mpq_get_d(pace->seconds) / 4);
    set_rests(pace, request, needs, pace->seconds, 10, run);
    mpq_sub(run, pace->seconds, run);
    bool has_time = mpq_sgn(run) > 0;
    if (has_time && mpq_sgn(moves) > 0 && request->ramp)
        pace->ramp = ramp_new(moves, run, pace->speed);
    else if (has_time && mpq_sgn(moves) > 0)
        mpq_div(pace->speed, moves, run);
    return has_time;
}

// An eighth of the run is a tenth of the whole clip.
static void fit_speed(Pace *pace, const PaceRequest *request, PaceNeeds needs, const mpq_t moves)
{
    RATIO(run);
    mpq_div(run, moves, pace->speed);
    set_rests(pace, request, needs, run, 8, pace->seconds);
    mpq_add(pace->seconds, pace->seconds, run);
    mpq_set_d(run, needs.least);
    if (mpq_cmp(pace->seconds, run) < 0)
        mpq_set(pace->seconds, run);
    if (mpq_sgn(pace->seconds) == 0)
        mpq_set_ui(pace->seconds, SECONDS_WITH_NO_MOVES, 1);
}

bool pace_fit(Pace *pace, const PaceRequest *request, PaceNeeds needs, Problem *problem)
{
    RATIO(moves);
    mpq_sub(moves, pace->stop, pace->start);
    bool fits = true;
    if (*request->duration.text)
        fits = fit_duration(pace, request, needs, moves);
    else
        fit_speed(pace, request, needs, moves);
    return fits || COMPLAIN(problem, "a --hold at each end leaves none of the --duration for the "
                                     "moves; shorten the one or lengthen the other");
}

static void set_milliseconds(mpq_t time, double seconds)
{
    mpq_set_d(time, ceil(seconds * MILLISECONDS - 1e-4));
    number_scale(time, 1, MILLISECONDS);
}

void pace_add_wait(Pace *pace, const mpq_t point, double seconds)
{
    RATIO(more);
    set_milliseconds(more, seconds);
    if (!pace_waits_at(pace, point)) {
        pace->waits =
            memory_grow(pace->waits, &pace->wait_capacity, pace->wait_count + 1, sizeof(Wait));
        Wait *wait = &pace->waits[pace->wait_count];
        mpq_inits(wait->point, wait->begin, wait->seconds, NULL);
        mpq_set(wait->point, point);
        pace_time(pace, point, wait->begin);
        pace->wait_count++;
    }
    mpq_add(pace->waits[pace->wait_count - 1].seconds, pace->waits[pace->wait_count - 1].seconds,
            more);
    mpq_add(pace->seconds, pace->seconds, more);
}

bool pace_waits_at(const Pace *pace, const mpq_t point)
{
    for (size_t i = 0; i < pace->wait_count; i++)
        if (mpq_equal(pace->waits[i].point, point))
            return true;
    return false;
}

// Sets the time at which the last move lands, and says whether that is beyond FAR.
static bool is_endless(const Pace *pace, mpq_t landing)
{
    if (mpq_cmp_ui(pace->seconds, FAR, 1) <= 0)
        return false;
    pace_time(pace, pace->stop, landing);
    return mpq_cmp_ui(landing, FAR, 1) > 0;
}

double pace_plain_time(const Pace *pace, const mpq_t time)
{
    RATIO(landing);
    double plain = 0;
    if (mpq_cmp_ui(time, NEAR, 1) <= 0 || !is_endless(pace, landing)) {
        plain = mpq_get_d(time);
    } else if (mpq_cmp(time, landing) < 0) {
        plain = between(NEAR, FAR, number_ratio(time, landing));
    } else {
        mpq_sub(landing, time, landing);
        plain = FAR + fmin(FAR, mpq_get_d(landing));
    }
    return plain;
}

void pace_exact_time(const Pace *pace, double plain, mpq_t time)
{
    RATIO(landing);
    if (plain <= NEAR || !is_endless(pace, landing)) {
        set_milliseconds(time, plain);
    } else if (plain < FAR) {
        mpq_set_d(time, (plain - NEAR) / (FAR - NEAR));
        mpq_mul(time, time, landing);
    } else {
        set_milliseconds(time, plain - FAR);
        mpq_add(time, time, landing);
    }
}

void pace_last_until(Pace *pace, double plain)
{
    RATIO(time);
    pace_exact_time(pace, plain, time);
    if (mpq_cmp(pace->seconds, time) < 0)
        mpq_set(pace->seconds, time);
}

// Takes the waits that are over out of a time. Returns the one that is under way, or NULL.
static const Wait *take_waits(const Pace *pace, mpq_t time)
{
    size_t begun = 0;
    while (begun < pace->wait_count && mpq_cmp(pace->waits[begun].begin, time) <= 0)
        begun++;
    for (size_t i = begun; i-- > 0;) {
        mpq_sub(time, time, pace->waits[i].seconds);
        if (i + 1 == begun && mpq_cmp(time, pace->waits[i].begin) <= 0)
            return &pace->waits[i];
    }
    return NULL;
}

void pace_point(const Pace *pace, const mpq_t time, mpq_t point)
{
    mpq_set(point, time);
    const Wait *wait = take_waits(pace, point);
    if (wait) {
        mpq_set(point, wait->point);
        return;
    }
    mpq_sub(point, point, pace->hold);
    if (pace->ramp)
        ramp_moves(pace->ramp, point, point);
    else
        mpq_mul(point, point, pace->speed);
    mpq_add(point, point, pace->start);
}

void pace_time(const Pace *pace, const mpq_t point, mpq_t time)
{
    size_t waits = 0;
    while (waits < pace->wait_count && mpq_cmp(pace->waits[waits].point, point) < 0)
        waits++;
    mpq_sub(time, point, pace->start);
    if (pace->ramp)
        ramp_seconds(pace->ramp, time, time);
    else
        mpq_div(time, time, pace->speed);
    mpq_add(time, time, pace->hold);
    for (size_t i = 0; i < waits; i++)
        mpq_add(time, time, pace->waits[i].seconds);
}

void pace_speed(const Pace *pace, const mpq_t point, mpq_t speed)
{
    mpq_sub(speed, point, pace->start);
    if (pace->ramp)
        ramp_speed(pace->ramp, speed, speed);
    else
        mpq_set(speed, pace->speed);
}
