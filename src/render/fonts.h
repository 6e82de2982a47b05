// The built-in fonts and a user's own, opened at each size that is asked for. For one thread.
#pragma once

#include "base/phrase.h"

#include <SDL_ttf.h>
#include <stdint.h>

typedef struct Fonts Fonts;

// `path` names a font to try before the built-in ones, or is NULL.
Fonts *fonts_new(const char *path, Problem *problem);
void fonts_free(Fonts *fonts);

// The font for a character. It stays valid while at least two more are asked for.
TTF_Font *fonts_for(Fonts *fonts, int32_t character, int size, bool bold);

// Whether any font has it.
bool fonts_have(Fonts *fonts, int32_t character);
