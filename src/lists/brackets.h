// Follows the brackets of one line, or of one list that runs over several, to tell a list of moves
// from a display of the stacks.
#pragma once

#include "lists/token.h"
#include "puzzle/position.h"

#include <string.h>

typedef struct {
    int depth;
    bool is_in_innermost; // the last bracket was an opening one
    size_t first;         // the first candidate since the outermost opened
    size_t line_first;    // the first since the groups began to be counted

    int groups; // innermost pairs of brackets
    bool has_empty_group, repeats_a_number, has_names;
    uint64_t numbers[MAX_DISCS / 64 + 1];
} Brackets;

// What stands between two opening brackets is a key, as in {A: [2, 1]}, and does not count.
static inline void brackets_open_group(Brackets *brackets)
{
    if (brackets->groups == 0) {
        brackets->has_names = brackets->repeats_a_number = false;
        memset(brackets->numbers, 0, sizeof brackets->numbers);
    }
    brackets->depth += brackets->depth < MAX_DISCS;
    brackets->is_in_innermost = true;
}

static inline void brackets_note_value(Brackets *brackets, Token token)
{
    if (token.kind == TOKEN_NUMBER) {
        uint32_t number = token.value < MAX_DISCS ? token.value : MAX_DISCS;
        brackets->repeats_a_number |= brackets->numbers[number / 64] >> number % 64 & 1;
        brackets->numbers[number / 64] |= UINT64_C(1) << number % 64;
    }
    brackets->has_names |= token.kind != TOKEN_NUMBER;
}

// Each disc is in one place, while one move shares a needle or a disc with another.
static inline bool brackets_hold_a_display(const Brackets *brackets)
{
    return brackets->groups >= 2 && !brackets->has_names && !brackets->repeats_a_number;
}
