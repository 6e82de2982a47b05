// How a text writes its moves: in the patterns that the user states, in our own, under the header
// of a table, or else in the shape that most of its records have.
#pragma once

#include "lists/roles.h"

typedef enum { STYLE_STATED, STYLE_OURS, STYLE_TABLE, STYLE_GUESSED } StyleSource;

typedef struct {
    StyleSource source;
    Patterns patterns;
    uint32_t header_line; // of a table

    // Of a guess.
    Roles roles; // of the first pattern
    bool is_worded;
    bool is_listed;
    bool has_grid;            // the text draws the stacks as rows of numbers
    bool is_bracketed_stack;  // its records are bare numbers in brackets, as a stack would be
    unsigned lone_patterns;   // a bit for each whose records are all the same
    unsigned unsure_patterns; // likewise, for one with words of its own

    // The most moves that records of one other shape hold, beyond the list's first and last lines.
    struct {
        size_t count;
        uint32_t line;
        uint64_t from, to; // hashes of their needles
        bool is_listed_later;
    } rival;
} Style;

// With no patterns, nothing in the text looks like a move.
bool style_find(Style *style, Span text, const Lexer *lexer, const ListHints *hints,
                Problem *problem);
