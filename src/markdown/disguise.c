#include "markdown/disguise.h"

#include "markdown/line.h"
#include "markdown/maths.h"
#include "markdown/notes.h"
#include "markdown/slips.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LABEL = 80 }; // bytes

// Many keyboards type one after a #, since the key that gave the # is still held.
static const char NO_BREAK_SPACE[] = "\u00A0";

// What is hidden whole is spelt in letters, two for a byte, between the byte of its kind and an
// end.
static const char STARTS[] = {
    [HIDDEN_FORMULA] = '\xF8', [HIDDEN_COMMENT] = '\xFD', [HIDDEN_NOTE] = '\xFE'};
static const char END = '\xFF';
static const char UNCLOSED_COMMENT = '\xFB'; // its <
static const char NOTHING = '\xFC';          // which keeps a line a part of its paragraph

// What follows the ] of a label, or NULL.
static const char *after_label(const char *opening)
{
    const char *end = opening + 1;
    while (end - opening < LONGEST_LABEL && !strchr("[]\n", *end))
        end++;
    return *end == ']' && end > opening + 1 ? end + 1 : NULL;
}

// "[^1]: Lucas" and "[Note]: important" would vanish as the addresses of links.
static bool defines_words(const char *opening)
{
    const char *colon = after_label(opening);
    if (!colon || *colon != ':')
        return false;
    const char *address = colon + 1 + strspn(colon + 1, " \t\n");
    size_t length = strcspn(address, " \t\n");
    return opening[1] == '^' || strcspn(address, "/.#:<\n") + 1 >= length + (length == 1);
}

static bool has_footnotes(const char *text)
{
    for (const char *at = text; (at = strstr(at, "[^")); at++)
        if ((at == text || at[-1] == '\n') && defines_words(at))
            return true;
    return false;
}

static const char *last_end_of_comment(const char *text)
{
    const char *last = text;
    for (const char *at = text; (at = strstr(at, "-->")); at++)
        last = at;
    return last;
}

typedef struct {
    Bytes out;
    const char *last_comment; // its end
    bool has_footnotes;
    int line;
    const char *start; // of that line's words
    bool is_in_table;
    Warnings *warnings;
} Disguiser;

// All of it goes on its first line. A comment that stands alone is still one to the parser, so that
// it parts the blocks round it as it did.
static const char *hide(Disguiser *disguiser, Hidden kind, Note note, const char *first)
{
    Bytes *out = &disguiser->out;
    bool is_block = kind != HIDDEN_FORMULA && first == disguiser->start && line_is_blank(note.end);
    bytes_add_text(out, is_block ? "<!--" : "");
    bytes_add(out, &STARTS[kind], 1);
    for (const unsigned char *at = (const unsigned char *)note.words;
         at < (const unsigned char *)note.words_end; at++)
        bytes_add(out, (char[]){(char)('a' + *at / 16), (char)('a' + *at % 16)}, 2);
    bytes_add(out, &END, 1);
    bytes_add_text(out, is_block ? "-->" : "");
    for (const char *at = first; (at = memchr(at, '\n', (size_t)(note.end - at)));
         disguiser->line++) {
        at++;
        bytes_add_text(out, "\n");
        bytes_add(out, at, is_block ? 0 : strspn(at, " \t"));
        bytes_add(out, &NOTHING, !is_block);
    }
    return note.end;
}

// Returns its end, or NULL if nothing that is hidden whole starts here.
static const char *hide_whole(Disguiser *disguiser, const char *at)
{
    Note note = notes_find(at, at == disguiser->start);
    if (note.end)
        return hide(disguiser, HIDDEN_NOTE, note, at);
    bool is_comment = strncmp(at, "<!--", 4) == 0 && disguiser->last_comment >= at + 2;
    const char *end = is_comment   ? strstr(at + 2, "-->") + 3
                      : *at == '$' ? maths_end(at, disguiser->is_in_table)
                                   : NULL;
    return end ? hide(disguiser, is_comment ? HIDDEN_COMMENT : HIDDEN_FORMULA, (Note){at, end, end},
                      at)
               : NULL;
}

// A span of code that ends in its line, or else just the opening ticks.
static size_t length_of_code(const char *ticks)
{
    size_t count = strspn(ticks, "`");
    for (const char *at = ticks + count; *(at += strcspn(at, "`\n")) == '`'; at += strspn(at, "`"))
        if (strspn(at, "`") == count)
            return (size_t)(at - ticks) + count;
    return count;
}

