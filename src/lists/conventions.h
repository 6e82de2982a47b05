// What a list's names and numbers mean, settled once for the whole list.
#pragma once

#include "lists/candidates.h"
#include "puzzle/request.h"

typedef struct {
    TokenKind names;
    int lowest_name, highest_name;
    bool is_lower_case;   // and so means A, B, C
    const char *initials; // three letters that mean A, B and C, or NULL
    bool unmarked_are_discs;
    int first_disc; // 0 or 1
    bool has_swaps;
    int highest_needle;
    int needle[UINT8_MAX + 1]; // by name
} Conventions;

// `moves` have been sifted.
bool conventions_settle(Conventions *conventions, const Candidates *moves, const Request *request,
                        Problem *problem);

// Makes "source", "spare" and "destination" follow the puzzle's own ends.
void conventions_fit_puzzle(Conventions *conventions, const Puzzle *puzzle);

// What a move asks of the referee.
Move conventions_wish(const Conventions *conventions, Candidate candidate);
