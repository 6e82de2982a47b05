#pragma once

#include <stdint.h>

// 0xAARRGGBB in sRGB, not premultiplied.
typedef uint32_t Colour;

Colour colour_mix(Colour from, Colour to, double share);
Colour colour_fade(Colour colour, double opacity);
Colour colour_from_oklab(double lightness, double a, double b);
