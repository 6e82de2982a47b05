// The table of panels, which stand beside a stage or beneath it.
#pragma once

#include "stage/draw_context.h"

// Whether a panel can show the plan, which need not be complete. The problem names the panel by its
// flag, or else in words.
bool panels_suit(PanelKind kind, const Plan *plan, bool names_flag, Problem *problem);

// Each pane has its own panels, but a race has only one of those that compare them.
typedef enum { PANELS_OF_PANE = 1, PANELS_OF_RACE = 2, PANELS_ALL = 3 } PanelSet;

// What the panels leave of an area.
Rect panels_leave(const DrawContext *context, PanelSet set, Rect area);

void panels_draw(const DrawContext *context, PanelSet set, Rect area);
