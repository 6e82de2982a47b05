// A position as text. It lists each piece's needle from the largest down, as in ACBB. A dot after a
// letter marks a piece that is blue on top, and of a pair on one needle the first lies beneath.
#pragma once

#include "base/problem.h"
#include "puzzle/position.h"

enum { POSITION_TEXT_SIZE = 3 * MAX_PIECES + 1 }; // a Greek letter takes two bytes

// Writes the position and a terminator, and returns a pointer to the terminator.
char *position_text_write(char *out, const Position *position);

// Discs `high` down to `low` in about `most_letters` characters: in full if they fit, else with
// runs as powers (CB⁶³), else with the middle left out as well.
Phrase position_text_short(const Position *position, int low, int high, int most_letters);

// Knows nothing of the puzzle, so each letter counts as a disc, on whatever needle it names.
bool position_text_parse(Position *position, const char *text, Problem *problem);
