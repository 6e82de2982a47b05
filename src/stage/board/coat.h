// What a disc wears: its colours, the dots of a blue one, and the two faces of a magnet.
#pragma once

#include "drawing/drawing.h"

// A disc's colours, which may be faded.
typedef struct {
    Colour top;
    Colour beneath; // of the lower half, or 0 if the disc is all one colour
    bool is_blue;   // on top. What is blue is also dotted.
    double matte;   // the share of its highlight that it has lost
} Coat;

static inline Coat coat_faded(Coat coat, double opacity)
{
    return (Coat){colour_fade(coat.top, opacity), colour_fade(coat.beneath, opacity), coat.is_blue,
                  coat.matte};
}

static inline double coat_opacity(Colour colour)
{
    return (colour >> 24) / 255.0;
}

// The dark of a hole or a dot in this colour.
Colour coat_hole(Colour colour);

// A row of them round the front of a band, which curves down by `rim`. They suit a disc so thick.
void coat_draw_dots(Drawing *drawing, Rect band, double rim, double thickness, Colour blue);

// A disc whose side is `box`, from 0 to 1 of the way through turning over. While it turns, it has a
// hole so wide. Returns its side, as that is seen in front.
Rect coat_draw_two_faced(Drawing *drawing, Coat coat, Rect box, double rim, double turn,
                         double hole);
