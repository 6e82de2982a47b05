// Lines of text, measured, drawn and kept for reuse. For one thread.
#pragma once

#include "base/problem.h"
#include "render/canvas.h"
#include "render/typefaces.h"

typedef struct Lettering Lettering;

// `font_path` names a font to try before the built-in one, or is NULL.
Lettering *lettering_new(const char *font_path, Problem *problem);
void lettering_free(Lettering *lettering); // which may be NULL

// As fonts_set_language().
void lettering_set_language(Lettering *lettering, const char *code);

TextRuler lettering_ruler(Lettering *lettering);

// Whether the fonts have every character of a user's text, which `flag` gave. It may be NULL.
bool lettering_can_set(Lettering *lettering, const char *flag, const char *text, Problem *problem);

// Valid until the next call on `lettering`.
const Stencil *lettering_stencil(Lettering *lettering, const char *text, int size, Face face);

Fonts *lettering_fonts(const Lettering *lettering);
