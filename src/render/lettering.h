// Text through SDL_ttf, with the fonts and the rendered lines kept for reuse. For one thread.
#pragma once

#include "base/phrase.h"
#include "render/canvas.h"

typedef struct Lettering Lettering;

Lettering *lettering_new(Problem *problem);
void lettering_free(Lettering *lettering);

TextRuler lettering_ruler(Lettering *lettering);

// Valid until the next call on `lettering`. It is empty if SDL_ttf could not set the text.
const Stencil *lettering_stencil(Lettering *lettering, const char *text, int size, bool bold);
