// A frame being composed, and what its parts ask of it. Private to the stage.
#pragma once

#include "drawing/text.h"
#include "stage/hotspots.h"

// The share of an explained idle-peg move that goes to the thimble's hop.
#define THIMBLE_SHARE 0.3

// The sizes of lettering in panels and controls, in design pixels. The first can just be read from
// the back of a room.
enum { TYPE_BODY = 16, TYPE_STRONG = 17, TYPE_LARGE = 18, TYPE_TITLE = 21 };
enum { PANEL_PADDING = 16 }; // at each side

typedef struct {
    const View *view;
    const PaneView *readouts; // the view's panes, as their words and panels show them
    int index;                // of the pane being drawn, or for the whole picture the longest
    const PaneView *pane;     // its readout, except on the stage itself
    const Theme *theme;
    const Language *language;
    Drawing *drawing;
    Hotspots *hotspots;
    bool shows_links; // some needles are not linked, so arrows show which are
    double stroke;    // pixels per design pixel; sizes are designed for 1280x720
    double unit;      // the same for lettering and its room, with the user's scale
    Rect page;        // within the picture's margins
} DrawContext;

// What a context borrows besides its view.
typedef struct {
    Theme theme;
    PaneView readouts[MAX_PANES];
    Hotspots hotspots;
} ContextStore;

// The context for the whole picture, at `stroke` pixels to a design pixel.
DrawContext context_begin(ContextStore *store, const View *view, Drawing *drawing, double stroke);
void context_clear(const DrawContext *context, PictureSize size);

static inline bool context_shows(const DrawContext *context, Part part)
{
    return look_shows(&context->view->look, part);
}

static inline bool context_has_shadows(const DrawContext *context)
{
    return material_is_lit(context->theme->material) && context_shows(context, PART_SHADOWS);
}

static inline bool context_is_in_document(const DrawContext *context)
{
    return context->view->words.room.title != NULL;
}

static inline bool context_is_upright(const DrawContext *context)
{
    return picture_is_upright(context->view->size);
}

// From 1, while single moves can be followed, down to 0.
static inline double context_detail(const DrawContext *context)
{
    return 1 - context->pane->fading;
}

static inline Phrase context_letter(const DrawContext *context, int needle)
{
    return puzzle_letter(context->pane->puzzle, needle);
}

// What keeps its identity from one picture to the next, and so can glide.
typedef enum {
    THING_DISC = 1,
    THING_NEEDLE,
    THING_LABEL,
    THING_SHELF,
    THING_FITTING,
    THING_SHADOW,
    THING_TIMELINE,
    THING_EMBLEM
} Thing;

// The pane's `number`th thing of a kind, and a way to say that the shapes from `first` on are it.
unsigned context_thing(const DrawContext *context, Thing kind, int number);
void context_mark(const DrawContext *context, size_t first, Thing kind, int number);

// The goal stays the goal as needles come and go.
static inline int context_needle_identity(const DrawContext *context, int needle)
{
    return needle == context->pane->puzzle->needles - 1 ? MAX_NEEDLES : needle;
}

// Notes that a user's text has found no room.
void context_complain(const DrawContext *context, UserWords words, const char *text);

// A goal needs a mark when it is not in its usual place, or someone is playing or has played.
bool context_marks_goal(const DrawContext *context, int needle);

// The context for drawing one of the view's panes.
DrawContext context_of_pane(const DrawContext *context, int index);

// A style `size` design pixels high, but never too small to be set.
TextStyle context_style(const DrawContext *context, double size, Colour colour, Align align);
TextStyle context_bold(const DrawContext *context, double size, Colour colour, Align align);

// Draws a panel's card and heading, which is a message, and returns the room inside.
Rect context_panel(const DrawContext *context, Rect area, const char *heading);

// A dashed and tinted box, which marks a task that counts as one step.
void context_outline(const DrawContext *context, Rect box);

// Whether it rests before the first move, where all that is known is the whole task.
bool context_is_at_start(const DrawContext *context);

bool context_has_all_plans(const DrawContext *context);

// Whether the explanation of this algorithm is showing.
bool context_explains(const DrawContext *context, int algorithm);

// The replayed list's illegal move once the playhead has reached it, or NULL.
const Ruling *context_illegal_move(const DrawContext *context);

// Whether the move to point out is the first that a replayed list wastes.
bool context_is_at_first_waste(const DrawContext *context);

// The move to point out: the one under way, a hint or an illegal one. It may be MOVE_NONE.
Move context_featured_move(const DrawContext *context);

// How far the discs are through their move. They may wait for the thimble first.
double context_flight_fraction(const DrawContext *context);

// The number of the move that is pointed out, or at rest the number made.
void context_move_number(const DrawContext *context, mpz_t number);
Phrase context_move_count(const DrawContext *context, int most_digits);

// The number of the first move of the next step.
Phrase context_move_ahead(const DrawContext *context);

// The most discs in any pane. A disc has the same size and colour in all of them.
int context_most_discs(const DrawContext *context);
