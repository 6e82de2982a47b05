#include "lists/tokenizer.h"

#include "base/user_text.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

enum { ESCAPE = 0x1B, LONGEST_WORD = 24 };

static void set_name(uint16_t *units, const char *name)
{
    int length = 0;
    while (*name) {
        int32_t character = user_text_next(&name);
        U16_APPEND_UNSAFE(units, length, character);
    }
    units[length] = 0;
}

void tokenizer_init(Tokenizer *tokenizer, FILE *file, const char *names, Transcript *transcript,
                    Problem *problem)
{
    characters_init(&tokenizer->text, file, transcript, problem);
    tokenizer->name_count = needle_names_are_numbers(names) ? 0 : needle_names_count(names);
    for (int i = 0; i < tokenizer->name_count; i++)
        set_name(tokenizer->names[i], needle_names_get(names, i).text);
    vocabulary_init(&tokenizer->vocabulary);
    tokenizer->previous = TOKEN_NEWLINE;
    tokenizer->is_in_table = false;
    tokenizer->line_has_text = false;
}

void tokenizer_destroy(Tokenizer *tokenizer)
{
    characters_destroy(&tokenizer->text);
}

static bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(int c)
{
    return c < 0x80 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : unicode_is_letter(c);
}

static bool is_upper(int c)
{
    return c >= 'A' && c <= 'Z';
}

// Scripts with no letter case, such as Chinese, often put no space before or after a label.
static bool is_caseless(int c)
{
    return c >= 0x590 && !unicode_has_case(c);
}

// Takes the longest of the user's names that stands here, in its own letter case if there is a
// choice.
static bool read_own_name(Tokenizer *tokenizer, Token *token)
{
    Characters *text = &tokenizer->text;
    int best = 0;
    for (int needle = 0; needle < tokenizer->name_count; needle++) {
        const uint16_t *name = tokenizer->names[needle];
        int length = 0;
        while (name[length] &&
               unicode_lower(characters_peek(text, length)) == unicode_lower(name[length]))
            length++;
        int after = characters_peek(text, length);
        bool is_exact = text->now == name[0];
        bool runs_on = (is_letter(after) || is_digit(after)) && !is_caseless(after) && length > 0 &&
                       !is_caseless(name[length - 1]);
        if (!name[length] && !runs_on && (is_exact || length > 1) && 2 * length + is_exact > best) {
            best = 2 * length + is_exact;
            *token = (Token){TOKEN_LABEL, .value = (uint32_t)(FIRST_OWN_NAME + needle)};
        }
    }
    for (int i = 0; i < best / 2; i++)
        characters_advance(text);
    return best > 0;
}

// A missing space or newline shows in the letter case: "fromA", "to CMove disc". In a table the
// same pattern may be a position.
static bool starts_another_word(const Tokenizer *tokenizer, const uint8_t *word, int length)
{
    const Characters *text = &tokenizer->text;
    if (!is_upper(text->now) || length == 0 || tokenizer->is_in_table)
        return false;
    if (length == 1)
        return is_upper(word[0]) && is_letter(text->next) && !is_upper(text->next);
    return !is_upper(word[length - 1]);
}

static bool starts_own_name(const Tokenizer *tokenizer)
{
    for (int needle = 0; needle < tokenizer->name_count; needle++)
        if (tokenizer->names[needle][0] == tokenizer->text.now)
            return true;
    return false;
}

static Token read_word(Tokenizer *tokenizer)
{
    Characters *text = &tokenizer->text;
    uint8_t word[LONGEST_WORD + U8_MAX_LENGTH + 1];
    int length = 0;
    int first = text->now;
    bool caseless = is_caseless(first);
    while (is_letter(text->now) && is_caseless(text->now) == caseless &&
           !starts_another_word(tokenizer, word, length) &&
           !(caseless && length > 0 && starts_own_name(tokenizer))) {
        if (length < LONGEST_WORD)
            U8_APPEND_UNSAFE(word, length, text->now);
        characters_advance(text);
        if (!caseless)
            length += characters_take_small_letters(text, word + length, LONGEST_WORD - length);
    }
    word[length] = '\0';
    if (length == 1 && is_digit(text->now)) // in "T1" and "D2" the number is what counts
        return (Token){.kind = TOKEN_FILLER};
    if (length == 1 && text->now == '/' && is_letter(text->next)) { // as in "n/a"
        for (characters_advance(text); is_letter(text->now);)
            characters_advance(text);
        return (Token){.kind = TOKEN_OTHER};
    }
    if (length == 2 && ((first >= u'А' && first <= u'Я') || (first >= u'Α' && first <= u'Ω')))
        return (Token){TOKEN_LABEL,
                       .value = (uint32_t)(FIRST_CAPITAL +
                                           (first >= u'А' ? first - u'А' : 32 + first - u'Α'))};
    return vocabulary_look_up(&tokenizer->vocabulary, (const char *)word, (size_t)length);
}

static uint32_t read_digits(Characters *text)
{
    uint64_t value = 0;
    for (; is_digit(text->now); characters_advance(text)) {
        value = value * 10 + (uint64_t)(text->now - '0');
        value = value < UINT32_MAX ? value : UINT32_MAX;
    }
    return (uint32_t)value;
}

