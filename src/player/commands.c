// The table, and the commands that need only a line or two.
#include "player/commands.h"

#include "base/memory.h"
#include "player/hand_commands.h"
#include "player/pointer.h"
#include "player/scene_change.h"
#include "stage/panels.h"

static void play_or_pause(Player *player, int direction)
{
    (void)direction;
    Playhead *playhead = player_playhead(player);
    if (playhead->course.motion == PLAYHEAD_PLAYING)
        playhead_pause(playhead);
    else
        playhead_play(playhead);
}

static void step(Player *player, int direction)
{
    playhead_step(player_playhead(player), direction);
}

static void seek_tenth(Player *player, int direction)
{
    playhead_seek_tenth(player_playhead(player), direction);
}

static void seek_end(Player *player, int direction)
{
    playhead_seek_end(player_playhead(player), direction);
}

static void change_speed(Player *player, int direction)
{
    if (!playhead_change_speed(player_playhead(player), direction))
        notice_post(&player->notice, TONE_PLAIN,
                    direction > 0 ? "that is the highest speed" : "that is the lowest speed");
}

static void reverse(Player *player, int direction)
{
    (void)direction;
    playhead_reverse(player_playhead(player));
}

static void ask_for_move(Player *player, int direction)
{
    (void)direction;
    player->prompt = (MovePrompt){.is_open = true};
}

static void change_discs(Player *player, int direction)
{
    scene_change_puzzle(player, puzzle_edit_discs, direction);
}

static void change_needles(Player *player, int direction)
{
    scene_change_puzzle(player, puzzle_edit_needles, direction);
}

static void change_variant(Player *player, int direction)
{
    scene_change_puzzle(player, puzzle_edit_variant, direction);
}

static void change_algorithm(Player *player, int direction)
{
    (void)direction;
    scene_change_algorithm(player);
}

static void next_columns(Player *player, int direction)
{
    Scene *scene = player_scene(player);
    int columns = scene->panes[0]->style.columns;
    columns = (columns ? columns : player->hotspots.layout.columns) + direction;
    int most = 0;
    for (int i = 0; i < scene->pane_count; i++)
        most = (int)fmax(most, scene->panes[i]->plan->puzzle.needles - 1);
    for (int i = 0; i < scene->pane_count; i++)
        scene->panes[i]->style.columns = columns <= most ? columns : 1;
}

static void toggle_fast(Player *player, int direction)
{
    (void)direction;
    Scene *scene = player_scene(player);
    bool fast = !scene->panes[0]->style.fast;
    for (int i = 0; i < scene->pane_count; i++)
        scene->panes[i]->style.fast = fast;
}

// Changes between the user's own look and its opposite.
static void next_theme(Player *player, int direction)
{
    (void)direction;
    Look *look = &player_scene(player)->look;
    const Look *own = &player_scene(player)->script->look;
    bool is_own = look->theme == own->theme && look->background == own->background;
    const Theme *opposite =
        theme_opposite(own->background ? &(Theme){.background = own->background} : own->theme);
    look->theme = is_own ? opposite : own->theme;
    look->background = is_own ? 0 : own->background;
}

static void toggle_panel(Player *player, PanelKind kind)
{
    Scene *scene = player_scene(player);
    Look alone = {0};
    alone.panels[kind] = !scene->look.panels[kind];
    Problem problem;
    for (int i = 0; i < scene->pane_count; i++) {
        if (!panels_suit(&alone, &scene->panes[i]->plan->puzzle, "the ", &problem)) {
            notice_post(&player->notice, TONE_BAD, problem.text);
            return;
        }
    }
    scene->look.panels[kind] = alone.panels[kind];
}

static void toggle_explanation(Player *player, int direction)
{
    (void)direction;
    toggle_panel(player, PANEL_EXPLANATION);
}

static void toggle_graph(Player *player, int direction)
{
    (void)direction;
    toggle_panel(player, PANEL_GRAPH);
}

static void toggle_help(Player *player, int direction)
{
    (void)direction;
    player->shows_help = !player->shows_help;
}

static void toggle_fullscreen(Player *player, int direction)
{
    (void)direction;
    player->wishes.fullscreen = !player->wishes.fullscreen;
}

static void save_still(Player *player, int direction)
{
    (void)direction;
    player->wishes.still = true;
}

static void quit(Player *player, int direction)
{
    (void)direction;
    player->wishes.quit = true;
}

static void escape(Player *player, int direction)
{
    HandPlay *play = player->hand_play;
    if (player->shows_help)
        player->shows_help = false;
    else if (player->pending.scene)
        scene_change_cancel(player);
    else if (play && play->hand.view.is_held)
        hand_command_drop(player, NO_NEEDLE);
    else if (notice_is_showing(&player->notice))
        notice_dismiss(&player->notice);
    else if (play && play->offers_return)
        play->offers_return = false;
    else
        quit(player, direction);
}

enum { READY = WATCHING | PLAYING, ALWAYS = READY | WAITING };

