// What the keys and the mouse can do. Private to the window.
#pragma once

#include "app/window/animator.h"

// `direction` is 1 or −1 where there is a choice, and otherwise unused.
typedef void Action(Animator *animator, int direction);

// edits.c.
Action change_discs, change_needles, change_variant, change_algorithm;

// changes.c. Starts solving. The result is used at once, or when its search ends. False if it is
// impossible.
bool changes_solve(Animator *animator, const Puzzle *puzzle, const Algorithm *algorithm,
                   Purpose purpose, Problem *problem);
void changes_poll(Animator *animator);
void changes_cancel(Animator *animator);

// Shows another ready playback, at the same speed, in place of the present one.
void changes_adopt(Animator *animator, Playback *playback);
void changes_fit_duration(Animator *animator);

// turn.c: play by hand.
Action turn_toggle, turn_hint, turn_undo, turn_lift_or_drop, turn_choose_across, turn_choose_up;
void turn_begin(Animator *animator);
void turn_end(Animator *animator);
void turn_drop(Animator *animator, int needle);
void turn_take_solution(Animator *animator, Playback *playback, Purpose purpose);

// captions.c.
void captions_update(Animator *animator);
void captions_describe_turn(Turn *turn);

// keys.c and pointer.c.
Action keys_play_or_pause;
void keys_press(Animator *animator, const SDL_Event *event);
void keys_type(Animator *animator, const SDL_Event *event);
int keys_help(Activity activity, HelpLine *lines);
void pointer_press(Animator *animator, const SDL_Event *event);
void pointer_move(Animator *animator, const SDL_Event *event);
void pointer_release(Animator *animator, const SDL_Event *event);

// prompt.c: going to a typed move.
Action prompt_open;
void prompt_press(Animator *animator, SDL_Keycode key);
void prompt_type(Animator *animator, char character);
