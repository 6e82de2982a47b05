#pragma once

#include "app/record/draft.h"
#include "render/canvas.h"

// Writes the canvas to the draft as a PNG, and keeps it under its target's name.
bool still_save(const Canvas *canvas, Draft *draft, Problem *problem);
