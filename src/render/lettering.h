// Text through SDL_ttf, with the rendered lines kept for reuse. For one thread.
#pragma once

#include "base/embedded.h"
#include "base/phrase.h"
#include "render/canvas.h"

typedef struct Lettering Lettering;

// `font_path` names a font to try before the built-in one, or is NULL.
Lettering *lettering_new(const char *font_path, Problem *problem);
void lettering_free(Lettering *lettering);

TextRuler lettering_ruler(Lettering *lettering);

// Whether the fonts have every character of a user's text, which `flag` gave. It may be NULL.
bool lettering_can_set(Lettering *lettering, const char *flag, const char *text, Problem *problem);

// Valid until the next call on `lettering`.
const Stencil *lettering_stencil(Lettering *lettering, const char *text, int size, Face face);

// Moves `*text` past the characters that one font sets, and returns that font's file.
const EmbeddedFile *lettering_next_run(Lettering *lettering, const char **text, Face face);
