// Turns views into pixels, for the window and the recorder alike. It repaints only what changed.
#pragma once

#include "render/damage.h"
#include "render/lettering.h"
#include "stage/view.h"

typedef struct {
    Lettering *lettering;
    Scene scene;
    Hotspots hotspots;
    Canvas canvas;
    Damage damage; // its regions are what the last frame repainted
} Painter;

bool painter_init(Painter *painter, Problem *problem);
void painter_destroy(Painter *painter);

// Composes the view's scene and brings the canvas up to date with it.
void painter_paint(Painter *painter, const View *view);
