// Cuts a file's tokens into records, and collects those that look like moves.
#pragma once

#include "base/phrase.h"
#include "lists/shapes.h"

#include <stdio.h>

typedef struct {
    Sighting *items; // owned
    size_t count, capacity;
    size_t lines_with_text;
    bool has_displays; // the list also prints what the needles hold, as an empty "[]" shows
} Sightings;

// Adds to a zeroed `sightings`, whose items the caller frees either way.
bool sightings_read(Sightings *sightings, FILE *file, Problem *problem);

// Keeps only the list's moves. Which doubtful lines are moves follows from the rest of the list.
bool sightings_sift(Sightings *sightings, Problem *problem);

bool sightings_refuse_half(Sighting sighting, Problem *problem);
bool sightings_refuse_too_many(Problem *problem);
