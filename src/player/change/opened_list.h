// The change that a move list or a saved game asks for, when it is opened or dropped.
#pragma once

#include "player/state.h"

// A saved game is resumed. Any other list is replayed, on the puzzle that has been chosen or else
// on its own. A refusal becomes a notice.
void opened_list_bring_on(Player *player, const char *path);

// For a list that has turned out to solve another puzzle.
void opened_list_show_its_puzzle(Player *player);
