// Needles are numbered from 0 and labelled A–Z, a–z, α–ω.
#pragma once

enum {
    MIN_NEEDLES = 3,
    MAX_NEEDLES = 76,
    FIRST_LOWER_CASE = 26,
    FIRST_GREEK = 52,
    NO_NEEDLE = -1,
};

// The letter in UTF-8, for pictures and positions: "A", "ν".
const char *label_letter(int needle);

// The same with Greek spelt out, for text: "A", "nu".
const char *label_name(int needle);

// The needle whose letter or name is the whole of `text`, or NO_NEEDLE.
int label_find(const char *text);

// The needle whose letter starts `*text`, which moves past it, or NO_NEEDLE.
int label_scan(const char **text);

// The upper-case needle for a lower-case one, and any other needle as it is.
int label_upper(int needle);
