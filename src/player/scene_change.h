// Changes to what is on: another puzzle or algorithm, and the turns of the hand and the solver.
// The old scene runs on until the new one is ready, so a change that is impossible, or a search
// that is cancelled, changes nothing.
#pragma once

#include "player/state.h"

// Takes over the plans, as scene_open does.
void scene_change_to(Player *player, Plan *const *plans, Purpose purpose);

// The same for the list that was dropped from `path`.
void scene_change_to_list(Player *player, Plan *const *plans, const char *path);

// A game that was left at this very position goes on.
void scene_change_to_hand_play(Player *player);

// Brings back the last game that was left, with its puzzle.
void scene_change_to_shelved_game(Player *player);

// Shows a hint or hands back to the solver, once the way from the game's position is known.
void scene_change_solve_from_here(Player *player, Purpose purpose);

// Leaves the game, and plays on from where it left the scene's own moves.
void scene_change_rejoin(Player *player);

// Uses the pending scene, if its search has ended.
void scene_change_poll(Player *player);
