#include "lists/pattern.h"

#include "lists/plain_text.h"

#include <ctype.h>
#include <string.h>

const char *const SLOT_NAMES[SLOT_COUNT] = {"{step}", "{disc}", "{from}", "{to}", "{*}"};

static bool is_separator(char c)
{
    return token_is_blank(c) || c == ',' || c == ';' || c == '.';
}

Span span_trimmed(Span text)
{
    while (text.start < text.end && is_separator(*text.start))
        text.start++;
    while (text.start < text.end && is_separator(text.end[-1]))
        text.end--;
    return text;
}

static int slot_at(const char *text)
{
    int slot = 0;
    while (slot < SLOT_COUNT && !phrase_starts(text, SLOT_NAMES[slot]))
        slot++;
    return phrase_starts(text, "{disk}") ? FIELD_DISC : slot;
}

static bool compile(Pattern *pattern, Span text, Problem *problem)
{
    unsigned seen = 0;
    char *code = pattern->code;
    for (const char *at = text.start; at < text.end; at++) {
        int slot = *at == '{' ? slot_at(at) : NO_SLOT;
        size_t letters = *at == '{' ? strspn(at + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
        if (slot == NO_SLOT && letters > 1 && at[letters + 1] == '}')
            return COMPLAIN(problem, "has no slot {slot}; there are {slots} and {last}",
                            phrase("%.*s", (int)letters + 2, at).text,
                            "{step}, {disc}, {from}, {to}", "{*}");
        if (slot > FIELD_STEP && slot < FIELD_COUNT && seen >> slot & 1)
            return COMPLAIN(problem, "has {slot} twice", SLOT_NAMES[slot]);
        seen |= 1U << slot;
        if (slot != NO_SLOT || !token_is_blank(*at))
            *code++ = (char)(slot != NO_SLOT ? slot + 1 : tolower((unsigned char)*at));
        at = slot != NO_SLOT ? strchr(at, '}') : at;
    }
    return (seen >> FIELD_TO & 1 && seen & (1U << FIELD_FROM | 1U << FIELD_DISC)) ||
           COMPLAIN(problem, "needs {to}, and {from} or {disc}", "{to}", "{from}", "{disc}");
}

bool patterns_add(Patterns *patterns, const Lexer *lexer, const char *text, Problem *problem)
{
    Pattern pattern = {.text = phrase("%s", text)};
    Phrase plain = phrase("\n%s", text);
    if (strlen(text) + 4 > sizeof plain.text)
        return COMPLAIN(problem, "is longer than the limit of {most} bytes",
                        NUMERAL(sizeof plain.text - 4));
    Span span = {plain.text + 1, plain.text + plain_text_make(plain.text, strlen(plain.text))};
    if (!compile(&pattern, span_trimmed(span), problem))
        return false;
    Sentence sentence;
    sentence_read(&sentence, lexer, span);
    pattern.is_swap = sentence.meanings & MEANS_SWAP || strstr(pattern.code, "swap");
    for (const char *code = pattern.code; *code; code++)
        pattern.has_words |=
            (*code >= 'a' && *code <= 'z') || *code == '>' || (unsigned char)*code >= 0xC0;
    if (patterns->count < MOST_PATTERNS)
        patterns->items[patterns->count++] = pattern;
    return true;
}

// Such as "Hof" or "A2".
static bool take_any_name(const Lexer *lexer, Span *text)
{
    Token last = token_take(lexer, text);
    Span rest = *text;
    for (Token next; (next = token_take(lexer, &rest)).kind <= TOKEN_WORD && next.start == last.end;
         last = next)
        *text = rest;
    return last.kind <= TOKEN_WORD;
}

// A cell of a table may say "Peg A" or "Disc 1".
static bool take_value(const Lexer *lexer, Field field, Span *text, Match *match)
{
    bool is_needle = field >= FIELD_FROM;
    if (is_needle && match->takes_any_name)
        return take_any_name(lexer, text);
    Token token = is_needle ? token_take_name(lexer, text) : token_take_number(lexer, text);
    if (token.meaning == (is_needle ? MEANS_NEEDLE : field == FIELD_DISC ? MEANS_DISC : MEANS_STEP))
        token = token_take(lexer, text);
    match->values[field] = token.value;
    match->is_numbered |= is_needle && token.kind == TOKEN_NUMBER;
    match->is_named |= is_needle && token.kind == TOKEN_NAME;
    return token.kind == TOKEN_NUMBER || (is_needle && token.kind == TOKEN_NAME);
}

// Matches up to the next {*}, or the end. On a failure, both stop where it was.
static bool match_stretch(const char **code, const Lexer *lexer, Span *text, Match *match)
{
    for (; **code && **code != SLOT_ANYTHING + 1; ++*code) {
        if ((unsigned char)**code <= FIELD_COUNT) {
            Span before = *text;
            if (!take_value(lexer, (Field)(**code - 1), text, match)) {
                *text = before;
                return false;
            }
            continue;
        }
        while (text->start < text->end && token_is_blank(*text->start))
            text->start++;
        if (text->start == text->end || (char)tolower((unsigned char)*text->start) != **code)
            return false;
        text->start++;
    }
    return true;
}

static bool is_over(Span text)
{
    return span_trimmed(text).start == text.end;
}

// Each stretch after a {*} is taken at the first token where it fits, so no place is tried twice.
static bool match_whole(const char *code, const Lexer *lexer, Span text, Match *match)
{
    if (!match_stretch(&code, lexer, &text, match))
        return false;
    while (*code && *++code) {
        const char *rest = code;
        Span tried = text;
        Match before = *match;
        while (!match_stretch(&rest, lexer, &tried, match) || (!*rest && !is_over(tried))) {
            if (token_take(lexer, &text).kind == TOKEN_END)
                return false;
            rest = code;
            tried = text;
            *match = before;
        }
        code = rest;
        text = tried;
    }
    return code[-1] == SLOT_ANYTHING + 1 || is_over(text);
}

bool patterns_match(const Patterns *patterns, const Lexer *lexer, Span text, Match *match)
{
    for (int i = 0; i < patterns->count; i++) {
        *match = (Match){i, .values = {NO_VALUE, NO_VALUE, NO_VALUE, NO_VALUE}};
        if (match_whole(patterns->items[i].code, lexer, text, match) &&
            !(match->is_named ? match->is_numbered || patterns->refuses_names
                              : patterns->refuses_numbers))
            return true;
    }
    return false;
}

bool patterns_match_partly(const Patterns *patterns, const Lexer *lexer, Span text)
{
    for (int i = 0; i < patterns->count; i++) {
        const char *code = patterns->items[i].code;
        Span rest = text;
        if (match_stretch(&code, lexer, &rest, &(Match){0}) ? !*code : is_over(rest))
            return true;
    }
    return false;
}

bool patterns_match_but_for_names(const Patterns *patterns, const Lexer *lexer, Span text)
{
    for (const Pattern *pattern = patterns->items; pattern < patterns->items + patterns->count;
         pattern++)
        if (pattern->has_words &&
            match_whole(pattern->code, lexer, text, &(Match){.takes_any_name = true}))
            return true;
    return false;
}
