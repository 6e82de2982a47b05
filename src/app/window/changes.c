// Solving in the background. The old playback runs on until the new one is ready, so a
// change that is impossible, or a search that is cancelled, changes nothing.
#include "app/window/actions.h"

void changes_fit_duration(Animator *animator)
{
    Playhead *playhead = &animator->playback->playhead;
    if (mpq_sgn(animator->options->duration) > 0 && mpq_cmp(playhead->start, playhead->stop) < 0) {
        mpq_sub(playhead->speed, playhead->stop, playhead->start);
        mpq_div(playhead->speed, playhead->speed, animator->options->duration);
    }
}

void changes_adopt(Animator *animator, Playback *playback)
{
    mpq_set(playback->playhead.speed, animator->playback->playhead.speed);
    playback->listener = animator->playback->listener;
    playback_close(animator->playback);
    animator->playback = playback;
    animator->grip = GRIP_NONE;
    playback_await_sync(playback); // so that no frame shows a half-changed picture
}

// A pause outlasts the change, and so does playing by hand.
static void show_new_puzzle(Animator *animator, Playback *playback)
{
    const Playhead *old = &animator->playback->playhead;
    bool plays =
        old->motion == PLAYHEAD_PLAYING || (playhead_has_finished(old) && mpq_sgn(old->at) > 0);
    bool by_hand = animator->turn != NULL;
    turn_end(animator);
    animator->puzzle = playback->plan->puzzle;
    changes_adopt(animator, playback);
    changes_fit_duration(animator);
    if (by_hand)
        turn_begin(animator);
    else if (plays)
        playhead_play(&playback->playhead);
}

void changes_cancel(Animator *animator)
{
    playback_close(animator->pending);
    animator->pending = NULL;
}

void changes_poll(Animator *animator)
{
    Playback *playback = animator->pending;
    if (!playback || playback_poll(playback) == SOLVER_PREPARING)
        return;
    animator->pending = NULL;
    if (!playback->is_ready) {
        animator_notify(animator, TONE_BAD,
                        phrase("%s", solver_thread_problem(playback->solver)->text));
        playback_close(playback);
        if (animator->purpose >= FOR_HINT)
            animator->turn->offers_return = true;
    } else if (animator->purpose == FOR_NEW_PUZZLE) {
        show_new_puzzle(animator, playback);
    } else if (animator->purpose == FOR_NEW_ALGORITHM) {
        playhead_copy(&playback->playhead, &animator->playback->playhead);
        changes_adopt(animator, playback);
    } else {
        turn_take_solution(animator, playback, animator->purpose);
    }
}

bool changes_solve(Animator *animator, const Puzzle *puzzle, const Algorithm *algorithm,
                   Purpose purpose, Problem *problem)
{
    Plan *plan = plan_new(puzzle, algorithm, problem);
    if (!plan)
        return false;
    bool needs_search = !plan->is_complete;
    changes_cancel(animator);
    animator->pending = playback_open(plan, animator->frame_rate);
    animator->purpose = purpose;
    animator->notice_seconds = 0;
    if (!needs_search) {
        playback_await_ready(animator->pending);
        changes_poll(animator);
    }
    return true;
}
