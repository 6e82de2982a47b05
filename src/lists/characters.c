#include "lists/characters.h"

#include "base/user_text.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_LINE = 256 << 20, MOST_LINES = 100 * 1000 * 1000 };

static void read_bytes(Characters *text)
{
    text->next_byte = text->bytes;
    text->end_byte = text->bytes + fread(text->bytes, 1, sizeof text->bytes, text->file);
    if (ferror(text->file))
        text->failed = !problem_set(text->problem, "cannot be read: %s", strerror(errno));
}

// Wide letters and the digits of other scripts are read as their plain twins.
static void take_in(Characters *text, uint16_t *first, const uint16_t *end)
{
    char utf8[3 * CHARACTER_BLOCK];
    bool is_kept = text->transcript->size <= LONGEST_TRANSCRIPT;
    transcript_add(text->transcript, utf8,
                   is_kept ? user_text_from_units(utf8, first, (size_t)(end - first)) : 0);
    for (uint16_t *unit = first; unit < end; unit++)
        if (*unit >= 0x600)
            *unit = *unit > 0xFF00 && *unit < 0xFF5F ? *unit - 0xFEE0
                    : unicode_digit(*unit) >= 0      ? '0' + unicode_digit(*unit)
                                                     : *unit;
}

// Adds to the few units that are left. Returns false at the end. Bytes that are not text become
// U+FFFD.
static bool decode_block(Characters *text)
{
    size_t left = (size_t)(text->end_unit - text->next_unit);
    uint16_t *first =
        (uint16_t *)memmove(text->units, text->next_unit, left * sizeof(uint16_t)) + left;
    uint16_t *end = first;
    bool is_last = false;
    while (end == first && !is_last && !text->failed) {
        if (text->next_byte == text->end_byte && !feof(text->file))
            read_bytes(text);
        is_last = feof(text->file);
        decoder_run(text->decoder, &text->next_byte, text->end_byte, &end, first + CHARACTER_BLOCK,
                    is_last);
    }
    take_in(text, first, end);
    text->next_unit = text->units;
    text->end_unit = end;
    return end > first;
}

int characters_peek(Characters *text, int places)
{
    while (text->end_unit - text->next_unit < places - 1)
        if (!decode_block(text))
            return END_OF_TEXT;
    return places == 0 ? text->now : places == 1 ? text->next : text->next_unit[places - 2];
}

static int read_unit(Characters *text)
{
    if (text->next_unit == text->end_unit && !decode_block(text))
        return END_OF_TEXT;
    return *text->next_unit++;
}

static void check_limits(Characters *text)
{
    if (text->now == '\0')
        problem_set(text->problem, "line %u: this is not text; save the list as UTF-8 text or CSV",
                    text->line);
    else if (text->line_length > LONGEST_LINE)
        problem_set(text->problem, "line %u is longer than the limit of 256 MB", text->line);
    else if (text->line > MOST_LINES)
        problem_set(text->problem, "more than 100 million lines, which is the limit");
    else
        return;
    text->failed = true;
}

void characters_advance_with_care(Characters *text)
{
    if (text->now == '\n') {
        text->line++;
        text->line_length = 0;
    }
    text->now = text->next;
    text->next = read_unit(text);
    // A CR ends a line by itself, but not in CR LF or in the CR CR LF that Windows programs leave.
    if (text->now == '\r')
        text->now = text->next == '\r' || text->next == '\n' ? ' ' : '\n';
    text->line_length += text->now != '\n';
    if (!text->failed && text->now != END_OF_TEXT)
        check_limits(text);
    if (text->failed)
        text->now = END_OF_TEXT;
}

void characters_init(Characters *text, FILE *file, Transcript *transcript, Problem *problem)
{
    *text = (Characters){.file = file,
                         .transcript = transcript,
                         .problem = problem,
                         .now = ' ',
                         .next = ' ',
                         .line = 1};
    text->next_unit = text->end_unit = text->units;
    read_bytes(text);
    text->decoder = decoder_open(text->bytes, (size_t)(text->end_byte - text->bytes));
}

void characters_destroy(Characters *text)
{
    decoder_close(text->decoder);
}