static const Command COMMANDS[] = {
    {play_or_pause, 0, WATCHING, {' '}, {"Space", "pause or play"}, .target = TARGET_PLAY_BUTTON},
    {step, -1, WATCHING, {KEY_LEFT}, .help = {"←  →", "one move back or on"}},
    {step, 1, WATCHING, .keys = {KEY_RIGHT}},
    {seek_tenth, -1, WATCHING, {KEY_PAGE_UP}, .help = {"PgUp  PgDn", "a tenth back or on"}},
    {seek_tenth, 1, WATCHING, .keys = {KEY_PAGE_DOWN}},
    {seek_end, -1, WATCHING, {KEY_HOME}, .help = {"Home  End", "the start or the end"}},
    {seek_end, 1, WATCHING, .keys = {KEY_END}},
    {change_speed, 1, WATCHING, {KEY_UP}, .help = {"↑  ↓", "double or halve the speed"}},
    {change_speed, -1, WATCHING, .keys = {KEY_DOWN}},
    {reverse, 0, WATCHING, {'r'}, .help = {"R", "reverse"}},
    {ask_for_move, 0, WATCHING, {'g'}, .help = {"G", "go to a move"}},
    {pointer_grab_timeline, 0, WATCHING, .target = TARGET_TIMELINE},
    {pointer_seek_task, 0, WATCHING, .target = TARGET_TASK},
    {hand_command_take_over, 0, WATCHING, {'p'}, .help = {"P", "play by hand from here"}},

    {hand_command_choose_across,
     -1,
     PLAYING,
     {KEY_LEFT},
     .help = {"←  →  ↑  ↓", "choose a needle"}},
    {hand_command_choose_across, 1, PLAYING, .keys = {KEY_RIGHT}},
    {hand_command_choose_up, 1, PLAYING, .keys = {KEY_UP}},
    {hand_command_choose_up, -1, PLAYING, .keys = {KEY_DOWN}},
    {hand_command_lift_or_drop, 0, PLAYING, {KEY_ENTER}, .help = {"Enter", "lift or drop a disc"}},
    {hand_command_hint, 0, PLAYING, {'h'}, .help = {"H", "hint"}},
    {hand_command_undo, -1, PLAYING, {WITH_CONTROL + 'z'}, .help = {"Ctrl+Z", "undo"}},
    {hand_command_undo, 1, PLAYING, {WITH_CONTROL + 'y'}, .help = {"Ctrl+Y", "redo"}},
    {hand_command_hand_back, 0, PLAYING, {'p'}, .help = {"P", "let the solver finish"}},

    {change_discs, 1, READY, {'+', '='}, .help = {"+  −", "more or fewer discs"}},
    {change_discs, -1, READY, .keys = {'-'}},
    {change_needles, 1, READY, {']'}, .help = {"]  [", "more or fewer needles"}},
    {change_needles, -1, READY, .keys = {'['}},
    {change_variant, 1, READY, {'v'}, .help = {"V", "next variant"}},
    {change_algorithm, 1, WATCHING, {'a'}, .help = {"A", "next algorithm"}},

    {toggle_explanation, 0, ALWAYS, {'e'}, .help = {"E", "explanation"}},
    {toggle_graph, 0, ALWAYS, {'s'}, .help = {"S", "graph of all positions"}},
    {next_columns, 1, ALWAYS, {'c'}, .help = {"C", "next number of columns"}},
    {toggle_fast, 0, ALWAYS, {'f'}, .help = {"F", "fast mode: straight lines"}},
    {next_theme, 0, ALWAYS, {'t'}, .help = {"T", "dark or light theme"}},
    {toggle_fullscreen, 0, ALWAYS, {KEY_F11}, .help = {"F11", "full screen"}},
    {save_still, 0, ALWAYS, {KEY_F12}, .help = {"F12", "save a still"}},
    {toggle_help, 0, ALWAYS, {'?', KEY_F1}, .help = {"?  F1", "this help"}},
    {quit, 0, ALWAYS, {'q'}, .help = {"Q  Esc", "quit"}},
    {escape, 0, ALWAYS, .keys = {KEY_ESCAPE}},
};

static_assert(LENGTH(COMMANDS) <= MOST_HELP_LINES, "each command may have a line of help");

const Command *commands_for_key(int key, Activity activity)
{
    for (const Command *command = COMMANDS; command < COMMANDS + LENGTH(COMMANDS); command++)
        if (key != KEY_OTHER && (command->keys[0] == key || command->keys[1] == key) &&
            (command->activities & activity))
            return command;
    return NULL;
}

const Command *commands_for_target(Target target, Activity activity)
{
    for (const Command *command = COMMANDS; command < COMMANDS + LENGTH(COMMANDS); command++)
        if (target != TARGET_NONE && command->target == target && (command->activities & activity))
            return command;
    return NULL;
}

int commands_help(Activity activity, HelpLine *lines)
{
    int count = 0;
    for (int i = 0; i < LENGTH(COMMANDS); i++)
        if (COMMANDS[i].help.keys && (COMMANDS[i].activities & activity))
            lines[count++] = COMMANDS[i].help;
    return count;
}
