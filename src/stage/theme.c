#include "stage/theme.h"

#include "stage/geometry.h"

const Theme THEMES[THEME_COUNT] = {
    {.name = "dark",
     .background = 0xFF10141F,
     .lane = 0xFF181E2D,
     .panel = 0xFF1A2031,
     .base = 0xFF2F384E,
     .needle = 0xFF4C5774,
     .text = 0xFFEDF0F7,
     .muted = 0xFF98A2BE,
     .faint = 0xFF5A6584,
     .accent = 0xFFFFD166,
     .error = 0xFFFF5C66,
     .success = 0xFF5FDDA0,
     .ink = 0xFF10141F,
     .disc_lightness = 0.77},
    {.name = "light",
     .background = 0xFFF6F7FB,
     .lane = 0xFFEAEDF5,
     .panel = 0xFFFFFFFF,
     .base = 0xFFC9D0E0,
     .needle = 0xFFA3ADC5,
     .text = 0xFF171C2E,
     .muted = 0xFF586382,
     .faint = 0xFF98A2BC,
     .accent = 0xFFBF5408,
     .error = 0xFFD92638,
     .success = 0xFF11844E,
     .ink = 0xFF10141F,
     .disc_lightness = 0.75},
};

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
static Colour from_oklab(double lightness, double a, double b)
{
    double l = cube(lightness + 0.3963377774 * a + 0.2158037573 * b);
    double m = cube(lightness - 0.1055613458 * a - 0.0638541728 * b);
    double s = cube(lightness - 0.0894841775 * a - 1.2914855480 * b);
    return 0xFF000000 | srgb_channel(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s) << 16 |
           srgb_channel(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s) << 8 |
           srgb_channel(-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s);
}

Colour theme_ramp(const Theme *theme, double share)
{
    const double chroma = 0.145;
    double hue = (25 + 280 * share) * M_PI / 180;
    return from_oklab(theme->disc_lightness, chroma * cos(hue), chroma * sin(hue));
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
