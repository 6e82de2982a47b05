// The choices that change how a puzzle looks, but not what happens in it.
#pragma once

#include "stage/theme.h"

#include <stdbool.h>

typedef enum { PANEL_EXPLANATION, PANEL_GRAPH, PANEL_COUNT } PanelKind;

// For the whole picture.
typedef struct {
    const Theme *theme;
    bool panels[PANEL_COUNT];
    bool bare, transparent;
} Look;

// For one pane.
typedef struct {
    int columns; // 0 for whatever draws the discs largest
    bool fast;
} StageStyle;
