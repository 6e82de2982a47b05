// A file as a stream of characters, in constant memory. It is decoded as UTF-8, or as its
// byte-order mark says. Every kind of line end arrives as '\n'.
#pragma once

#include "base/transcript.h"
#include "platform/unicode.h"

#include <stdint.h>
#include <stdio.h>

enum { CHARACTER_BLOCK = 1 << 15, LOOKAHEAD = 80, END_OF_TEXT = -1 };

typedef struct {
    FILE *file; // borrowed
    Decoder *decoder;
    Transcript *transcript; // borrowed
    Problem *problem;
    bool failed; // the text then ends early

    char bytes[CHARACTER_BLOCK];
    const char *next_byte, *end_byte;
    uint16_t units[CHARACTER_BLOCK + LOOKAHEAD];
    const uint16_t *next_unit, *end_unit;

    int now, next; // the current character and the one after it
    uint32_t line; // of the current character, from 1
    size_t line_length;
} Characters;

// Failures are reported to `problem` when they are met.
void characters_init(Characters *text, FILE *file, Transcript *transcript, Problem *problem);
void characters_destroy(Characters *text);

// The character so many places after the current one, fewer than LOOKAHEAD.
int characters_peek(Characters *text, int places);

void characters_advance_with_care(Characters *text);

// Copies and passes the small Latin letters from here on, as far as that needs no care. Most text
// is made of them. Returns how many there were, up to `most`.
static inline int characters_take_small_letters(Characters *text, uint8_t *letters, int most)
{
    int count = 0;
    int now = text->now;
    int next = text->next;
    const uint16_t *unit = text->next_unit;
    for (; now >= 'a' && now <= 'z' && next >= ' ' && unit != text->end_unit && count < most;
         next = *unit++) {
        letters[count++] = (uint8_t)now;
        now = next;
    }
    text->now = now;
    text->next = next;
    text->next_unit = unit;
    text->line_length += (size_t)count;
    return count;
}

static inline void characters_advance(Characters *text)
{
    // Within a line and a block nothing can go wrong, and the limits are checked at the next edge.
    if (text->now < ' ' || text->next < ' ' || text->next_unit == text->end_unit) {
        characters_advance_with_care(text);
        return;
    }
    text->now = text->next;
    text->next = *text->next_unit++;
    text->line_length++;
}
