#include "base/phrase.h"

#include "base/user_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// The greatest length up to `limit` that does not split a UTF-8 character.
static size_t whole_characters(const char *text, size_t limit)
{
    while (limit > 0 && (text[limit] & 0xC0) == 0x80)
        limit--;
    return limit;
}

void phrase_append_list(char *text, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(text);
    if ((size_t)vsnprintf(text + used, size - used, format, arguments) >= size - used)
        text[whole_characters(text, size - 2)] = '\0';
}

Phrase phrase(const char *format, ...)
{
    Phrase result = {""};
    va_list arguments;
    va_start(arguments, format);
    phrase_append_list(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void phrase_add(Phrase *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_append_list(to->text, sizeof to->text, format, arguments);
    va_end(arguments);
}

void phrase_append(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    phrase_append_list(text, size, format, arguments);
    va_end(arguments);
}

Phrase phrase_quote(const char *text)
{
    enum { LONGEST = 60 };
    if (strnlen(text, LONGEST + 1) <= LONGEST)
        return phrase("'%s'", text);
    return phrase("'%.*s...'", (int)whole_characters(text, LONGEST), text);
}

Phrase phrase_capitalised(const char *text)
{
    Phrase result = phrase("%s", text);
    int32_t first = user_text_next(&text);
    int32_t at = 0;
    if ((first >= 'a' && first <= 'z') || (first >= 0xE0 && first <= 0xF6) ||
        (first >= 0x430 && first < 0x450))
        U8_APPEND_UNSAFE((uint8_t *)result.text, at, first - ('a' - 'A'));
    return result;
}

Phrase phrase_lowered(const char *text)
{
    Phrase result = phrase("%s", text);
    for (char *letter = result.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return result;
}

int phrase_characters(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += (*text & 0xC0) != 0x80;
    return count;
}

const char *phrase_plural(long long count)
{
    return count == 1 ? "" : "s";
}

bool phrase_lists(const char *list, const char *word, size_t length)
{
    for (const char *at = list; length > 0 && *word != ' ' && (at = strchr(at + 1, *word));)
        if (at[-1] == ' ' && strncmp(at, word, length) == 0 && at[length] == ' ')
            return true;
    return false;
}
