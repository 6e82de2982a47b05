// The player's turn: taking over from the solver, hints, and handing back.
#include "app/window/actions.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/readable.h"
#include "puzzle/notation.h"

#include <stdlib.h>

static void show_move(Playback *playback, const mpz_t made)
{
    mpq_t point;
    mpq_init(point);
    mpq_set_z(point, made);
    playback->playhead.reversed = false;
    playhead_pause(&playback->playhead);
    playhead_seek(&playback->playhead, point);
    playback_await_sync(playback);
    mpq_clear(point);
}

// Whether the game is on the guide's way. If so, the guide's playback is left at that point.
static bool is_following(const Guide *guide, const Game *game)
{
    if (!guide->playback || game->made < guide->joined_at)
        return false;
    mpz_t made;
    mpz_init(made);
    mpz_add_ui(made, guide->made, game->made - guide->joined_at);
    show_move(guide->playback, made);
    mpz_clear(made);
    return position_equal(&guide->playback->moment.position, &game->position);
}

static Playback *followed_playback(const Turn *turn)
{
    if (is_following(&turn->known, &turn->hand.game))
        return turn->known.playback;
    return is_following(&turn->searched, &turn->hand.game) ? turn->searched.playback : NULL;
}

// The rest of a shortest solution is itself a shortest one.
static void note_shortest(Turn *turn, const Playback *playback)
{
    mpz_sub(turn->shortest_count, playback->plan->length, playback->moment.made);
    turn->shortest =
        phrase("%s: %s", playback->plan->standing == STANDING_OPTIMAL ? "shortest" : "best known",
               readable_count(turn->shortest_count, 12).text);
}

void turn_begin(Animator *animator)
{
    Playback *playback = animator->playback;
    Turn *turn = animator->turn = memory_new(1, sizeof *turn);
    mpz_inits(turn->known.made, turn->searched.made, turn->rejoin, turn->shortest_count, NULL);
    number_floor(turn->known.made, playback->playhead.at);
    // A finished solution leaves nothing to play, so the player starts it afresh.
    if (mpz_cmp(turn->known.made, playback->plan->length) == 0 &&
        playback->plan->kind != PLAN_REPLAYED)
        mpz_set_ui(turn->known.made, 0);
    mpz_set(turn->rejoin, turn->known.made);
    show_move(playback, turn->known.made);

    Puzzle puzzle = playback->plan->puzzle;
    puzzle.start = playback->moment.position;
    hand_init(&turn->hand, &puzzle, solver_thread_survey(playback->solver)->tallest);
    if (playback->plan->kind != PLAN_REPLAYED) {
        turn->known.playback = playback;
        note_shortest(turn, playback);
    }
    animator->grip = GRIP_NONE;
}

// A search for a hint is of no use once the position has changed.
static void cancel_search_from_here(Animator *animator)
{
    if (animator->purpose != FOR_NEW_PUZZLE)
        changes_cancel(animator);
}

void turn_end(Animator *animator)
{
    Turn *turn = animator->turn;
    if (!turn)
        return;
    cancel_search_from_here(animator);
    playback_close(turn->searched.playback);
    mpz_clears(turn->known.made, turn->searched.made, turn->rejoin, turn->shortest_count, NULL);
    hand_destroy(&turn->hand);
    free(turn);
    animator->turn = NULL;
    animator->notice_seconds = 0;
}

static void after_move(Animator *animator)
{
    Turn *turn = animator->turn;
    cancel_search_from_here(animator);
    turn->offers_return = false;
    animator->notice_seconds = 0;
    if (is_following(&turn->known, &turn->hand.game))
        mpz_set(turn->rejoin, turn->known.playback->moment.made);
}

void turn_drop(Animator *animator, int needle)
{
    Hand *hand = &animator->turn->hand;
    Ruling ruling = hand_drop(hand, needle);
    if (ruling.foul == FOUL_NONE)
        after_move(animator);
    else if (hand->view.was_refused)
        animator_notify(animator, TONE_BAD, puzzle_explain_foul(&hand->game.puzzle, ruling));
}

