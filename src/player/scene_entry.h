// Comes into a scene of the show, or into another show.
#pragma once

#include "player/player.h"

// Opens the scene afresh, and dissolves into it.
void scene_entry_go_to(Player *player, int index, Arrival arrival);

// Starts the scene that has been opened, if it is ready by now.
void scene_entry_poll(Player *player);

// Pauses at a share of the whole show's timeline.
void scene_entry_seek(Player *player, double share);

// Takes over a ready show, and closes the old one. With `stays` it is the same page saved again, so
// the scene and the place in it are kept.
void scene_entry_take_show(Player *player, Show *show, bool stays);
