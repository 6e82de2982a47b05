// Where the eye is led: what the camera frames, from how high, and what stands out.
#pragma once

#include "base/bounds.h"
#include "drawing/geometry.h"
#include "puzzle/puzzle.h"

enum { MOST_TILT = 40, MOST_ZOOM = 64 }; // degrees, and times

typedef struct {
    bool discs[MAX_DISCS + 1], needles[MAX_NEEDLES];
} Selection;

typedef struct {
    double zoom;  // 1 shows the whole stage
    Point centre; // as shares of the stage's width and height
} CloseUp;

typedef enum { FRAMING_ALL, FRAMING_FOLLOW, FRAMING_NAMED, FRAMING_CLOSE_UP } FramingKind;

typedef struct {
    FramingKind kind;
    Selection named;
    CloseUp close_up;
} Framing;

typedef struct {
    bool is_chosen; // or else the stage takes what suits its rows
    double degrees;
} Tilt;

typedef enum { ASPECT_CAMERA, ASPECT_TILT, ASPECT_FOCUS, ASPECT_COUNT } Aspect;

// A zeroed one shows everything alike.
typedef struct {
    bool gives[ASPECT_COUNT]; // even if that is only the default
    Framing camera;
    Tilt tilt;
    Selection focus;
} Direction;

// The name of its flag, and of its cue.
const char *aspect_name(Aspect aspect);

// The largest that is selected, or NO_DISC, and the last, or NO_NEEDLE.
int selection_last_disc(const Selection *selection);
int selection_last_needle(const Selection *selection);

static inline bool selection_is_empty(const Selection *selection)
{
    return selection_last_disc(selection) == NO_DISC &&
           selection_last_needle(selection) == NO_NEEDLE;
}

// Whether it goes with the discs.
static inline bool framing_roams(const Framing *framing)
{
    return framing->kind == FRAMING_FOLLOW || selection_last_disc(&framing->named) != NO_DISC;
}

// Two discs and all between them.
Selection selection_of_discs(int one, int other);

// Copies one aspect.
void direction_take(Direction *direction, const Direction *other, Aspect aspect);

// The same for two directions just if they agree in an aspect.
uint64_t direction_hash(const Direction *direction, Aspect aspect);

typedef struct {
    int discs, needles;
} PuzzleSize;

static inline PuzzleSize puzzle_size_with(PuzzleSize size, const Puzzle *puzzle)
{
    return (PuzzleSize){greater(size.discs, puzzle_discs(puzzle)),
                        greater(size.needles, puzzle->needles)};
}

// False, and why, if it gives an aspect that names a disc or a needle beyond those. The problem
// calls the aspect by `name`.
bool direction_fits(const Direction *direction, Aspect aspect, const char *name, PuzzleSize size,
                    Problem *problem);
