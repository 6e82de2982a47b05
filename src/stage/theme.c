#include "stage/theme.h"

#include "drawing/geometry.h"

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

Colour theme_ramp(const Theme *theme, double share)
{
    const double chroma = 0.145;
    double hue = (25 + 280 * share) * M_PI / 180;
    return colour_from_oklab(theme->disc_lightness, chroma * cos(hue), chroma * sin(hue));
}
