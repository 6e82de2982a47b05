// The table of commands. The keys, the things that can be clicked and the help all come from it.
#pragma once

#include "player/player.h"

// `direction` is 1 or −1 where there is a choice, and otherwise unused.
typedef void Action(Player *player, int direction);

typedef struct {
    Action *action;
    int direction; // 0 for a command that does not repeat while its key is held
    unsigned activities;
    int keys[2];   // punctuation is matched as typed text, since its keys differ by layout
    HelpLine help; // empty if another command's line covers it
    Target target;
} Command;

// These return NULL if nothing answers in that activity.
const Command *commands_for_key(int key, Activity activity);
const Command *commands_for_target(Target target, Activity activity);

// Fills up to MOST_HELP_LINES lines, and returns how many.
int commands_help(Activity activity, HelpLine *lines);
