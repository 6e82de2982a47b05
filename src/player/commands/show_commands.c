#include "player/commands/show_commands.h"

#include "player/change/scenes.h"
#include "player/commands/play_commands.h"
#include "show/jumps.h"
#include "show/lessons.h"

static bool has_scene(const Player *player, int direction, Problem *problem)
{
    int next = scenes_coming(player) + direction;
    return (next >= 0 && next < player->page.show.scene_count) ||
           COMPLAIN(problem, direction < 0 ? MESSAGE("this is the first scene")
                                           : MESSAGE("this is the last scene"));
}

static void turn_in_show(Player *player, int direction)
{
    int coming = scenes_coming(player);
    bool is_on = player->change.extent != OTHER_SCENE;
    Problem problem;
    if (is_on && player_scene(player)->script.is_wordless)
        scenes_go_to(player, coming);
    else if (is_on && current_caption_turn(player, direction))
        return;
    else if (!has_scene(player, direction, &problem))
        player_tell_problem(player, TONE_PLAIN, &problem);
    else if (direction > 0)
        scenes_go_to(player, coming + 1);
    else
        scenes_go_to_end_of(player, coming - 1);
}

void show_command_turn_page(Player *player, Argument argument)
{
    if (show_has_document(&player->page.show))
        turn_in_show(player, argument.direction);
    else if (player->activity == WATCHING && player->presenting.is_on)
        scene_step(player_scene(player), argument.direction);
    else if (player->activity == WATCHING)
        playhead_seek_tenth(player_playhead(player), argument.direction);
}

// Whether it rests at the end of a scene that has another after it.
static bool waits_to_go_on(const Player *player)
{
    const Scene *scene = player_scene(player);
    Pager pager = current_caption_pager(player);
    return player->page.show.current + 1 < player->page.show.scene_count &&
           !scene->playhead.reversed && playhead_rests(&scene->playhead) &&
           mpq_cmp(scene->playhead.at, scene->playhead.pace.stop) >= 0 &&
           pager_is_at_last(&pager) && !scene->script.is_wordless;
}

static bool waits_for_press(const Player *player)
{
    Pager pager = current_caption_pager(player);
    return pager.lead == LED_BY_PRESSES &&
           (player->activity == READING ||
            (playhead_rests(&pager.scene->playhead) && !pager_is_at_last(&pager)));
}

void show_command_play_or_pause(Player *player, Argument argument)
{
    if (waits_for_press(player))
        turn_in_show(player, 1);
    else if (waits_to_go_on(player))
        scenes_go_to(player, player->page.show.current + 1);
    else
        play_or_pause(player, argument);
}

void show_command_describe_page(const Player *player, Argument argument, Description *description)
{
    if (show_has_document(&player->page.show))
        description->label =
            phrase("%s", translate(player_language(player),
                                   argument.direction > 0 ? MESSAGE("On through the show")
                                                          : MESSAGE("Back through the show")));
}

void show_command_next_scene(Player *player, Argument argument)
{
    scenes_go_to(player, scenes_coming(player) + argument.direction);
}

void show_command_read_on(Player *player, Argument argument)
{
    Problem problem;
    if (player_has_audience(player))
        turn_in_show(player, argument.direction);
    else if (has_scene(player, argument.direction, &problem))
        show_command_next_scene(player, argument);
    else
        player_tell_problem(player, TONE_PLAIN, &problem);
}

void show_command_describe_scenes(const Player *player, Argument argument, Description *description)
{
    const Show *show = &player->page.show;
    description->is_absent = !show_has_document(show);
    description->label = SAY(player_language(player), "Scene {number} of {total}",
                             NUMERAL(show->current + 1), NUMERAL(show->scene_count));
    has_scene(player, argument.direction, &description->hindrance);
}

void show_command_choose_lesson(Player *player, Argument argument)
{
    player->wishes.lesson = argument.choice + 1;
}

// A lesson would show a challenge's answer. But one that ends in a challenge must have a way out.
void show_command_describe_lesson_menu(const Player *player, IGNORED Argument argument,
                                       Description *description)
{
    description->is_absent =
        script_is_challenge(player->page.show.scripts) && !show_has_document(&player->page.show);
}

void show_command_describe_lessons(const Player *player, Argument argument,
                                   Description *description)
{
    bool closes = argument.choice == LESSON_COUNT;
    description->label =
        phrase("%s", translate(player_language(player), closes ? MESSAGE("Close the show")
                                                               : LESSONS[argument.choice].title));
    description->is_absent = closes && !show_has_document(&player->page.show);
}

void show_command_toggle_sound(Player *player, IGNORED Argument argument)
{
    player->choices.sound = player_is_audible(player) ? SOUND_OFF : SOUND_ON;
    choices_lay_over(&player->choices, &player_scene(player)->script);
    player->wishes.other_sound = true;
    player_say(player, TONE_PLAIN,
               player_has_sound(player) ? MESSAGE("sound on") : MESSAGE("sound off"));
}

void show_command_describe_sound(const Player *player, IGNORED Argument argument,
                                 Description *description)
{
    description->is_on = player_is_audible(player);
}
