// What the window says about its own state: the pace, the notice and the title.
#include "app/window/actions.h"
#include "base/number.h"
#include "base/readable.h"

enum { TITLE_DIGITS = 30 };

static Phrase describe_pace(const Playhead *playhead)
{
    Phrase text = phrase("%s%s", readable_speed(playhead->speed).text,
                         playhead->reversed ? " backwards" : "");
    mpq_t seconds;
    mpq_init(seconds);
    playhead_time_left(playhead, seconds);
    if (!playhead_has_finished(playhead))
        phrase_add(&text, "  ·  %s left", readable_time(seconds).text);
    mpq_clear(seconds);
    return text;
}

static Phrase offer_of_return(const Turn *turn)
{
    return phrase(
        "Too many positions to search from here. Undo, or press P to go back to move %s of the %s.",
        readable_count(turn->rejoin, 12).text, turn->known.playback ? "known solution" : "list");
}

// What is most pressing: a question, a fresh notice, a search, an offer, or a won game.
static Phrase current_notice(const Animator *animator, Tone *tone)
{
    const Playback *searching =
        animator->playback->is_ready ? animator->pending : animator->playback;
    const Turn *turn = animator->turn;
    *tone = TONE_PLAIN;
    if (animator->asks_move)
        return phrase("Go to move: %s_", animator->typed);
    if (animator->notice_seconds > 0) {
        *tone = animator->tone;
        return animator->notice;
    }
    if (searching)
        return phrase("Searching: %.0f%% of all positions seen. Esc cancels.",
                      100 * solver_thread_search_share(searching->solver));
    if (turn && turn->offers_return)
        return offer_of_return(turn);
    if (!turn || !game_is_won(&turn->hand.game))
        return (Phrase){""};
    *tone = TONE_GOOD;
    size_t made = turn->hand.game.made;
    Phrase text = phrase("Solved in %zu move%s", made, phrase_plural((long long)made));
    if (*turn->shortest.text && mpz_cmp_ui(turn->shortest_count, made) >= 0)
        phrase_add(&text, ". Perfect!");
    else if (*turn->shortest.text)
        phrase_add(&text, " (%s)", turn->shortest.text);
    return text;
}

void captions_update(Animator *animator)
{
    const Playhead *playhead = &animator->playback->playhead;
    Controls *controls = &animator->controls;
    *controls = (Controls){
        .is_playing =
            playhead->motion == PLAYHEAD_PLAYING || animator->grip == GRIP_TIMELINE_PLAYING,
        .is_resting = playhead->motion == PLAYHEAD_PAUSED && number_is_whole(playhead->at),
        .pace = describe_pace(playhead),
        .help = animator->shows_help ? animator->help : NULL,
        .help_lines = keys_help(animator_activity(animator), animator->help),
    };
    controls->notice = current_notice(animator, &controls->tone);
}

void captions_describe_turn(Turn *turn)
{
    HandView *view = &turn->hand.view;
    view->score = phrase("Your moves: %zu", turn->hand.game.made);
    if (*turn->shortest.text)
        phrase_add(&view->score, "  ·  %s", turn->shortest.text);
    if (game_is_won(&turn->hand.game))
        view->advice = phrase("+ for one more disc");
    else if (view->hint.kind == MOVE_NONE)
        view->advice = phrase("Drag a disc, or use arrows and Enter  ·  H hint  ·  P solver");
}

Phrase animator_title(const View *view, const Animator *animator)
{
    const Turn *turn = animator->turn;
    if (turn) {
        Phrase title = phrase("hanoi: %s, move %zu",
                              game_is_won(&turn->hand.game) ? "solved by hand" : "by hand",
                              turn->hand.game.made);
        if (*turn->shortest.text)
            phrase_add(&title, " of %s", readable_digits(turn->shortest_count, TITLE_DIGITS).text);
        return title;
    }
    if (!view->plan)
        return phrase("hanoi: searching");
    mpz_t number;
    mpz_init(number);
    view_move_number(view, number);
    Phrase title = phrase("hanoi: move %s of %s", readable_digits(number, TITLE_DIGITS).text,
                          readable_digits(view->plan->length, TITLE_DIGITS).text);
    mpz_clear(number);
    return title;
}
