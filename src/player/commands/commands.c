#include "player/commands/commands.h"

#include "base/memory.h"
#include "player/commands/camera_commands.h"
#include "player/commands/hand_commands.h"
#include "player/commands/look_commands.h"
#include "player/commands/play_commands.h"
#include "player/commands/puzzle_commands.h"
#include "player/commands/show_commands.h"
#include "player/commands/window_commands.h"
#include "player/input/pointer.h"
#include "show/lessons.h"

enum {
    READY = WATCHING | PRACTISING,
    STAGED = READY | WAITING,
    IN_VIEW = READY | CHALLENGED,
    SHOWING = READY | READING | CHALLENGED,
    ALWAYS = SHOWING | WAITING
};

// Buttons stand in the order of the table. Each row is a command, its argument, when it works, its
// keys and help, and its button.
// clang-format off
const Command COMMANDS[] = {
    {show_command_next_scene, {.direction = 1}, SHOWING, .describe = show_command_describe_scenes,
     .button = {MENU_BAR, MESSAGE("Scene"), "PgUp PgDn", WIDGET_STEPPER, .width = 150}},
    {show_command_read_on, {.direction = -1}, READING, .keys = {KEY_LEFT}},
    {show_command_read_on, {.direction = 1}, READING, .keys = {KEY_RIGHT}},

    {play_step, {.direction = -1}, WATCHING, {KEY_LEFT}, {"←  →", MESSAGE("one move back or on")}, .describe = play_describe_step,
     .button = {MENU_BAR, MESSAGE("One move back"), "←", .icon = ICON_BACK, 44}},
    {show_command_play_or_pause, {0}, WATCHING | READING, {' '}, {MESSAGE("Space"), MESSAGE("pause or play")}, .describe = play_describe_button,
     .button = {MENU_BAR, MESSAGE("Pause or play"), "Space", .icon = ICON_PLAY, 56}},
    {play_step, {.direction = 1}, WATCHING, {KEY_RIGHT}, .describe = play_describe_step,
     .button = {MENU_BAR, MESSAGE("One move on"), "→", .icon = ICON_ON, 44}},
    {play_change_speed, {.direction = 1}, WATCHING | READING, {KEY_UP}, {"↑  ↓", MESSAGE("double or halve the speed")}, .describe = play_describe_speed,
     .button = {MENU_BAR, MESSAGE("Speed"), "↓ ↑", WIDGET_STEPPER, .width = 160, 2}},
    {play_change_speed, {.direction = -1}, WATCHING | READING, .keys = {KEY_DOWN}, .describe = play_describe_speed},
    {play_seek_end, {.direction = -1}, WATCHING, {KEY_HOME}, {"Home  End", MESSAGE("the start or the end")},
     .button = {MENU_GO, MESSAGE("To the start"), .keys = "Home"}},
    {show_command_turn_page, {.direction = -1}, SHOWING, {KEY_PAGE_UP}, {"PgUp  PgDn", MESSAGE("a tenth, or a show, back or on")}, .describe = show_command_describe_page,
     .button = {MENU_GO, MESSAGE("A tenth back"), .keys = "PgUp"}},
    {show_command_turn_page, {.direction = 1}, SHOWING, {KEY_PAGE_DOWN}, .describe = show_command_describe_page,
     .button = {MENU_GO, MESSAGE("A tenth on"), .keys = "PgDn"}},
    {play_seek_end, {.direction = 1}, WATCHING, {KEY_END}, .button = {MENU_GO, MESSAGE("To the end"), .keys = "End"}},
    {play_ask_for_move, {0}, WATCHING, {'g'}, {"G", MESSAGE("go to a move")}, .button = {MENU_GO, MESSAGE("To a move…"), .keys = "G"}},
    {play_go_to_move, {0}, WATCHING, .describe = play_describe_answer, .target = TARGET_ANSWER},
    {play_reverse, {0}, WATCHING, {'r'}, {"R", MESSAGE("reverse")}, .describe = play_describe_reverse,
     .button = {MENU_GO, MESSAGE("Backwards"), .keys = "R"}},
    {pointer_drag_timeline, {0}, SHOWING, .target = TARGET_TIMELINE},
    {pointer_seek_task, {0}, WATCHING, .target = TARGET_TASK},

    {hand_command_choose_across, {.direction = -1}, BY_HAND, {KEY_LEFT}, .help = {"←  →  ↑  ↓", MESSAGE("choose a needle")}},
    {hand_command_choose_across, {.direction = 1}, BY_HAND, .keys = {KEY_RIGHT}},
    {hand_command_choose_up, {.direction = 1}, BY_HAND, .keys = {KEY_UP}},
    {hand_command_choose_up, {.direction = -1}, BY_HAND, .keys = {KEY_DOWN}},
    {hand_command_lift_or_drop, {0}, BY_HAND, {KEY_ENTER}, .help = {MESSAGE("Enter"), MESSAGE("lift or drop a disc")}},
    {hand_command_use_needle, {0}, BY_HAND, {'1'}, .help = {MESSAGE("1 to 9"), MESSAGE("lift or drop at that needle")}, 
     .describe = hand_command_describe_needle, .target = TARGET_NEEDLE},
    {hand_command_undo, {.direction = -1}, BY_HAND, {WITH_CONTROL + 'z'}, {"Ctrl+Z", MESSAGE("undo")}, .describe = hand_command_describe_undo,
     .button = {MENU_BAR, MESSAGE("Undo"), "Ctrl+Z", .width = 64}},
    {hand_command_undo, {.direction = 1}, BY_HAND, {WITH_CONTROL + 'y', KEY_REDO}, {"Ctrl+Y", MESSAGE("redo")}, .describe = hand_command_describe_undo,
     .button = {MENU_BAR, MESSAGE("Redo"), "Ctrl+Y", .width = 64, 1}},
    {hand_command_hint, {0}, PRACTISING, {'h'}, {"H", MESSAGE("hint")}, .describe = hand_command_describe_hint,
     .button = {MENU_BAR, MESSAGE("Hint"), "H", .width = 60}},
    {hand_command_start_again, {0}, BY_HAND, {'n'}, {"N", MESSAGE("start again")},
     .button = {MENU_BAR, MESSAGE("Start again"), "N", .width = 102, 2}},
    {window_save_game, {0}, CHALLENGED, .describe = hand_command_describe_hand_in,
     .button = {MENU_BAR, MESSAGE("Save to hand in"), "Ctrl+S", .width = 150, 1, true}},
    {change_by_shuffling, {0}, PRACTISING, .button = {MENU_BAR, MESSAGE("Shuffle"), .width = 78, 7}},

    {change_discs, {.direction = 1}, READY, {'+', '='}, {"+  −", MESSAGE("more or fewer discs")}, .describe = change_describe_discs,
     .button = {MENU_BAR, MESSAGE("Discs"), "− +", WIDGET_STEPPER, .width = 136, 4, true}},
    {change_discs, {.direction = -1}, READY, .keys = {'-'}, .describe = change_describe_discs},
    {change_needles, {.direction = 1}, READY, {']'}, {"]  [", MESSAGE("more or fewer needles")}, .describe = change_describe_needles,
     .button = {MENU_BAR, MESSAGE("Needles"), "[ ]", WIDGET_STEPPER, .width = 148, 5}},
    {change_needles, {.direction = -1}, READY, .keys = {'['}, .describe = change_describe_needles},
    {change_to_next_variant, {.direction = 1}, READY, {'v'}, .help = {"V", MESSAGE("next variant")}, .describe = change_describe_variant},
    {window_open_menu, {.menu = MENU_VARIANT}, READY, .describe = change_describe_variant,
     .button = {MENU_BAR, MESSAGE("Variant"), "V", WIDGET_OPENER, .width = 112, 8}},
    {change_variant, {0}, READY, .describe = change_describe_variants,
     .button = {MENU_VARIANT, "", .choices = VARIANT_COUNT}},
    {change_to_next_algorithm, {.direction = 1}, WATCHING, {'a'}, .help = {"A", MESSAGE("next algorithm")}, .describe = change_describe_algorithm},
    {window_open_menu, {.menu = MENU_ALGORITHM}, WATCHING, .describe = change_describe_algorithm,
     .button = {MENU_BAR, MESSAGE("Algorithm"), "A", WIDGET_OPENER, .width = 136, 9}},
    {change_algorithm, {0}, WATCHING, .describe = change_describe_algorithms,
     .button = {MENU_ALGORITHM, "", .choices = ALGORITHM_COUNT}},
    {change_split, {.direction = 1}, WATCHING, {'>'}, {"<  >", MESSAGE("park fewer or more discs first")}, .describe = change_describe_split,
     .button = {MENU_ALGORITHM, "", "< >", .kind = WIDGET_STEPPER}},
    {change_split, {.direction = -1}, WATCHING, .keys = {'<'}, .describe = change_describe_split},

    {camera_show_all, {0}, IN_VIEW, .describe = camera_describe_way_back,
     .button = {MENU_BAR, MESSAGE("Show all"), "0", .width = 90, 1, true}},
    {change_to_other_puzzle, {0}, WATCHING, {KEY_ENTER}, .describe = change_describe_other_puzzle,
     .button = {MENU_BAR, MESSAGE("Show its puzzle"), "Enter", .width = 136}},
    {change_to_short_way, {0}, WATCHING, {KEY_ENTER}, .describe = change_describe_short_way,
     .button = {MENU_GO, MESSAGE("All in half a minute"), .keys = "Enter"}},
    {hand_command_take_over, {0}, WATCHING, {'p'}, {"P", MESSAGE("play by hand from here")}, .describe = hand_command_describe_take_over,
     .button = {MENU_BAR, MESSAGE("Play yourself"), "P", .width = 120, 1, true}},
    {hand_command_hand_back, {0}, PRACTISING, {'p'}, {"P", MESSAGE("let the solver finish")},
     .button = {MENU_BAR, MESSAGE("Solve from here"), "P", .width = 138, 3, true}},
    {window_open_menu, {.menu = MENU_PANELS}, STAGED, .button = {MENU_BAR, MESSAGE("Explain"), "E, S, K, W, O, I", WIDGET_OPENER, .width = 98, 6}},
    {look_toggle_panel, {.panel = PANEL_EXPLANATION}, STAGED, {'e'}, {"E", MESSAGE("explanation")}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("Why this move"), .keys = "E"}},
    {look_toggle_panel, {.panel = PANEL_GRAPH}, STAGED, {'s'}, {"S", MESSAGE("graph of all positions")}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("Graph of all positions"), .keys = "S"}},
    {look_toggle_panel, {.panel = PANEL_CODE}, STAGED, {'k'}, {"K  W  O", MESSAGE("program; tree of calls; growth")}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("The program"), .keys = "K"}},
    {look_toggle_panel, {.panel = PANEL_TREE}, STAGED, {'w'}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("Tree of calls"), .keys = "W"}},
    {look_toggle_panel, {.panel = PANEL_GROWTH}, STAGED, {'o'}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("How the moves grow"), .keys = "O"}},
    {look_toggle_panel, {.panel = PANEL_DIGITS}, STAGED, {'i'}, {"I  L", MESSAGE("digits; the program’s language")}, .describe = look_describe_panel,
     .button = {MENU_PANELS, MESSAGE("Counting"), .keys = "I"}},
    {look_next_code_language, {0}, STAGED, {'l'}, .describe = look_describe_code_language,
     .button = {MENU_PANELS, "", .keys = "L"}},
    {change_depth, {.direction = 1}, WATCHING, {'d'}, {"D  Shift+D", MESSAGE("one level deeper, or one less")}, .describe = change_describe_depth,
     .button = {MENU_PANELS, MESSAGE("Depth"), "Shift+D, D", .kind = WIDGET_STEPPER}},
    {change_depth, {.direction = -1}, WATCHING, .keys = {KEY_SHIFT_D}, .describe = change_describe_depth},
    {change_tracing, {0}, WATCHING, {'x'}, {"X", MESSAGE("step through every call and return")}, .describe = change_describe_tracing,
     .button = {MENU_PANELS, MESSAGE("Every call and return"), .keys = "X"}},
    {window_open_menu, {.menu = MENU_LESSONS}, ALWAYS, .describe = show_command_describe_lesson_menu,
     .button = {MENU_BAR, MESSAGE("Lessons"), NULL, WIDGET_OPENER, .width = 102, 7}},
    {show_command_choose_lesson, {0}, ALWAYS, .describe = show_command_describe_lessons,
     .button = {MENU_LESSONS, "", .choices = LESSON_COUNT + 1}},
    {window_open_dialog, {.dialog = DIALOG_EDITOR}, SHOWING, .describe = window_describe_dialog,
     .button = {MENU_LESSONS, .label = MESSAGE("Edit this lesson…")}},
    {window_open_dialog, {.dialog = DIALOG_NEW_LESSON}, SHOWING, .describe = window_describe_dialog,
     .button = {MENU_LESSONS, .label = MESSAGE("Write a lesson…")}},
    {window_open_dialog, {.dialog = DIALOG_DRAFTS}, SHOWING, .describe = window_describe_dialog,
     .button = {MENU_LESSONS, .label = MESSAGE("Your drafts…")}},

    {window_open_menu, {.menu = MENU_MAIN}, ALWAYS, .button = {MENU_BAR, MESSAGE("More"), .kind = WIDGET_OPENER, .icon = ICON_MORE, 48}},

    {show_command_toggle_sound, {0}, ALWAYS, {'m'}, {"M", MESSAGE("sound on or off")}, .describe = show_command_describe_sound,
     .button = {MENU_MAIN, MESSAGE("Sound"), .keys = "M"}},
    {window_open_menu, {.menu = MENU_GO}, WATCHING, .button = {MENU_MAIN, MESSAGE("Go"), .kind = WIDGET_OPENER}},
    {window_open_menu, {.menu = MENU_RACE}, WATCHING, .button = {MENU_MAIN, MESSAGE("Race"), .kind = WIDGET_OPENER}},
    {change_race, {0}, WATCHING, .describe = change_describe_races,
     .button = {MENU_RACE, "", .choices = RACE_CHOICES}},
    {window_open_menu, {.menu = MENU_CAMERA}, IN_VIEW, .button = {MENU_MAIN, MESSAGE("Camera"), .kind = WIDGET_OPENER}},
    {camera_show_all, {0}, IN_VIEW, {'0'}, {"0  Z", MESSAGE("show all; follow")}, .describe = camera_describe_showing_all,
     .button = {MENU_CAMERA, MESSAGE("Show all"), .keys = "0"}},
    {camera_toggle_follow, {0}, WATCHING, {'z'}, .describe = camera_describe_follow,
     .button = {MENU_CAMERA, MESSAGE("Follow the moves"), .keys = "Z"}},
    {camera_zoom, {.direction = 1}, IN_VIEW, .describe = camera_describe_zoom,
     .button = {MENU_CAMERA, MESSAGE("Zoom"), .kind = WIDGET_STEPPER}},
    {camera_tilt, {.direction = 1}, IN_VIEW, .describe = camera_describe_tilt,
     .button = {MENU_CAMERA, "", .kind = WIDGET_STEPPER}},
    {camera_focus_smallest, {.direction = 1}, IN_VIEW, .describe = camera_describe_focus,
     .button = {MENU_CAMERA, MESSAGE("Focus on small discs"), .kind = WIDGET_STEPPER}},
    {window_open_menu, {.menu = MENU_PICTURE}, ALWAYS, .button = {MENU_MAIN, MESSAGE("Picture"), .kind = WIDGET_OPENER}},
    {look_next_theme, {0}, ALWAYS, {'t'}, {"T", MESSAGE("dark or light theme")},
     .button = {MENU_PICTURE, MESSAGE("Dark or light"), .keys = "T"}},
    {window_open_menu, {.menu = MENU_MATERIAL}, ALWAYS, .button = {MENU_PICTURE, MESSAGE("Material and light"), .kind = WIDGET_OPENER}},
    {look_choose_material, {0}, ALWAYS, .describe = look_describe_materials,
     .button = {MENU_MATERIAL, "", .choices = MATERIAL_COUNT}},
    {look_toggle_part, {.part = PART_SHADOWS}, ALWAYS, .describe = look_describe_part,
     .button = {MENU_MATERIAL, .label = MESSAGE("Shadows")}},
    {look_toggle_part, {.part = PART_TRAIL}, ALWAYS, .describe = look_describe_part,
     .button = {MENU_MATERIAL, .label = MESSAGE("Trails")}},
    {look_toggle_part, {.part = PART_FINISH}, ALWAYS, .describe = look_describe_part,
     .button = {MENU_MATERIAL, .label = MESSAGE("Light at the finish")}},
    {look_next_columns, {.direction = 1}, ALWAYS, {'c'}, {"C", MESSAGE("next number of columns")},
     .button = {MENU_PICTURE, MESSAGE("Next number of columns"), .keys = "C"}},
    {look_toggle_fast, {0}, ALWAYS, {'f'}, {"F", MESSAGE("fast mode: straight lines")}, .describe = look_describe_fast,
     .button = {MENU_PICTURE, MESSAGE("Fast mode"), .keys = "F"}},
    {window_toggle_fullscreen, {0}, ALWAYS, {KEY_F11}, {"F11", MESSAGE("full screen")}, .describe = window_describe_fullscreen,
     .button = {MENU_PICTURE, MESSAGE("Full screen"), .keys = "F11"}},
    {window_blank, {0}, ALWAYS, {'b', '.'}, {"B  .", MESSAGE("blank the screen")},
     .button = {MENU_PICTURE, MESSAGE("Blank the screen"), .keys = "B"}},

    {window_open_menu, {.menu = MENU_LANGUAGE}, ALWAYS, .button = {MENU_MAIN, MESSAGE("Language"), .kind = WIDGET_OPENER}},
    {look_choose_language, {0}, ALWAYS, .describe = look_describe_languages,
     .button = {MENU_LANGUAGE, "", .choices = MOST_WIDGETS}},

    {hand_command_leave_challenge, {0}, CHALLENGED, .describe = hand_command_describe_leaving,
     .button = {MENU_MAIN, .label = MESSAGE("Leave this challenge")}},
    {hand_command_list_games, {.menu = MENU_GAMES}, IN_VIEW, .button = {MENU_MAIN, MESSAGE("Games"), .kind = WIDGET_OPENER}},
    {hand_command_resume_game, {0}, IN_VIEW, .describe = hand_command_describe_games,
     .button = {MENU_GAMES, "", .choices = GAMES_OFFERED, .width = 460}},

    {window_open_dialog, {.dialog = DIALOG_OPEN}, ALWAYS, .describe = window_describe_dialog,
     .button = {MENU_MAIN, .label = MESSAGE("Open…")}},
    {window_open_dialog, {.dialog = DIALOG_SHARE}, SHOWING, .describe = window_describe_dialog,
     .button = {MENU_MAIN, .label = MESSAGE("Share…")}},
    {window_open_menu, {.menu = MENU_SAVE}, ALWAYS, .button = {MENU_MAIN, MESSAGE("Save"), .kind = WIDGET_OPENER}},
    {window_save_game, {0}, BY_HAND, {WITH_CONTROL + 's'}, {"Ctrl+S", MESSAGE("save the game")},
     .button = {MENU_SAVE, MESSAGE("This game"), .keys = "Ctrl+S"}},
    {window_save_still, {0}, ALWAYS, {KEY_F12}, {"F12", MESSAGE("save a still")}, .button = {MENU_SAVE, MESSAGE("A still"), .keys = "F12"}},
    {window_toggle_video, {0}, READY, .describe = window_describe_video,
     .button = {MENU_SAVE, .label = MESSAGE("A video of this puzzle")}},
    {window_toggle_video, {.is_whole_show = true}, SHOWING, .describe = window_describe_video,
     .button = {MENU_SAVE, .label = MESSAGE("A video of the whole show")}},
    {window_copy_command, {0}, IN_VIEW, {WITH_CONTROL + 'c'}, {"Ctrl+C", MESSAGE("copy this view’s command")}, .describe = window_describe_copy,
     .button = {MENU_SAVE, MESSAGE("Copy the command"), .keys = "Ctrl+C"}},
    {window_toggle_video, {0}, ALWAYS, .describe = window_describe_cancel,
     .button = {MENU_MAIN, MESSAGE("Cancel the video"), .keys = "Esc"}},
    {window_present, {0}, ALWAYS, {KEY_F5}, .help = {"F5", MESSAGE("present; Esc ends that")}},
    {window_present, {0}, ALWAYS, .describe = window_describe_present,
     .button = {MENU_MAIN, MESSAGE("Present"), .keys = "F5"}},
    {window_end_presenting, {0}, ALWAYS, .describe = window_describe_end_presenting,
     .button = {MENU_MAIN, MESSAGE("End presenting"), .keys = "Esc"}},
    {window_toggle_help, {0}, ALWAYS, {'?', KEY_F1}, {"?  F1", MESSAGE("this help")}, .button = {MENU_MAIN, MESSAGE("Help"), .keys = "?"}},
    {window_quit, {0}, ALWAYS, {'q'}, {"Q  Esc", MESSAGE("quit")}, .describe = window_describe_quit,
     .button = {MENU_MAIN, MESSAGE("Quit"), .keys = "Q"}},
    {window_enter_menus, {0}, ALWAYS, {KEY_F10}, .help = {"F10", MESSAGE("the menus, by arrows and Enter")}},
    {window_escape, {0}, ALWAYS, .keys = {KEY_ESCAPE}, .answers_notice = true},
    {window_take_way_out, {0}, ALWAYS, .target = TARGET_NOTICE, .answers_notice = true},
};
// clang-format on
const int COMMAND_COUNT = LENGTH(COMMANDS);

