#include "player/commands/hand_commands.h"

#include "player/change/scenes.h"
#include "player/change/variations.h"
#include "player/game/current_game.h"
#include "player/game/guidance.h"
#include "puzzle/notation.h"

#include <string.h>

enum { FIRST_LOOK = 15 }; // seconds

static void after_move(Player *player)
{
    if (player->change.game)
        change_cancel(&player->change);
    notices_pass_over(&player->notices);
    notices_end(&player->notices, ABOUT_STAGE);
    hand_play_note_move(&player->play);
    current_game_keep(player);
}

void hand_command_drop(Player *player, int needle)
{
    Hand *hand = &player->play.hand;
    Ruling ruling = hand_drop(hand, needle);
    if (ruling.foul == FOUL_NONE)
        after_move(player);
    else if (hand->view.was_refused)
        player_say(player, TONE_BAD,
                   puzzle_explain_foul(player_language(player), &hand->game->puzzle, ruling).text);
}

void hand_command_lift_or_drop(Player *player, IGNORED Argument argument)
{
    Hand *hand = &player->play.hand;
    const Layout *layout = player_layout(player);
    notices_pass_over(&player->notices);
    if (hand->view.is_held)
        hand_command_drop(player, hand->view.chosen);
    else if (layout && !hand_lift(hand, layout))
        player_say(player, TONE_PLAIN,
                   SAY(player_language(player), "needle {needle} is empty",
                       puzzle_mention(&hand->game->puzzle, hand->view.chosen).text)
                       .text);
}

void hand_command_use_needle(Player *player, Argument argument)
{
    player->play.hand.view.chosen = argument.needle;
    steering_reveal(player, argument.needle);
    hand_command_lift_or_drop(player, argument);
}

void hand_command_describe_needle(const Player *player, Argument argument, Description *description)
{
    description->is_absent = argument.needle >= player_game(player)->puzzle.needles;
}

static void choose(Player *player, int right, int up)
{
    if (!player_layout(player))
        return;
    hand_choose(&player->play.hand, player_layout(player), right, up);
    steering_reveal(player, player->play.hand.view.chosen);
}

void hand_command_choose_across(Player *player, Argument argument)
{
    choose(player, argument.direction, 0);
}

void hand_command_choose_up(Player *player, Argument argument)
{
    choose(player, 0, argument.direction);
}

// Undo that is held down stops at the start of the game.
static bool has_game_to_return_to(const Player *player)
{
    const KeptGame *left = player->shelved;
    return left && player_may_play(player, &left->game.puzzle, left->game.is_challenge) &&
           !player->input.is_repeating;
}

void hand_command_undo(Player *player, Argument argument)
{
    Hand *hand = &player->play.hand;
    if (argument.direction < 0 ? hand_undo(hand) : hand_redo(hand))
        after_move(player);
    else
        variation_for_game(player, kept_game_take(&player->shelved), NULL);
}

void hand_command_describe_undo(const Player *player, Argument argument, Description *description)
{
    const Game *game = player_game(player);
    if (argument.direction < 0 && game->made == 0 && !has_game_to_return_to(player))
        COMPLAIN(&description->hindrance, "nothing to undo");
    if (argument.direction > 0 && game->made == game->recorded)
        COMPLAIN(&description->hindrance, "nothing to redo");
}

// The game so far stays kept as it is. From the same start its moves can be redone.
void hand_command_start_again(Player *player, IGNORED Argument argument)
{
    const Game *game = player_game(player);
    Puzzle whole = puzzle_restarted(&game->puzzle);
    KeptGame *fresh = kept_game_of_list(&whole, &(MoveList){0}, game->is_challenge);
    for (size_t i = 0; i < game->recorded && puzzle_equal(&whole, &game->puzzle); i++)
        game_move(&fresh->game, game->history[i]);
    while (fresh->game.made > 0)
        game_undo(&fresh->game);
    variation_for_game(player, fresh, NULL);
}

void hand_command_leave_challenge(Player *player, IGNORED Argument argument)
{
    scenes_go_to(player, player->page.show.current);
}

void hand_command_describe_leaving(const Player *player, IGNORED Argument argument,
                                   Description *description)
{
    description->is_absent = player_is_set_a_challenge(player);
}

void hand_command_list_games(Player *player, Argument argument)
{
    kept_games_read(&player->offered, &player->settings.games,
                    player_is_set_a_challenge(player) ? player_game(player) : NULL);
    player->menu = player->offered.count > 0 ? argument.menu : MENU_NONE;
    if (player->offered.count == 0)
        player_say(player, TONE_PLAIN,
                   MESSAGE("no games yet; each one that you play is kept here"));
}

