#include "render/fonts.h"

#include "base/bytes.h"
#include "base/embedded.h"
#include "base/memory.h"
#include "base/user_text.h"

#include <errno.h>
#include <stdlib.h>

enum { KEPT_FONTS = 48, TRIAL_SIZE = 16, LARGEST_FILE = 256 << 20 };

// A file for each face, and then the user's own.
enum { OWN_FILE = FACE_CODE + 1, FILE_COUNT };

typedef struct {
    TTF_Font *font;
    int size;
    int face;
    uint64_t last_used;
} KeptFont;

struct Fonts {
    EmbeddedFile files[FILE_COUNT]; // the user's own is owned, and empty if there is none
    uint64_t uses;
    KeptFont kept[KEPT_FONTS];
};

static TTF_Font *font_of(Fonts *fonts, int face, int size)
{
    KeptFont *oldest = fonts->kept;
    for (KeptFont *kept = oldest; kept < fonts->kept + KEPT_FONTS; kept++) {
        if (kept->size == size && kept->face == face) {
            kept->last_used = ++fonts->uses;
            return kept->font;
        }
        oldest = kept->last_used < oldest->last_used ? kept : oldest;
    }
    const EmbeddedFile *file = &fonts->files[face];
    TTF_CloseFont(oldest->font);
    *oldest = (KeptFont){TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size),
                         size, face, ++fonts->uses};
    if (oldest->font) // whole-pixel spacing makes small text uneven
        TTF_SetFontHinting(oldest->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return oldest->font;
}

// A font of bitmaps opens too, but at one size only.
static bool load_own(Fonts *fonts, const char *path, Problem *problem)
{
    Bytes bytes = {0};
    int error = bytes_read_file(&bytes, path, LARGEST_FILE);
    fonts->files[OWN_FILE] = (EmbeddedFile){(unsigned char *)bytes.data, bytes.size};
    if (error)
        return problem_set(problem, "--font: cannot read %s: %s", path, strerror(error));
    TTF_Font *small = font_of(fonts, OWN_FILE, TRIAL_SIZE);
    TTF_Font *large = font_of(fonts, OWN_FILE, 4 * TRIAL_SIZE);
    return (small && large && TTF_FontHeight(large) > 3 * TTF_FontHeight(small)) ||
           problem_set(problem, "--font: %s is not a TrueType or OpenType font of outlines", path);
}

Fonts *fonts_new(const char *path, Problem *problem)
{
    if (TTF_Init() != 0) {
        problem_set(problem, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = memory_new(1, sizeof *fonts);
    fonts->files[FACE_PLAIN] = MEDIUM_FONT;
    fonts->files[FACE_BOLD] = SEMIBOLD_FONT;
    fonts->files[FACE_CODE] = CODE_FONT;
    if (!font_of(fonts, FACE_PLAIN, TRIAL_SIZE))
        problem_set(problem, "cannot read the built-in font: %s", TTF_GetError());
    else if (!path || load_own(fonts, path, problem))
        return fonts;
    fonts_free(fonts);
    return NULL;
}

void fonts_free(Fonts *fonts)
{
    for (int i = 0; i < KEPT_FONTS; i++)
        TTF_CloseFont(fonts->kept[i].font);
    free((void *)fonts->files[OWN_FILE].bytes);
    free(fonts);
    TTF_Quit();
}

static bool face_has(Fonts *fonts, int face, int32_t character)
{
    return fonts->files[face].size > 0 &&
           TTF_GlyphIsProvided32(font_of(fonts, face, TRIAL_SIZE), (Uint32)character);
}

// Code keeps its own font, which has only ASCII, so that its columns stay true.
static int choose_file(Fonts *fonts, int32_t character, Face face)
{
    if (face == FACE_CODE && face_has(fonts, FACE_CODE, character))
        return FACE_CODE;
    if (face_has(fonts, OWN_FILE, character))
        return OWN_FILE;
    return face == FACE_BOLD ? FACE_BOLD : FACE_PLAIN;
}

TTF_Font *fonts_open(Fonts *fonts, const EmbeddedFile *file, int size)
{
    return font_of(fonts, (int)(file - fonts->files), size);
}

const EmbeddedFile *fonts_next_run(Fonts *fonts, const char **text, Face face)
{
    const EmbeddedFile *file = &fonts->files[choose_file(fonts, user_text_next(text), face)];
    for (const char *next = *text;
         *next && &fonts->files[choose_file(fonts, user_text_next(&next), face)] == file;)
        *text = next;
    return file;
}

bool fonts_have(Fonts *fonts, int32_t character)
{
    return face_has(fonts, OWN_FILE, character) || face_has(fonts, FACE_PLAIN, character);
}
