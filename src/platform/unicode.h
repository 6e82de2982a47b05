// Turns bytes into text, and says what a character is. Each system's own library does the work.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Decoder Decoder;

// For UTF-8, or for what a byte-order mark in the first bytes says. The mark is decoded too.
Decoder *decoder_open(const char *bytes, size_t size);
void decoder_close(Decoder *decoder);

// Decodes into UTF-16 as far as there is room, which is for 8 units at least, and moves both
// pointers on. Bytes that are not text become U+FFFD.
void decoder_run(Decoder *decoder, const char **bytes, const char *end, uint16_t **units,
                 const uint16_t *limit, bool is_last);

// These take one unit of UTF-16.
bool unicode_is_letter(int unit);
bool unicode_has_case(int unit);
int unicode_lower(int unit);
int unicode_digit(int unit); // its value, or −1

typedef enum { MARK_OF_UTF8, MARK_OF_UTF16_LE, MARK_OF_UTF16_BE } ByteOrderMark;

// For a system whose library does not look for it.
static inline ByteOrderMark unicode_find_mark(const char *bytes, size_t size)
{
    unsigned first = size < 2 ? 0 : (unsigned char)bytes[0] << 8 | (unsigned char)bytes[1];
    return first == 0xFFFE ? MARK_OF_UTF16_LE : first == 0xFEFF ? MARK_OF_UTF16_BE : MARK_OF_UTF8;
}
