// What a list's names and numbers mean, settled once for the whole list.
#pragma once

#include "lists/selection.h"

typedef struct {
    bool is_by_number, has_places;
    bool is_used[UINT8_MAX + 1]; // by name
    int lowest_name, highest_name;
    bool is_lower_case;   // and so means A, B, C
    const char *initials; // three letters that mean A, B and C, or NULL
    bool unmarked_are_discs;
    int first_disc; // 0 or 1
    bool has_swaps;
    int highest_needle;
    int needle[UINT8_MAX + 1]; // by name; MAX_NEEDLES for one that is no needle
} Conventions;

bool conventions_settle(Conventions *conventions, const Selection *moves,
                        const ListRequest *request, Problem *problem);

// Makes "source", "spare" and "destination" follow the puzzle's own ends. False if two names then
// stand for one needle.
bool conventions_fit_puzzle(Conventions *conventions, const Puzzle *puzzle, Problem *problem);

// What a move asks of the referee.
Move conventions_wish(const Conventions *conventions, Candidate candidate);
