#include "lists/tokens.h"

#include "base/user_text.h"
#include "lists/plain_text.h"
#include "platform/unicode.h"
#include "puzzle/needle_names.h"

#include <string.h>

enum {
    LARGEST_NUMBER = 999999999,
    NOT_TEXT = 0xFFFD,
    LONGEST_CASELESS_WORD = 4,
    GREEK_CAPITALS = 0x391,
    CYRILLIC_CAPITALS = 0x410,
};

void lexer_init(Lexer *lexer, const char *labels)
{
    vocabulary_init(&lexer->vocabulary);
    lexer->labels_are_numbers = needle_names_are_numbers(labels);
    lexer->label_count = needle_names_count(labels);
    for (int i = 0; i < lexer->label_count; i++) {
        lexer->labels[i] = needle_names_get(labels, i);
        plain_text_make(lexer->labels[i].text, strlen(lexer->labels[i].text));
    }
}

static bool is_digit(int32_t c)
{
    return c >= '0' && c <= '9';
}

static bool has_case(int32_t c)
{
    return c < 0x80 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : c < 0x2000 && unicode_has_case(c);
}

static bool is_upper(int32_t c)
{
    return c < 0x80 ? c >= 'A' && c <= 'Z' : c < 0x2000 && unicode_lower(c) != c;
}

// 0 at the end.
static int32_t next_character(const char **at, const char *end)
{
    if (*at >= end)
        return 0;
    return **at & 0x80 ? user_text_next(at) : *(*at)++;
}

static int32_t character_at(const char *at, const char *end)
{
    return next_character(&at, end);
}

// Quotes that CSV has put round a label, or doubled in it, are passed over.
static const char *end_of_label(const char *label, Span text)
{
    const char *at = text.start;
    int32_t last = 0;
    for (const char *c = label; *c; at++) {
        if (at == text.end || (*at != *c && *at != '"' && (*at != '\'' || c > label)))
            return NULL;
        last = (*c & 0xC0) == 0x80 || *at != *c ? last : character_at(c, c + 4);
        c += *at == *c;
    }
    int32_t next = character_at(at, text.end);
    return (has_case(last) && has_case(next)) || (is_digit(last) && is_digit(next)) ? NULL : at;
}

static void take_label(const Lexer *lexer, Token *token, Span text)
{
    for (int i = 0; i < lexer->label_count; i++) {
        const char *end = end_of_label(lexer->labels[i].text, text);
        if (end && end > token->end)
            *token = (Token){text.start, end, TOKEN_NAME, FIRST_LABEL + i, TOKEN_NAME, 0};
    }
}

// A spreadsheet may write 3 as 3.0.
static Token take_number(Span text)
{
    const char *at = text.start + (*text.start == '-');
    long long value = 0;
    for (; at < text.end && is_digit(*at); at++)
        value = value > LARGEST_NUMBER ? value : 10 * value + *at - '0';
    size_t zeros = at < text.end && *at == '.' ? strspn(at + 1, "0") : 0;
    at += zeros > 0 && at + zeros < text.end && !is_digit(at[zeros + 1]) ? zeros + 1 : 0;
    value = value > LARGEST_NUMBER ? LARGEST_NUMBER : value;
    return (Token){text.start,   at, TOKEN_NUMBER, *text.start == '-' ? -1 : (int)value,
                   TOKEN_NUMBER, 0};
}

static Token token_of(Span text, uint32_t hash, const Word *word)
{
    if (word && word->name != NO_NAME)
        return (Token){text.start, text.end, TOKEN_NAME, word->name, TOKEN_NAME, 0};
    return (Token){text.start, text.end, TOKEN_WORD, 0, hash, word ? word->meaning : MEANS_UNKNOWN};
}

static int name_of_letter(const char *text, int32_t letter)
{
    if (letter < 0x80)
        return letter >= 'a' ? FIRST_LOWER_CASE + letter - 'a' : letter - 'A';
    if (letter >= GREEK_CAPITALS && letter < CYRILLIC_CAPITALS + 32 && is_upper(letter))
        return FIRST_CAPITAL + (letter < CYRILLIC_CAPITALS ? (letter - GREEK_CAPITALS) % 64
                                                           : 64 + letter - CYRILLIC_CAPITALS);
    return label_scan(&text);
}

