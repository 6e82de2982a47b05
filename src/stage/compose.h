// A view becomes a drawing: the picture is shared out among header, board, panels and footer.
#pragma once

#include "stage/hotspots.h"

// Fills `drawing` and `hotspots` afresh.
// The hotspots may be NULL.
void view_compose(const View *view, Drawing *drawing, Hotspots *hotspots);
