#include "show/timetable.h"

#include "base/number.h"
#include "puzzle/move_mark.h"
#include "show/captions.h"
#include "solve/steps.h"

#include <string.h>

// In seconds.
static const double LEAD_IN = 0.4; // before a first voice, in which the old words leave
static const double FADE = 0.25;
static const double HAIR = 1e-6; // against rounding

bool timetable_leads(const Script *script)
{
    for (int i = 0; i < script->words.caption_count; i++)
        if (script->cues[i].voice.length || (script->cues[i].move && script->pane_count))
            return true;
    return false;
}

// Captions that follow each other between two cues.
typedef struct {
    int first, end;
    double start, need;
} Stretch;

static void spread(Timetable *timetable, const Script *script, Stretch run, double end)
{
    double reading = 0;
    for (int i = run.first; i < run.end; i++)
        reading += script->cues[i].voice.length ? 0 : captions_need(script, i);
    double time = run.start;
    for (int i = run.first; i < run.end; i++) {
        double need = captions_need(script, i);
        timetable->starts[i] = time;
        time += script->cues[i].voice.length ? need
                                             : need * (1 + (end - run.start - run.need) / reading);
        timetable->ends[i] = time;
    }
}

// A move begins with its own line.
static void find_in_trace(const Plan *plan, mpq_t point)
{
    WHOLE(made);
    number_floor(made, point);
    trace_find_move(plan, made, mpq_numref(point));
}

// `point` holds that of the cue before. It stays as it is for a cue that is astray.
static bool find_cue(const char *move, const Plan *plan, const Pace *pace, mpq_t point)
{
    RATIO(found);
    bool is_end = strcmp(move, "end") == 0;
    bool is_there = plan && (is_end || move_mark_resolve(move, "", plan->length, found,
                                                         &(Problem){.text = ""}));
    if (is_there && !is_end && mpq_sgn(found) > 0) {
        mpz_cdiv_q(mpq_numref(found), mpq_numref(found), mpq_denref(found));
        mpz_sub_ui(mpq_numref(found), mpq_numref(found), 1);
        mpz_set_ui(mpq_denref(found), 1);
        if (plan->is_traced)
            find_in_trace(plan, found);
        else
            steps_from_moves(plan, found);
    }
    if (is_end)
        mpq_set(found, pace->stop);
    is_there = is_there && mpq_cmp(found, point) >= 0 && mpq_cmp(found, pace->stop) <= 0;
    if (is_there)
        mpq_set(point, found);
    return is_there;
}

// When the discs leave a point, once they have waited until `earliest`.
static double leave(Pace *pace, const mpq_t point, double earliest)
{
    RATIO(time);
    pace_time(pace, point, time);
    if (pace_waits_at(pace, point))
        mpq_add(time, time, pace->waits[pace->wait_count - 1].seconds);
    double seconds = pace_plain_time(pace, time);
    if (seconds < earliest)
        pace_add_wait(pace, point, earliest - seconds);
    return fmax(seconds, earliest);
}

Timetable timetable_fit(const Script *script, const Plan *plan, Pace *pace)
{
    Timetable timetable = {.count = script->words.caption_count};
    Stretch run = {.start = script->cues[0].voice.length ? LEAD_IN : 0};
    RATIO(point);
    mpq_set(point, pace->start);
    for (; run.end < timetable.count; run.need += captions_need(script, run.end++)) {
        const char *move = script->cues[run.end].move;
        timetable.has_stray_cue[run.end] = move && !find_cue(move, plan, pace, point);
        if (!move || timetable.has_stray_cue[run.end])
            continue;
        double time = leave(pace, point, run.start + run.need);
        spread(&timetable, script, run, time);
        run = (Stretch){run.end, run.end, time, 0};
    }
    if (timetable_leads(script))
        pace_last_until(pace, run.start + run.need + mpq_get_d(pace->way_back));
    timetable.seconds = pace_plain_time(pace, pace->seconds);
    spread(&timetable, script, run, timetable.seconds);
    return timetable;
}

bool timetable_cue_point(const Timetable *timetable, const Script *script, const Plan *plan,
                         const Pace *pace, int caption, mpq_t point)
{
    mpq_set(point, pace->start);
    return caption >= 0 && caption < timetable->count && script->cues[caption].move &&
           !timetable->has_stray_cue[caption] &&
           find_cue(script->cues[caption].move, plan, pace, point);
}

Timetable timetable_in_a_row(const Script *script)
{
    Timetable timetable = {.count = script->words.caption_count};
    for (int i = 0; i < timetable.count; i++) {
        timetable.starts[i] = timetable.seconds;
        timetable.seconds += captions_need(script, i);
        timetable.ends[i] = timetable.seconds;
    }
    return timetable;
}

int timetable_at(const Timetable *timetable, double time)
{
    int caption = 0;
    while (caption + 1 < timetable->count && time + HAIR >= timetable->starts[caption + 1])
        caption++;
    return caption;
}

Cueing timetable_cueing(const Timetable *timetable, const Script *script, double time)
{
    int caption = timetable_at(timetable, time);
    double start = timetable->starts[caption];
    double length = fmax(HAIR, timetable->ends[caption] - start);
    if (caption == 0 && !(script->cues[0].move && start > 0))
        return cueing_settled(caption);
    return (Cueing){
        caption,
        weight_eased((time - start) / fmin(CAMERA_SECONDS, length), fmin(CAMERA_SECONDS, length)),
        .focus = ease((time - start) / fmin(FOCUS_SECONDS, length))};
}

double timetable_settled(const Timetable *timetable, const Script *script, int caption)
{
    const Direction *const *cued = script->cues[caption].directions;
    double easing = cued[ASPECT_CAMERA] || cued[ASPECT_TILT] ? CAMERA_SECONDS
                    : cued[ASPECT_FOCUS]                     ? FOCUS_SECONDS
                                                             : 0;
    double start = timetable->starts[caption];
    return fmax(start, fmin(start + easing, timetable->ends[caption] - FADE / 10));
}

// The cut brings the first, and takes away the last.
void timetable_show(const Timetable *timetable, const Script *script, double time, bool runs,
                    View *view)
{
    int caption = view->caption = timetable_at(timetable, time);
    double start = timetable->starts[caption];
    double since = start > 0 ? time - start : FADE;
    double until = timetable->ends[caption] < timetable->seconds - FADE / 10
                       ? timetable->ends[caption] - time
                       : FADE;
    view->caption_fading =
        runs ? 1 - ease(fmin(since, until) / FADE) : since < -HAIR && script->cues[caption].move;
}