// Programs forget spaces, so a word also ends inside "pegA" and "BMove". A lone letter is a name,
// but not in "T1".
static Token take_word(const Lexer *lexer, Span text)
{
    const char *at = text.start;
    int32_t first = next_character(&at, text.end);
    const char *second = at;
    uint32_t hash = vocabulary_hash(0, first);
    bool follows_upper = is_upper(first);
    for (const char *next = at;; at = next) {
        int32_t letter = next_character(&next, text.end);
        bool is_capital = is_upper(letter);
        int32_t after = is_capital ? character_at(next, text.end) : 0;
        if (!has_case(letter) ||
            (is_capital && (!follows_upper || (has_case(after) && !is_upper(after)))))
            break;
        follows_upper = is_capital;
        hash = vocabulary_hash(hash, letter);
    }
    int name = at == second && !is_digit(character_at(at, text.end))
                   ? name_of_letter(text.start, first)
                   : NO_NEEDLE;
    return token_of((Span){text.start, at}, hash,
                    name != NO_NEEDLE ? &(Word){.name = (uint8_t)name}
                                      : vocabulary_find(&lexer->vocabulary, hash));
}

// These scripts have no spaces or glue endings on, so a token is a known word or else one letter.
static Token take_caseless(const Lexer *lexer, Span text)
{
    Token token = {.kind = TOKEN_END};
    const char *at = text.start;
    uint32_t hash = 0;
    for (int i = 0; i < LONGEST_CASELESS_WORD && at < text.end && *at & 0x80; i++) {
        hash = vocabulary_hash(hash, user_text_next(&at));
        const Word *word = vocabulary_find(&lexer->vocabulary, hash);
        if (word || i == 0)
            token = token_of((Span){text.start, at}, hash, word);
    }
    return token;
}

// 1 for a head that points on, 2 for one that points back, and 3 for both.
static unsigned heads_of(int32_t c)
{
    if (c == '<' || c == 0x2190 || c == 0x21D0 || c == 0x27F5 || c == 0x2B05)
        return 2;
    if (c == 0x2194 || c == 0x21C4 || c == 0x21D4 || c == 0x27F7)
        return 3;
    return c == '>' || (c > 0x2190 && c < 0x2200) || (c >= 0x2794 && c < 0x27C0) ||
           (c >= 0x27F0 && c < 0x2800);
}

static Token take_symbol(Span text)
{
    const char *at = text.start;
    const char *end = at;
    unsigned heads = 0;
    uint32_t hash = 0;
    for (int32_t c = 0; (c = next_character(&at, text.end)) == '-' || c == '=' || heads_of(c);
         end = at) {
        heads |= heads_of(c);
        hash = vocabulary_hash(hash, c);
    }
    static const unsigned MEANINGS[] = {0, 0, MEANS_BACKWARDS, MEANS_SWAP};
    if (heads)
        return (Token){text.start, end, TOKEN_ARROW, 0, hash, MEANS_ARROW | MEANINGS[heads]};
    at = text.start;
    int32_t mark = next_character(&at, text.end);
    return (Token){text.start, end > at ? end : at, TOKEN_MARK, mark, (uint32_t)mark, 0};
}

static Token take_unlabelled(const Lexer *lexer, Span text, bool follows_gap)
{
    int32_t c = character_at(text.start, text.end);
    if (text.start == text.end)
        return (Token){text.end, text.end, TOKEN_END, 0, TOKEN_END, 0};
    if (is_digit(c) ||
        (c == '-' && follows_gap && is_digit(character_at(text.start + 1, text.end))))
        return take_number(text);
    if (has_case(c))
        return take_word(lexer, text);
    if (c >= 0x80 && (c >= NOT_TEXT || (c >= 0x300 && c < 0x2000) || unicode_is_letter(c)))
        return take_caseless(lexer, text);
    return take_symbol(text);
}

// The text is part of one that starts with a line end, so there is always a character before it.
Token token_take_number(const Lexer *lexer, Span *text)
{
    while (text->start < text->end && token_is_blank(*text->start))
        text->start++;
    Token token =
        take_unlabelled(lexer, *text, *text->start == '-' && strchr(" \t\n([,", text->start[-1]));
    text->start = token.end;
    return token;
}

// A label may begin with a quote or a star.
Token token_take(const Lexer *lexer, Span *text)
{
    for (; lexer->label_count > 0 && !lexer->labels_are_numbers && text->start < text->end;
         text->start++) {
        Token token = {text->start, text->start, .kind = TOKEN_END};
        if (*text->start != ' ')
            take_label(lexer, &token, *text);
        if (token.kind != TOKEN_END)
            return text->start = token.end, token;
        if (!token_is_blank(*text->start))
            break;
    }
    return token_take_number(lexer, text);
}

