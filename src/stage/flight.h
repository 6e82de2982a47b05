// How the discs of one move travel. Both discs of a swap go through the same legs at the same
// times, one of them sometimes waiting, and that is what keeps them apart.
#pragma once

#include "puzzle/stacks.h"
#include "stage/layout.h"

enum { MAX_WAYPOINTS = 8 };

typedef struct {
    int disc;
    Point waypoint[MAX_WAYPOINTS];
} Route;

typedef struct {
    int routes; // 2 for a swap, with the larger disc first
    int waypoints;
    Route route[2];
} Flight;

// The flight of a legal move, from the stacks before it. `fast` flies straight.
Flight flight_plan(const Layout *layout, const Stacks *stacks, Move move, bool fast);

// Makes `disc` come straight from `origin` to its last descent, as one let go by hand does.
void flight_divert(Flight *flight, int disc, Point origin);

// Where a route's disc is, from 0 to 1 of the way through the move's time.
Point flight_point(const Flight *flight, int route, double fraction);
