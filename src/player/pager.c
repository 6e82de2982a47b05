#include "player/pager.h"

#include "base/bounds.h"
#include "base/number.h"
#include "show/jumps.h"

// A step that is still under way counts as made.
static mpq_srcptr step_of(const Playhead *playhead)
{
    return playhead_is(playhead, PLAYHEAD_STEPPING) ? playhead->course.target : playhead->at;
}

static double steps_made(const Playhead *playhead)
{
    RATIO(made);
    mpq_sub(made, step_of(playhead), playhead->pace.start);
    return mpq_get_d(made);
}

// The caption that is due so many steps further on. A cued one comes with the step that it names.
static int due_after(const Scene *scene, int steps)
{
    const Pace *pace = &scene->playhead.pace;
    RATIO(point);
    mpq_set_si(point, steps, 1);
    mpq_add(point, point, step_of(&scene->playhead));
    int caption = mpq_cmp(point, pace->start) <= 0  ? 0
                  : mpq_cmp(point, pace->stop) >= 0 ? scene->timetable.count - 1
                                                    : -1;
    pace_time(pace, point, point);
    return caption >= 0 ? caption
                        : timetable_at(&scene->timetable, pace_plain_time(pace, point) - 1e-3);
}

// Captions with voices are said once, and then the last stays.
static int caption_of_game(const Pager *pager)
{
    const Script *script = &pager->scene->script;
    Timetable row = timetable_in_a_row(script);
    double seconds = pager->mark.game_seconds;
    return timetable_at(
        &row, script_has_voices(script) || row.count == 0 ? seconds : fmod(seconds, row.seconds));
}

static bool is_stepped(const Pager *pager)
{
    return pager->lead == LED_BY_STEPS && !playhead_is(&pager->scene->playhead, PLAYHEAD_PLAYING);
}

static bool find_cue(const Scene *scene, int caption, mpq_t point)
{
    return timetable_cue_point(&scene->timetable, &scene->script, scene_plan(scene),
                               &scene->playhead.pace, caption, point);
}

// The first caption comes with its scene, unless it has a cue.
static int caption_after(const Scene *scene, int presses)
{
    RATIO(point);
    return presses - find_cue(scene, 0, point);
}

// The blocks that are shown after so many presses, each of which brings an item of a list.
static int blocks_after(Slide slide, int presses)
{
    int end = slide.count > 0;
    while (end < slide.count && (!block_is_item(&slide.blocks[end]) || presses-- > 0))
        end++;
    return end;
}

static int most_presses(const Scene *scene)
{
    if (scene->script.kind != SCENE_SLIDE)
        return greater(0, scene->timetable.count - 1 - caption_after(scene, 0));
    int items = 0;
    for (int i = 1; i < scene->script.words.slide.count; i++)
        items += block_is_item(&scene->script.words.slide.blocks[i]);
    return items;
}

// A seek may have taken the discs past a cue, or back before one.
static int presses_made(const Pager *pager)
{
    const Scene *scene = pager->scene;
    int presses = lesser(pager->mark.presses, most_presses(scene));
    int needed = -caption_after(scene, 0);
    RATIO(point);
    for (int caption = 0; caption < scene->timetable.count; caption++, needed++) {
        int side = find_cue(scene, caption, point) ? mpq_cmp(step_of(&scene->playhead), point) : 0;
        if (side > 0 && presses < needed)
            presses = needed;
        if (side < 0 && presses >= needed)
            return needed - 1;
    }
    return presses;
}

// Where the discs are to wait for a press. False if nowhere.
static bool find_next_cue(const Pager *pager, mpq_t point)
{
    const Scene *scene = pager->scene;
    for (int caption = caption_after(scene, presses_made(pager)) + 1;
         caption < scene->timetable.count; caption++)
        if (find_cue(scene, caption, point))
            return true;
    return false;
}

int pager_caption(const Pager *pager)
{
    const Scene *scene = pager->scene;
    const Bookmark *mark = &pager->mark;
    if (pager->lead == LED_BY_GAME)
        return caption_of_game(pager);
    if (pager->lead == LED_BY_PRESSES)
        return scene->script.kind == SCENE_SLIDE
                   ? 0
                   : greater(0, caption_after(scene, presses_made(pager)));
    if (!is_stepped(pager))
        return timetable_at(&scene->timetable, scene_time(scene));
    return mark->is_held && mark->held_at == steps_made(&scene->playhead) ? mark->held
                                                                          : due_after(scene, 0);
}

