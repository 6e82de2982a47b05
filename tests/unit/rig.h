// The player with no window: flags go in as on the command line, and frames are composed.
#pragma once

#include "flags/options.h"
#include "front/show_loader.h"
#include "player/state.h"
#include "render/painter.h"
#include "stage/draw_context.h"

typedef struct {
    WordList words;
    Options options;
    Player *player;
    ViewPainter views; // only for the loader
    ShowLoader loader;
    Painter painter;
    PictureSize size;

    // Of the last frame.
    Controls controls;
    View view;
    Drawing drawing;
    Cuts cuts;
} Rig;

// `flags` are parted by spaces, and ~ stands for a space within one. The options borrow `words`.
void rig_parse(Options *options, WordList *words, const char *flags);

// Returns once any first search has ended.
Rig *rig_open(const char *flags);
Rig *rig_open_words(WordList words); // which it takes over; the first is the program
Rig *rig_open_page(const char *text, const char *flags); // its warnings are not printed
Rig *rig_open_link(const char *link);
void rig_close(Rig *rig);

// Closes it, and opens its link, as a reload of the web page would.
Rig *rig_reload(Rig *rig);

// Lets time pass and composes a frame, without painting it.
void rig_frame(Rig *rig, double seconds);

// The same, and then waits until searches have ended and the rings have caught up.
void rig_settle(Rig *rig, double seconds);

// Cuts to a share of a scene of the show.
void rig_enter(Rig *rig, int index, double share, Going going);

// Paints the last frame's view, as it now stands.
void rig_paint(Rig *rig);

// As a keyboard would: a key goes down, and types its character if it has one.
void rig_key(Rig *rig, int key);
void rig_hold_key(Rig *rig, int key);
void rig_type(Rig *rig, const char *text);
void rig_mouse(Rig *rig, InputKind kind, Point point);
void rig_click(Rig *rig, Point point);

// The `index`th place of its kind in the last frame, or no place.
Rect rig_hotspot(const Rig *rig, Target target, int index);

// The last frame's first line of text that contains `part`, or that is all of `text`, or NULL.
const Shape *rig_shows(const Rig *rig, const char *part);
const Shape *rig_text(const Rig *rig, const char *text);

// The last frame's first shape of a kind that belongs to a disc or a needle, or NULL.
const Shape *rig_shape(const Rig *rig, Thing thing, int number, ShapeKind kind);

// A disc of the first pane as the last frame drew it, seen from the side. It may have no width.
Rect rig_disc(const Rig *rig, int disc);

// The game by hand, which there must be.
const Game *rig_game(const Rig *rig);
void rig_undo(Rig *rig);

// Drops a file that holds the text, and settles. Returns the file's name.
Phrase rig_open_file(Rig *rig, const char *text);

// One that is no scene's is given without its "hanoi: ".
void rig_expect_title(const Rig *rig, const char *title);

// The centre of the widget with this label, in the bar or the open menu. `side` picks a stepper's
// end.
Point rig_widget(const Rig *rig, const char *label, int side);

// Clicks it, and settles.
void rig_choose(Rig *rig, const char *label);
