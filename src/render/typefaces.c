#include "render/typefaces.h"

#include "base/memory.h"
#include "base/user_text.h"
#include "render/fonts.h"

#include <stdlib.h>

// Characters that one font sets.
typedef struct {
    TTF_Font *font;
    char *text; // owned
    int width;
} Run;

static Run next_run(Fonts *fonts, const char **text, int size, Face face)
{
    const char *first = *text;
    Run run = {.font = fonts_open(fonts, fonts_next_run(fonts, text, face), size)};
    run.text = memory_copy_text(first, (size_t)(*text - first));
    TTF_SizeUTF8(run.font, run.text, &run.width, NULL);
    return run;
}

int typefaces_width(Fonts *fonts, const char *text, int size, Face face)
{
    int width = 0;
    while (*text) {
        Run run = next_run(fonts, &text, size, face);
        width += run.width;
        free(run.text);
    }
    return width;
}

// SDL_ttf lowers a line whose tallest letter rises above the font's ascent.
static int baseline_of(Run run)
{
    int baseline = TTF_FontAscent(run.font);
    for (const char *text = run.text; *text;) {
        int top = 0;
        int32_t character = user_text_next(&text);
        if (character > '~')
            TTF_GlyphMetrics32(run.font, (Uint32)character, NULL, NULL, NULL, &top, NULL);
        baseline = SDL_max(baseline, top);
    }
    return baseline;
}

// In a "shaded" surface each byte is the pixel's coverage.
static void stamp(Stencil *stencil, Run run, int left)
{
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(
        run.font, run.text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return;
    int top = stencil->baseline - baseline_of(run);
    for (int y = SDL_max(0, -top); y < SDL_min(surface->h, stencil->height - top); y++)
        memcpy(stencil->coverage + (size_t)(y + top) * (size_t)stencil->width + left,
               (uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch,
               (size_t)SDL_min(surface->w, stencil->width - left));
    SDL_FreeSurface(surface);
}

void typefaces_draw(Fonts *fonts, const char *text, int size, Face face, Stencil *stencil)
{
    for (int left = 0; *text;) {
        Run run = next_run(fonts, &text, size, face);
        stamp(stencil, run, left);
        left += run.width;
        free(run.text);
    }
}
