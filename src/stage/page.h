// A frame being composed, and the parts that it is composed of. Private to the stage.
#pragma once

#include "stage/view.h"

// The share of an explained idle-peg move that goes to the thimble's hop.
#define THIMBLE_SHARE 0.3

typedef struct {
    const View *view;
    const PaneView *pane; // the one being drawn, or for the whole picture the longest
    const Theme *theme;
    Drawing *drawing;
    Hotspots *hotspots;
    bool shows_links; // some needles are not linked, so arrows show which are
    double unit;      // pixels per design pixel; sizes are designed for 1280x720
} Page;

// The page for drawing one of the view's panes.
Page page_of_pane(const Page *page, int index);

// A style `size` design pixels high, but never too small to be set.
TextStyle page_style(const Page *page, double size, Colour colour, Align align);
TextStyle page_bold(const Page *page, double size, Colour colour, Align align);

// Draws a panel's card and heading, and returns the room inside.
Rect page_card(const Page *page, Rect area, const char *heading);

// Whether the explanation of this algorithm is showing.
bool page_explains(const Page *page, int algorithm);

// The replayed list's illegal move once the playhead has reached it, or NULL.
const Ruling *page_illegal_move(const Page *page);

// The move to point out: the one under way, a hint or an illegal one. It may be MOVE_NONE.
Move page_featured_move(const Page *page);

// How far the discs are through their move. They may wait for the thimble first.
double page_flight_fraction(const Page *page);

// The number of the move that is pointed out, or at rest the number made.
Phrase page_move_count(const Page *page, int most_digits);

// The most discs in any pane. A disc has the same size and colour in all of them.
int page_most_discs(const Page *page);

// `scale` may be NULL, for discs as large as fit.
Layout board_lay_out(const Page *page, Rect area, const DiscScale *scale);
void board_draw(const Page *page, const Layout *layout);
void links_draw(const Page *page, const Layout *layout);
void discs_draw(const Page *page, const Layout *layout);
Colour discs_colour(const Page *page, int disc);
void thimble_draw(const Page *page, const Layout *layout);

void header_draw(const Page *page, Rect area);
void footer_draw(const Page *page, Rect area);
void race_draw(const Page *page, Rect area);
void score_draw(const Page *page, Rect area);
void overlays_draw_foul(const Page *page, Rect stage);
void overlays_draw_controls(const Page *page, Rect stage);

void explain_draw(const Page *page, Rect area);
void explain_tasks(const Page *page, Rect room);
void explain_split(const Page *page, Rect *room);
void explain_rule(const Page *page, Rect room);
void graph_draw(const Page *page, Rect area);
