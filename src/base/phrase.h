// Short UTF-8 texts passed by value, so that nobody owns or frees them.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

// meson.build names the dialect, since MinGW's own printf is not the one that it links.
#define PRINTF_LIKE(index) __attribute__((format(PRINTF_DIALECT, index, (index) + 1)))

// A caption or a number in words. Longer text is cut between characters.
typedef struct {
    char text[512];
} Phrase;

// A file's name, with its folders.
typedef struct {
    char text[4096];
} FileName;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(Phrase *to, const char *format, ...) PRINTF_LIKE(2);

// The same for any text that has room for `size` bytes.
void phrase_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);
void phrase_append_list(char *text, size_t size, const char *format, va_list arguments);

// A user's text in quotes, shortened if long.
Phrase phrase_quote(const char *text);

// With a capital, if it begins with a small letter of the Latin or the Russian alphabet.
Phrase phrase_capitalised(const char *text);

// With the capitals of ASCII made small.
Phrase phrase_lowered(const char *text);

// False if either is NULL.
static inline bool phrase_starts(const char *text, const char *start)
{
    return text && start && strncmp(text, start, strlen(start)) == 0;
}

// The length of a UTF-8 text in characters.
int phrase_characters(const char *text);

// The "s" that follows an English noun when there are `count` of it.
const char *phrase_plural(long long count);

// Whether a list of words, each with a space on both sides, has this one.
bool phrase_lists(const char *list, const char *word, size_t length);
