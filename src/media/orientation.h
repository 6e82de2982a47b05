// A phone stores a photograph as its sensor saw it, and notes which way is up.
#pragma once

#include <stddef.h>
#include <stdint.h>

// From 1 to 8, as Exif numbers them. It is 1 for a file that is no JPEG, or that does not say.
int orientation_of(const uint8_t *file, size_t size);

// Turns RGBA pixels upright. They may move to new memory.
uint8_t *orientation_apply(int orientation, uint8_t *pixels, int *width, int *height);
