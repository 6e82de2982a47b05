#include "show/playhead.h"

#include "base/number.h"

#include <math.h>

// A step is slow enough to follow and quick enough to wait for, whatever the playing speed.
enum { SLOWEST_STEP = 1, FASTEST_STEP = 4, SPEED_ALWAYS_ALLOWED = 64 };

void playhead_init(Playhead *playhead)
{
    *playhead = (Playhead){.course.motion = PLAYHEAD_PAUSED};
    Course *course = &playhead->course;
    pace_init(&playhead->pace);
    mpq_inits(playhead->length, playhead->at, playhead->haste, course->origin, course->target,
              course->clock, course->departure, course->step_speed, NULL);
    mpq_set_ui(playhead->haste, 1, 1);
}

void playhead_destroy(Playhead *playhead)
{
    Course *course = &playhead->course;
    pace_destroy(&playhead->pace);
    mpq_clears(playhead->length, playhead->at, playhead->haste, course->origin, course->target,
               course->clock, course->departure, course->step_speed, NULL);
}

static int play_direction(const Playhead *playhead)
{
    return playhead->reversed ? -1 : 1;
}

int playhead_heading(const Playhead *playhead)
{
    return mpq_cmp(playhead->course.target, playhead->course.origin) < 0 ? -1 : 1;
}

// The clip's end in `direction` if that lies ahead, and otherwise the solution's.
static void next_end(const Playhead *playhead, int direction, mpq_t end)
{
    const Pace *pace = &playhead->pace;
    if (direction > 0)
        mpq_set(end, mpq_cmp(pace->stop, playhead->at) > 0 ? pace->stop : playhead->length);
    else if (mpq_cmp(pace->start, playhead->at) < 0)
        mpq_set(end, pace->start);
    else
        mpq_set_ui(end, 0, 1);
}

bool playhead_has_finished(const Playhead *playhead)
{
    if (!playhead_rests(playhead) || playhead_is(playhead, PLAYHEAD_PAUSED_IN_HOLD))
        return false;
    if (playhead->reversed)
        return mpq_sgn(playhead->at) == 0;
    return mpq_equal(playhead->at, playhead->pace.stop) ||
           mpq_equal(playhead->at, playhead->length);
}

bool playhead_is_moving(const Playhead *playhead)
{
    const Course *course = &playhead->course;
    return !playhead_rests(playhead) && !mpq_equal(playhead->at, course->origin) &&
           !mpq_equal(playhead->at, course->target) &&
           !pace_waits_at(&playhead->pace, playhead->at);
}

void playhead_speed(const Playhead *playhead, mpq_t speed)
{
    pace_speed(&playhead->pace, playhead->at, speed);
    mpq_mul(speed, speed, playhead->haste);
}

double playhead_log_speed(const Playhead *playhead)
{
    if (!playhead_is(playhead, PLAYHEAD_PLAYING) ||
        mpq_equal(playhead->at, playhead->course.origin) ||
        pace_waits_at(&playhead->pace, playhead->at))
        return -INFINITY;
    RATIO(speed);
    playhead_speed(playhead, speed);
    return number_log2_ratio(speed);
}

bool playhead_outruns(const Playhead *playhead, int frame_rate)
{
    RATIO(speed);
    playhead_speed(playhead, speed);
    bool outruns = mpq_cmp_si(speed, frame_rate, 1) > 0;
    return outruns && playhead_is(playhead, PLAYHEAD_PLAYING);
}

// The pace's time when the course's clock shows `clock`.
static void time_on_course(const Playhead *playhead, const mpq_t clock, mpq_t time)
{
    mpq_mul(time, clock, playhead->haste);
    if (playhead_heading(playhead) < 0)
        mpq_neg(time, time);
    mpq_add(time, time, playhead->course.departure);
}

// Whether the pace's time runs while the playhead stands on an end of the clip, or waits.
static bool is_in_hold(const Playhead *playhead)
{
    const Course *course = &playhead->course;
    const Pace *pace = &playhead->pace;
    if (course->motion != PLAYHEAD_PLAYING || playhead->reversed ||
        !mpq_equal(course->target, pace->stop) ||
        !(mpq_equal(playhead->at, pace->start) || mpq_equal(playhead->at, pace->stop) ||
          pace_waits_at(pace, playhead->at)))
        return false;
    RATIO(time);
    time_on_course(playhead, course->clock, time);
    return mpq_cmp(time, pace->seconds) < 0;
}

