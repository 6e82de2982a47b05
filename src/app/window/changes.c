// Changing the puzzle or the algorithm. The old playback runs on until the new one is ready, so a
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
    animator->is_scrubbing = false;
    animator->resumes_after_scrub = false;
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
    } else if (animator->purpose == FOR_NEW_PUZZLE) {
        show_new_puzzle(animator, playback);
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

static void refuse(Animator *animator, const char *reason)
{
    animator_notify(animator, TONE_BAD, phrase("%s", reason));
}

static bool is_replay(Animator *animator)
{
    bool replays = animator->playback->plan->kind == PLAN_REPLAYED;
    if (replays)
        refuse(animator, "a replay keeps the puzzle and the moves of its list");
    return replays;
}

// Quick presses add up, even while the last one's search is still running.
static Puzzle latest_puzzle(const Animator *animator)
{
    bool is_changing = animator->pending && animator->purpose == FOR_NEW_PUZZLE;
    return is_changing ? animator->pending->plan->puzzle : animator->puzzle;
}

static void change_to(Animator *animator, const Puzzle *puzzle)
{
    Problem problem;
    if (!is_replay(animator) &&
        !changes_solve(animator, puzzle, animator->playback->plan->algorithm, FOR_NEW_PUZZLE,
                       &problem))
        refuse(animator, problem.text);
}

// The disc that comes or goes is the largest, and it lies beneath the next largest.
static void resize(Position *position, int discs)
{
    if (discs > position->discs)
        position->needle[discs] = position->needle[position->discs];
    position->discs = discs;
}

void change_discs(Animator *animator, int direction)
{
    Puzzle puzzle = latest_puzzle(animator);
    int discs = puzzle_discs(&puzzle) + direction;
    if (discs < 1 || discs > MAX_DISCS) {
        refuse(animator, phrase("a tower has 1 to %d discs", MAX_DISCS).text);
        return;
    }
    resize(&puzzle.start, discs);
    resize(&puzzle.goal, discs);
    change_to(animator, &puzzle);
}

// Discs on the last needle stay on the last needle. False if another needle's discs lose theirs.
static bool follow_last_needle(Position *position, int old_last, int new_last)
{
    for (int disc = 1; disc <= position->discs; disc++) {
        if (position->needle[disc] == old_last)
            position->needle[disc] = (uint8_t)new_last;
        else if (position->needle[disc] >= new_last)
            return false;
    }
    return true;
}

void change_needles(Animator *animator, int direction)
{
    Puzzle puzzle = latest_puzzle(animator);
    int old_last = puzzle.needles - 1;
    puzzle.needles += direction;
    if (puzzle.needles < MIN_NEEDLES || puzzle.needles > MAX_NEEDLES)
        refuse(animator, phrase("a puzzle has %d to %d needles", MIN_NEEDLES, MAX_NEEDLES).text);
    else if (!follow_last_needle(&puzzle.start, old_last, old_last + direction) ||
             !follow_last_needle(&puzzle.goal, old_last, old_last + direction))
        refuse(animator,
               phrase("the start or the goal needs needle %s", label_letter(old_last - 1)).text);
    else
        change_to(animator, &puzzle);
}

void change_variant(Animator *animator, int direction)
{
    Puzzle puzzle = latest_puzzle(animator);
    puzzle.variant = &VARIANTS[(puzzle.variant - VARIANTS + direction) % VARIANT_COUNT];
    change_to(animator, &puzzle);
}

void change_algorithm(Animator *animator, int direction)
{
    const Plan *old = animator->playback->plan;
    const Algorithm *next =
        &ALGORITHMS[(old->algorithm - ALGORITHMS + direction) % ALGORITHM_COUNT];
    if (is_replay(animator))
        return;
    Problem problem;
    Plan *plan = plan_new(&old->puzzle, next, &problem);
    if (!plan) {
        refuse(animator, problem.text);
        return;
    }
    changes_cancel(animator);
    Playback *playback = playback_open(plan, animator->frame_rate);
    playback_await_ready(playback);
    playhead_copy(&playback->playhead, &animator->playback->playhead);
    changes_adopt(animator, playback);
}
