#include "show/scene.h"

#include "base/memory.h"
#include "base/number.h"
#include "platform/clock.h"
#include "platform/worker.h"
#include "puzzle/move_mark.h"
#include "show/captions.h"
#include "show/jumps.h"

#include <stdlib.h>
#include <string.h>

// In seconds.
static const double SHORTEST_READING = 3;
static const double SETTLING = 1; // for the cut, and for the eye to find the words
static const double TITLE_LETTER = 0.06;
static const double SHORTEST_FINISH = 0.25;
static const double RINGING = 0.5; // of the last note

static const int64_t BRIEF_WAIT = NANOSECONDS_PER_SECOND / 5;
static const int64_t NAP = NANOSECONDS_PER_MILLISECOND / 10;

Scene *scene_open(const Script *script, Plan *const *plans)
{
    Scene *scene = memory_new(1, sizeof *scene);
    *scene = (Scene){*script, .pane_count = script->pane_count};
    if (script->is_wordless) {
        scene->script.words = (Words){.room = script->words.room};
        memset(scene->script.cues, 0, sizeof scene->script.cues);
    }
    playhead_init(&scene->playhead);
    for (int i = 0; i < script->pane_count; i++) {
        steps_fold(plans[i], script_is_challenge(script)
                                 ? (Depth){0}
                                 : script->depth); // a block would be a hint
        scene->needs_search |=
            !plans[i]->is_complete && search_bits(&plans[i]->puzzle) > QUICK_SEARCH_BITS;
        scene->panes[i] = pane_open(plans[i]);
    }
    return scene;
}

void scene_close(Scene *scene)
{
    if (!scene)
        return;
    for (int i = 0; i < scene->pane_count; i++)
        pane_close(scene->panes[i]);
    playhead_destroy(&scene->playhead);
    free(scene);
}

static bool is_longer(const Plan *plan, const Plan *other)
{
    int by_steps = mpz_cmp(steps_count(plan), steps_count(other));
    return by_steps > 0 || (by_steps == 0 && mpz_cmp(plan->length, other->length) > 0);
}

static void become_ready(Scene *scene)
{
    for (int i = 1; i < scene->pane_count; i++)
        if (is_longer(scene->panes[i]->plan, scene_plan(scene)))
            scene->longest = i;
    if (scene_plan(scene))
        mpq_set_z(scene->playhead.length, steps_count(scene_plan(scene)));
    scene->is_ready = true;
}

SolverState scene_poll(Scene *scene, Problem *problem)
{
    int ready = 0;
    for (int i = 0; i < scene->pane_count; i++) {
        SolverState state = solver_thread_state(scene->panes[i]->solver);
        ready += state == SOLVER_READY;
        if (state == SOLVER_FAILED) {
            *problem = *solver_thread_problem(scene->panes[i]->solver);
            if (scene->pane_count > 1)
                COMPLAIN(problem, "pane {number}: {reason}", NUMERAL(i + 1), problem->wording);
            return SOLVER_FAILED;
        }
    }
    if (ready == scene->pane_count && !scene->is_ready)
        become_ready(scene);
    return scene->is_ready ? SOLVER_READY : SOLVER_PREPARING;
}

PuzzleSize scene_size(const Scene *scene)
{
    PuzzleSize size = {0};
    for (int i = 0; i < scene->pane_count; i++)
        size = puzzle_size_with(size, &scene->panes[i]->plan->puzzle);
    return size;
}

Request scene_chosen_puzzle(const Scene *scene)
{
    if (scene->pane_count == 0 || !request_is_chosen(&scene->script.panes[0].request))
        return (Request){0};
    Puzzle puzzle = puzzle_restarted(&scene->panes[0]->plan->puzzle);
    puzzle.names = NULL;
    // Even the usual ends count as given, so that a file's first line cannot choose others.
    PuzzleEnd given = {.position = puzzle.start};
    Request request =
        request_of(&puzzle, &(Request){.variant = puzzle.variant, .from = given, .to = given});
    request.names = scene->script.panes[0].request.names;
    return request;
}

double scene_search_share(const Scene *scene)
{
    double least = 1;
    for (int i = 0; i < scene->pane_count; i++)
        if (solver_thread_state(scene->panes[i]->solver) == SOLVER_PREPARING)
            least = fmin(least, solver_thread_search_share(scene->panes[i]->solver));
    return least;
}

