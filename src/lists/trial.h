// Plays a selection of moves on the puzzle that the request and the moves settle between them.
#pragma once

#include "lists/reading.h"
#include "lists/selection.h"

// Plays the moves into an empty reading, which learns nothing of their text. Destroy it either way.
bool trial_play(Reading *reading, const Selection *moves, const Style *style,
                const ListRequest *request, Problem *problem);
