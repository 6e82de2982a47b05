#include "lists/patterns.h"

#include "base/hash.h"

static bool is_word(const Token *token)
{
    return token->kind == TOKEN_LETTER_PAIR || token->kind >= TOKEN_VERB;
}

// A candidate's needles, out of their bit fields: every token is compared with them.
typedef struct {
    uint32_t from, to;
    bool are_numbers;
} Needles;

static bool is_one_of(const Token *token, Needles needles)
{
    return token->kind <= TOKEN_PLACE && (token->kind == TOKEN_NUMBER) == needles.are_numbers &&
           (token->value == needles.from || token->value == needles.to);
}

// A sure sentence may end with any remark.
static int find_end(const Record *record, Needles needles, Form form)
{
    int end = form == FORM_JOINED ? 0 : record->count;
    while (form == FORM_WORDED && end > 1 && !is_one_of(&record->token[end - 1], needles))
        end--;
    return end;
}

// A prompt may share its line with the first move, so a pattern is read backwards, as far as the
// last colon that words follow.
static void read_pattern(Pattern *pattern, const Record *record, Needles needles, Form form)
{
    uint64_t hash = form + 1U;
    int named = 0;
    bool has_words = false;
    for (int i = find_end(record, needles, form) - 1;
         i >= 0 && !(has_words && record->token[i].ends_part); i--) {
        const Token *token = &record->token[i];
        has_words |= named >= 2 && is_word(token);
        named += is_one_of(token, needles);
        if (token_is_unknown(token)) {
            hash = hash_word(hash, token->value);
            pattern->unknown_words++;
            pattern->word_bits |= UINT64_C(1) << token->value % 64;
        }
        hash = hash * 31 + (token->kind == TOKEN_PLACE ? TOKEN_LABEL : token->kind) + 1;
    }
    pattern->hash = hash;
    pattern->leads_with_needles = form == FORM_ORDERED && is_one_of(record->token, needles) &&
                                  is_one_of(record->token + 1, needles);
}

unsigned patterns_note(Patterns *patterns, const Record *record, const Candidate *candidate,
                       size_t index)
{
    Needles needles = {candidate->from, candidate->to, candidate->names == TOKEN_NUMBER};
    Pattern found = {.first = index};
    read_pattern(&found, record, needles, candidate->form);
    unsigned slot = (unsigned)(found.hash % (MOST_PATTERNS - 1)) + 1;
    while (patterns->items[slot].hash && patterns->items[slot].hash != found.hash)
        slot = slot % (MOST_PATTERNS - 1) + 1;
    Pattern *pattern = &patterns->items[slot];
    if (pattern->count == 0) {
        if (!pattern->hash && patterns->count == MOST_PATTERNS * 3 / 4)
            return 0;
        patterns->count += !pattern->hash;
        *pattern = found;
        pattern->sample = *candidate;
    }
    pattern->count++;
    pattern->last = index;
    pattern->varies |= needles.from != pattern->sample.from || needles.to != pattern->sample.to;
    return slot;
}