// Spreadsheets write 3 as 3.0. Any other fraction is a measurement, and no part of a move.
static Token read_number(Tokenizer *tokenizer)
{
    Characters *text = &tokenizer->text;
    Token token = {TOKEN_NUMBER, .value = read_digits(text)};
    if (text->now == '.' && is_digit(text->next)) {
        characters_advance(text);
        token.kind = read_digits(text) == 0 ? TOKEN_NUMBER : TOKEN_OTHER;
    }
    token.ends_part =
        tokenizer->previous == TOKEN_NEWLINE && (text->now == '.' || text->now == ')');
    return token;
}

// Reads from '<': "<-" points back, and "<->" is a swap.
static TokenKind read_left_arrow(Characters *text)
{
    if (text->next != '-' && text->next != '=')
        return TOKEN_FILLER;
    while (text->next == '-' || text->next == '=')
        characters_advance(text);
    if (text->next != '>')
        return TOKEN_BACK_ARROW;
    characters_advance(text);
    return TOKEN_SWAP;
}

static bool is_one_of(int c, const uint16_t *set)
{
    while (*set && *set != c)
        set++;
    return *set != 0;
}

// "Disc #1" and "#1: ..." number something, and a spreadsheet's "#REF!" is a cell. Any other #
// starts a comment, as // does.
static bool starts_comment(const Tokenizer *tokenizer)
{
    const Characters *text = &tokenizer->text;
    if (text->now == '/')
        return text->next == '/';
    if (tokenizer->is_in_table && is_letter(text->next))
        return false;
    bool follows_noun = tokenizer->previous >= TOKEN_VERB && tokenizer->previous <= TOKEN_FILLER;
    return text->now == '#' && !follows_noun && !is_digit(text->next) &&
           !is_one_of(text->next, u",;\t\"");
}

// Leaves the text on the mark's last character. A mark that means nothing is a filler.
static Token read_mark(Tokenizer *tokenizer)
{
    Characters *text = &tokenizer->text;
    int c = text->now;
    if (starts_comment(tokenizer)) {
        tokenizer->line_has_text = true;
        while (text->next != '\n' && text->next != '\r' && text->next != END_OF_TEXT &&
               !text->failed)
            characters_advance(text);
    } else if (c == ESCAPE) {
        while (text->next >= ' ' && !is_letter(text->now) && !text->failed)
            characters_advance(text);
    } else if (c == '=' && text->next != '=' && text->next != '>') {
        return (Token){.kind = TOKEN_COLON};
    } else if (c == '<') {
        return (Token){.kind = read_left_arrow(text)};
    } else if (c == '>') {
        // At the start of a line it is a prompt's, and doubled it is one arrow.
        bool is_arrow = tokenizer->previous != TOKEN_NEWLINE && tokenizer->previous != TOKEN_TO;
        return (Token){.kind = is_arrow ? TOKEN_TO : TOKEN_FILLER};
    }
    static const struct {
        const uint16_t *marks;
        TokenKind kind;
        uint32_t value;
    } MARKS[] = {
        {u"\n", TOKEN_NEWLINE, 0},
        {u",\t|、،", TOKEN_SEPARATOR, GAP_COMMA},
        {u";", TOKEN_SEPARATOR, GAP_SEMICOLON},
        {u":?", TOKEN_COLON, 0},
        {u"(", TOKEN_OPEN, true},
        {u"[{", TOKEN_OPEN, false},
        {u")]}", TOKEN_CLOSE, 0},
        {u"→⇒⟶⟹↦⇨➔➜➝➞➡⮕", TOKEN_TO, 0},
        {u"←⇐⟵⬅", TOKEN_BACK_ARROW, 0},
        {u"↔⇔⟷⇄⇆", TOKEN_SWAP, 0},
    };
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
        if (is_one_of(c, MARKS[i].marks))
            return (Token){MARKS[i].kind, .value = MARKS[i].value};
    return (Token){.kind = TOKEN_FILLER};
}

static Token read_token(Tokenizer *tokenizer)
{
    Characters *text = &tokenizer->text;
    bool stands_apart = text->now == ' ' || tokenizer->previous >= TOKEN_SEPARATOR;
    while (text->now == ' ')
        characters_advance(text);
    bool is_negative = stands_apart && text->now == '-' && is_digit(text->next);
    if (is_negative)
        characters_advance(text);
    tokenizer->line = text->line;
    Token token = {.kind = TOKEN_END};
    bool is_own_name = tokenizer->name_count > 0 && read_own_name(tokenizer, &token);
    bool is_text = is_own_name || is_letter(text->now) || is_digit(text->now);
    if (is_text && !is_own_name) {
        token = is_digit(text->now) ? read_number(tokenizer) : read_word(tokenizer);
        token.value = is_negative ? UINT32_MAX : token.value; // as far out of range
    } else if (!is_text && text->now != END_OF_TEXT) {
        token = read_mark(tokenizer);
        characters_advance(text);
    }
    tokenizer->line_has_text |= is_text;
    if (is_text || token.kind != TOKEN_FILLER)
        tokenizer->previous = token.kind;
    return token;
}

Token tokenizer_next(Tokenizer *tokenizer)
{
    for (bool follows_needle = false;;) {
        Token token = read_token(tokenizer);
        token.follows_needle = follows_needle;
        follows_needle |= token.kind == TOKEN_NEEDLE;
        if (token.kind != TOKEN_FILLER && token.kind != TOKEN_NEEDLE)
            return token;
    }
}
