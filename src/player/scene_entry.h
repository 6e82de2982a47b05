// Comes into a scene of the show, or into another show.
#pragma once

#include "player/state.h"

// Opens the scene afresh, and dissolves into it.
void scene_entry_go_to(Player *player, int index, Arrival arrival);

// Starts the scene that has been opened, if it is ready by now.
void scene_entry_poll(Player *player);

// Pauses at a share of the whole show's timeline.
void scene_entry_seek(Player *player, double share);
