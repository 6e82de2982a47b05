// A record is a run of tokens that may be one move, and a candidate is what is made of it.
#pragma once

#include "lists/token.h"
#include "puzzle/position.h"

#include <stddef.h>

enum { MOST_TOKENS = 64 };

// The tokens of what may be one move, without punctuation.
typedef struct {
    Token token[MOST_TOKENS];
    int count;
    uint32_t line;
    unsigned kinds; // a bit for every kind among the tokens, and perhaps for others
} Record;

typedef enum {
    FORM_NONE,      // plainly not a move
    FORM_WORDED,    // a sentence, an arrow or a table's row
    FORM_LOOSE,     // might be a heading: "Tower of Hanoi, from A to C"
    FORM_ORDERED,   // words of any language, in which only the order says which needle is which
    FORM_BARE,      // only names and numbers
    FORM_BRACKETED, // the same in brackets
    FORM_JOINED,    // AC
    FORM_COUNT,
} Form;

typedef enum { NUMBER_NONE, NUMBER_DISC, NUMBER_UNMARKED } NumberRole;

// What stands between a candidate and the one before it.
typedef enum { PARTING_NONE, PARTING_BLANK, PARTING_TEXT, PARTING_LIST } Parting;

enum { LARGEST_NUMBER = (1 << 19) - 1, MOST_PATTERNS = 1 << 10 };

// Something that looks like a move. Twelve bytes, because lists hold millions.
typedef struct {
    uint32_t line;
    unsigned number : 19; // larger ones wrap round, but stay above any disc
    unsigned role : 2;    // a NumberRole: an unmarked number is a disc or a step
    unsigned rises : 1;   // the number is greater than the last unmarked one
    unsigned is_half : 1;
    unsigned is_wordy : 1; // it has words that we do not know
    unsigned is_row_of_labels : 1;
    unsigned form : 3;      // a Form
    unsigned parting : 2;   // a Parting
    unsigned is_listed : 1; // with others in one pair of brackets
    unsigned is_doubted : 1;
    unsigned from : 8; // these two stop growing at 255
    unsigned to : 8;
    unsigned names : 2; // the TokenKind that names the needles
    unsigned kind : 2;  // a MoveKind, or MOVE_NONE if the words do not say
    unsigned pattern : 10;
    unsigned is_move : 1;
} Candidate;

static inline unsigned candidate_number(size_t number)
{
    return (unsigned)(number <= LARGEST_NUMBER ? number : number | (LARGEST_NUMBER / 2 + 1)) &
           LARGEST_NUMBER;
}

static inline bool candidate_is_move(Candidate candidate)
{
    return candidate.form != FORM_NONE && !candidate.is_half;
}

static inline int candidate_highest_name(Candidate candidate)
{
    return candidate.from > candidate.to ? candidate.from : candidate.to;
}

static inline const Token *record_token(const Record *record, int index)
{
    return index >= 0 && index < record->count ? &record->token[index] : NULL;
}

static inline bool record_is(const Record *record, int index, TokenKind kind)
{
    return record_token(record, index) && record->token[index].kind == kind;
}

static inline int record_find(const Record *record, TokenKind kind, int first)
{
    if (!(record->kinds >> kind & 1))
        return -1;
    for (int i = first; i < record->count; i++)
        if (record->token[i].kind == kind)
            return i;
    return -1;
}

static inline bool record_has(const Record *record, TokenKind kind)
{
    return record_find(record, kind, 0) >= 0;
}

static inline bool record_has_foreign_words(const Record *record)
{
    return record_has(record, TOKEN_OTHER) || record_has(record, TOKEN_PROMPT) ||
           record_has(record, TOKEN_LETTER_PAIR);
}

static inline const Token *record_needle(const Record *record, int index)
{
    const Token *token = record_token(record, index);
    bool is_counted =
        record_is(record, index, TOKEN_NUMBER) && !token->follows_needle &&
        (record_is(record, index - 1, TOKEN_DISC) || record_is(record, index - 1, TOKEN_STEP));
    return token && token_can_be_needle(token) && !is_counted ? token : NULL;
}

static inline void candidate_note_number(Candidate *candidate, const Token *token, NumberRole role)
{
    if (token && token->kind == TOKEN_NUMBER) {
        candidate->number = candidate_number(token->value);
        candidate->role = role;
    }
}

// A move between two needles, or half of one if either is missing or they are named unalike.
static inline Candidate candidate_between(const Record *record, Form form, const Token *from,
                                          const Token *to)
{
    Candidate candidate = {.line = record->line, .form = form};
    candidate.is_half = !from || !to || (from->kind == TOKEN_NUMBER) != (to->kind == TOKEN_NUMBER);
    candidate.is_wordy = record_has_foreign_words(record);
    candidate.names = to && to->kind != TOKEN_NUMBER ? to->kind : from ? from->kind : TOKEN_NUMBER;
    if (!candidate.is_half) {
        candidate.from = from->value < UINT8_MAX ? from->value : UINT8_MAX;
        candidate.to = to->value < UINT8_MAX ? to->value : UINT8_MAX;
    }
    if (record_has(record, TOKEN_SWAP))
        candidate.kind = MOVE_SWAP;
    else if (record_has(record, TOKEN_VERB))
        candidate.kind = MOVE_PLAIN;
    return candidate;
}

static inline const Token *record_named_disc(const Record *record)
{
    for (int i = 0; (i = record_find(record, TOKEN_DISC, i)) >= 0; i++)
        if (record_is(record, i + 1, TOKEN_NUMBER) && !record->token[i + 1].follows_needle)
            return &record->token[i + 1];
    return NULL;
}

// The last number before the needles, unless it is a step's or counts discs.
static inline const Token *record_leading_number(const Record *record, const Token *first_needle)
{
    for (int i = (int)(first_needle - record->token) - 1; i >= 0; i--)
        if (record_is(record, i, TOKEN_NUMBER) && !record_is(record, i - 1, TOKEN_STEP) &&
            !record_is(record, i + 1, TOKEN_DISCS))
            return &record->token[i];
    return NULL;
}
