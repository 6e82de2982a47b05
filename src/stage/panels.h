// The table of panels, which stand beside a stage or beneath it.
#pragma once

#include "stage/page.h"

// Whether the look's panels can show the puzzle.
// `lead` goes before a panel's name in the problem: "--" or "the ".
bool panels_suit(const Look *look, const Puzzle *puzzle, const char *lead, Problem *problem);

// What the panels leave of a pane's area for its stage.
Rect panels_leave(const Page *page, Rect area);

void panels_draw(const Page *page, Rect area);
