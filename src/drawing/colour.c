#include "drawing/colour.h"

#include "drawing/geometry.h"

static Colour srgb_channel(double linear)
{
    linear = clamp(linear, 0, 1);
    double encoded = linear < 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
    return (Colour)(255 * encoded + 0.5);
}

static double cube(double value)
{
    return value * value * value;
}

// The constants are those of Björn Ottosson's OKLab colour space.
Colour colour_from_oklab(double lightness, double a, double b)
{
    double l = cube(lightness + 0.3963377774 * a + 0.2158037573 * b);
    double m = cube(lightness - 0.1055613458 * a - 0.0638541728 * b);
    double s = cube(lightness - 0.0894841775 * a - 1.2914855480 * b);
    return 0xFF000000 | srgb_channel(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s) << 16 |
           srgb_channel(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s) << 8 |
           srgb_channel(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
}

Colour colour_mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
        mixed |= (Colour)(channel + 0.5) << shift;
    }
    return mixed;
}

Colour colour_fade(Colour colour, double opacity)
{
    return colour_mix(colour & 0x00FFFFFF, colour, opacity);
}