// Where voices or cues lead, the timetable sees to the captions.
static double reading_seconds(const Script *script)
{
    const Words *words = &script->words;
    double looking = captions_looking_seconds(words->slide);
    if (timetable_leads(script) || (!script->source.document && words->caption_count == 0))
        return looking;
    double title = script->kind != SCENE_PUZZLE && words->title
                       ? TITLE_LETTER * phrase_characters(words->title)
                       : 0;
    double seconds = SETTLING + title + looking + captions_reading_seconds(script);
    return ceil(2 * fmax(SHORTEST_READING, seconds) - 1e-9) / 2;
}

static bool clip(const Script *script, const Plan *plan, Pace *pace, Problem *problem)
{
    const char *at = script->place.at.text;
    if ((move_mark_is_valid(at) &&
         !move_mark_resolve(at, "--at", plan->length, pace->start, problem)) ||
        !pace_request_clip(&script->pace, plan->length, pace->start, pace->stop, problem))
        return false;
    if (script_is_challenge(script))
        mpq_set(pace->stop, pace->start);
    steps_from_moves(plan, pace->start);
    steps_from_moves(plan, pace->stop);
    return true;
}

bool scene_cue(Scene *scene, Medium medium, bool is_last, Problem *problem)
{
    const Script *script = &scene->script;
    Pace *pace = &scene->playhead.pace;
    PaceNeeds needs = {medium, reading_seconds(script),
                       script->sound && is_last && medium != IN_WINDOW ? RINGING : 0,
                       framing_roams(&script->direction.camera)};
    number_parse(pace->speed, script_speed(script).text);
    if ((scene_plan(scene) && !clip(script, scene_plan(scene), pace, problem)) ||
        !pace_fit(pace, &script->pace, needs, problem))
        return false;
    scene->timetable = timetable_fit(script, scene_plan(scene), pace);
    playhead_seek(&scene->playhead, pace->start);
    return true;
}

bool scene_sync(Scene *scene, int frame_rate)
{
    bool has_caught_up = true;
    for (int i = 0; i < scene->pane_count; i++)
        has_caught_up &= pane_sync(scene->panes[i], &scene->playhead, frame_rate,
                                   look_shows(&scene->script.look, PART_BLUR));
    return has_caught_up;
}

void scene_poll_briefly(Scene *scene)
{
    Problem unused;
    int64_t deadline = clock_now() + BRIEF_WAIT;
    while (!scene->needs_search && scene_poll(scene, &unused) == SOLVER_PREPARING &&
           worker_runs_alongside() && clock_now() < deadline)
        clock_sleep(NAP);
}

bool scene_sync_briefly(Scene *scene, int frame_rate)
{
    int64_t deadline = clock_now() + BRIEF_WAIT;
    bool has_caught_up = false;
    while (!(has_caught_up = scene_sync(scene, frame_rate)) && clock_now() < deadline)
        clock_sleep(NAP);
    return has_caught_up;
}

void scene_await_sync(Scene *scene, int frame_rate)
{
    for (int i = 0; i < scene->pane_count; i++)
        while (!pane_sync(scene->panes[i], &scene->playhead, frame_rate,
                          look_shows(&scene->script.look, PART_BLUR)))
            solver_thread_await_answers(scene->panes[i]->solver);
}

double scene_seconds(const Scene *scene)
{
    mpq_srcptr seconds = scene->playhead.pace.seconds;
    return mpq_cmp_ui(seconds, UINT32_MAX, 1) < 0 ? mpq_get_d(seconds)
                                                  : exp2(fmin(60, number_log2_ratio(seconds)));
}

double scene_time(const Scene *scene)
{
    RATIO(time);
    playhead_scene_time(&scene->playhead, time);
    return pace_plain_time(&scene->playhead.pace, time);
}

double scene_share(const Scene *scene)
{
    RATIO(time);
    playhead_scene_time(&scene->playhead, time);
    return mpq_sgn(time) > 0 ? clamp(number_ratio(time, scene->playhead.pace.seconds), 0, 1) : 0;
}

