// The keys that ask for another puzzle or another algorithm.
#include "app/window/actions.h"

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
    Problem problem;
    if (!is_replay(animator) &&
        !changes_solve(animator, &old->puzzle, next, FOR_NEW_ALGORITHM, &problem))
        refuse(animator, problem.text);
}
