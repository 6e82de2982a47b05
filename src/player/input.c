// Gives each input to the prompt, a command or the stage.
#include "player/pointer.h"

#include <ctype.h>

static bool run_key(Player *player, int key)
{
    const Command *command = commands_for_key(key, player_activity(player));
    if (command && (command->direction || !player->input.key_is_held))
        command->action(player, command->direction);
    return command != NULL;
}

static void press_key(Player *player, Input input)
{
    InputState *state = &player->input;
    state->key_is_held = input.is_repeat;
    state->key_was_used &= input.is_repeat;
    if (player->prompt.is_open)
        move_prompt_press(&player->prompt, input.key, player_playhead(player), &player->notice);
    else
        state->key_was_used = run_key(player, input.key);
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
        if (ispunct((unsigned char)*text))
            run_key(player, *text);
}

static void press_pointer(Player *player, Point point)
{
    InputState *state = &player->input;
    state->pressed_at = point;
    state->pressed = hotspots_find(&player->hotspots, point);
    const Command *command = commands_for_target(state->pressed.target, player_activity(player));
    if (player->shows_help)
        player->shows_help = false;
    else if (command)
        command->action(player, command->direction);
    else if (player->hand_play)
        pointer_press_on_stage(player, point);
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
        press_pointer(player, input.point);
        break;
    case INPUT_MOVE:
        pointer_move(player, input.point);
        break;
    case INPUT_RELEASE:
        pointer_release(player, input.point);
        break;
    case INPUT_CLOSE:
        player->wishes.quit = true;
        break;
    case INPUT_NONE:
        break;
    }
}
