// Words that a user gives for the picture. They are only ever shown.
#pragma once

#include "base/phrase.h"

#include <stdint.h>
#include <string.h>
#include <unicode/utf8.h>

enum { MOST_USER_CHARACTERS = 1000 };

typedef struct {
    char text[4 * MOST_USER_CHARACTERS + 1];
} UserText;

// Whether a line may start at a byte of a text.
typedef enum { BREAK_NEVER, BREAK_IF_NEEDED, BREAK_ALLOWED } Break;

// Reads the character that starts `*text`, which moves past it. Negative if it is not UTF-8.
static inline int32_t user_text_next(const char **text)
{
    int32_t length = 0;
    UChar32 character = 0;
    U8_NEXT((const uint8_t *)*text, length, -1, character);
    *text += length;
    return character;
}

static inline bool user_text_is_control(int32_t character)
{
    return character < ' ' || (character >= 0x7F && character < 0xA0);
}

// A checked text as it is shown: any line end as \n, a tab as a space, and any other control
// character spelt out, as in \x1B.
UserText user_text_visible(const char *text);

// Its length, where a character of Chinese, Japanese or Korean counts as two, since it is that
// wide.
int user_text_columns(const char *text);

// About how many lines it takes, if each holds so many columns.
int user_text_lines(const char *text, int columns);

// Whether it has a letter of a script that runs from right to left, or the mark that stands for
// one.
bool user_text_has_right_to_left(const char *text);

// The bytes of a terminal's escape code, such as a colour, that starts here; or 0.
static inline size_t user_text_escape_length(const char *text)
{
    size_t length = text[0] == '\033' && text[1] == '[' ? 2 + strspn(text + 2, "0123456789;?") : 0;
    return length + (length > 0 && text[length] >= '@' && text[length] <= '~');
}

// Takes the byte that starts `*text`, or that a %20 there stands for.
char user_text_next_of_address(const char **text);
