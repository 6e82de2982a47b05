// Needles that are named by a word, such as "spare" or "Ziel", of which we may know only some.
#pragma once

#include "lists/record.h"

// The records that have such a word, by their number of tokens.
typedef struct {
    struct {
        bool has_moves;
        uint32_t others, first_other_line; // those that are no move
    } of_length[MOST_TOKENS + 1];
} PlaceWords;

// In any language.
int place_words_count(const Record *record);

// Makes places of the other languages' words, which are unknown words until then.
void place_words_take_foreign(Record *record);

void place_words_note(PlaceWords *words, const Record *record, Candidate candidate);

// The first of some lines that would be moves if we knew one more word, or 0. Beside
// a move in English, only lines as long as a move count.
uint32_t place_words_suspect_line(const PlaceWords *words, Candidate move);
