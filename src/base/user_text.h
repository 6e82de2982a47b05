// Words that a user gives for the picture. They are only ever shown.
#pragma once

#include "base/phrase.h"

#include <stdint.h>

enum { MOST_USER_CHARACTERS = 1000 };

typedef struct {
    char text[4 * MOST_USER_CHARACTERS + 1];
} UserText;

// Reads the character that starts `*text`, which moves past it. Negative if it is not UTF-8.
int32_t user_text_next(const char **text);

// Whether it is UTF-8 of up to `most_characters`. The problem completes "it is ...".
bool user_text_check(const char *text, int most_characters, Problem *problem);

// A checked text as it is shown: any line end as \n, a tab as a space, and any other control
// character spelt out, as in \x1B.
UserText user_text_visible(const char *text);
