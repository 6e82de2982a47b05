#include "player/commands/window_commands.h"

#include "player/change/variations.h"
#include "player/commands/hand_commands.h"
#include "player/commands/show_commands.h"
#include "player/current_notice.h"

#include <string.h>

void window_open_menu(Player *player, Argument argument)
{
    player->menu = player->menu == argument.menu ? MENU_NONE : argument.menu;
}

void window_enter_menus(Player *player, IGNORED Argument argument)
{
    bool has_bar = look_shows(&player_scene(player)->script.look, PART_CONTROLS);
    player->menu = player->menu == MENU_NONE && has_bar ? MENU_MAIN : MENU_NONE;
    player->lit_row = 1;
}

void window_toggle_help(Player *player, IGNORED Argument argument)
{
    player->shows_help = !player->shows_help;
    player->menu = MENU_NONE;
}

void window_toggle_fullscreen(Player *player, IGNORED Argument argument)
{
    player->wishes.fullscreen = !player->wishes.fullscreen;
}

static bool will_be_fullscreen(const Player *player)
{
    return player->front.is_fullscreen != player->wishes.fullscreen;
}

// A clicker may send its key again and again.
void window_present(Player *player, IGNORED Argument argument)
{
    Presenting *presenting = &player->presenting;
    if (!presenting->is_on)
        presenting->was_fullscreen = will_be_fullscreen(player);
    presenting->is_on = true;
    player->wishes.fullscreen = !player->front.is_fullscreen;
    player->input.idle_seconds = INFINITY;
    player->menu = MENU_NONE;
}

void window_end_presenting(Player *player, IGNORED Argument argument)
{
    player->presenting.is_on = false;
    player->wishes.fullscreen = player->front.is_fullscreen != player->presenting.was_fullscreen;
}

void window_blank(Player *player, IGNORED Argument argument)
{
    player->is_blank = true;
}

void window_save_still(Player *player, IGNORED Argument argument)
{
    player->wishes.still = true;
}

void window_save_game(Player *player, IGNORED Argument argument)
{
    player->wishes.saved_game = true;
}

void window_toggle_video(Player *player, Argument argument)
{
    player->wishes.video = true;
    player->wishes.whole_show = argument.is_whole_show;
}

void window_open_dialog(Player *player, Argument argument)
{
    player->wishes.dialog = argument.dialog;
}

// A list from a pipe cannot be read again, nor one that was pasted into a web page, whose name has
// no ending.
static bool can_run_again(const Player *player, Problem *problem)
{
    const Scene *scene = player_scene(player);
    for (int i = 0; i < scene->pane_count && !player_is_by_hand(player); i++) {
        const char *path = scene->script.panes[i].list_path;
        if (path &&
            (strcmp(path, "-") == 0 || (player->settings.is_embedded && !strchr(path, '.'))))
            return COMPLAIN(problem, "this list is in no file, so no command can show it again");
    }
    return true;
}

void window_copy_command(Player *player, IGNORED Argument argument)
{
    player->wishes.copied_command = true;
}

// A web page can only give up its first search, and then opens another puzzle.
void window_quit(Player *player, IGNORED Argument argument)
{
    player->has_quit = !player->settings.is_embedded || player->activity == WAITING;
}

// False if there is none to give up. The first of all is given up only by quitting.
static bool give_up_search(Player *player)
{
    bool is_for_change = player->change.extent != NO_CHANGE && player->activity != WAITING;
    bool is_for_game = player_is_by_hand(player) && player->play.search;
    if (is_for_change)
        change_cancel(&player->change);
    else if (is_for_game)
        hand_play_end_search(&player->play);
    return is_for_change || is_for_game;
}

void window_take_way_out(Player *player, Argument argument)
{
    Notice notice = current_notice(player);
    if (notice.way_out == WAY_OUT_UNDO && player->shelved)
        variation_for_game(player, kept_game_take(&player->shelved), NULL);
    else if (notice.way_out == WAY_OUT_HURRY)
        variation_in_haste(player);
    else if (notice.way_out == WAY_OUT_SCENE)
        show_command_turn_page(player, (Argument){.direction = 1});
    else if (notice.way_out == WAY_OUT_CLOSE)
        notices_end(&player->notices, notice.subject);
    else if (notice.way_out == WAY_OUT_CANCEL && !give_up_search(player))
        window_quit(player, argument);
}

void window_escape(Player *player, Argument argument)
{
    HandPlay *play = player_is_by_hand(player) ? &player->play : NULL;
    Subject subject = current_notice(player).subject;
    if (player->menu != MENU_NONE)
        player->menu = MENU_NONE;
    else if (player->shows_help)
        player->shows_help = false;
    else if (give_up_search(player))
        return;
    else if (play && play->hand.view.is_held)
        hand_command_drop(player, NO_NEEDLE);
    else if (subject != SUBJECT_COUNT)
        notices_end(&player->notices, subject);
    else if (play && play->offers_return)
        play->offers_return = false;
    else if (player->presenting.is_on)
        window_end_presenting(player, argument);
    else if (player->front.is_filming)
        player->wishes.video = true;
    else if (show_has_document(&player->page.show) && !player->settings.is_embedded)
        player_say(player, TONE_PLAIN, MESSAGE("Q quits"));
    else
        window_quit(player, argument);
}

void window_describe_fullscreen(const Player *player, IGNORED Argument argument,
                                Description *description)
{
    description->is_on = will_be_fullscreen(player);
    if (player->front.cannot_fill_screen)
        COMPLAIN(&description->hindrance, "the browser does not let this page fill the screen");
}

void window_describe_present(const Player *player, IGNORED Argument argument,
                             Description *description)
{
    description->is_absent = player->presenting.is_on;
}

void window_describe_end_presenting(const Player *player, IGNORED Argument argument,
                                    Description *description)
{
    description->is_absent = !player->presenting.is_on;
}

void window_describe_video(const Player *player, Argument argument, Description *description)
{
    description->is_absent = argument.is_whole_show && !show_has_document(&player->page.show);
    if (player->front.is_filming)
        COMPLAIN(&description->hindrance, "a video is already being made");
}

void window_describe_dialog(const Player *player, Argument argument, Description *description)
{
    description->is_absent =
        !player->settings.is_embedded ||
        (argument.dialog == DIALOG_EDITOR && !show_has_document(&player->page.show));
}

void window_describe_cancel(const Player *player, IGNORED Argument argument,
                            Description *description)
{
    description->is_absent = !player->front.is_filming;
}

void window_describe_copy(const Player *player, IGNORED Argument argument, Description *description)
{
    can_run_again(player, &description->hindrance);
}

void window_describe_quit(const Player *player, IGNORED Argument argument, Description *description)
{
    description->is_absent = player->settings.is_embedded;
}
