// Puzzles in words.
#pragma once

#include "stage/view.h"

enum { MOST_DETAIL = 3 };

// The goal, the method and the length. `detail` runs from 0, the shortest.
Phrase facts_of_puzzle(const PaneView *pane, int detail);

// What a race's puzzles share, and what sets each apart.
Phrase facts_in_common(const View *view);
Phrase facts_of_pane(const View *view, const PaneView *pane);
