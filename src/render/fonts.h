// The built-in fonts and a user's own, opened at each size that is asked for. For one thread.
#pragma once

#include "base/embedded.h"
#include "base/phrase.h"
#include "drawing/drawing.h"

#include <SDL_ttf.h>
#include <stdint.h>

typedef struct Fonts Fonts;

// `path` names a font to try before the built-in ones, or is NULL.
Fonts *fonts_new(const char *path, Problem *problem);
void fonts_free(Fonts *fonts);

// Whether any font has it.
bool fonts_have(Fonts *fonts, int32_t character);

// The file of the font for a character. It lasts as long as `fonts`.
const EmbeddedFile *fonts_file_for(Fonts *fonts, int32_t character, Face face);

// One of those at a size. It stays valid while at least two more are asked for.
TTF_Font *fonts_open(Fonts *fonts, const EmbeddedFile *file, int size);
