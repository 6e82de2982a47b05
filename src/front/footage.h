// What a viewer's video is made from: a show of its own, with the very plans that are on the
// screen.
#pragma once

#include "front/viewer.h"

typedef struct {
    Script *scripts;    // owned
    Document *document; // shared, since the scripts borrow from it; may be NULL
    Show show;
} Footage;

// The run that is on, at its present tempo, and hurried if it is long.
Script footage_script(const Player *player);

// Of that run, or of the whole show as the viewer has dressed it. Its show has yet to be polled.
void footage_open(Footage *footage, const Viewer *viewer, bool is_whole_show, bool has_notes);
void footage_close(Footage *footage);