void turn_lift_or_drop(Animator *animator, int direction)
{
    (void)direction;
    Hand *hand = &animator->turn->hand;
    const Layout *layout = animator_layout(animator);
    if (hand->view.is_held)
        turn_drop(animator, hand->view.chosen);
    else if (layout && !hand_lift(hand, layout))
        animator_notify(animator, TONE_PLAIN,
                        phrase("needle %s is empty", label_letter(hand->view.chosen)));
}

void turn_choose_across(Animator *animator, int direction)
{
    if (animator_layout(animator))
        hand_choose(&animator->turn->hand, animator_layout(animator), direction, 0);
}

void turn_choose_up(Animator *animator, int direction)
{
    if (animator_layout(animator))
        hand_choose(&animator->turn->hand, animator_layout(animator), 0, direction);
}

void turn_undo(Animator *animator, int direction)
{
    Hand *hand = &animator->turn->hand;
    if (direction < 0 ? hand_undo(hand) : hand_redo(hand))
        after_move(animator);
    else
        animator_notify(animator, TONE_PLAIN,
                        phrase("nothing to %s", direction < 0 ? "undo" : "redo"));
}

static void show_hint(Turn *turn, const Playback *playback)
{
    mpz_t left;
    mpz_init(left);
    mpz_sub(left, playback->plan->length, playback->moment.made);
    turn->hand.view.hint = playback->moment.move;
    turn->hand.view.advice =
        phrase("%s to go%s", readable_moves(left, 12).text,
               playback->plan->standing == STANDING_OPTIMAL ? "" : ", best known");
    mpz_clear(left);
}

// The playback, which is the animator's or the turn's, plays on from where it stands.
static void hand_back(Animator *animator, Playback *playback)
{
    if (playback == animator->turn->searched.playback)
        animator->turn->searched.playback = NULL;
    turn_end(animator);
    if (playback != animator->playback)
        changes_adopt(animator, playback);
    if (!playhead_has_finished(&playback->playhead))
        playhead_play(&playback->playhead);
}

static void use_solution(Animator *animator, Playback *playback, Purpose purpose)
{
    if (purpose == FOR_HINT)
        show_hint(animator->turn, playback);
    else
        hand_back(animator, playback);
}

void turn_take_solution(Animator *animator, Playback *playback, Purpose purpose)
{
    Turn *turn = animator->turn;
    playback_close(turn->searched.playback);
    turn->searched.playback = playback;
    turn->searched.joined_at = turn->hand.game.made;
    playback_await_sync(playback);
    if (turn->hand.game.made == 0)
        note_shortest(turn, playback);
    use_solution(animator, playback, purpose);
}

static void solve_from_here(Animator *animator, Purpose purpose)
{
    Turn *turn = animator->turn;
    Playback *followed = followed_playback(turn);
    Puzzle puzzle = turn->hand.game.puzzle;
    puzzle.start = turn->hand.game.position;
    Problem problem;
    if (followed) {
        use_solution(animator, followed, purpose);
    } else if (!changes_solve(animator, &puzzle, &ALGORITHMS[RECURSIVE], purpose, &problem)) {
        turn->offers_return = true;
        animator->notice_seconds = 0;
    }
}

void turn_hint(Animator *animator, int direction)
{
    (void)direction;
    solve_from_here(animator, FOR_HINT);
}

// A list may have come from a pipe, so merely pressing P twice must not replace it.
static bool is_untouched_replay(const Animator *animator)
{
    const Playback *replay = animator->playback;
    return replay->plan->kind == PLAN_REPLAYED && animator->turn->hand.game.made == 0 &&
           replay->moment.move.kind != MOVE_NONE;
}

void turn_toggle(Animator *animator, int direction)
{
    (void)direction;
    if (!animator->turn) {
        turn_begin(animator);
    } else if (animator->turn->offers_return || is_untouched_replay(animator)) {
        show_move(animator->playback, animator->turn->rejoin);
        hand_back(animator, animator->playback);
    } else {
        solve_from_here(animator, FOR_HANDING_BACK);
    }
}