// Starts the clock afresh without changing the pace's time.
static void restart_clock(Playhead *playhead)
{
    Course *course = &playhead->course;
    time_on_course(playhead, course->clock, course->clock);
    mpq_swap(course->departure, course->clock);
    mpq_set_ui(course->clock, 0, 1);
    course->serial++;
}

// Starts the clock afresh, from here towards the course's target.
static void set_off(Playhead *playhead, Motion motion)
{
    Course *course = &playhead->course;
    mpq_set(course->origin, playhead->at);
    Motion on_arrival = motion == PLAYHEAD_PLAYING ? PLAYHEAD_RUN_OUT : PLAYHEAD_PAUSED;
    course->motion = mpq_equal(playhead->at, course->target) ? on_arrival : motion;
    course->serial++;
    mpq_set_ui(course->clock, 0, 1);
    pace_time(&playhead->pace, playhead->at, course->departure);
    if (playhead_heading(playhead) > 0 && mpq_equal(playhead->at, playhead->pace.start))
        mpq_set_ui(course->departure, 0, 1); // the clip opens with its hold
}

// Plays the rest of the clip, holds and all, from the time of the course's departure.
static void play_clip(Playhead *playhead)
{
    Course *course = &playhead->course;
    mpq_set(course->target, playhead->pace.stop);
    course->motion = PLAYHEAD_PLAYING;
    course->serial++;
}

static void halt(Playhead *playhead)
{
    mpq_set(playhead->course.target, playhead->at);
    set_off(playhead, PLAYHEAD_PAUSED);
}

static void play_from_here(Playhead *playhead)
{
    next_end(playhead, play_direction(playhead), playhead->course.target);
    set_off(playhead, PLAYHEAD_PLAYING);
}

void playhead_play(Playhead *playhead)
{
    if (playhead_is(playhead, PLAYHEAD_PAUSED_IN_HOLD) && !playhead->reversed) {
        play_clip(playhead);
        return;
    }
    if (playhead_has_finished(playhead)) {
        playhead->reversed = false;
        bool has_clip = mpq_cmp(playhead->pace.start, playhead->pace.stop) < 0;
        mpq_set_ui(playhead->at, 0, 1);
        playhead_seek(playhead, has_clip ? playhead->pace.start : playhead->at);
    }
    play_from_here(playhead);
}

void playhead_pause(Playhead *playhead)
{
    if (!is_in_hold(playhead)) {
        halt(playhead);
        return;
    }
    restart_clock(playhead);
    playhead->course.motion = PLAYHEAD_PAUSED_IN_HOLD;
}

void playhead_reverse(Playhead *playhead)
{
    bool plays_on = playhead_is(playhead, PLAYHEAD_PLAYING) || playhead_has_finished(playhead);
    playhead->reversed = !playhead->reversed;
    if (plays_on)
        play_from_here(playhead);
}

static void keep_within_solution(const Playhead *playhead, mpq_t point)
{
    if (mpq_sgn(point) < 0)
        mpq_set_ui(point, 0, 1);
    if (mpq_cmp(point, playhead->length) > 0)
        mpq_set(point, playhead->length);
}

static void choose_step_speed(const Playhead *playhead, mpq_t speed)
{
    playhead_speed(playhead, speed);
    if (mpq_cmp_ui(speed, SLOWEST_STEP, 1) < 0)
        mpq_set_ui(speed, SLOWEST_STEP, 1);
    if (mpq_cmp_ui(speed, FASTEST_STEP, 1) > 0)
        mpq_set_ui(speed, FASTEST_STEP, 1);
}

void playhead_step(Playhead *playhead, int direction)
{
    Course *course = &playhead->course;
    // Each press counts: a step still under way is finished first.
    if (course->motion == PLAYHEAD_STEPPING)
        mpq_set(playhead->at, course->target);
    WHOLE(whole);
    number_floor(whole, playhead->at);
    if (direction > 0)
        mpz_add_ui(whole, whole, 1);
    else if (number_is_whole(playhead->at))
        mpz_sub_ui(whole, whole, 1);
    mpq_set_z(course->target, whole);
    keep_within_solution(playhead, course->target);
    choose_step_speed(playhead, course->step_speed);
    set_off(playhead, PLAYHEAD_STEPPING);
}

void playhead_seek(Playhead *playhead, const mpq_t to)
{
    mpq_set(playhead->at, to);
    keep_within_solution(playhead, playhead->at);
    playhead->jumps++;
    bool was_playing = playhead_is(playhead, PLAYHEAD_PLAYING);
    bool had_run_out = playhead_is(playhead, PLAYHEAD_RUN_OUT);
    halt(playhead);
    if ((was_playing || had_run_out) && playhead_has_finished(playhead))
        playhead->course.motion = PLAYHEAD_RUN_OUT;
    else if (was_playing)
        play_from_here(playhead);
}

