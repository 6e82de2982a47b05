// The code panel: the algorithm's program with its live line lit, and the calls under way.
#pragma once

#include "stage/draw_context.h"

// False if it does not fit.
bool code_draw(const DrawContext *context, Rect area);

// Of an area in which its lines are of a size to be read.
double code_least_width(const DrawContext *context);
