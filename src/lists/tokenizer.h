// Characters to tokens. Quotes, spaces, comments, colour codes and stray punctuation vanish here.
#pragma once

#include "lists/characters.h"
#include "lists/vocabulary.h"
#include "puzzle/needle_names.h"

typedef struct {
    Characters text;
    Vocabulary vocabulary;
    uint16_t names[MAX_NEEDLES]
                  [2 * LONGEST_NEEDLE_NAME + 1]; // the user's own, unless they are numbers
    int name_count;
    uint32_t line; // of the latest token
    TokenKind previous;
    bool is_in_table;   // set by the reader
    bool line_has_text; // set by any word, number or comment; the reader clears it
} Tokenizer;

void tokenizer_init(Tokenizer *tokenizer, FILE *file, const char *names, Transcript *transcript,
                    Problem *problem);
void tokenizer_destroy(Tokenizer *tokenizer);

// Fills in the kind, the value and, for numbers, `ends_part`.
Token tokenizer_next(Tokenizer *tokenizer);
