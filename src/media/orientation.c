#include "media/orientation.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { EXIF_SEGMENT = 0xE1, START_OF_PIXELS = 0xDA, ORIENTATION_TAG = 0x0112, ENTRY_SIZE = 12 };

// Exif is a TIFF file, which starts with MM or II for the order of its bytes. Beyond its end all is
// 0.
static uint32_t number_at(const uint8_t *tiff, size_t size, uint64_t at, int bytes)
{
    uint32_t number = 0;
    for (int i = 0; i < bytes && at + (uint64_t)bytes <= size; i++)
        number = number << 8 | tiff[at + (uint64_t)(*tiff == 'M' ? i : bytes - 1 - i)];
    return number;
}

static int orientation_in(const uint8_t *tiff, size_t size)
{
    uint64_t directory = number_at(tiff, size, 4, 4);
    for (uint32_t i = 0; i < number_at(tiff, size, directory, 2); i++) {
        uint64_t entry = directory + 2 + (uint64_t)i * ENTRY_SIZE;
        uint32_t value = number_at(tiff, size, entry + 8, 2);
        if (number_at(tiff, size, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
    }
    return 1;
}

int orientation_of(const uint8_t *file, size_t size)
{
    enum { HEAD = 10 }; // bytes of a segment's marker, its length and "Exif"
    for (size_t at = 2; at + HEAD <= size && file[at] == 0xFF && file[at + 1] != START_OF_PIXELS;
         at += 2 + (size_t)(file[at + 2] << 8 | file[at + 3]))
        if (file[at + 1] == EXIF_SEGMENT && memcmp(file + at + 4, "Exif", sizeof "Exif") == 0)
            return orientation_in(file + at + HEAD, size - at - HEAD);
    return 1;
}

uint8_t *orientation_apply(int orientation, uint8_t *pixels, int *width, int *height)
{
    if (orientation == 1)
        return pixels;
    bool swaps = orientation > 4;
    bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    size_t w = (size_t)*width;
    size_t h = (size_t)*height;
    uint8_t *upright = memory_new(w * h, 4);
    for (size_t y = 0; y < h; y++) {
        for (size_t x = 0; x < w; x++) {
            size_t across = flips_x ? w - 1 - x : x;
            size_t down = flips_y ? h - 1 - y : y;
            memcpy(upright + 4 * (swaps ? across * h + down : down * w + across),
                   pixels + 4 * (y * w + x), 4);
        }
    }
    free(pixels);
    *width = (int)(swaps ? h : w);
    *height = (int)(swaps ? w : h);
    return upright;
}
