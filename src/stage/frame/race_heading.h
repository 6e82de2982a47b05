// What stands above each pane of a race: what sets it apart, and its count of moves.
#pragma once

#include "stage/draw_context.h"

// How much of a pane's height it takes.
double race_heading_height(const DrawContext *context, double pane_height);
void race_heading_draw(const DrawContext *context, Rect area);
