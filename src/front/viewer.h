// What the window and the web page share: a player, the page that it shows, and its picture.
#pragma once

#include "front/show_loader.h"
#include "front/status.h"

// It must not move once it is open.
typedef struct {
    ViewPainter views;
    ShowLoader loader;
    Page page;            // until the player takes it
    Player *player;       // NULL until then
    Controls controls;    // as they were last painted
    Phrase complaint;     // the last that was made, of words that do not fit
    int64_t played_until; // nanoseconds
} Viewer;

// Reads any page and starts solving. It borrows the options. Close the viewer unless this fails
// with STATUS_FAILED.
Status viewer_open(Viewer *viewer, const Options *options, Problem *problem);
void viewer_close(Viewer *viewer);

void viewer_start(Viewer *viewer, PlayerSettings settings);

// Brings the player up to the present.
void viewer_catch_up(Viewer *viewer);

void viewer_handle(Viewer *viewer, Input input);

// Grants a wish for a lesson or a language, and leaves the others to the caller.
Wishes viewer_take_wishes(Viewer *viewer);

// Without controls it is the picture that --record would draw.
void viewer_paint(Viewer *viewer, PictureSize size, bool with_controls);

// Shows a new complaint of the last picture as a notice. False if there is none.
bool viewer_complain(Viewer *viewer);
