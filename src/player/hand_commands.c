#include "player/hand_commands.h"

#include "player/scene_change.h"

static void after_move(Player *player)
{
    scene_change_cancel_from_here(player);
    notice_dismiss(&player->notice);
    hand_play_note_move(player->hand_play);
}

void hand_command_drop(Player *player, int needle)
{
    Hand *hand = &player->hand_play->hand;
    Ruling ruling = hand_drop(hand, needle);
    if (ruling.foul == FOUL_NONE)
        after_move(player);
    else if (hand->view.was_refused)
        notice_post(&player->notice, TONE_BAD,
                    puzzle_explain_foul(&hand->game.puzzle, ruling).text);
}

void hand_command_lift_or_drop(Player *player, int direction)
{
    (void)direction;
    Hand *hand = &player->hand_play->hand;
    const Layout *layout = player_layout(player);
    if (hand->view.is_held)
        hand_command_drop(player, hand->view.chosen);
    else if (layout && !hand_lift(hand, layout))
        notice_post(
            &player->notice, TONE_PLAIN,
            phrase("needle %s is empty", puzzle_letter(&hand->game.puzzle, hand->view.chosen).text)
                .text);
}

void hand_command_choose_across(Player *player, int direction)
{
    if (player_layout(player))
        hand_choose(&player->hand_play->hand, player_layout(player), direction, 0);
}

void hand_command_choose_up(Player *player, int direction)
{
    if (player_layout(player))
        hand_choose(&player->hand_play->hand, player_layout(player), 0, direction);
}

void hand_command_undo(Player *player, int direction)
{
    Hand *hand = &player->hand_play->hand;
    if (direction < 0 ? hand_undo(hand) : hand_redo(hand))
        after_move(player);
    else
        notice_post(&player->notice, TONE_PLAIN,
                    direction < 0 ? "nothing to undo" : "nothing to redo");
}

void hand_command_hint(Player *player, int direction)
{
    (void)direction;
    scene_change_solve_from_here(player, FOR_HINT);
}

void hand_command_take_over(Player *player, int direction)
{
    (void)direction;
    if (player_scene(player)->pane_count == 1)
        scene_change_begin_hand_play(player);
    else
        notice_post(&player->notice, TONE_BAD, "a race cannot be played by hand");
}

// A list may have come from a pipe, so merely taking over and handing back must not replace it.
static bool is_untouched_replay(const Player *player)
{
    const Plan *plan = player_scene(player)->panes[0]->plan;
    const HandPlay *play = player->hand_play;
    return plan->kind == PLAN_REPLAYED && play->hand.game.made == 0 &&
           mpz_cmp(play->rejoin, plan->length) < 0;
}

void hand_command_hand_back(Player *player, int direction)
{
    (void)direction;
    if (player->hand_play->offers_return || is_untouched_replay(player))
        scene_change_rejoin(player);
    else
        scene_change_solve_from_here(player, FOR_HANDING_BACK);
}
