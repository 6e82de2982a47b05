// One way to take a ledger's moves: the usual way, or another that the text allows.
#pragma once

#include "lists/ledger.h"

// What a move's values would be if they meant something else.
typedef enum {
    AS_READ,
    AS_REVERSED,
    AS_FROM_TO_DISC,
    AS_FROM_DISC_TO,
    AS_WITHOUT_DISC,
    AS_LARGEST_FIRST, // disc 1 is the largest
    AS_DISC_AND_TO,
    WAY_COUNT
} Way;

typedef struct {
    const Entry *first, *end;
    Way way;
    unsigned dropped_patterns; // a bit for each
    const Entry *added;        // an ENTRY_OTHER_MOVE to take as a move, or NULL
} Selection;

// Start with `*at` at the first entry. False at the end.
static inline bool selection_next(const Selection *moves, const Entry **at, Entry *move)
{
    while (*at < moves->end && *at != moves->added &&
           ((*at)->kind != ENTRY_MOVE || moves->dropped_patterns >> (*at)->pattern & 1))
        ++*at;
    if (*at == moves->end)
        return false;
    Entry read = *move = *(*at)++;
    Way way = moves->way;
    if (way == AS_REVERSED)
        move->from = read.to;
    if (way == AS_FROM_TO_DISC || way == AS_FROM_DISC_TO)
        move->from = (uint8_t)read.disc;
    if (way == AS_DISC_AND_TO)
        move->from = NO_NAME;
    if (way == AS_REVERSED || way == AS_FROM_TO_DISC)
        move->to = read.from;
    if (way == AS_WITHOUT_DISC)
        move->disc = NO_VALUE;
    if (way == AS_FROM_TO_DISC)
        move->disc = read.to;
    if (way == AS_FROM_DISC_TO || way == AS_DISC_AND_TO)
        move->disc = read.from;
    return true;
}
