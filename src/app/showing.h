// What the window and the recorder share: the view of a playback.
#pragma once

#include "playback/playback.h"
#include "stage/view.h"

// The view of a ready playback at its playhead, with no controls. It borrows from the playback.
View showing_view(const Playback *playback, Look look, int width, int height);
