// Cuts plain text into numbers, names of needles, words, arrows and marks. Spaces, quotes and
// Markdown's stars lie between tokens, and mean nothing.
#pragma once

#include "base/phrase.h"
#include "lists/vocabulary.h"

#include <stdbool.h>
#include <stddef.h>

// The first two are values.
typedef enum { TOKEN_NUMBER, TOKEN_NAME, TOKEN_WORD, TOKEN_ARROW, TOKEN_MARK, TOKEN_END } TokenKind;

typedef struct {
    const char *start, *end;
    TokenKind kind;
    int value;        // a number, a name, or a mark's character
    uint32_t mask;    // the same for any two numbers, and for any two names
    unsigned meaning; // of a word or an arrow
} Token;

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    Vocabulary vocabulary;
    Phrase labels[MAX_NEEDLES]; // the user's own names
    int label_count;
    bool labels_are_numbers; // and so are read as numbers
} Lexer;

void lexer_init(Lexer *lexer, const char *labels);

static inline bool token_is_blank(char c)
{
    return (unsigned char)c <= ' ' || c == '"' || c == '\'' || c == '*' || c == '`';
}

// Takes the next token off the front of the text. The second also reads AC as two names, and the
// third knows no labels.
Token token_take(const Lexer *lexer, Span *text);
Token token_take_name(const Lexer *lexer, Span *text);
Token token_take_number(const Lexer *lexer, Span *text);

enum { MOST_TOKENS = 96 };

// The tokens of a record, or of its beginning.
typedef struct {
    Token tokens[MOST_TOKENS + 1]; // TOKEN_END follows the last
    int count;
    bool is_cut, has_words;
    int names, numbers;
    unsigned meanings; // of all its words and arrows
} Sentence;

void sentence_read(Sentence *sentence, const Lexer *lexer, Span text);

static inline bool token_is_value(const Token *token)
{
    return token->kind <= TOKEN_NAME;
}

static inline bool token_is_mark(const Token *token, const char *marks)
{
    for (; *marks && token->kind == TOKEN_MARK; marks++)
        if (token->value == *marks)
            return true;
    return false;
}

bool sentence_has(const Sentence *sentence, const Token *token);

// Whether it shows what is on the needles, as in "A: 3 2 1" or "[2] [1] []".
bool sentence_is_display(const Sentence *sentence);

static inline bool sentence_is_row_of_numbers(const Sentence *sentence)
{
    return sentence->numbers >= MIN_NEEDLES && sentence->names == 0 && !sentence->meanings;
}

// Whether at most one token must be changed, added or dropped to make the masks of two the same.
bool sentence_is_near(const Sentence *a, const Sentence *b);
