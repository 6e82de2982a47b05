// What a window saves in the current folder, and copies. Each tells the player how it went.
#pragma once

#include "platform/process.h"
#include "player/player.h"
#include "render/canvas.h"

// Another run of this program makes a video, so that the window never waits for it.
typedef struct {
    Process *process; // NULL while there is none
    Phrase name;
    bool is_cancelled;
    const char *program; // the name that this run was called by
} Filming;

void saving_still(Player *player, const Canvas *canvas);
void saving_game(Player *player);
void saving_copy_command(Player *player, PictureSize size);

// Starts a video, or cancels the one that is being made.
void saving_toggle_video(Filming *filming, Player *player);
void saving_poll_video(Filming *filming, Player *player);

// A video that is not finished is kept as far as it has come.
void saving_end(Filming *filming);