// Two of the first few letters, in one case.
static bool is_pair(const Token *token)
{
    const char *text = token->start;
    return token->kind == TOKEN_WORD && token->end - text == 2 &&
           (strspn(text, "ABCDEFGH") >= 2 || strspn(text, "abcdefgh") >= 2);
}

Token token_take_name(const Lexer *lexer, Span *text)
{
    Token token = token_take(lexer, text);
    if (!is_pair(&token))
        return token;
    text->start = token.start + 1;
    return take_word(lexer, (Span){token.start, text->start});
}

static void read_with(Sentence *sentence, const Lexer *lexer, Span text,
                      Token (*take)(const Lexer *, Span *))
{
    sentence->count = sentence->names = sentence->numbers = 0;
    sentence->meanings = 0;
    sentence->has_words = false;
    Token *token = sentence->tokens;
    for (; (*token = take(lexer, &text)).kind != TOKEN_END && sentence->count < MOST_TOKENS;
         token++) {
        sentence->count++;
        sentence->names += token->kind == TOKEN_NAME;
        sentence->numbers += token->kind == TOKEN_NUMBER;
        sentence->meanings |= token->meaning;
        sentence->has_words |= token->kind == TOKEN_WORD;
    }
    sentence->is_cut = token->kind != TOKEN_END;
    *token = (Token){token->start, token->start, TOKEN_END, 0, TOKEN_END, 0};
}

// "de" is a word in a sentence, and two needles among other pairs.
void sentence_read(Sentence *sentence, const Lexer *lexer, Span text)
{
    read_with(sentence, lexer, text, token_take);
    if (sentence->names > 0 || !(sentence->meanings & MEANS_UNKNOWN))
        return;
    for (const Token *token = sentence->tokens; token->kind != TOKEN_END; token++)
        if (token->meaning & MEANS_UNKNOWN && !is_pair(token))
            return;
    read_with(sentence, lexer, text, token_take_name);
}

// Each needle is followed by its discs, or by room for them.
static bool lists_discs_by_needle(const Sentence *sentence)
{
    bool has_room = false;
    const Token *name = NULL;
    for (const Token *token = sentence->tokens; token->kind != TOKEN_END; token++) {
        if (name && (token->kind == TOKEN_NAME || token_is_mark(token, "?")))
            return false;
        bool is_room = token->kind == TOKEN_NUMBER || token_is_mark(token, ":=[");
        has_room |= name && is_room;
        name = token->kind == TOKEN_NAME ? token : is_room ? NULL : name;
    }
    return has_room;
}

bool sentence_is_display(const Sentence *sentence)
{
    if (sentence->meanings & (MEANS_ARROW | MEANS_FROM | MEANS_TO | MEANS_LITTLE | MEANS_SWAP))
        return false;
    const Token *tokens = sentence->tokens;
    int brackets = 0;
    for (int i = 0; i < sentence->count; i++)
        brackets += token_is_mark(&tokens[i], "[");
    bool has_stack = brackets > MIN_NEEDLES && token_is_mark(tokens + 1, "[");
    for (int i = 0; i < sentence->count; i++)
        has_stack |=
            (token_is_mark(&tokens[i], "[") && token_is_mark(&tokens[i + 1], "]")) ||
            (i > 1 && tokens[i - 2].meaning == MEANS_NEEDLE && token_is_mark(&tokens[i], ":="));
    if (sentence->names == 0 || has_stack)
        return has_stack && (sentence->names == 0 || lists_discs_by_needle(sentence));
    return !(sentence->meanings & MEANS_UNKNOWN) && lists_discs_by_needle(sentence) &&
           (sentence->numbers > 0 || token_is_mark(&tokens[sentence->count - 1], ":="));
}

bool sentence_is_near(const Sentence *a, const Sentence *b)
{
    int shorter = a->count < b->count ? a->count : b->count;
    int front = 0;
    int back = 0;
    while (front < shorter && a->tokens[front].mask == b->tokens[front].mask)
        front++;
    while (front + back < shorter &&
           a->tokens[a->count - 1 - back].mask == b->tokens[b->count - 1 - back].mask)
        back++;
    return front + back > 0 && a->count - front - back <= 1 && b->count - front - back <= 1;
}

bool sentence_has(const Sentence *sentence, const Token *token)
{
    for (int i = 0; i < sentence->count; i++)
        if (sentence->tokens[i].mask == token->mask)
            return true;
    return false;
}
