#pragma once

#include "platform/draft.h"
#include "render/canvas.h"

#include <limits.h>

// Writes the canvas to the draft as a PNG, and keeps it as `name`.
bool still_save(const Canvas *canvas, Draft *draft, const char *name, Problem *problem);

// Saves it in the current folder as hanoi-001.png, or the next free number, and says where.
bool still_save_numbered(const Canvas *canvas, char path[PATH_MAX], Problem *problem);
