// Arithmetic on premultiplied 0xAARRGGBB pixels.
#pragma once

#include "drawing/colour.h"

// All four channels times amount / 255, two at a time.
static inline uint32_t pixel_scaled(uint32_t pixel, uint32_t amount)
{
    uint32_t red_blue = (pixel & 0x00FF00FF) * amount + 0x00800080;
    uint32_t alpha_green = (pixel >> 8 & 0x00FF00FF) * amount + 0x00800080;
    red_blue = (red_blue + (red_blue >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
    alpha_green = (alpha_green + (alpha_green >> 8 & 0x00FF00FF)) & 0xFF00FF00;
    return red_blue | alpha_green;
}

static inline uint32_t pixel_of(Colour colour)
{
    return pixel_scaled(colour | BLACK, colour >> 24);
}

// `amount` is the share of `to`, out of 255.
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t amount)
{
    return from - pixel_scaled(from, amount) + pixel_scaled(to, amount);
}

static inline void pixel_blend(uint32_t *pixel, uint32_t ink)
{
    *pixel = ink + pixel_scaled(*pixel, 255 - (ink >> 24));
}

// Blends in lanes of 16 bits, which compilers turn into a few vector instructions.
static inline void pixel_fill(uint32_t *row, int from, int to, uint32_t ink)
{
    uint16_t clear = 255 - (ink >> 24);
    if (clear == 0) {
        for (int x = from; x < to; x++)
            row[x] = ink;
    } else if (ink != 0) {
        uint8_t *bytes = (uint8_t *)row;
        for (int i = 4 * from; i < 4 * to; i++)
            bytes[i] = (uint8_t)((uint16_t)(bytes[i] * clear + 127) / 255);
        for (int x = from; x < to; x++)
            row[x] += ink;
    }
}
