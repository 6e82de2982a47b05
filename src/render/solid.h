#pragma once

#include "render/canvas.h"

// Paints a SHAPE_SOLID, as the functions of canvas.h paint theirs.
void solid_paint(const Canvas *canvas, Region clip, const Shape *shape);
