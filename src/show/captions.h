#pragma once

#include "show/playhead.h"
#include "stage/view.h"

// Sets the view's caption. The look's captions share the scene's time by their lengths, and while
// it plays each fades into the next.
void captions_choose(View *view, const Playhead *playhead);
