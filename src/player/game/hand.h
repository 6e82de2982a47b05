// Play by hand: the game, the disc that is held, and the moves' animation. It knows no events.
#pragma once

#include "puzzle/game.h"
#include "stage/board/layout.h"
#include "view/view.h"

typedef struct {
    Game *game;                    // borrowed
    uint16_t tallest[MAX_NEEDLES]; // discs that each has room for; a higher stack is pressed

    bool is_dragging;
    Point pointer; // pixels; the held disc follows it while dragging

    Moment moment;   // the position, or while a move is animated the one before it
    double fraction; // of that move
    HandView view;
} Hand;

// `tallest` is by needle.
void hand_init(Hand *hand, Game *game, const uint16_t *tallest);
void hand_destroy(Hand *hand);

// Chooses the needle so many places right and rows up.
void hand_choose(Hand *hand, const Layout *layout, int right, int up);

// Takes the top disc of the chosen needle. False if there is none.
bool hand_lift(Hand *hand, const Layout *layout);

// Lets the held disc go at a needle. At its own or at NO_NEEDLE, or illegally, it glides back.
Ruling hand_drop(Hand *hand, int needle);

// False if there is nothing to undo or redo.
bool hand_undo(Hand *hand);
bool hand_redo(Hand *hand);

// Returns whether anything is still moving.
bool hand_advance(Hand *hand, const Layout *layout, double seconds);
