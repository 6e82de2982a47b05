#include "platform/unicode.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/utf8.h>
#include <windows.h>

enum { BLOCK = 4096 }; // bytes

// The system's call keeps no state, so a character that is cut in two waits here.
struct Decoder {
    ByteOrderMark mark;
    char waiting[BLOCK];
    int size;
};

Decoder *decoder_open(const char *bytes, size_t size)
{
    Decoder *decoder = memory_new(1, sizeof *decoder);
    decoder->mark = unicode_find_mark(bytes, size);
    return decoder;
}

void decoder_close(Decoder *decoder)
{
    free(decoder);
}

void decoder_run(Decoder *decoder, const char **bytes, const char *end, uint16_t **units,
                 const uint16_t *limit, bool is_last)
{
    ptrdiff_t taken = min(end - *bytes, min(BLOCK, limit - *units) - decoder->size);
    memcpy(decoder->waiting + decoder->size, *bytes, (size_t)taken);
    *bytes += taken;
    decoder->size += (int)taken;
    int whole = decoder->size;
    if (decoder->mark == MARK_OF_UTF8) {
        const uint8_t *waiting = (const uint8_t *)decoder->waiting;
        if (!is_last || *bytes < end)
            U8_TRUNCATE_IF_INCOMPLETE(waiting, 0, whole);
        *units +=
            whole > 0 ? MultiByteToWideChar(CP_UTF8, 0, decoder->waiting, whole, *units, whole) : 0;
    } else {
        whole -= whole % 2;
        if (decoder->mark == MARK_OF_UTF16_BE)
            _swab(decoder->waiting, decoder->waiting, whole);
        *units = (uint16_t *)memcpy(*units, decoder->waiting, (size_t)whole) + whole / 2;
    }
    decoder->size -= whole;
    memmove(decoder->waiting, decoder->waiting + whole, (size_t)decoder->size);
}

static WORD type_of(int unit)
{
    WORD type = 0;
    GetStringTypeW(CT_CTYPE1, &(WCHAR){(WCHAR)unit}, 1, &type);
    return type;
}

bool unicode_is_letter(int unit)
{
    return (type_of(unit) & (C1_ALPHA | C1_DIGIT)) == C1_ALPHA && unit != 0xFEFF;
}

bool unicode_has_case(int unit)
{
    return type_of(unit) & (C1_UPPER | C1_LOWER);
}

int unicode_lower(int unit)
{
    WCHAR letter = (WCHAR)unit;
    CharLowerBuffW(&letter, 1);
    return unit < 0 ? unit : letter;
}

int unicode_digit(int unit)
{
    WCHAR plain = 0;
    if (type_of(unit) & C1_DIGIT)
        FoldStringW(MAP_FOLDDIGITS, &(WCHAR){(WCHAR)unit}, 1, &plain, 1);
    return plain >= '0' && plain <= '9' ? plain - '0' : -1;
}
