// The table of panels, which stand beside a stage or beneath it.
#pragma once

#include "stage/page.h"

// Whether the look's panels can show the puzzle.
bool panels_suit(const Look *look, const Puzzle *puzzle, Problem *problem);

// What the panels leave of a pane's area for its stage.
Rect panels_leave(const Page *page, Rect area);

void panels_draw(const Page *page, Rect area);
