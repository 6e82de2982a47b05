#include "render/frame.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    int red, green, blue;
} Rgb;

void frame_init(Frame *frame, FrameLayout layout, int width, int height)
{
    static const size_t HALF_BYTES_PER_PIXEL[] = {
        [FRAME_RGBA] = 8, [FRAME_YUV] = 3, [FRAME_YUVA] = 5};
    size_t size = (size_t)width * (size_t)height * HALF_BYTES_PER_PIXEL[layout] / 2;
    *frame = (Frame){layout, width, height, memory_new(size, 1), size};
}

void frame_destroy(Frame *frame)
{
    free(frame->bytes);
}

static Rgb rgb_of(Colour colour)
{
    return (Rgb){(int)(colour >> 16 & 0xFF), (int)(colour >> 8 & 0xFF), (int)(colour & 0xFF)};
}

// A row of the BT.709 matrix, in 1/65536ths.
static uint8_t weighted(Rgb rgb, int red, int green, int blue, int offset)
{
    return (
        uint8_t)((red * rgb.red + green * rgb.green + blue * rgb.blue + offset * 65536 + 32768) >>
                 16);
}

// The mean of premultiplied pixels, in which clear ones have no say in the colour.
static uint32_t mean_of_four(const uint32_t *pixel)
{
    uint32_t red_blue = 0x00020002;
    uint32_t alpha_green = 0x00020002;
    for (int i = 0; i < 4; i++) {
        red_blue += pixel[i] & 0x00FF00FF;
        alpha_green += pixel[i] >> 8 & 0x00FF00FF;
    }
    return (red_blue >> 2 & 0x00FF00FF) | (alpha_green << 6 & 0xFF00FF00);
}

// A clear pixel takes its block's colour, so that lossy coding leaves no dark fringe.
static void convert_block(Frame *frame, const Canvas *canvas, int x, int y)
{
    size_t width = (size_t)frame->width;
    size_t area = width * (size_t)frame->height;
    size_t first = (size_t)y * width + (size_t)x;
    const size_t at[4] = {first, first + 1, first + width, first + width + 1};
    uint32_t pixel[4];
    for (int i = 0; i < 4; i++)
        pixel[i] = canvas->pixels[at[i]];
    Rgb mean = rgb_of(canvas_straight_colour(mean_of_four(pixel)));
    for (int i = 0; i < 4; i++) {
        Rgb own = pixel[i] >> 24 ? rgb_of(canvas_straight_colour(pixel[i])) : mean;
        frame->bytes[at[i]] = weighted(own, 11966, 40254, 4064, 16);
        if (frame->layout == FRAME_YUVA)
            frame->bytes[area * 3 / 2 + at[i]] = (uint8_t)(pixel[i] >> 24);
    }
    size_t chroma = (size_t)y / 2 * (width / 2) + (size_t)x / 2;
    frame->bytes[area + chroma] = weighted(mean, -6596, -22188, 28784, 128);
    frame->bytes[area * 5 / 4 + chroma] = weighted(mean, 28784, -26145, -2639, 128);
}

static void convert_to_rgba(Frame *frame, const Canvas *canvas, Region region)
{
    for (int y = region.top; y < region.bottom; y++) {
        for (int x = region.left; x < region.right; x++) {
            Colour colour = canvas_straight_colour(canvas_row(canvas, y)[x]);
            uint8_t *out = frame->bytes + 4 * ((size_t)y * (size_t)frame->width + (size_t)x);
            out[0] = (uint8_t)(colour >> 16);
            out[1] = (uint8_t)(colour >> 8);
            out[2] = (uint8_t)colour;
            out[3] = (uint8_t)(colour >> 24);
        }
    }
}

void frame_convert(Frame *frame, const Canvas *canvas, Region region)
{
    if (frame->layout == FRAME_RGBA) {
        convert_to_rgba(frame, canvas, region);
        return;
    }
    for (int y = region.top; y < region.bottom; y += 2)
        for (int x = region.left; x < region.right; x += 2)
            convert_block(frame, canvas, x, y);
}