void playhead_rest_at(Playhead *playhead, const mpq_t point)
{
    mpq_set(playhead->at, point);
    halt(playhead);
}

void playhead_seek_end(Playhead *playhead, int direction)
{
    next_end(playhead, direction, playhead->course.target);
    playhead_seek(playhead, playhead->course.target);
}

bool playhead_may_change_speed(const Playhead *playhead, int direction)
{
    RATIO(speed);
    playhead_speed(playhead, speed);
    bool allowed = direction < 0 ? mpq_cmp_ui(speed, 2, 100) >= 0
                                 : mpq_cmp_ui(speed, SPEED_ALWAYS_ALLOWED, 1) < 0;
    number_scale(speed, 1, 10);
    allowed |= direction > 0 && mpq_cmp(speed, playhead->length) < 0;
    return allowed;
}

void playhead_change_speed(Playhead *playhead, int direction)
{
    if (!playhead_may_change_speed(playhead, direction))
        return;
    if (playhead_is(playhead, PLAYHEAD_PLAYING))
        restart_clock(playhead);
    number_scale(playhead->haste, direction > 0 ? 2 : 1, direction > 0 ? 1 : 2);
}

void playhead_foresee(const Playhead *playhead, const mpq_t clock, mpq_t point)
{
    const Course *course = &playhead->course;
    bool forwards = playhead_heading(playhead) > 0;
    if (playhead_rests(playhead)) {
        mpq_set(point, playhead->at);
    } else if (course->motion == PLAYHEAD_PLAYING) {
        time_on_course(playhead, clock, point);
        pace_point(&playhead->pace, point, point);
    } else {
        mpq_mul(point, clock, course->step_speed);
        if (forwards)
            mpq_add(point, course->origin, point);
        else
            mpq_sub(point, course->origin, point);
    }
    number_clamp(point, forwards ? course->origin : course->target,
                 forwards ? course->target : course->origin);
}

void playhead_scene_time(const Playhead *playhead, mpq_t time)
{
    const Pace *pace = &playhead->pace;
    if (playhead_is(playhead, PLAYHEAD_PLAYING) || playhead_is(playhead, PLAYHEAD_PAUSED_IN_HOLD))
        time_on_course(playhead, playhead->course.clock, time);
    else if (mpq_equal(playhead->at, pace->start) &&
             !(playhead_is(playhead, PLAYHEAD_RUN_OUT) && mpq_equal(pace->start, pace->stop)))
        mpq_set_ui(time, 0, 1);
    else if (mpq_equal(playhead->at, pace->stop))
        mpq_set(time, pace->seconds);
    else
        pace_time(pace, playhead->at, time);
}

int64_t playhead_tick(const Playhead *playhead, int rate)
{
    RATIO(ticks);
    mpq_set(ticks, playhead->course.clock);
    number_scale(ticks, rate, 1);
    int64_t tick = (int64_t)mpq_get_d(ticks); // which rounds down
    return tick;
}

void playhead_advance(Playhead *playhead, const mpq_t seconds)
{
    Course *course = &playhead->course;
    if (playhead_rests(playhead))
        return;
    mpq_add(course->clock, course->clock, seconds);
    playhead_foresee(playhead, course->clock, playhead->at);
    if (mpq_equal(playhead->at, course->target) && !is_in_hold(playhead))
        set_off(playhead, course->motion);
}

void playhead_go_to_time(Playhead *playhead, const mpq_t seconds)
{
    Course *course = &playhead->course;
    if (course->motion != PLAYHEAD_PLAYING || mpq_cmp(seconds, course->clock) < 0) {
        halt(playhead);
        playhead_seek(playhead, playhead->pace.start);
        play_clip(playhead);
    }
    RATIO(further);
    mpq_sub(further, seconds, course->clock);
    playhead_advance(playhead, further);
}

void playhead_time_left(const Playhead *playhead, mpq_t seconds)
{
    RATIO(now);
    pace_time(&playhead->pace, playhead->at, now);
    next_end(playhead, play_direction(playhead), seconds);
    pace_time(&playhead->pace, seconds, seconds);
    mpq_sub(seconds, seconds, now);
    mpq_abs(seconds, seconds);
    mpq_div(seconds, seconds, playhead->haste);
}
