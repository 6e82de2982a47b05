// The table of flags. Reading and writing commands and links, --help, the manual page and the shell
// completions all come from it.
#pragma once

#include "flags/options.h"

#include <stddef.h>

typedef enum {
    GROUP_PUZZLE,
    GROUP_PICTURE,
    GROUP_TEACHING,
    GROUP_WORDS,
    GROUP_PACE,
    GROUP_PLACE,
    GROUP_LISTS,
    GROUP_MODE,
    GROUP_COUNT
} FlagGroup;

enum { MOST_FLAGS = 128 };

// With --show, a flag may stand in a scene's command, on the real command line, or in both.
typedef enum { REACH_OF_GROUP, REACH_SCENE, REACH_COMMAND_LINE, REACH_BOTH } Reach;

typedef struct Flag Flag;

// A kind of value, with its reader and its writer side by side.
typedef struct {
    bool (*read)(const Flag *flag, void *field, const char *text, Problem *problem);

    // Adds a text for each time that the flag must be given, which is never for a field that is
    // unset.
    void (*write)(const Flag *flag, const void *field, WordList *texts);

    // A later setting overrides an earlier one, but a user's second file or text must not push out
    // the first.
    bool is_given_once;
} ValueType;

// The rows of a table, each of which starts with its name.
typedef struct {
    const void *rows;
    size_t row_size;
    int count;
    const char *other_name; // or NULL
    int other_row;          // that it stands for
} Choices;

struct Flag {
    FlagGroup group;
    char letter; // 0 if it has none
    const char *name;
    const char *value_name; // NULL if it takes none
    const char *help;
    unsigned applies_to;   // a set of modes; 0 for a flag that only chooses one
    const ValueType *type; // NULL for a flag that only chooses a mode or opens a pane
    bool is_per_pane;
    size_t field; // an offset into Options, or into a PaneScript
    int lowest, highest;
    Choices choices;
    Mode chooses;
    bool opens_pane, opens_view;
    const char *alias;
    Reach reach;
};

extern const Flag FLAGS[];
extern const int FLAG_COUNT;
extern const char *const GROUP_TITLES[GROUP_COUNT];

// The names that it accepts, then NULL.
static inline const char *flag_choice(const Flag *flag, int index)
{
    const Choices *choices = &flag->choices;
    if (index >= choices->count)
        return index == choices->count ? choices->other_name : NULL;
    return *(const char *const *)((const char *)choices->rows + (size_t)index * choices->row_size);
}

// There must be one.
const Flag *flag_named(const char *name);

// The name of the flag that a misspelt one was meant to be, or NULL.
const char *flag_nearest(const char *name);

static inline Phrase flag_dashed(const char *name)
{
    return phrase("--%s", name);
}

Reach flag_reach(const Flag *flag);

// Its help, followed by its choices if it has any.
Phrase flag_description(const Flag *flag);
