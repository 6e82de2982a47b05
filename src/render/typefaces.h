// Measures and draws a line of text: through SDL_ttf on the desktop, or by the browser.
#pragma once

#include "render/canvas.h"

// The built-in fonts and a user's own. For one thread.
typedef struct Fonts Fonts;

// `path` names a font to try before the built-in ones, or is NULL.
Fonts *fonts_new(const char *path, Problem *problem);
void fonts_free(Fonts *fonts);

// Whether any font has it.
bool fonts_have(Fonts *fonts, int32_t character);

int typefaces_width(Fonts *fonts, const char *text, int size, Face face);

// The stencil is blank, and as wide as the text.
void typefaces_draw(Fonts *fonts, const char *text, int size, Face face, Stencil *stencil);