bool pager_is_timed(const Pager *pager)
{
    return pager->lead == LED_BY_TIME || (pager->lead == LED_BY_STEPS && !is_stepped(pager));
}

// Unless it is presented, a slide shows all its captions at once.
bool pager_is_at_last(const Pager *pager)
{
    const Scene *scene = pager->scene;
    if (pager->lead == LED_BY_PRESSES)
        return presses_made(pager) == most_presses(scene);
    return scene->script.kind == SCENE_SLIDE || pager_caption(pager) + 1 >= scene->timetable.count;
}

static int presses_by_time(const Scene *scene)
{
    double time = scene_time(scene);
    if (scene->script.kind == SCENE_SLIDE)
        return time > 0 ? most_presses(scene) : 0;
    return time > scene->timetable.starts[0]
               ? timetable_at(&scene->timetable, time) - caption_after(scene, 0)
               : 0;
}

int pager_held(const Pager *pager)
{
    if (pager->lead == LED_BY_PRESSES)
        return presses_made(pager) != presses_by_time(pager->scene) ? presses_made(pager) + 1 : 0;
    return is_stepped(pager) && pager_caption(pager) != due_after(pager->scene, 0)
               ? pager_caption(pager) + 1
               : 0;
}

void pager_hold(Pager *pager, int number)
{
    Bookmark *mark = &pager->mark;
    mark->is_held = number >= 1 && number <= pager->scene->timetable.count;
    mark->held = number - 1;
    mark->held_at = steps_made(&pager->scene->playhead);
    mark->presses = number >= 1 ? number - 1 : mark->presses;
}

void pager_follow_time(Pager *pager)
{
    pager->mark.presses = presses_by_time(pager->scene);
}

void pager_advance(Pager *pager, const mpq_t seconds)
{
    Playhead *playhead = &pager->scene->playhead;
    RATIO(cue);
    bool waits = pager->lead == LED_BY_PRESSES && playhead_is(playhead, PLAYHEAD_PLAYING) &&
                 !playhead->reversed && find_next_cue(pager, cue);
    playhead_advance(playhead, seconds);
    if (waits && mpq_cmp(playhead->at, cue) > 0)
        playhead_rest_at(playhead, cue);
}

void pager_show(const Pager *pager, View *view)
{
    if (pager_is_timed(pager))
        return;
    view->caption = pager_caption(pager);
    view->caption_fading = 0;
    if (pager->lead == LED_BY_PRESSES && view->kind == SCENE_SLIDE)
        view->blocks_held_back =
            view->words.slide.count - blocks_after(view->words.slide, presses_made(pager));
    else if (pager->lead == LED_BY_PRESSES)
        view->caption_fading = caption_after(pager->scene, presses_made(pager)) < 0;
}

static bool turn_in_game(Pager *pager, int direction)
{
    Timetable row = timetable_in_a_row(&pager->scene->script);
    int next = pager_caption(pager) + direction;
    if (next < 0 || next >= row.count)
        return false;
    pager->mark.game_seconds = row.starts[next];
    return true;
}

// A press brings a step, a caption, or one of each, and never passes over a caption.
static bool turn_by_steps(Pager *pager, int direction)
{
    Scene *scene = pager->scene;
    Playhead *playhead = &scene->playhead;
    int caption = pager_caption(pager);
    int next = caption + direction;
    int due = due_after(scene, direction);
    bool has_next = next >= 0 && next < scene->timetable.count;
    bool has_step = direction * mpq_cmp(direction > 0 ? playhead->pace.stop : playhead->pace.start,
                                        step_of(playhead)) >
                    0;
    bool steps = has_step && (direction > 0 ? due_after(scene, 0) <= caption &&
                                                  (due <= next || scene->script.cues[next].move)
                                            : due >= next);
    if (!steps && !has_next)
        return false;
    if (steps)
        scene_step(scene, direction);
    int held = !steps ? next : lesser(due, direction > 0 ? next : caption);
    pager_hold(pager, held + 1);
    return true;
}

static void pause_at(Scene *scene, double seconds)
{
    RATIO(time);
    pace_exact_time(&scene->playhead.pace, seconds, time);
    playhead_pause_at_time(&scene->playhead, time);
}

