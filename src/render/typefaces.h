// Measures and draws a line of text: through SDL_ttf on the desktop, or by the browser.
#pragma once

#include "base/problem.h"
#include "render/canvas.h"

// A user's own font, the built-in ones and those that are installed. For one thread.
typedef struct Fonts Fonts;

// `path` names a font to try before the built-in ones, or is NULL.
Fonts *fonts_new(const char *path, Problem *problem);
void fonts_free(Fonts *fonts);

// The code is borrowed. It chooses among installed fonts that have the same character.
void fonts_set_language(Fonts *fonts, const char *code);

// Whether any font has it, and whether its script can be set as it is written.
bool fonts_have(Fonts *fonts, int32_t character);
bool fonts_can_shape(Fonts *fonts, int32_t character);

// As Unicode has it, by the first letter that has a direction.
bool typefaces_is_right_to_left(const char *text);

int typefaces_width(Fonts *fonts, const char *text, int size, Face face);

// The stencil is blank, as wide as the text, and has no colours yet.
void typefaces_draw(Fonts *fonts, const char *text, int size, Face face, Stencil *stencil);
