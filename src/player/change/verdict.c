#include "player/change/verdict.h"

#include "base/readable.h"
#include "stage/describe.h"

#include <string.h>

static Phrase not_solved(const Language *language, const mpz_t moves)
{
    return SAY_COUNTED(language, "Not solved after {count} move", "Not solved after {count} moves",
                       COUNTED(language, moves, 12));
}

static Phrase verdict_on_game(const Language *language, const HandPlay *play)
{
    mpz_t made;
    mpz_init_set_ui(made, play->hand.game->made);
    Phrase verdict = game_is_won(play->hand.game)
                         ? describe_solved(language, made, play->standing, play->shortest)
                         : not_solved(language, made);
    mpz_clear(made);
    return verdict;
}

static Phrase verdict_on_list(const Language *language, const Pane *pane, const OpenedList *other)
{
    const Plan *plan = pane->plan;
    const Review *review = &solver_thread_survey(pane->solver)->review;
    Phrase verdict = plan_ends_solved(plan) ? describe_solved(language, plan->length,
                                                              review->standing, review->shortest)
                                            : not_solved(language, plan->length);
    if (plan->illegal_move.foul != FOUL_NONE)
        verdict = SAY(language, "Move {number} is illegal: {reason}", NUMERAL(plan->list.count + 1),
                      puzzle_explain_foul(language, &plan->puzzle, plan->illegal_move).text);
    return other->path ? SAY(language, "{verdict}. It solves another puzzle, of {puzzle}",
                             verdict.text, other->name.text)
                       : verdict;
}

// Windows has either slash.
static const char *name_in(const char *path)
{
    for (const char *slash = NULL; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}

// A game that is not over is there to be played on, so that is no bad news.
Notice verdict_on_file(const Player *player, const char *path)
{
    const Language *language = player_language(player);
    const Game *game = player_game(player);
    const Pane *pane = player_scene(player)->panes[0];
    Phrase verdict = game ? verdict_on_game(language, &player->play)
                          : verdict_on_list(language, pane, &player->other_puzzle);
    bool is_solved = game ? game_is_won(game) : plan_ends_solved(pane->plan);
    Tone otherwise = game ? TONE_PLAIN : TONE_BAD;
    Problem line; // which has no control characters
    problem_set(&line, "%s: %s", name_in(path), verdict.text);
    return notice_of_file(ABOUT_STAGE, is_solved ? TONE_GOOD : otherwise, line.text);
}