// Its cues have eased in, and no disc hangs in the air if one lands while the caption is on.
static void rest_at_caption(Scene *scene, int caption)
{
    Playhead *playhead = &scene->playhead;
    double settled = timetable_settled(&scene->timetable, &scene->script, caption);
    pause_at(scene, settled);
    if (playhead_is(playhead, PLAYHEAD_PAUSED_IN_HOLD))
        return;
    WHOLE(landed);
    mpz_cdiv_q(landed, mpq_numref(playhead->at), mpq_denref(playhead->at));
    playhead_seek_move(playhead, landed);
    if (timetable_at(&scene->timetable, scene_time(scene)) != caption)
        pause_at(scene, settled);
}

static void play_from_caption(Scene *scene, int caption)
{
    pause_at(scene, scene->timetable.starts[caption]);
    playhead_play(&scene->playhead);
}

static bool turn_in_time(Pager *pager, int direction)
{
    Scene *scene = pager->scene;
    Playhead *playhead = &scene->playhead;
    int caption = scene->script.kind == SCENE_SLIDE ? 0 : pager_caption(pager);
    bool has_moves = mpq_cmp(playhead->at, playhead->pace.stop) < 0;
    bool has_moved = mpq_cmp(playhead->at, playhead->pace.start) > 0;
    bool awaits_first = scene->timetable.count > 0 && scene->script.cues[0].move &&
                        scene_time(scene) < scene->timetable.starts[0];
    if (direction < 0 && caption > 1)
        rest_at_caption(scene, caption - 1);
    else if (direction < 0 && (caption > 0 || has_moved))
        scene_seek_share(scene, 0);
    else if (direction > 0 && has_moves && !has_moved && caption == 0 && playhead_rests(playhead))
        playhead_play(playhead);
    else if (direction > 0 && (awaits_first || !pager_is_at_last(pager)))
        play_from_caption(scene, caption + !awaits_first);
    else if (direction > 0 && has_moves)
        scene_seek_share(scene, 1);
    else
        return false;
    return true;
}

// Discs that were waiting at the cue go on, which is no jump.
static void bring_caption(Scene *scene, int caption)
{
    Playhead *playhead = &scene->playhead;
    RATIO(cue);
    if (!find_cue(scene, caption, cue))
        return;
    unsigned jumps = playhead->jumps + !mpq_equal(playhead->at, cue);
    play_from_caption(scene, caption);
    playhead->jumps = jumps;
}

static bool press_on(Pager *pager)
{
    Scene *scene = pager->scene;
    Playhead *playhead = &scene->playhead;
    int presses = presses_made(pager);
    RATIO(goal);
    if (!find_next_cue(pager, goal))
        mpq_set(goal, playhead->pace.stop);
    bool has_way = mpq_cmp(playhead->at, goal) < 0;
    if (has_way && playhead_rests(playhead) && !playhead->reversed) {
        playhead_play(playhead);
    } else if (presses < most_presses(scene)) {
        pager->mark.presses = presses + 1;
        bring_caption(scene, caption_after(scene, presses + 1));
    } else if (has_way) {
        scene_seek_share(scene, 1);
    } else {
        return false;
    }
    return true;
}

// The discs go back to where they waited for the caption that leaves.
static bool press_back(Pager *pager)
{
    Scene *scene = pager->scene;
    Playhead *playhead = &scene->playhead;
    int presses = presses_made(pager);
    RATIO(cue);
    if (presses == 0 && mpq_cmp(playhead->at, playhead->pace.start) <= 0)
        return false;
    if (presses == 0) {
        scene_seek_share(scene, 0);
    } else if (find_cue(scene, caption_after(scene, presses), cue)) {
        playhead_pause(playhead);
        playhead_seek(playhead, cue);
    }
    pager->mark.presses = presses - (presses > 0);
    return true;
}

bool pager_turn(Pager *pager, int direction)
{
    switch (pager->lead) {
    case LED_BY_GAME:
        return turn_in_game(pager, direction);
    case LED_BY_STEPS:
        return turn_by_steps(pager, direction);
    case LED_BY_PRESSES:
        return direction > 0 ? press_on(pager) : press_back(pager);
    default:
        return turn_in_time(pager, direction);
    }
}
