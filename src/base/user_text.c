#include "base/user_text.h"

#include "base/styled.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

UserText user_text_visible(const char *text)
{
    UserText visible;
    char *out = visible.text;
    while (*text) {
        const char *first = text;
        int32_t character = user_text_next(&text);
        if (character == '\r' && *text == '\n')
            continue;
        if (character == '\r' || character == '\n' || character == '\t')
            *out++ = character == '\t' ? ' ' : '\n';
        else if (user_text_is_control(character))
            out += sprintf(out, "\\x%02X", (unsigned)character & 0xFF);
        else
            out = (char *)memcpy(out, first, (size_t)(text - first)) + (text - first);
    }
    *out = '\0';
    return visible;
}

static int columns_of(int32_t c)
{
    return !styled_is_mark(c) + ((c >= 0x2E80 && c < 0xD7A4) || (c >= 0xF900 && c < 0xFB00) ||
                                 (c >= 0xFF01 && c < 0xFF61) || (c >= 0x20000 && c < 0x40000));
}

int user_text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += columns_of(user_text_next(&text));
    return columns;
}

int user_text_lines(const char *text, int columns)
{
    int lines = 1;
    for (int used = 0; *text;) {
        int32_t character = user_text_next(&text);
        used += columns_of(character);
        lines += character == '\n' || used > columns;
        used = character == '\n' || used > columns ? 0 : used;
    }
    return lines;
}

// Unicode keeps these blocks for such scripts.
bool user_text_has_right_to_left(const char *text)
{
    while (*text) {
        int32_t c = user_text_next(&text);
        if ((c >= 0x590 && c < 0x900) || (c >= 0xFB1D && c < 0xFE00) ||
            (c >= 0xFE70 && c < 0xFEFD) || c == 0x200F)
            return true;
    }
    return false;
}

char user_text_next_of_address(const char **text)
{
    const char *at = (*text)++;
    if (*at != '%' || !isxdigit((unsigned char)at[1]) || !isxdigit((unsigned char)at[2]))
        return *at;
    *text += 2;
    return (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
}
