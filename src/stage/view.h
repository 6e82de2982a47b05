// Everything that decides a frame. The same view always gives the same picture.
#pragma once

#include "solve/cursor.h"
#include "solve/survey.h"
#include "stage/layout.h"
#include "stage/scene.h"

typedef struct {
    const Theme *theme;
    int columns; // 0 for whatever draws the discs largest
    bool fast, explain, graph, bare, transparent;
} Look;

typedef enum { TONE_PLAIN, TONE_BAD, TONE_GOOD } Tone;

typedef struct {
    const char *keys, *does;
} HelpLine;

// What the window has and a recording has not.
typedef struct {
    bool is_playing;
    bool is_resting; // paused between two moves
    Phrase pace;
    Phrase notice; // empty for none
    Tone tone;
    const HelpLine *help; // NULL while the help is closed
    int help_lines;
} Controls;

// Play by hand. The view's moment is the player's position and the move being animated.
typedef struct {
    int disc;                   // in the hand, or gliding from it; NO_DISC otherwise
    Point point;                // where that disc is, or was let go
    bool is_held;               // or else it glides
    bool was_refused;           // it glides back from an illegal move
    int chosen;                 // the needle under the keyboard or the pointer
    bool is_legal[MAX_NEEDLES]; // targets of the held disc
    Move hint;
    Phrase score, advice;
} HandView;

typedef struct {
    int width, height; // pixels
    double density;    // pixels to a window unit
    Look look;

    const Puzzle *puzzle;
    const uint16_t *tallest; // by needle
    const Plan *plan;        // NULL in hand play, and while a search is under way
    const Survey *survey;    // likewise

    const Moment *moment;
    double fraction; // of moment->move
    bool is_racing;  // moves go by too fast to follow
    double progress; // share of the whole solution

    const Controls *controls; // NULL in a recording
    const HandView *hand;     // NULL unless playing by hand
} View;

enum { MAX_TASK_ROWS = 32 };

// Where a frame put the things that can be clicked. What it did not draw has no size.
typedef struct {
    Layout layout;
    Rect play_button;
    Rect timeline; // its width runs from the first move to the last
    struct {
        Rect area;
        int depth; // in the trail
    } task_rows[MAX_TASK_ROWS];
    int task_row_count;
} Hotspots;

// Fills `scene` and `hotspots` afresh.
void view_compose(const View *view, Scene *scene, Hotspots *hotspots);

// The move under way, counting from 1, or between moves the one just made.
void view_move_number(const View *view, mpz_t number);
