// The other way round from parsing: the command that shows what a player is showing.
#pragma once

#include "player/player.h"

// All is owned, and the array ends with NULL. A zeroed one is empty.
typedef struct {
    char **words;
    size_t count, capacity;
} CommandLine;

void command_line_add(CommandLine *line, const char *word);
void command_line_destroy(CommandLine *line);

// The flags for this very view, paused.
void command_line_add_view(CommandLine *line, const Player *player, PictureSize size);

// The flags for a video of the whole puzzle, but for --record.
void command_line_add_film(CommandLine *line, const Player *player);

// Quoted for a POSIX shell. The caller frees it.
char *command_line_text(const CommandLine *line);
