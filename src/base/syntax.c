#include "base/syntax.h"

#include "base/memory.h"
#include "base/phrase.h"

#include <ctype.h>
#include <string.h>

// Lists have a space round each word.
struct Syntax {
    const char *names, *keywords;
    const char *line_comment;
    const char *long_quotes[2]; // of strings that may span lines
};

#define BRACED_KEYWORDS                                                                            \
    " if else for while do switch case default break continue return const static void "

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists go on in the next line
static const Syntax SYNTAXES[] = {
    {" python py python3 ipython ipython3 pycon ",
     " def return if elif else for while in not and or is lambda class import from as pass break "
     "continue "
     "try except finally raise with yield global nonlocal assert del None True False ",
     "#",
     {"\"\"\"", "'''"}},
    {" java ",
     BRACED_KEYWORDS
     "int long char double float boolean class public private protected final new this "
     "import package extends implements try catch throw throws null true false ",
     "//",
     {"\"\"\""}},
    {" c cpp c++ h ",
     BRACED_KEYWORDS
     "int long char double float bool unsigned struct enum typedef sizeof goto class public "
     "private using namespace new true false ",
     "//",
     {NULL}},
    {" javascript js typescript ts ",
     BRACED_KEYWORDS
     "function let var class new this of in typeof import export from async await yield "
     "try catch throw null undefined true false ",
     "//",
     {"`"}},
};
// NOLINTEND(bugprone-suspicious-missing-comma)

Colourist syntax_begin(const char *language)
{
    Phrase name = phrase_lowered(language);
    for (int i = 0; i < LENGTH(SYNTAXES); i++)
        if (phrase_lists(SYNTAXES[i].names, name.text, strlen(name.text)))
            return (Colourist){.syntax = &SYNTAXES[i]};
    return (Colourist){0};
}

// Returns the length of the sign that opens a comment or a string here, or 0.
static size_t open_span(Colourist *colourist, const char *at)
{
    const Syntax *syntax = colourist->syntax;
    bool is_block = *syntax->line_comment == '/' && phrase_starts(at, "/*");
    colourist->tint =
        is_block || phrase_starts(at, syntax->line_comment) ? TINT_COMMENT : TINT_STRING;
    colourist->closing = is_block                                    ? "*/"
                         : colourist->tint == TINT_COMMENT           ? "\n"
                         : phrase_starts(at, syntax->long_quotes[0]) ? syntax->long_quotes[0]
                         : phrase_starts(at, syntax->long_quotes[1]) ? syntax->long_quotes[1]
                         : *at == '"'                                ? "\""
                         : *at == '\''                               ? "'"
                                                                     : NULL;
    return colourist->closing ? strlen(colourist->closing) : 0;
}

// Only a block comment or a long string runs on past its line.
static const char *close_span(Colourist *colourist, const char *at)
{
    const char *closing = colourist->closing;
    while (*at && !phrase_starts(at, closing))
        at += *at == '\\' && at[1] && colourist->tint == TINT_STRING ? 2 : 1;
    if (*at || (!closing[1] && *closing != '`'))
        colourist->closing = NULL;
    return at + (*at ? strlen(closing) : 0);
}

void syntax_add_line(Colourist *colourist, Bytes *styled, const char *line)
{
    Tint last = TINT_NONE;
    for (const char *end = line; *line && colourist->syntax; line = end) {
        end += colourist->closing ? 0 : open_span(colourist, line);
        Tint tint = colourist->closing ? colourist->tint : TINT_NONE;
        while (!tint && (isalnum((unsigned char)*end) || *end == '_' || *end & 0x80))
            end++;
        end = tint ? close_span(colourist, end) : end + (end == line);
        if (!tint && phrase_lists(colourist->syntax->keywords, line, (size_t)(end - line)))
            tint = TINT_KEYWORD;
        if (tint != last && (tint || *line != ' ')) {
            bytes_add_text(styled, styled_mark((Emphasis){.tint = tint}).text);
            last = tint;
        }
        bytes_add(styled, line, (size_t)(end - line));
    }
    bytes_add_text(styled, line);
}
