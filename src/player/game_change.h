// The life of a game by hand: it begins, is left on a shelf, and is taken up again.
#pragma once

#include "player/state.h"

// Says whether the shelved game was left at this very position.
bool game_change_begin(Player *player);

// A game begins, with any replayed list as its history.
void game_change_resume(Player *player);

// The game is shelved.
void game_change_end(Player *player);

// Plays the shelved game, whose puzzle is on.
void game_change_unshelve(Player *player);

// Goes on with the shelved game if the present one is of its puzzle, and otherwise forgets it.
void game_change_continue(Player *player);
void game_change_forget(Player *player);
