// The notes that a scene makes: one for each landing, lower for a larger disc, and a last chord.
// Of the landings in each tenth of a second, only the largest disc's sounds.
#pragma once

#include "show/scene.h"
#include "sound/mixer.h"

enum { MOST_NOTES = 96 };

// Any beyond the limit are passed over.
typedef struct {
    Note items[MOST_NOTES];
    int count;
} Notes;

// Adds those from `from` up to `to` on the clock of the playhead's course, timed from `from`.
void notes_add_between(Notes *notes, const Scene *scene, double from, double to);

// For a move by hand, at once.
void notes_add_move(Notes *notes, Move move, int discs, bool is_finish);

// Moves the notes to a mixer, on whose clock their times count from `start`.
void notes_hand_over(Notes *notes, Mixer *mixer, double start);
