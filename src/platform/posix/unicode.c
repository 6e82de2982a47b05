#include "platform/unicode.h"

#include <stdio.h>
#include <stdlib.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>

Decoder *decoder_open(const char *bytes, size_t size)
{
    UErrorCode status = U_ZERO_ERROR;
    const char *name = ucnv_detectUnicodeSignature(bytes, (int32_t)size, NULL, &status);
    UConverter *converter = ucnv_open(name ? name : "UTF-8", &status);
    if (U_FAILURE(status)) { // these converters need no data
        fputs("hanoi: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return (Decoder *)converter;
}

void decoder_close(Decoder *decoder)
{
    ucnv_close((UConverter *)decoder);
}

void decoder_run(Decoder *decoder, const char **bytes, const char *end, uint16_t **units,
                 const uint16_t *limit, bool is_last)
{
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode((UConverter *)decoder, units, limit, bytes, end, NULL, (UBool)is_last, &status);
}

bool unicode_is_letter(int unit)
{
    return u_isalpha(unit);
}

bool unicode_has_case(int unit)
{
    return U_GET_GC_MASK(unit) & U_GC_LC_MASK;
}

int unicode_lower(int unit)
{
    return u_tolower(unit);
}

int unicode_digit(int unit)
{
    return u_isdigit(unit) ? u_charDigitValue(unit) : -1;
}
