#include "lists/plain_text.h"

#include "base/user_text.h"
#include "platform/unicode.h"

#include <string.h>

enum { NO_WIDTH = 0, WIDE_OFFSET = 0xFEE0 };

static int32_t twin_of(int32_t c)
{
    if (c == 0xA0 || c == 0x3000 || c == 0x202F || (c >= 0x2000 && c <= 0x200A))
        return ' ';
    if (c == 0xFEFF || c == 0xFE0F || c == 0xAD || c == 0x2060 || (c >= 0x200B && c <= 0x200F) ||
        (c >= 0x202A && c <= 0x202E))
        return NO_WIDTH;
    if (c >= 0x2018 && c <= 0x201F)
        return '\'';
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212)
        return '-';
    if (c == 0x85 || c == 0x2028 || c == 0x2029)
        return '\n';
    if (c == 0x3001 || c == 0x3002)
        return c == 0x3001 ? ',' : '.';
    if (c > 0xFF00 && c < 0xFF5F)
        return c - WIDE_OFFSET;
    return c >= 0x600 && c < 0x2000 && unicode_digit(c) >= 0 ? '0' + unicode_digit(c) : c;
}

size_t plain_text_make(char *text, size_t size)
{
    char *out = text;
    for (const char *in = text, *end = text + size; in < end;) {
        const char *first = in;
        if (*in == '\033') {
            in += user_text_escape_length(in) ? user_text_escape_length(in) : 1;
        } else if (*in == '\r') { // Windows programs leave CR CR LF too
            in += in[1] == '\n' ? 2 : in[1] == '\r' && in[2] == '\n' ? 3 : 1;
            *out++ = '\n';
        } else if (!(*in & 0x80)) {
            *out++ = *in++;
        } else {
            int32_t twin = twin_of(user_text_next(&in));
            if (twin > 0x7F)
                out = (char *)memmove(out, first, (size_t)(in - first)) + (in - first);
            else if (twin > NO_WIDTH)
                *out++ = (char)twin;
        }
    }
    *out = '\0';
    return (size_t)(out - text);
}
