// What several groups ask of a picture.
#pragma once

#include "render/painter.h"

// By more than `slack` pixels each way.
bool overlap_by(Rect a, Rect b, double slack);
bool lies_within(Rect inner, Rect outer, double slack);

// No text leaves the picture, and none overlaps another by more than `slack`.
void expect_texts_apart(const Drawing *drawing, double slack, const char *what);

bool have_same_pixels(const Painter *a, const Painter *b);