static_assert(LENGTH(COMMANDS) <= MOST_HELP_LINES, "each command may have a line of help");

static bool is_digit(int key)
{
    return key >= '1' && key <= '9';
}

Argument commands_argument_of_key(const Command *command, int key)
{
    return is_digit(key) ? (Argument){.needle = key - '1'} : command->argument;
}

void commands_describe(const Player *player, const Command *command, Argument argument,
                       Description *said)
{
    const Button *button = &command->button;
    said->label =
        phrase("%s", button->label ? translate(player_language(player), button->label) : "");
    said->aside = commands_shows_keys(command, player->settings.is_embedded) ? button->keys : NULL;
    said->icon = button->icon;
    said->is_on = false;
    said->is_absent = !(command->activities & player->activity);
    said->hindrance.text[0] = '\0';
    if (command->describe && !said->is_absent)
        command->describe(player, argument, said);
}

bool commands_run(Player *player, const Command *command, Argument argument)
{
    Description said;
    commands_describe(player, command, argument, &said);
    if (!command->answers_notice)
        notices_pass_over(&player->notices);
    if (*said.hindrance.text)
        player_tell_problem(player, TONE_PLAIN, &said.hindrance);
    if (*said.hindrance.text || said.is_absent)
        return false;
    command->action(player, argument);
    return true;
}

// A command that is hindered still answers, to say why.
const Command *commands_for_key(const Player *player, int key)
{
    int listed = is_digit(key) ? '1' : key;
    for (const Command *command = COMMANDS;
         command < COMMANDS + LENGTH(COMMANDS) && key != KEY_OTHER; command++) {
        if (command->keys[0] != listed && command->keys[1] != listed)
            continue;
        Description said;
        commands_describe(player, command, commands_argument_of_key(command, key), &said);
        if (!said.is_absent || *said.hindrance.text)
            return command;
    }
    return NULL;
}

const Command *commands_for_target(const Player *player, Target target)
{
    for (const Command *command = COMMANDS; command < COMMANDS + LENGTH(COMMANDS); command++)
        if (target != TARGET_NONE && command->target == target &&
            command->activities & player->activity)
            return command;
    return NULL;
}

int commands_help(Activity activity, bool is_embedded, HelpLine *lines)
{
    int count = 0;
    for (int i = 0; i < LENGTH(COMMANDS); i++)
        if (COMMANDS[i].help.keys && (COMMANDS[i].activities & activity) &&
            commands_shows_keys(&COMMANDS[i], is_embedded))
            lines[count++] = COMMANDS[i].help;
    return count;
}
