#pragma once

#include "drawing/colour.h"

typedef struct {
    const char *name;
    Colour background, lane, panel;
    Colour base, needle;
    Colour text, muted, faint;
    Colour accent, error, success;
    Colour ink;            // on discs
    double disc_lightness; // in OKLab
} Theme;

enum { THEME_COUNT = 2 };
extern const Theme THEMES[THEME_COUNT];

// The disc ramp from red at 0 to violet at 1, in steps that look even.
Colour theme_ramp(const Theme *theme, double share);
