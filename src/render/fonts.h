// The desktop's font files, opened through SDL_ttf at each size that is asked for.
#pragma once

#include "base/embedded.h"
#include "render/typefaces.h"

#include <SDL_ttf.h>

// Moves `*text` past the characters that one font sets, and returns that font's file, which lasts
// as long as `fonts`.
const EmbeddedFile *fonts_next_run(Fonts *fonts, const char **text, Face face);

// One of those at a size. It stays valid while at least two more are asked for.
TTF_Font *fonts_open(Fonts *fonts, const EmbeddedFile *file, int size);
