#include "platform/unicode.h"

#include "platform/web/browser.h"

// The browser's decoders have numbers from 1, and one of those stands for the pointer.
Decoder *decoder_open(const char *bytes, size_t size)
{
    static const char *const NAMES[] = {
        [MARK_OF_UTF8] = "utf-8", [MARK_OF_UTF16_LE] = "utf-16le", [MARK_OF_UTF16_BE] = "utf-16be"};
    return browser_open_decoder(NAMES[unicode_find_mark(bytes, size)]);
}

void decoder_close(Decoder *decoder)
{
    browser_close_decoder(decoder);
}

// A character that was cut in two may add a few units to those of the bytes.
void decoder_run(Decoder *decoder, const char **bytes, const char *end, uint16_t **units,
                 const uint16_t *limit, bool is_last)
{
    ptrdiff_t room = limit - *units - 4;
    ptrdiff_t taken = end - *bytes < room ? end - *bytes : room;
    *units += browser_decode(decoder, *bytes, (int)taken, *units, is_last && *bytes + taken == end);
    *bytes += taken;
}

bool unicode_is_letter(int unit)
{
    return browser_is_of_class(unit, "L");
}

bool unicode_has_case(int unit)
{
    return browser_is_of_class(unit, "LC");
}

int unicode_lower(int unit)
{
    return unit < 0 ? unit : browser_lower(unit);
}

// Unicode keeps each script's digits in a run from 0 to 9.
int unicode_digit(int unit)
{
    int below = 0;
    while (browser_is_of_class(unit - below, "Nd"))
        below++;
    return below > 0 ? (below - 1) % 10 : -1;
}
