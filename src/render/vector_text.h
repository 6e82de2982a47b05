// Sets a drawing's text through Cairo, shaped by HarfBuzz as SDL_ttf shapes it.
#pragma once

#include "render/lettering.h"

#include <cairo.h>

typedef struct VectorFace VectorFace;

// The faces that have been used so far. A zeroed one has none.
typedef struct {
    VectorFace *faces;
    size_t count, capacity;
} Typesetter;

void typesetter_destroy(Typesetter *typesetter);

// In the colour that is set.
void typesetter_show(Typesetter *typesetter, cairo_t *cairo, Lettering *lettering,
                     const Shape *shape, const char *text);
