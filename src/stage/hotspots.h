// Where a frame put the things that can be clicked.
#pragma once

#include "stage/layout.h"

// The player's table of commands says what a click on each does.
typedef enum {
    TARGET_NONE,
    TARGET_PLAY_BUTTON,
    TARGET_TIMELINE,
    TARGET_TASK, // its value is a depth in a pane's trail
} Target;

typedef struct {
    Rect area;
    Target target;
    int pane, value;
} Hotspot;

enum { MOST_HOTSPOTS = 160 };

typedef struct {
    Layout layout; // of the first pane
    Rect track;    // of the timeline: its width runs from the first move to the last
    Hotspot spots[MOST_HOTSPOTS];
    int count;
} Hotspots;

static inline void hotspots_add(Hotspots *hotspots, Hotspot spot)
{
    assert(hotspots->count < MOST_HOTSPOTS);
    hotspots->spots[hotspots->count++] = spot;
}

// The first at `point`. Where there is none its target is TARGET_NONE.
static inline Hotspot hotspots_find(const Hotspots *hotspots, Point point)
{
    for (int i = 0; i < hotspots->count; i++)
        if (rect_contains(hotspots->spots[i].area, point))
            return hotspots->spots[i];
    return (Hotspot){.target = TARGET_NONE};
}
