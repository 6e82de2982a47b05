// What a viewer shows, as a link and as a command. All are written from the player's one script,
// and the caller frees them.
#pragma once

#include "flags/write.h"
#include "front/show_loader.h"

// The query of a link, or NULL for what no link can hold.
char *sharing_link(const ShowLoader *loader, Player *player);

// For this very view, paused.
char *sharing_command(Player *player, PictureSize size, Shell shell);

// For a scene of a page that opens as a link to this view would.
char *sharing_scene(Player *player);
