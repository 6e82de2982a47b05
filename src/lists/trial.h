#pragma once

#include "lists/reading.h"
#include "lists/selection.h"

// Finds the puzzle that some moves are meant for, and plays them on it. This fills a fresh
// reading, but for its source and skipped lines. Destroy that either way.
bool trial_play(Reading *reading, const Selection *moves, const ListRequest *request,
                Problem *problem);
