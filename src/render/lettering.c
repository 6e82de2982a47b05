#include "render/lettering.h"

#include "base/hash.h"
#include "base/memory.h"
#include "render/embedded.h"

#include <SDL_ttf.h>
#include <stdlib.h>

// Both caches are bounded. A line may go in any place of its set, and evicts the longest unused.
enum { KEPT_FONTS = 32, LINE_SETS = 128, LINES_PER_SET = 8 };

typedef struct {
    TTF_Font *font;
    int size;
    bool bold;
    uint64_t last_used;
} KeptFont;

typedef struct {
    uint64_t key;
    uint64_t last_used;
    int width;
    Stencil stencil; // rendered only once it is painted: many lines are only measured
} KeptLine;

struct Lettering {
    uint64_t uses;
    KeptFont fonts[KEPT_FONTS];
    KeptLine lines[LINE_SETS][LINES_PER_SET];
};

static TTF_Font *font_for(Lettering *lettering, int size, bool bold)
{
    KeptFont *kept = lettering->fonts;
    for (KeptFont *font = kept; font < lettering->fonts + KEPT_FONTS; font++) {
        if (font->size == size && font->bold == bold) {
            font->last_used = ++lettering->uses;
            return font->font;
        }
        kept = font->last_used < kept->last_used ? font : kept;
    }
    const EmbeddedFile *file = bold ? &SEMIBOLD_FONT : &MEDIUM_FONT;
    TTF_CloseFont(kept->font);
    *kept = (KeptFont){TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size),
                       size, bold, ++lettering->uses};
    if (kept->font) // whole-pixel spacing makes small text uneven
        TTF_SetFontHinting(kept->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return kept->font;
}

Lettering *lettering_new(Problem *problem)
{
    if (TTF_Init() != 0) {
        problem_set(problem, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Lettering *lettering = memory_new(1, sizeof *lettering);
    if (font_for(lettering, 16, false))
        return lettering;
    problem_set(problem, "cannot read the built-in font: %s", TTF_GetError());
    lettering_free(lettering);
    return NULL;
}

void lettering_free(Lettering *lettering)
{
    for (int i = 0; i < KEPT_FONTS; i++)
        TTF_CloseFont(lettering->fonts[i].font);
    for (int set = 0; set < LINE_SETS; set++)
        for (int i = 0; i < LINES_PER_SET; i++)
            free(lettering->lines[set][i].stencil.coverage);
    free(lettering);
    TTF_Quit();
}

static KeptLine *line_for(Lettering *lettering, const char *text, int size, bool bold)
{
    uint64_t key = hash_text(hash_word((uint64_t)size << 1, bold), text);
    KeptLine *set = lettering->lines[key % LINE_SETS];
    KeptLine *kept = set;
    for (KeptLine *line = set; line < set + LINES_PER_SET && kept->key != key; line++)
        if (line->key == key || line->last_used < kept->last_used)
            kept = line;
    if (kept->key != key) {
        free(kept->stencil.coverage);
        *kept = (KeptLine){.key = key};
        TTF_SizeUTF8(font_for(lettering, size, bold), text, &kept->width, NULL);
    }
    kept->last_used = ++lettering->uses;
    return kept;
}

static int measure(void *lettering, const char *text, int size, bool bold)
{
    return line_for(lettering, text, size, bold)->width;
}

TextRuler lettering_ruler(Lettering *lettering)
{
    return (TextRuler){measure, lettering};
}

// In a "shaded" surface each byte is the pixel's coverage.
static Stencil render(TTF_Font *font, const char *text)
{
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(font, text, (SDL_Color){255, 255, 255, 255},
                                                 (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return (Stencil){0};
    size_t width = (size_t)surface->w;
    Stencil stencil = {memory_new((size_t)surface->h, width), surface->w, surface->h,
                       TTF_FontAscent(font)};
    for (size_t y = 0; y < (size_t)surface->h; y++)
        memcpy(stencil.coverage + y * width,
               (uint8_t *)surface->pixels + y * (size_t)surface->pitch, width);
    SDL_FreeSurface(surface);
    return stencil;
}

const Stencil *lettering_stencil(Lettering *lettering, const char *text, int size, bool bold)
{
    KeptLine *line = line_for(lettering, text, size, bold);
    if (!line->stencil.coverage)
        line->stencil = render(font_for(lettering, size, bold), text);
    return &line->stencil;
}
