// Gives each input to the prompt, a command, a widget or the stage.
#include "player/change/opened_list.h"
#include "player/input/menu_keys.h"
#include "player/input/move_prompt.h"
#include "player/input/pointer.h"
#include "player/input/stage_gestures.h"
#include "player/input/widgets.h"

#include <ctype.h>

// False if nothing answers to it now.
static bool run_target(Player *player, Target target, Argument argument)
{
    const Command *command = commands_for_target(player, target);
    if (command)
        commands_run(player, command, argument);
    return command != NULL;
}

// While the screen is blank, any command only brings it back.
static bool run_key(Player *player, int key)
{
    player->input.is_repeating = player->input.key_is_held;
    const Command *command = commands_for_key(player, key);
    if (!command || (!command->argument.direction && player->input.key_is_held))
        return command != NULL;
    if (player->is_blank && key != 'q')
        player->is_blank = false;
    else
        commands_run(player, command, commands_argument_of_key(command, key));
    return true;
}

static void press_in_prompt(Player *player, int key)
{
    if (key == KEY_BACKSPACE)
        move_prompt_rub_out(&player->prompt);
    if (key == KEY_ENTER)
        run_target(player, TARGET_ANSWER, (Argument){.text = player->prompt.typed.text});
    if (key == KEY_ENTER || key == KEY_ESCAPE)
        player->prompt.is_open = false;
}

static void press_key(Player *player, Input input)
{
    InputState *state = &player->input;
    state->key_is_held = input.is_repeat;
    state->key_was_used &= input.is_repeat;
    if (player->prompt.is_open)
        press_in_prompt(player, input.key);
    else
        state->key_was_used = menu_keys_press(player, input.key) || run_key(player, input.key);
}

static void type_text(Player *player, const char *text)
{
    if (player->input.key_was_used)
        return;
    if (player->prompt.is_open) {
        move_prompt_type(&player->prompt, text);
        return;
    }
    for (; *text; text++)
        if (ispunct((unsigned char)*text) || isdigit((unsigned char)*text))
            run_key(player, *text);
}

// A press may put another button in its own place in the bar, which the second half of a double
// click must not find.
static bool is_stray_click(const Player *player, Input input, Hotspot under)
{
    const InputState *state = &player->input;
    return input.is_repeat && rect_contains(player->hotspots.bar, state->pressed_at) &&
           point_distance(input.point, state->pressed_at) < STEADY_HAND &&
           (under.target != TARGET_WIDGET || under.value != state->pressed.value);
}

static void press_pointer(Player *player, Input input)
{
    InputState *state = &player->input;
    Hotspot under = hotspots_find(&player->hotspots, input.point);
    if (is_stray_click(player, input, under))
        return;
    state->pressed_at = input.point;
    state->pressed = under;
    state->grip = GRIP_NONE;
    state->key_is_held = false;
    player->prompt.is_open = false;
    Argument argument = {.spot = under,
                         .share = pointer_share_at(player->hotspots.track, input.point)};
    if (player->shows_help || player->is_blank)
        player->shows_help = player->is_blank = false;
    else if (under.target == TARGET_WIDGET)
        widgets_hold(player, (WidgetPart){under.value, under.side});
    else if (player->menu != MENU_NONE)
        player->menu = MENU_NONE;
    else if (!run_target(player, under.target, argument))
        pointer_press_on_stage(player, input.point);
}

// A presenter's mouse may be jogged, so then it takes a press to bring the controls back, and one
// that does not point at something.
static void use_pointer(Player *player, Input input)
{
    InputState *state = &player->input;
    Point before = state->pointer;
    state->pointer = input.point;
    state->hovers = !input.is_finger;
    state->still_seconds = 0;
    player->lit_row = 0;
    bool are_at_hand = !player->presenting.is_on || player->controls_fading < 1;
    if (input.kind == INPUT_PRESS ? !stage_gestures_point_at_thing(player, input.point)
                                  : input.kind == INPUT_MOVE && are_at_hand)
        state->idle_seconds = 0;
    if (input.kind == INPUT_PRESS)
        press_pointer(player, input);
    else if (input.kind == INPUT_MOVE)
        pointer_move(player, before, input.point);
    else
        pointer_release(player, input.point);
}

// Its own front end repeats it.
static void press_outside_widget(Player *player, Input input)
{
    pointer_cancel(player);
    player->input.idle_seconds = 0;
    player->input.is_repeating = input.is_repeat;
    widgets_press(player, input.widget);
}

static void use_outside_target(Player *player, Input input)
{
    player->input.idle_seconds = 0;
    player->menu = MENU_NONE;
    player->is_blank = false;
    run_target(player, input.target,
               (Argument){.needle = input.needle, .share = input.share, .text = input.text});
}

bool player_has_use_for_key(const Player *player, int key)
{
    return player->prompt.is_open || commands_for_key(player, key);
}

void player_handle(Player *player, Input input)
{
    switch (input.kind) {
    case INPUT_KEY:
        press_key(player, input);
        break;
    case INPUT_TEXT:
        type_text(player, input.text);
        break;
    case INPUT_PRESS:
    case INPUT_MOVE:
    case INPUT_RELEASE:
        use_pointer(player, input);
        break;
    case INPUT_ZOOM:
        pointer_zoom(player, input);
        break;
    case INPUT_CANCEL:
        pointer_cancel(player);
        break;
    case INPUT_WIDGET:
        press_outside_widget(player, input);
        break;
    case INPUT_TARGET:
        use_outside_target(player, input);
        break;
    case INPUT_LEAVE:
        player->input.hovers = false;
        break;
    case INPUT_FILE:
        opened_list_bring_on(player, input.text);
        break;
    case INPUT_CLOSE:
        player->has_quit = true;
        break;
    case INPUT_NONE:
        break;
    }
    player->input.is_repeating = false;
}
