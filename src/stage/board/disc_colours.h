// The colour and the opacity that each disc has in a frame.
#pragma once

#include "stage/board/solids.h"

// Each disc's colour, worked out once for a frame.
typedef struct {
    DiscKind kind;
    Colour of[2][MAX_DISCS + 1]; // by whether it is blue, and then by disc
    double lifting, aloft; // the opacity of a moving disc where it rests, and well away from there
    double matte;          // of its coat, well away from there
} Palette;

void disc_colours_fill(const DrawContext *context, Palette *palette);

// The coat of a moving disc. `freedom` runs from 0 where it rests to 1 well away from there.
Coat disc_colours_aloft(const Palette *palette, Coat coat, double freedom);

// The colour that stands for a size, and that plain discs have.
Colour disc_colours_of(const DrawContext *context, int disc);

// In full strength, and then as the palette has them.
Coat disc_colours_coat(const DrawContext *context, int disc, bool is_blue);
Coat disc_colours_resting(const Palette *palette, int disc, bool is_blue);
