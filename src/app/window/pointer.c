// The mouse: on the play button, the timeline and the tasks, and on the discs in hand play.
#include "app/window/actions.h"

static void scrub(Animator *animator, Point point)
{
    Rect timeline = animator->hotspots->timeline;
    if (timeline.w > 0)
        playhead_seek_share(&animator->playback->playhead,
                            clamp((point.x - timeline.x) / timeline.w, 0, 1));
}

static void start_scrubbing(Animator *animator, Point point)
{
    Playhead *playhead = &animator->playback->playhead;
    animator->grip = playhead->motion == PLAYHEAD_PLAYING ? GRIP_TIMELINE_PLAYING : GRIP_TIMELINE;
    playhead_pause(playhead);
    scrub(animator, point);
}

static void seek_task(Animator *animator, int depth)
{
    Playback *playback = animator->playback;
    if (depth >= playback->moment.trail.depth)
        return;
    mpq_t start;
    mpq_init(start);
    trail_progress(&playback->moment.trail, playback->plan, depth, mpq_numref(start));
    mpz_sub(mpq_numref(start), playback->moment.made, mpq_numref(start));
    playhead_seek(&playback->playhead, start);
    mpq_clear(start);
}

static void press_on_controls(Animator *animator, Point point)
{
    const Hotspots *hotspots = animator->hotspots;
    Rect timeline = hotspots->timeline;
    if (rect_contains(hotspots->play_button, point))
        keys_play_or_pause(animator, 0);
    else if (rect_contains(rect_inset(timeline, -timeline.h / 3, 0), point)) // the knob overhangs
        start_scrubbing(animator, point);
    for (int i = 0; i < hotspots->task_row_count; i++)
        if (rect_contains(hotspots->task_rows[i].area, point))
            seek_task(animator, hotspots->task_rows[i].depth);
}

// Chooses the needle under the pointer, and returns it or NO_NEEDLE.
static int point_at(Animator *animator, Point point)
{
    const Layout *layout = animator_layout(animator);
    int needle = layout ? layout_needle_at(layout, point) : NO_NEEDLE;
    if (needle != NO_NEEDLE)
        animator->turn->hand.view.chosen = needle;
    animator->turn->hand.pointer = point;
    return needle;
}

// A press lifts a disc. Whether that was a click or the start of a drag shows later.
static void press_on_stage(Animator *animator, Point point)
{
    Hand *hand = &animator->turn->hand;
    int needle = point_at(animator, point);
    if (hand->view.is_held) {
        turn_drop(animator, needle);
    } else if (needle != NO_NEEDLE) {
        turn_lift_or_drop(animator, 0);
        animator->grip = GRIP_DISC;
        animator->pressed_at = point;
    }
}

void pointer_press(Animator *animator, const SDL_Event *event)
{
    Point point = {event->button.x, event->button.y};
    if (event->button.button != SDL_BUTTON_LEFT)
        return;
    if (animator->shows_help)
        animator->shows_help = false;
    else if (animator_activity(animator) == PLAYING)
        press_on_stage(animator, point);
    else if (animator_activity(animator) == WATCHING)
        press_on_controls(animator, point);
}

void pointer_move(Animator *animator, const SDL_Event *event)
{
    const double steady_hand = 8; // pixels that a click may wander
    Point point = {event->motion.x, event->motion.y};
    if (animator->grip >= GRIP_TIMELINE)
        scrub(animator, point);
    if (!animator->turn || !animator->turn->hand.view.is_held)
        return;
    Hand *hand = &animator->turn->hand;
    point_at(animator, point);
    if (animator->grip == GRIP_DISC && point_distance(point, animator->pressed_at) > steady_hand)
        hand->is_dragging = true;
}

void pointer_release(Animator *animator, const SDL_Event *event)
{
    if (event->button.button != SDL_BUTTON_LEFT)
        return;
    Playhead *playhead = &animator->playback->playhead;
    if (animator->grip == GRIP_TIMELINE_PLAYING && !playhead_has_finished(playhead))
        playhead_play(playhead);
    if (animator->turn && animator->turn->hand.is_dragging)
        turn_drop(animator, point_at(animator, (Point){event->button.x, event->button.y}));
    animator->grip = GRIP_NONE;
}
