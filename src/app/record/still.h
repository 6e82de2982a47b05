#pragma once

#include "app/record/draft.h"
#include "render/canvas.h"

// Writes the canvas to the draft as a PNG, and keeps it under its target's name.
bool still_save(const Canvas *canvas, Draft *draft, Problem *problem);

// Saves it in the current folder as hanoi-001.png, or the next free number, and says where.
bool still_save_numbered(const Canvas *canvas, char path[PATH_MAX], Problem *problem);
