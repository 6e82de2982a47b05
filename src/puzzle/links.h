// The ways between needles that a user allows, as typed after --links: AB,BC,C-A.
#pragma once

#include "base/bytes.h"
#include "base/problem.h"
#include "puzzle/label.h"

#include <stdint.h>

enum { LINKS_TEXT_SIZE = 3 * MAX_NEEDLES * MAX_NEEDLES }; // each pair is at most "α-β,"

// A zeroed one leaves the links to the variant.
typedef struct {
    int needles; // up to the last that is named
    uint8_t bits[MAX_NEEDLES][(MAX_NEEDLES + 7) / 8];
} Links;

static inline bool links_have(const Links *links, int from, int to)
{
    return links->bits[from][to / 8] >> to % 8 & 1;
}

void links_add(Links *links, int from, int to);
bool links_equal(const Links *a, const Links *b);

bool links_parse(Links *links, const char *text, Problem *problem);

// Adds them as they are typed, or with arrows for a picture: "A → B, A ↔ C".
void links_write(const Links *links, bool has_arrows, Bytes *text);

// Each way that takes any number of links becomes a link.
Links links_closure(const Links *links);
