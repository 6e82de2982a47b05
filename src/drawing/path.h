// A line through some points, with its corners rounded into arcs.
#pragma once

#include "drawing/geometry.h"

enum { MOST_PATH_POINTS = 6 };

typedef struct {
    Point point[MOST_PATH_POINTS];
    int count;
    double rounding; // how far before a corner its arc begins, where the legs allow
} Path;

// Adds a point, unless it is the last one again.
void path_add(Path *path, Point point);

double path_length(const Path *path);

// How far along the path the middle of the leg from point `leg` lies.
double path_middle_of_leg(const Path *path, int leg);

// The point at a distance along the path, kept to its ends.
Point path_point(const Path *path, double distance);
