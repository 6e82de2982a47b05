// The pieces that a move list is made of.
#pragma once

#include "puzzle/label.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    // What can name a needle.
    TOKEN_NUMBER,
    TOKEN_LABEL, // its value is a needle, or one of the further names below
    TOKEN_PLACE, // its value is a Place

    TOKEN_LETTER_PAIR, // AC: its value is from × MAX_NEEDLES + to
    TOKEN_FROM,
    TOKEN_TO, // the word, or an arrow
    TOKEN_BACK_ARROW,
    TOKEN_SWAP,
    TOKEN_VERB,
    TOKEN_DISC,
    TOKEN_DISCS,
    TOKEN_STEP,
    TOKEN_TOWER,  // a needle in "tower A", but all the discs in "move the tower"
    TOKEN_PROMPT, // a word of prompts and totals
    TOKEN_OTHER,  // any unknown word; its value tells it from others
    TOKEN_NEEDLE, // "peg", which only marks the token after it
    TOKEN_FILLER, // a word that changes nothing

    // Punctuation.
    TOKEN_SEPARATOR, // its value is a Gap
    TOKEN_COLON,
    TOKEN_OPEN, // its value is whether it is round
    TOKEN_CLOSE,
    TOKEN_NEWLINE,
    TOKEN_END,
} TokenKind;

typedef enum {
    PLACE_LEFT = MAX_NEEDLES,
    PLACE_MIDDLE,
    PLACE_RIGHT,
    PLACE_SOURCE,
    PLACE_SPARE,
    PLACE_GOAL
} Place;

// Further names for needles: the capitals of Cyrillic and Greek, and those of --labels.
enum { FIRST_CAPITAL = PLACE_GOAL + 1, FIRST_OWN_NAME = FIRST_CAPITAL + 32 + 25 };

// What lies between two tokens. A stronger gap can part moves whose own fields have a weaker one.
typedef enum { GAP_SPACE, GAP_COMMA, GAP_SEMICOLON } Gap;

// Eight bytes, so that it lives in a register.
typedef struct {
    unsigned kind : 8;           // a TokenKind
    unsigned field : 8;          // separators before it in its record
    unsigned gap : 8;            // the strongest Gap since the token before
    unsigned ends_part : 1;      // a colon follows, or it is a number written like "3." or "3)"
    unsigned follows_needle : 1; // as in "peg 1"
    unsigned may_be_place : 1;   // an unknown word whose value is a Place, should it name a needle
    uint32_t value;              // numbers stop growing at UINT32_MAX
} Token;

static inline bool token_can_be_needle(const Token *token)
{
    return token->kind <= TOKEN_PLACE && !(token->kind == TOKEN_NUMBER && token->ends_part);
}

static inline bool token_is_unknown(const Token *token)
{
    return token->kind == TOKEN_OTHER || token->kind == TOKEN_PROMPT ||
           token->kind == TOKEN_LETTER_PAIR;
}
