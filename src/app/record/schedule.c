#include "app/record/schedule.h"

#include "base/number.h"
#include "base/readable.h"

enum { LONGEST_SECONDS = 2 * 60 * 60, TIME_WITH_NO_MOVES = 2 };

// A share of `seconds`, but no more than one.
static void set_hold(mpq_t hold, const mpq_t seconds, unsigned long parts)
{
    mpq_set(hold, seconds);
    number_scale(hold, 1, parts);
    if (mpq_cmp_ui(hold, 1, 1) > 0)
        mpq_set_ui(hold, 1, 1);
}

// Each hold is a tenth of the whole clip, which is an eighth of the run.
static void find_times(Schedule *schedule, const Options *options, Playhead *playhead, mpq_t total)
{
    mpq_t moves;
    mpq_t run;
    mpq_inits(moves, run, NULL);
    mpq_sub(moves, playhead->stop, playhead->start);
    options_speed(options, playhead->speed);
    if (mpq_sgn(options->duration) > 0) {
        mpq_set(total, options->duration);
        set_hold(schedule->hold, total, 10);
        mpq_sub(run, total, schedule->hold);
        mpq_sub(run, run, schedule->hold);
        mpq_div(playhead->speed, moves, run);
    } else if (mpq_sgn(moves) > 0) {
        mpq_div(run, moves, playhead->speed);
        set_hold(schedule->hold, run, 8);
        mpq_add(total, run, schedule->hold);
        mpq_add(total, total, schedule->hold);
    } else {
        mpq_set_ui(total, TIME_WITH_NO_MOVES, 1);
    }
    mpq_clears(moves, run, NULL);
}

static bool count_frames(Schedule *schedule, mpq_t total, Problem *problem)
{
    if (mpq_cmp_ui(total, LONGEST_SECONDS, 1) > 0)
        return problem_set(problem,
                           "the recording would last %s, and the limit is 2 hours; "
                           "fit it with --duration, such as --duration 30",
                           readable_time(total).text);
    number_scale(total, schedule->fps, 1);
    schedule->frames = lround(mpq_get_d(total));
    if (schedule->frames > 0)
        return true;
    return problem_set(problem, "the recording would be shorter than one frame; give it a "
                                "--duration, or record a .png still");
}

bool schedule_init(Schedule *schedule, const Options *options, int fps, Playhead *playhead,
                   Problem *problem)
{
    schedule->fps = fps;
    mpq_t total;
    mpq_inits(schedule->hold, total, NULL);
    find_times(schedule, options, playhead, total);
    bool fits = count_frames(schedule, total, problem);
    mpq_clear(total);
    return fits;
}

void schedule_destroy(Schedule *schedule)
{
    mpq_clear(schedule->hold);
}

static void point_of(const Schedule *schedule, long frame, const Playhead *playhead, mpq_t point)
{
    mpq_set_si(point, frame, 1);
    number_scale(point, 1, (unsigned long)schedule->fps);
    mpq_sub(point, point, schedule->hold);
    mpq_mul(point, point, playhead->speed);
    mpq_add(point, point, playhead->start);
    number_clamp(point, playhead->start, playhead->stop);
    if (frame == schedule->frames - 1) // even when the hold is shorter than a frame
        mpq_set(point, playhead->stop);
}

void schedule_go_to(const Schedule *schedule, long frame, Playhead *playhead)
{
    mpq_t point;
    mpq_init(point);
    point_of(schedule, frame, playhead, point);
    if (mpq_cmp(point, playhead->at) < 0) {
        playhead_pause(playhead);
        playhead_seek(playhead, point);
    } else if (mpq_cmp(point, playhead->at) > 0) {
        playhead_play(playhead);
        mpq_sub(point, point, playhead->at);
        mpq_div(point, point, playhead->speed);
        playhead_advance(playhead, point);
    }
    mpq_clear(point);
}
