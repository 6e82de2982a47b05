// The few shapes that a move is written in. Nothing here decides what a name or a number means:
// that is settled later, once, for the whole list.
#pragma once

#include "lists/token.h"

enum { MOST_TOKENS = 64 };

// The tokens of what may be one move, without punctuation.
typedef struct {
    Token token[MOST_TOKENS];
    int count;
    uint32_t line;
    unsigned kinds; // a bit for every kind among the tokens, and perhaps for others
} Record;

// The fields that a table's header row names; −1 for a column that it lacks.
typedef struct {
    int from, to, disc;
} Columns;

typedef enum {
    FORM_NONE,      // plainly not a move
    FORM_WORDED,    // a sentence, an arrow or a table's row
    FORM_LOOSE,     // might be a heading: "Tower of Hanoi, from A to C"
    FORM_BARE,      // only names and numbers
    FORM_BRACKETED, // the same in brackets
    FORM_JOINED,    // AC
    FORM_COUNT,
} Form;

typedef enum { NUMBER_NONE, NUMBER_DISC, NUMBER_UNMARKED } NumberRole;

// Something that looks like a move. Twelve bytes, because lists hold millions.
typedef struct {
    uint32_t line;
    unsigned number : 25; // stops growing at the largest that fits
    unsigned role : 2;    // a NumberRole: an unmarked number is a disc or a step
    unsigned rises : 1;   // the number is greater than the last unmarked one
    unsigned is_half : 1;
    unsigned form : 3; // a Form
    unsigned from : 8; // these two stop growing at 255
    unsigned to : 8;
    unsigned names : 2; // the TokenKind that names the needles
    unsigned kind : 2;  // a MoveKind, or MOVE_NONE if the words do not say
} Candidate;

// `columns` is NULL unless a header row has been seen.
Candidate shapes_read(const Record *record, const Columns *columns);

// Whether the record is a header row, and if so what it names.
bool shapes_read_header(const Record *record, Columns *columns);

bool record_has(const Record *record, TokenKind kind);

static inline bool candidate_is_move(Candidate candidate)
{
    return candidate.form != FORM_NONE && !candidate.is_half;
}

static inline int candidate_highest_name(Candidate candidate)
{
    return candidate.from > candidate.to ? candidate.from : candidate.to;
}
