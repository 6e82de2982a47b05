// Plans the scene that a change of puzzle, algorithm, race or list asks for.
#pragma once

#include "player/puzzle_edits.h"
#include "player/state.h"

// These change every pane, or post a notice.
void puzzle_change_by_edit(Player *player, PuzzleEdit *edit, int direction);
void puzzle_change_algorithm(Player *player, const Algorithm *algorithm); // NULL for the next

// False for a replay, which keeps its puzzle.
bool puzzle_change_is_allowed(const Player *player, Problem *problem);

// Adds a pane that is the last one edited, or with NULL leaves only the first.
void puzzle_change_race(Player *player, PuzzleEdit *edit);

void puzzle_change_to_replay(Player *player, const char *path);
