#include "render/typefaces.h"

#include "base/memory.h"
#include "base/user_text.h"
#include "render/pixel.h"
#include "render/runs.h"

#include <stdlib.h>

static const double BITMAP_HEIGHT = 1.17; // ems

// A run with its font open and ready to shape it.
typedef struct {
    TTF_Font *font;
    char *text;   // owned
    double scale; // from the font's pixels to ours
} Setting;

static Setting setting_of(Fonts *fonts, const TextRun *run, int size)
{
    Setting setting = {fonts_open(fonts, run->file, size), memory_copy_text(run->text, run->length),
                       1};
    char script[5] = "";
    hb_tag_to_string(hb_script_to_iso15924_tag(run->script), script);
    TTF_SetFontScriptName(setting.font, script);
    TTF_SetFontDirection(setting.font,
                         run->is_right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    if (run->file->is_of_bitmaps)
        setting.scale = BITMAP_HEIGHT * size / TTF_FontHeight(setting.font);
    return setting;
}

// This shapes the text, which takes time.
static int width_of(Setting setting)
{
    int width = 0;
    TTF_SizeUTF8(setting.font, setting.text, &width, NULL);
    return (int)ceil(width * setting.scale);
}

int typefaces_width(Fonts *fonts, const char *text, int size, Face face)
{
    TextRun *runs = NULL;
    int width = 0;
    for (size_t i = runs_find(fonts, text, face, &runs); i-- > 0;) {
        Setting setting = setting_of(fonts, &runs[i], size);
        width += width_of(setting);
        free(setting.text);
    }
    free(runs);
    return width;
}

// SDL_ttf lowers a line whose tallest letter rises above the font's ascent.
static int baseline_of(Setting setting)
{
    int baseline = TTF_FontAscent(setting.font);
    for (const char *text = setting.text; *text;) {
        int top = 0;
        int32_t character = user_text_next(&text);
        if (character > '~')
            TTF_GlyphMetrics32(setting.font, (Uint32)character, NULL, NULL, NULL, &top, NULL);
        baseline = SDL_max(baseline, top);
    }
    return baseline;
}

// In a "shaded" surface each byte is the pixel's coverage.
static void stamp(Stencil *stencil, Setting setting, int left)
{
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(
        setting.font, setting.text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return;
    int top = stencil->baseline - baseline_of(setting);
    for (int y = SDL_max(0, -top); y < SDL_min(surface->h, stencil->height - top); y++)
        memcpy(stencil->coverage + (size_t)(y + top) * (size_t)stencil->width + left,
               (uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch,
               (size_t)SDL_min(surface->w, stencil->width - left));
    SDL_FreeSurface(surface);
}

// Of the surface's pixels that one of ours covers, premultiplied.
static uint32_t mean_colour(const SDL_Surface *surface, int x, int y, double scale)
{
    uint32_t sums[4] = {0};
    uint32_t count = 0;
    for (int row = (int)(y / scale); row < fmin(surface->h, (y + 1) / scale); row++) {
        const Colour *colours =
            (const Colour *)surface->pixels + (size_t)row * (size_t)surface->pitch / sizeof(Colour);
        for (int column = (int)(x / scale); column < fmin(surface->w, (x + 1) / scale);
             column++, count++)
            for (int i = 0; i < 4; i++)
                sums[i] += pixel_of(colours[column]) >> 8 * i & 0xFF;
    }
    uint32_t mean = 0;
    for (int i = 0; i < 4 && count > 0; i++)
        mean |= sums[i] / count << 8 * i;
    return mean;
}

static void stamp_in_colour(Stencil *stencil, Setting setting, int left)
{
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(setting.font, setting.text, (SDL_Color){128, 128, 128, 255});
    if (!surface)
        return;
    if (!stencil->colours)
        stencil->colours =
            memory_new((size_t)stencil->width * (size_t)stencil->height + 1, sizeof(uint32_t));
    int right = (int)fmin(stencil->width, left + width_of(setting));
    int top = stencil->baseline - (int)lround(baseline_of(setting) * setting.scale);
    for (int y = SDL_max(0, top); y < stencil->height; y++)
        for (int x = left; x < right; x++)
            stencil->colours[y * stencil->width + x] =
                mean_colour(surface, x - left, y - top, setting.scale);
    SDL_FreeSurface(surface);
}

void typefaces_draw(Fonts *fonts, const char *text, int size, Face face, Stencil *stencil)
{
    TextRun *runs = NULL;
    size_t count = runs_find(fonts, text, face, &runs);
    int left = 0;
    for (size_t i = 0; i < count; i++) {
        Setting setting = setting_of(fonts, &runs[i], size);
        if (runs[i].file->is_coloured)
            stamp_in_colour(stencil, setting, left);
        else
            stamp(stencil, setting, left);
        left += i + 1 < count ? width_of(setting) : 0; // nothing follows the last
        free(setting.text);
    }
    free(runs);
}
