#include "base/transcript.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 100 }; // characters

static void start_line(Transcript *transcript)
{
    transcript->starts = memory_grow(transcript->starts, &transcript->starts_capacity,
                                     transcript->lines + 1, sizeof(uint32_t));
    transcript->starts[transcript->lines++] = (uint32_t)transcript->size;
}

void transcript_add(Transcript *transcript, const char *text, size_t size)
{
    if (transcript->size > LONGEST_TRANSCRIPT)
        return;
    transcript->text =
        memory_grow(transcript->text, &transcript->capacity, transcript->size + size + 1, 1);
    if (transcript->lines == 0)
        start_line(transcript);
    for (const char *c = text; c < text + size; transcript->follows_return = *c++ == '\r') {
        bool ends_line = *c == '\r' || *c == '\n';
        if (ends_line && transcript->follows_return)
            continue;
        transcript->text[transcript->size++] = ends_line ? '\0' : *c;
        if (ends_line)
            start_line(transcript);
    }
    transcript->text[transcript->size] = '\0';
}

void transcript_destroy(Transcript *transcript)
{
    free(transcript->text);
    free(transcript->starts);
    *transcript = (Transcript){0};
}

Phrase transcript_line(const Transcript *transcript, size_t line)
{
    if (line == 0 || line > transcript->lines)
        return (Phrase){""};
    const char *text = transcript->text + transcript->starts[line - 1];
    text += strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0;
    text += strspn(text, " \t");
    int length = 0;
    for (int count = 0; text[length] && length < 300 &&
                        ((text[length] & 0xC0) == 0x80 || count++ < LONGEST_QUOTE);)
        length++;
    const char *more = text[length] ? "…" : "";
    while (length > 0 && (strchr(" \t", text[length - 1]) || (text[length] & 0xC0) == 0x80))
        length--;
    return phrase("%.*s%s", length, text, more);
}