void scene_step(Scene *scene, int direction)
{
    Playhead *playhead = &scene->playhead;
    playhead_step(playhead, direction);
    WHOLE(step);
    number_floor(step, direction > 0 ? playhead->at : playhead->course.target);
    bool is_still = playhead_is(playhead, PLAYHEAD_STEPPING);
    for (int i = 0; i < scene->pane_count; i++)
        is_still &= steps_is_still(scene->panes[i]->plan, step);
    if (is_still)
        playhead_rest_at(playhead, playhead->course.target);
}

void scene_seek_share(Scene *scene, double share)
{
    Playhead *playhead = &scene->playhead;
    RATIO(time);
    mpq_set_d(time, share);
    mpq_mul(time, time, playhead->pace.seconds);
    playhead_pause_at_time(playhead, time);
    if (!playhead_is(playhead, PLAYHEAD_PAUSED_IN_HOLD) &&
        !playhead_is(playhead, PLAYHEAD_RUN_OUT)) {
        number_round(mpq_numref(time), playhead->at);
        playhead_seek_move(playhead, mpq_numref(time));
    }
}

double scene_share_under_way(const Scene *scene, double seconds)
{
    const Playhead *playhead = &scene->playhead;
    if (mpq_equal(playhead->pace.start, playhead->pace.stop))
        return 0;
    return fmax(0, 1 - mpq_get_d(playhead->pace.hold) / mpq_get_d(playhead->haste) / seconds);
}

// It begins as the pane's last move lands, or once a long exposure has cleared and a camera has
// closed in, and is over by the end of the last hold.
static double finish_of(const Scene *scene, const PaneView *pane)
{
    const Pace *pace = &scene->playhead.pace;
    if (!pane->plan || pane->moment->move.kind != MOVE_NONE || !plan_ends_solved(pane->plan) ||
        mpq_cmp_z(pace->start, steps_count(pane->plan)) >= 0 || pane->is_reversed)
        return 0;
    if (scene->afterglow > 0 && mpq_cmp_z(pace->stop, steps_count(pane->plan)) == 0)
        return fmin(1, scene->afterglow / FINISH_SECONDS);
    RATIO(landing);
    mpq_set_z(landing, steps_count(pane->plan));
    pace_time(pace, landing, landing);
    double began = pace_plain_time(pace, landing);
    if (pane->log_traffic > log2(LEAST_EXPOSED_TRAFFIC))
        began += (double)EXPOSURE_SAMPLES / EXPOSURE_RATE;
    double end = pace_plain_time(pace, pace->seconds) - mpq_get_d(pace->way_back);
    if (script_direction_at(&scene->script, MOST_CAPTIONS - 1, ASPECT_CAMERA)->camera.kind ==
        FRAMING_FOLLOW)
        began += clamp(end - began - FINISH_SECONDS, 0, CAMERA_SECONDS);
    double seconds = end - began;
    return seconds < SHORTEST_FINISH
               ? 0
               : clamp((scene_time(scene) - began) / fmin(FINISH_SECONDS, seconds), 0, 1);
}

// Neither the count nor the first move.
static void keep_secret(View *view)
{
    view->panes[0].plan = NULL;
    view->panes[0].survey = NULL;
    view->look.hidden[PART_MOVE] = view->look.hidden[PART_ROUTE] = view->look.unlit_labels = true;
}

View scene_view(const Scene *scene, PictureSize size)
{
    const Script *script = &scene->script;
    View view = {size,
                 script->kind,
                 script->look,
                 script->words,
                 .has_sky = script->depth.is_set || script->words.room.has_sky,
                 .pane_count = scene->pane_count,
                 .longest = scene->longest};
    for (int i = 0; i < scene->pane_count; i++) {
        view.panes[i] = pane_view(scene->panes[i], script->panes[i].style, &scene->playhead);
        view.panes[i].finish = finish_of(scene, &view.panes[i]);
    }
    if (script_is_challenge(script))
        keep_secret(&view);
    view.progress = number_ratio(scene->playhead.at, scene->playhead.length);
    const Survey *survey = view.panes[scene->longest].survey;
    view.ticks = survey ? survey->milestones : NULL;
    view.tick_count = survey ? survey->milestone_count : 0;
    double time = scene_time(scene);
    timetable_show(&scene->timetable, script, time, playhead_is(&scene->playhead, PLAYHEAD_PLAYING),
                   &view);
    directing_aim(&view, script, &scene->playhead,
                  timetable_cueing(&scene->timetable, script, time));
    return view;
}
