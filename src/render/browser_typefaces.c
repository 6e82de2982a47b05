// The page has loaded the built-in fonts, and the browser finds any character that they lack.
#include "platform/web/browser.h"
#include "render/typefaces.h"

#include "base/memory.h"

#include <stdlib.h>

Fonts *fonts_new(const char *path, Problem *problem)
{
    if (path)
        COMPLAIN(problem, "{flag} needs the desktop program", "--font");
    return path ? NULL : memory_new(1, 1);
}

void fonts_free(Fonts *fonts)
{
    free(fonts);
}

// The page's own language says it.
void fonts_set_language(Fonts *fonts, const char *code)
{
    (void)fonts;
    (void)code;
}

bool typefaces_is_right_to_left(const char *text)
{
    return browser_is_right_to_left(text);
}

bool fonts_have(Fonts *fonts, int32_t character)
{
    (void)fonts;
    (void)character;
    return true;
}

bool fonts_can_shape(Fonts *fonts, int32_t character)
{
    return fonts_have(fonts, character);
}

int typefaces_width(Fonts *fonts, const char *text, int size, Face face)
{
    (void)fonts;
    return browser_text_width(text, size, (int)face);
}

// Letters cannot be read back from a browser that guards its user's privacy. So stencils stay
// blank, and front/web/surface.c has the browser set the text.
void typefaces_draw(Fonts *fonts, const char *text, int size, Face face, Stencil *stencil)
{
    (void)fonts;
    (void)text;
    (void)size;
    (void)face;
    (void)stencil;
}
