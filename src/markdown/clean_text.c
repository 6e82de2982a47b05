#include "markdown/clean_text.h"

#include "base/user_text.h"
#include "platform/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, NOT_TEXT = 0xFFFD };

// CR CR LF comes of converting a file twice.
static bool unify_line_ends(Bytes *text, bool had_signs, int *line, Problem *problem)
{
    char *out = text->data;
    *line = 1;
    for (const char *in = out, *first = in; in < text->data + text->size; first = in) {
        int32_t character = user_text_next(&in);
        if (character <= 0 || (character == NOT_TEXT && !had_signs))
            return COMPLAIN(problem, "this is not UTF-8 text; save the page as UTF-8");
        size_t code = user_text_escape_length(first); // which comes of pasting a program's output
        in = code ? first + code : in;
        if (code > 0 || character == BYTE_ORDER_MARK ||
            (character == '\r' && (*in == '\n' || (*in == '\r' && in[1] == '\n'))))
            continue;
        if (character == '\r' || character == '\n') {
            *out++ = '\n';
            ++*line;
        } else {
            out = (char *)memmove(out, first, (size_t)(in - first)) + (in - first);
        }
    }
    *out = '\0';
    text->size = (size_t)(out - text->data);
    return true;
}

// Decoding turns bad bytes into U+FFFD, which is a fault unless the page had that character
// already.
bool clean_text(Bytes *text, int *line, Problem *problem)
{
    bool had_signs = text->data && strstr(text->data, "\uFFFD");
    Bytes decoded = unicode_to_utf8(text->data, text->size);
    free(text->data);
    *text = decoded;
    return unify_line_ends(text, had_signs, line, problem);
}
