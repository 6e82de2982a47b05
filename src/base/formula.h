// A formula in the subset of TeX that docs/shows.md states, as a tree of terms.
#pragma once

#include "base/problem.h"

#include <string.h>

enum { DEEPEST_FORMULA = 24, LONGEST_FORMULA = 3000 }; // terms within terms, and bytes

// What a sign is to its neighbours, which decides the space between them.
typedef enum {
    ROLE_PLAIN,
    ROLE_NAME,  // such as log
    ROLE_LIMIT, // such as min, which takes its index beneath it
    ROLE_LARGE, // such as a sum, likewise
    ROLE_BINARY,
    ROLE_RELATION,
    ROLE_OPENING,
    ROLE_CLOSING,
    ROLE_COMMA,
    ROLE_SPACE, // as many sixths of an em as its text is long
} Role;

typedef enum {
    TERM_SIGN,     // or a number, or words
    TERM_ROW,      // part 0 and those that follow it
    TERM_SCRIPTS,  // a base, its index and its power
    TERM_FRACTION, // one part over another; with no text it has no rule
    TERM_ROOT,     // of part 0, with part 1 for its order
    TERM_FENCED,   // part 0, between brackets that are parts 1 and 2
    TERM_GRID,     // part 0 and those that follow it are rows of cells. Its text aligns the columns
    TERM_MARKED, // part 0, with a line over it (^), under it (_) or round it (#), or with an accent
} TermKind;

typedef struct Term {
    TermKind kind;
    Role role;
    const char *text; // borrowed, and not ended by a zero
    int length;
    const char *said; // a message that a voice says for it, or NULL
    bool is_italic, is_bold;
    bool is_large;                // a fraction, even within a line
    struct Term *parts[3], *next; // any may be NULL
    struct Term *made_before;     // which it owns
} Term;

typedef struct {
    Term *root; // NULL if it could not be read
    Term *last_made;
    Wording fault; // why not, as in "\foo is not known"
} Formula;

// It borrows the source. Destroy it either way.
Formula formula_read(const char *source, size_t length);
void formula_destroy(Formula *formula);

static inline bool term_is(const Term *term, const char *text)
{
    return term->length == (int)strlen(text) &&
           strncmp(term->text, text, (size_t)term->length) == 0;
}
