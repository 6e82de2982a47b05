// The option table. Parsing, --help, the manual page and the shell completions all come from it.
#pragma once

#include "app/options.h"

#include <stddef.h>

typedef enum { GROUP_PUZZLE, GROUP_PICTURE, GROUP_PACE, GROUP_MODE, GROUP_COUNT } FlagGroup;

typedef struct Flag Flag;

struct Flag {
    FlagGroup group;
    char letter; // 0 if it has none
    const char *name;
    const char *value_name; // NULL if it takes none
    const char *help;
    unsigned applies_to; // a set of modes; 0 for a flag that only chooses one
    Mode chooses;
    const char *alias;

    // Stores a value, or for a flag without one is NULL and `field` is a bool to set.
    bool (*store)(const Flag *flag, Options *options, const char *value, Problem *problem);
    size_t field; // an offset into Options
    int lowest, highest;
    const char *(*choice)(int index); // the names that it accepts, then NULL
};

extern const Flag FLAGS[];
extern const int FLAG_COUNT;
extern const char *const GROUP_TITLES[GROUP_COUNT];

// "a, b or c".
Phrase flag_choices(const Flag *flag);

// Its help, followed by its choices if it has any.
Phrase flag_description(const Flag *flag);
