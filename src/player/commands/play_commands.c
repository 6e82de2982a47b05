#include "player/commands/play_commands.h"

#include "base/number.h"
#include "base/readable.h"
#include "puzzle/move_mark.h"
#include "show/place.h"

void play_or_pause(Player *player, IGNORED Argument argument)
{
    Playhead *playhead = player_playhead(player);
    if (playhead_is(playhead, PLAYHEAD_PLAYING))
        playhead_pause(playhead);
    else
        playhead_play(playhead);
}

void play_step(Player *player, Argument argument)
{
    scene_step(player_scene(player), argument.direction);
}

void play_seek_end(Player *player, Argument argument)
{
    playhead_seek_end(player_playhead(player), argument.direction);
}

void play_change_speed(Player *player, Argument argument)
{
    playhead_change_speed(player_playhead(player), argument.direction);
    Digits tempo = place_of(player_scene(player)).tempo;
    player->choices.tempo = *tempo.text ? tempo : (Digits){"1"};
    choices_lay_over(&player->choices, &player_scene(player)->script);
}

void play_reverse(Player *player, IGNORED Argument argument)
{
    playhead_reverse(player_playhead(player));
}

void play_ask_for_move(Player *player, IGNORED Argument argument)
{
    player->prompt = (MovePrompt){.is_open = true};
}

// Nothing that was typed is passed over, so a slip is refused and never misread.
static bool find_move(const Player *player, const char *typed, mpq_t point, Problem *problem)
{
    const Plan *plan = scene_plan(player_scene(player));
    const Language *language = player_language(player);
    if (!move_mark_is_valid(typed))
        return COMPLAIN(problem, "type a move such as 12, 1e6, 2^63 or 50%");
    return move_mark_resolve(typed, "move", plan->length, point, problem) ||
           problem_set(problem, "%s",
                       SAY_COUNTED(language, "that is past the end: the solution has {count} move",
                                   "that is past the end: the solution has {count} moves",
                                   COUNTED(language, plan->length, 30))
                           .text);
}

void play_go_to_move(Player *player, Argument argument)
{
    RATIO(point);
    Problem problem;
    player->prompt.is_open = false;
    if (*argument.text && find_move(player, argument.text, point, &problem)) {
        steps_from_moves(scene_plan(player_scene(player)), point);
        playhead_pause(player_playhead(player));
        playhead_seek(player_playhead(player), point);
    } else if (*argument.text) {
        player_tell_problem(player, TONE_BAD, &problem);
    }
}

void play_describe_answer(const Player *player, IGNORED Argument argument, Description *description)
{
    description->is_absent = !player->prompt.is_open;
}

void play_describe_button(const Player *player, IGNORED Argument argument, Description *description)
{
    if (playhead_is(player_playhead(player), PLAYHEAD_PLAYING) ||
        player->input.grip == GRIP_TIMELINE_PLAYING)
        description->icon = ICON_PAUSE;
}

void play_describe_step(const Player *player, Argument argument, Description *description)
{
    const Playhead *playhead = player_playhead(player);
    if (playhead_rests(playhead) &&
        (argument.direction < 0 ? mpq_sgn(playhead->at) == 0
                                : mpq_equal(playhead->at, playhead->length)))
        COMPLAIN(&description->hindrance, argument.direction < 0 ? MESSAGE("this is the start")
                                                                 : MESSAGE("this is the end"));
}

void play_describe_speed(const Player *player, Argument argument, Description *description)
{
    RATIO(speed);
    playhead_speed(player_playhead(player), speed);
    description->label = readable_speed(player_language(player), speed,
                                        player->activity == WATCHING &&
                                            !steps_are_moves(scene_plan(player_scene(player))));
    if (!playhead_may_change_speed(player_playhead(player), argument.direction))
        COMPLAIN(&description->hindrance, argument.direction > 0
                                              ? MESSAGE("that is the highest speed")
                                              : MESSAGE("that is the lowest speed"));
}

void play_describe_reverse(const Player *player, IGNORED Argument argument,
                           Description *description)
{
    description->is_on = player_playhead(player)->reversed;
}