void hand_command_resume_game(Player *player, Argument argument)
{
    KeptGame *kept = kept_game_take(&player->offered.items[argument.choice]);
    kept_games_clear(&player->offered);
    variation_for_game(player, kept, NULL);
}

void hand_command_describe_games(const Player *player, Argument argument, Description *description)
{
    description->is_absent = argument.choice >= player->offered.count;
    if (description->is_absent)
        return;
    const KeptGame *kept = player->offered.items[argument.choice];
    const Language *language = player_language(player);
    Phrase puzzle = notation_puzzle(language, &kept->game.puzzle, kept->game.is_challenge);
    size_t made = kept->game.made;
    description->label =
        game_is_won(&kept->game)
            ? SAY_COUNTED(language, "{puzzle}: solved in {count} move",
                          "{puzzle}: solved in {count} moves", made, puzzle.text, NUMERAL(made))
            : SAY_COUNTED(language, "{puzzle}: {count} move", "{puzzle}: {count} moves", made,
                          puzzle.text, NUMERAL(made));
    description->aside = kept->date.text;
    description->is_on =
        player_is_by_hand(player) && strcmp(kept->name.text, player->play.kept->name.text) == 0;
}

void hand_command_describe_hint(const Player *player, IGNORED Argument argument,
                                Description *description)
{
    if (game_is_won(player->play.hand.game))
        COMPLAIN(&description->hindrance, "the puzzle is solved");
}

void hand_command_describe_hand_in(const Player *player, IGNORED Argument argument,
                                   Description *description)
{
    description->is_on = game_is_won(player_game(player));
    if (!description->is_on)
        COMPLAIN(&description->hindrance, "solve the puzzle first");
}

void hand_command_describe_take_over(const Player *player, IGNORED Argument argument,
                                     Description *description)
{
    if (player_scene(player)->pane_count > 1)
        COMPLAIN(&description->hindrance, "a race cannot be played by hand");
}

void hand_command_hint(Player *player, IGNORED Argument argument)
{
    guidance_ask(player, ERRAND_HINT);
}

// A game that was left at this very position goes on.
void hand_command_take_over_here(Player *player)
{
    const Game *left = player->shelved ? &player->shelved->game : NULL;
    Puzzle here = hand_play_puzzle_here(player_scene(player));
    Puzzle rest = left ? puzzle_continued(&left->puzzle, &left->position) : here;
    if (left && puzzle_equal(&rest, &here) && !position_equal(&left->position, &left->puzzle.start))
        variation_for_game(player, kept_game_take(&player->shelved), NULL);
    else
        change_begin(player,
                     (Change){SAME_SCENE, .start = START_AS_BEFORE, .handing = HAND_TAKES_OVER});
}

// The usual puzzle has been playing by itself for a moment, and nobody has touched it.
static bool is_first_look(const Player *player)
{
    const Scene *scene = player_scene(player);
    const Course *course = &scene->playhead.course;
    return !show_has_document(&player->page.show) &&
           !request_is_chosen(&scene->script.panes[0].request) &&
           !pane_script_has_list(&scene->script.panes[0]) && course->motion == PLAYHEAD_PLAYING &&
           mpq_sgn(course->departure) == 0 && mpq_cmp_ui(course->clock, FIRST_LOOK, 1) < 0;
}

// A newcomer wants a whole tower, and not whatever the first few moves have left of it.
void hand_command_take_over(Player *player, IGNORED Argument argument)
{
    if (is_first_look(player))
        change_begin(player, (Change){SAME_SCENE, .handing = HAND_TAKES_OVER});
    else
        hand_command_take_over_here(player);
}

// A list may have come from a pipe, so merely taking over and handing back must not replace it.
static bool is_untouched_replay(const Player *player)
{
    const Plan *plan = player_scene(player)->panes[0]->plan;
    const HandPlay *play = &player->play;
    return plan->kind == PLAN_REPLAYED && play->hand.game->made == 0 &&
           mpz_cmp(play->rejoin, plan->length) < 0;
}

void hand_command_hand_back(Player *player, IGNORED Argument argument)
{
    if (player->play.offers_return || is_untouched_replay(player))
        guidance_rejoin(player);
    else
        guidance_ask(player, ERRAND_PLAY_ON);
}
