// The algorithms that follow a rule: a sentence for this move, and a diagram.
#pragma once

#include "stage/draw_context.h"

void explain_rule(const DrawContext *context, Rect room);
