// Files compiled into the program, so that it runs from anywhere.
#pragma once

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile MEDIUM_FONT;
extern const EmbeddedFile SEMIBOLD_FONT;
extern const EmbeddedFile CODE_FONT;
extern const EmbeddedFile ICON_PNG;
