// Composes view after view, and leads from one picture to the next across their cuts.
#pragma once

#include "stage/compose.h"

// A zeroed one is ready for use.
typedef struct {
    unsigned serial; // of the last view's cut
    Drawing before;  // what was showing until then
    Drawing after;
} Cuts;

void cuts_destroy(Cuts *cuts);

// As view_compose(). The drawing still holds what the last call left in it.
void cuts_compose(Cuts *cuts, const View *view, Drawing *drawing, Hotspots *hotspots);
