// Why something failed. It is worded where it is found, and put into a language where it is shown.
#pragma once

#include "base/language.h"

// A text in which messages stand with their slots, not yet in any language. It is no text to show,
// but it may be copied, joined to others, and put into a slot.
typedef struct {
    char text[4608]; // has room for a file's name
} Wording;

// A message, and then the texts or wordings for its slots, as SAY() takes them.
#define WORDING(...) wording_of(SLOTS(__VA_ARGS__))
Wording wording_of(const char *const *message_and_slots);

// Adds item `index` of `count` to the wording of a list that reads "a, b or c".
void wording_add_choice(Phrase *to, const char *choice, int index, int count);

// One line, with no control characters.
Wording wording_in(const Language *language, const char *wording);

typedef struct {
    char text[sizeof(Wording)];    // in English; empty if there is no problem
    char wording[sizeof(Wording)]; // of the same
    int line;                      // of the page that is to blame, from 1; or 0
    int reason;                    // the byte of the wording that follows the naming of that line
    const char *flag;              // the name of the one that is to blame, or NULL
} Problem;

// These always return false, so that a function can `return COMPLAIN(...)`. What only a terminal
// will show needs no message, and may use a format.
#define COMPLAIN(problem, ...) problem_set(problem, "%s", WORDING(__VA_ARGS__).text)
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

// Says on which line of a page it lies.
void problem_place(Problem *problem, const char *page, int line);

Phrase problem_explain(const Language *language, const Problem *problem);

// Whether a user's text is UTF-8 of up to `most_characters`. The problem completes "it is ...".
bool problem_check_text(const char *text, int most_characters, Problem *problem);
