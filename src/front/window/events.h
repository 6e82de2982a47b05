#pragma once

#include "player/input.h"

#include <SDL_events.h>

// What an event means to the player, often nothing. The input borrows from the event.
Input events_translate(const SDL_Event *event, PictureSize size);
