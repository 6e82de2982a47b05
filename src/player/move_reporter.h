// Tells a listener of each move that plays forwards, at up to one a frame, once it is made.
#pragma once

#include "show/scene.h"

typedef void MoveListener(const Puzzle *puzzle, const mpz_t number, Move move);

typedef struct {
    MoveListener *listener; // may be NULL
    mpz_t made;             // when it last looked
    unsigned jumps;         // likewise
} MoveReporter;

void move_reporter_init(MoveReporter *reporter, MoveListener *listener);
void move_reporter_destroy(MoveReporter *reporter);

// Looks at how far the scene's first pane has come, and unless `is_silent` reports the moves.
void move_reporter_look(MoveReporter *reporter, const Scene *scene, bool is_silent);
