// A race's puzzles in words: what they share, and what sets each apart.
#pragma once

#include "stage/view.h"

Phrase facts_in_common(const View *view);
Phrase facts_of_pane(const View *view, const PaneView *pane);
