// A saved game is plain text output under one comment line that holds its puzzle.
#pragma once

#include "puzzle/game.h"
#include "puzzle/request.h"

#include <stdio.h>

// The moves that stand. Needles go by their letters, whatever the user calls them.
void saved_game_write(FILE *file, const Game *game);

// Whether `line` is such a comment. If so, it fills what the request leaves open.
bool saved_game_read_puzzle(const char *line, Request *request);