// Returns what follows it.
static const char *take_sign(Disguiser *disguiser, const char *at, const char *line)
{
    char sign = '\0';
    if (*at == '[' && at == line + strspn(line, " \t>-*+") && defines_words(at)) {
        sign = DISGUISED_DEFINITION;
    } else if (*at == '[' && at[1] == '^' && disguiser->has_footnotes && after_label(at)) {
        sign = DISGUISED_FOOTNOTE;
    } else if (strncmp(at, "<!--", 4) == 0) {
        sign = UNCLOSED_COMMENT;
        warnings_add(disguiser->warnings, disguiser->line,
                     WORDING("this comment is never closed, so it is shown"));
    } else if (slip_of_other_markup(at, at == disguiser->start)) {
        warnings_add(disguiser->warnings, disguiser->line,
                     WORDING(slip_of_other_markup(at, at == disguiser->start)));
    }
    bool is_pair = (*at == '\\' && ispunct((unsigned char)at[1])) || (*at == '$' && at[1] == '$');
    size_t length = *at == '`' ? length_of_code(at) : 1U + is_pair;
    bytes_add(&disguiser->out, sign ? &sign : at, length);
    return at + length;
}

// Returns the next line, which is a later one if something hidden has run on.
static const char *take_line(Disguiser *disguiser, const char *line)
{
    const char *at = line;
    size_t level = strspn(line, "#");
    if (level > 0 && phrase_starts(line + level, NO_BREAK_SPACE)) {
        bytes_add(&disguiser->out, line, level);
        bytes_add_text(&disguiser->out, " ");
        at += level + strlen(NO_BREAK_SPACE);
    }
    disguiser->start = line + strspn(line, " \t>");
    disguiser->is_in_table = *disguiser->start == '|';
    while (*at && *at != '\n') {
        const char *end = hide_whole(disguiser, at);
        at = end ? end : take_sign(disguiser, at, line);
    }
    bytes_add(&disguiser->out, at, *at == '\n');
    return line_after(at);
}

// Before version 0.5, md4c wants three dashes under each header, where GitHub takes one.
static void take_line_under_header(Bytes *out, const char *line)
{
    for (const char *end = line_after(line); line < end; line++)
        bytes_add(out, *line == '-' ? "---" : line, *line == '-' ? 3 : 1);
}

Bytes disguise(const char *text, Warnings *warnings)
{
    Disguiser disguiser = {
        {0}, last_end_of_comment(text), has_footnotes(text), 1, .warnings = warnings};
    bytes_add_text(&disguiser.out, "");
    const char *fence = NULL;
    bool may_be_header = false;
    for (const char *line = text, *next = NULL; *line; line = next, disguiser.line++) {
        fence = line_fence_after(line, fence);
        next = line_after(line);
        if (fence)
            bytes_add(&disguiser.out, line, (size_t)(next - line));
        else if (may_be_header && line_is_under_header(line))
            take_line_under_header(&disguiser.out, line);
        else
            next = take_line(&disguiser, line);
        may_be_header = !fence && strspn(line, " ") < 4 && *line != '\t' &&
                        !line_is_under_header(line) && line[strcspn(line, "|\n")] == '|';
    }
    return disguiser.out;
}

static Hidden kind_at(const char *at)
{
    Hidden kind = HIDDEN_NOTE;
    while (kind > HIDDEN_NOTHING && *at != STARTS[kind])
        kind--;
    return kind;
}

static size_t opening_at(const char *at, const char *end)
{
    return end - at > 4 && strncmp(at, "<!--", 4) == 0 && kind_at(at + 4) >= HIDDEN_COMMENT ? 4 : 0;
}

Stretch disguise_stretch(const char *text, const char *end)
{
    size_t opening = opening_at(text, end);
    Hidden kind = kind_at(text + opening);
    const char *last = kind ? memchr(text, END, (size_t)(end - text)) : NULL;
    if (last)
        return (Stretch){kind, text, opening && end - last > 3 ? last + 4 : last + 1};
    const char *at = text + 1;
    while (at < end && !kind_at(at) && !opening_at(at, end))
        at++;
    return (Stretch){HIDDEN_NOTHING, text, at};
}

static void add_signs(Bytes *plain, Stretch stretch)
{
    for (const char *at = stretch.text; at < stretch.end; at++) {
        bool is_bracket = *at == DISGUISED_FOOTNOTE || *at == DISGUISED_DEFINITION;
        bytes_add(plain,
                  is_bracket                ? "["
                  : *at == UNCLOSED_COMMENT ? "<"
                                            : at,
                  is_bracket || *at == UNCLOSED_COMMENT ||
                      (unsigned char)*at < (unsigned char)STARTS[HIDDEN_FORMULA]);
    }
}

void disguise_remove(Bytes *plain, const char *text, size_t size)
{
    bytes_add_text(plain, "");
    for (Stretch stretch = {.end = text};
         size > 0 && stretch.end < text + size;) { // md4c gives an empty text as NULL
        stretch = disguise_stretch(stretch.end, text + size);
        if (!stretch.kind)
            add_signs(plain, stretch);
        for (const char *at = stretch.text + opening_at(stretch.text, stretch.end) + 1;
             stretch.kind && *at != END && at[1] != END; at += 2)
            bytes_add(plain, &(char){(char)((at[0] - 'a') * 16 + at[1] - 'a')}, 1);
    }
}
