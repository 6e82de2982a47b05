// What the window and the recorder both need to paint a script's views.
#pragma once

#include "render/painter.h"
#include "show/script.h"

typedef struct {
    Painter painter;
    Drawing drawing;
} Studio;

// False if the script's font cannot be read, or no font has a character of its words.
bool studio_open(Studio *studio, const Script *script, Problem *problem);
void studio_close(Studio *studio);

void studio_paint(Studio *studio, const View *view, Hotspots *hotspots);
