#include "render/lettering.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/styled.h"
#include "base/user_text.h"
#include "platform/unicode.h"

#include <stdlib.h>
#include <string.h>

// The cache is bounded. A line may go in any place of its set, and evicts the longest unused.
enum { LINE_SETS = 512, LINES_PER_SET = 8, MOST_STENCIL_BYTES = 8 << 20, KEPT_PARAGRAPHS = 2048 };

// How far letters may reach from the baseline, in ems.
static const double ASCENT = 1.2;
static const double DESCENT = 0.55;

typedef struct {
    uint64_t key;
    uint64_t last_used;
    int width;
    Stencil stencil; // rendered only once it is painted: many lines are only measured
} KeptLine;

typedef struct {
    uint64_t key;
    uint8_t *breaks; // owned
    bool is_right_to_left;
} KeptParagraph;

struct Lettering {
    Fonts *fonts;
    uint64_t language; // a hash of its code
    KeptParagraph paragraphs[KEPT_PARAGRAPHS];
    uint64_t uses;
    size_t stencil_bytes; // rendered since the stencils were last dropped
    KeptLine lines[LINE_SETS][LINES_PER_SET];
};

Lettering *lettering_new(const char *font_path, Problem *problem)
{
    Fonts *fonts = fonts_new(font_path, problem);
    if (!fonts)
        return NULL;
    Lettering *lettering = memory_new(1, sizeof *lettering);
    lettering->fonts = fonts;
    return lettering;
}

static void drop_stencils(Lettering *lettering)
{
    for (int set = 0; set < LINE_SETS; set++) {
        for (KeptLine *line = lettering->lines[set]; line < lettering->lines[set] + LINES_PER_SET;
             line++) {
            free(line->stencil.coverage);
            free(line->stencil.colours);
            line->stencil = (Stencil){0};
        }
    }
    lettering->stencil_bytes = 0;
}

void lettering_free(Lettering *lettering)
{
    if (!lettering)
        return;
    drop_stencils(lettering);
    for (int i = 0; i < KEPT_PARAGRAPHS; i++)
        free(lettering->paragraphs[i].breaks);
    fonts_free(lettering->fonts);
    free(lettering);
}

static bool can_set_plainly(Fonts *fonts, const char *flag, const char *text, Problem *problem)
{
    while (*text) {
        const char *first = text;
        int32_t character = user_text_next(&text);
        if (character >= 0xA0 && !fonts_can_shape(fonts, character))
            return problem_set(problem,
                               "%s has the character '%.*s', whose script this SDL_ttf cannot set; "
                               "install one that was built with HarfBuzz",
                               flag, (int)(text - first), first);
        if (character >= 0xA0 && !fonts_have(fonts, character))
            return problem_set(
                problem,
                "%s has the character '%.*s' (U+%04X), which no font here has; install "
                "one that does, or give it with --font",
                flag, (int)(text - first), first, (unsigned)character);
    }
    return true;
}

bool lettering_can_set(Lettering *lettering, const char *flag, const char *text, Problem *problem)
{
    char *letters = styled_letters(text ? text : "");
    bool can_set = can_set_plainly(lettering->fonts, flag, letters, problem);
    free(letters);
    return can_set;
}

static KeptLine *line_for(Lettering *lettering, const char *text, int size, Face face)
{
    uint64_t key =
        hash_text(hash_word(hash_word(lettering->language, (uint64_t)size << 1), face), text);
    KeptLine *set = lettering->lines[key % LINE_SETS];
    KeptLine *kept = set;
    for (KeptLine *line = set; line < set + LINES_PER_SET && kept->key != key; line++)
        if (line->key == key || line->last_used < kept->last_used)
            kept = line;
    if (kept->key != key) {
        free(kept->stencil.coverage);
        free(kept->stencil.colours);
        *kept =
            (KeptLine){.key = key, .width = typefaces_width(lettering->fonts, text, size, face)};
    }
    kept->last_used = ++lettering->uses;
    return kept;
}

static int measure(void *lettering, const char *text, int size, Face face)
{
    return line_for(lettering, text, size, face)->width;
}

static Paragraph analyse(void *data, const char *text)
{
    Lettering *lettering = data;
    uint64_t key = hash_text(1, text);
    KeptParagraph *kept = &lettering->paragraphs[key % KEPT_PARAGRAPHS];
    if (!kept->breaks || kept->key != key) {
        free(kept->breaks);
        *kept =
            (KeptParagraph){key, memory_new(strlen(text) + 1, 1), typefaces_is_right_to_left(text)};
        unicode_find_breaks(text, kept->breaks);
    }
    return (Paragraph){kept->breaks, kept->is_right_to_left};
}

void lettering_set_language(Lettering *lettering, const char *code)
{
    lettering->language = hash_text(1, code);
    fonts_set_language(lettering->fonts, code);
}

Fonts *lettering_fonts(const Lettering *lettering)
{
    return lettering->fonts;
}

TextRuler lettering_ruler(Lettering *lettering)
{
    return (TextRuler){measure, analyse, lettering};
}

static Stencil render(Lettering *lettering, const char *text, int size, Face face, int width)
{
    Stencil stencil = {NULL, width, (int)ceil((ASCENT + DESCENT) * size),
                       .baseline = (int)(ASCENT * size)};
    size_t area = (size_t)stencil.height * (size_t)width;
    stencil.coverage = memory_new(area + 1, 1);
    typefaces_draw(lettering->fonts, text, size, face, &stencil);
    stencil.hash = hash_bytes(hash_bytes((uint64_t)width, stencil.coverage, area), stencil.colours,
                              stencil.colours ? area * sizeof *stencil.colours : 0);
    lettering->stencil_bytes += area * (stencil.colours ? 5 : 1);
    return stencil;
}

const Stencil *lettering_stencil(Lettering *lettering, const char *text, int size, Face face)
{
    KeptLine *line = line_for(lettering, text, size, face);
    if (line->stencil.coverage)
        return &line->stencil;
    if (lettering->stencil_bytes > MOST_STENCIL_BYTES)
        drop_stencils(lettering);
    line->stencil = render(lettering, text, size, face, line->width);
    return &line->stencil;
}
