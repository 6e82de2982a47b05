#include "markdown/prose.h"

#include "base/user_text.h"

#include <string.h>

enum { MOST_LINES = 12 };
enum { ROOM_FOR_MARKS = 64 }; // bytes, for a style and a list's number

static bool ends_in_space(const Prose *prose)
{
    return prose->text.size == 0 || strchr(" \n", prose->text.data[prose->text.size - 1]);
}

void prose_add_visibly(Bytes *text, const char *first)
{
    const char *end = first;
    int32_t character = user_text_next(&end);
    if (user_text_is_control(character) || styled_is_mark(character))
        bytes_add_text(text, phrase("\\x%02X", (unsigned)character).text);
    else
        bytes_add(text, first, (size_t)(end - first));
}

// A mark comes only with the first character that needs it, so that no text is only marks.
void prose_add(Prose *prose, Emphasis emphasis, const char *text, size_t size)
{
    StyleMark mark = styled_mark(emphasis);
    for (const char *end = text + size, *first = text; text < end; first = text) {
        int32_t character = user_text_next(&text);
        bool is_space = character == ' ' || character == '\t' || character == '\n';
        if (is_space && ends_in_space(prose) && (!emphasis.is_code || prose->text.size == 0))
            continue;
        if (strcmp(mark.text, styled_mark(prose->emphasis).text) != 0)
            bytes_add_text(&prose->text, mark.text);
        prose->emphasis = emphasis;
        prose_add_visibly(&prose->text, is_space ? " " : first);
    }
}

void prose_add_formula(Prose *prose, Emphasis emphasis, const char *source, size_t length)
{
    bytes_add_text(&prose->text, FORMULA_MARK);
    bytes_add(&prose->text, source, length);
    bytes_add_text(&prose->text, styled_mark(emphasis).text);
    prose->emphasis = emphasis;
}

void prose_break_line(Prose *prose)
{
    bytes_add(&prose->text, "\n", prose->text.size > 0);
}

const char *prose_take(Prose *prose)
{
    while (prose->text.size > 0 && ends_in_space(prose))
        prose->text.size--;
    bytes_add_text(&prose->text, "");
    prose->text.size = 0;
    prose->emphasis = (Emphasis){0};
    return prose->text.data;
}

// It ends with a sentence if it can, or else with a word.
static size_t piece_length(const char *text)
{
    const char *at = text;
    const char *word = NULL;
    const char *sentence = NULL;
    for (int count = 0, lines = 0; count < MOST_USER_CHARACTERS && lines < MOST_LINES &&
                                   at - text < (int)sizeof(UserText) - ROOM_FOR_MARKS && *at;
         count++) {
        if (phrase_starts(at, FORMULA_MARK)) {
            int length =
                2 * (int)strlen(FORMULA_MARK) + (int)styled_span(at + strlen(FORMULA_MARK));
            if (at > text && (count + length > MOST_USER_CHARACTERS ||
                              at - text + length > (int)sizeof(UserText) - ROOM_FOR_MARKS))
                break;
            at += length;
            count += length - 1;
            continue;
        }
        bool ends_sentence = *at == '\n' || (at > text && *at == ' ' && strchr(".!?", at[-1]));
        bool ends_word = *at == ' ';
        lines += *at == '\n';
        user_text_next(&at);
        word = ends_word ? at : word;
        sentence = ends_sentence ? at : sentence;
    }
    const char *half = text + (at - text) / 2;
    return (size_t)((!*at                          ? at
                     : sentence && sentence > half ? sentence
                     : word && word > half         ? word
                                                   : at) -
                    text);
}

char *prose_next_piece(const char *text, size_t *at)
{
    Bytes piece = {0};
    size_t length = piece_length(text + *at);
    bytes_add_text(&piece, styled_mark_at(text, *at).text);
    bytes_add(&piece, text + *at, length);
    *at += length;
    return piece.data;
}
