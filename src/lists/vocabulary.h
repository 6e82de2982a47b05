// The words that mean something in a move list.
#pragma once

#include "lists/token.h"

#include <stddef.h>

enum { VOCABULARY_SLOTS = 512 };

typedef struct {
    struct {
        uint64_t hash;
        Token token;
    } slot[VOCABULARY_SLOTS];
} Vocabulary;

void vocabulary_init(Vocabulary *vocabulary);

// The token for a terminated word of `length` bytes of UTF-8. Letter case matters only to single
// labels.
Token vocabulary_look_up(const Vocabulary *vocabulary, const char *word, size_t length);
