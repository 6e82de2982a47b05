// The kinds of file that --record writes.
#pragma once

#include "render/frame.h"

typedef struct {
    const char *ending;
    int width, height, fps; // defaults
    FrameLayout layout;
    bool has_alpha;
    bool has_palette;

    const char *encoder; // ffmpeg's name for it; NULL for a still
    // Further output arguments, parted by spaces. They are ours: no user's text is ever among them.
    const char *arguments;
    const char *opaque_arguments, *alpha_arguments;
} Format;

// By a path's ending, in any letter case. NULL if there is none.
const Format *format_for(const char *path);
