// A frame being composed, and what its parts ask of it. Private to the stage.
#pragma once

#include "drawing/text.h"
#include "stage/view.h"

// The share of an explained idle-peg move that goes to the thimble's hop.
#define THIMBLE_SHARE 0.3

typedef struct {
    const View *view;
    const PaneView *readouts; // the view's panes, as their words and panels show them
    int index;                // of the pane being drawn, or for the whole picture the longest
    const PaneView *pane;     // its readout, except on the stage itself
    const Theme *theme;
    Drawing *drawing;
    Hotspots *hotspots;
    bool shows_links; // some needles are not linked, so arrows show which are
    double stroke;    // pixels per design pixel; sizes are designed for 1280x720
    double unit;      // the same for lettering and its room, with the user's scale
} Page;

// What a page borrows besides its view.
typedef struct {
    Theme theme;
    PaneView readouts[MAX_PANES];
    Hotspots hotspots;
} PageStore;

// The page for the whole picture, at `stroke` pixels to a design pixel.
Page page_begin(PageStore *store, const View *view, Drawing *drawing, double stroke);
void page_clear(const Page *page, PictureSize size);

static inline bool page_shows(const Page *page, Part part)
{
    return look_shows(&page->view->look, part);
}

static inline bool page_is_in_show(const Page *page)
{
    return page->view->look.room.title != NULL;
}

static inline bool page_is_upright(const Page *page)
{
    return picture_is_upright(page->view->size);
}

// From 1, while single moves can be followed, down to 0.
static inline double page_detail(const Page *page)
{
    return 1 - page->pane->fading;
}

static inline Phrase page_letter(const Page *page, int needle)
{
    return puzzle_letter(page->pane->puzzle, needle);
}

// Notes that the text which `flag` gave has found no room. `remedy` is a further one, or NULL.
void page_complain(const Page *page, const char *flag, const char *text, const char *remedy);

// A goal needs a mark when it is not in its usual place, or someone is playing or has played.
bool page_marks_goal(const Page *page, int needle);

// The page for drawing one of the view's panes.
Page page_of_pane(const Page *page, int index);

// A style `size` design pixels high, but never too small to be set.
TextStyle page_style(const Page *page, double size, Colour colour, Align align);
TextStyle page_bold(const Page *page, double size, Colour colour, Align align);

// Draws a panel's card and heading, and returns the room inside.
Rect page_panel(const Page *page, Rect area, const char *heading);

// A dashed and tinted box, which marks a task that counts as one step.
void page_outline(const Page *page, Rect box);

// Whether it rests before the first move, where all that is known is the whole task.
bool page_is_at_start(const Page *page);

bool page_has_all_plans(const Page *page);

// Whether the explanation of this algorithm is showing.
bool page_explains(const Page *page, int algorithm);

// The replayed list's illegal move once the playhead has reached it, or NULL.
const Ruling *page_illegal_move(const Page *page);

// Whether the move to point out is the first that a replayed list wastes.
bool page_is_at_first_waste(const Page *page);

// The move to point out: the one under way, a hint or an illegal one. It may be MOVE_NONE.
Move page_featured_move(const Page *page);

// How far the discs are through their move. They may wait for the thimble first.
double page_flight_fraction(const Page *page);

// The number of the move that is pointed out, or at rest the number made.
Phrase page_move_count(const Page *page, int most_digits);

// The number of the first move of the next step.
Phrase page_move_ahead(const Page *page);

// The most discs in any pane. A disc has the same size and colour in all of them.
int page_most_discs(const Page *page);
