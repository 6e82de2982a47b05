// The parts that a frame is composed of, each drawn by a file of its own. Private to the stage.
#pragma once

#include "stage/page.h"

// `scale` may be NULL, for discs as large as fit.
Layout board_lay_out(const Page *page, Rect area, const DiscScale *scale);
void board_draw(const Page *readable, const Layout *layout);
void links_draw(const Page *page, const Layout *layout);
void labels_draw(const Page *page, const Layout *layout);
Colour discs_colour(const Page *page, int disc);
void thimble_draw(const Page *page, const Layout *layout);

// These cut the room that they take off `area`.
void header_draw(const Page *page, Rect *area);
void footer_draw(const Page *page, Rect *area);
double footer_caption_height(const Page *page, double width, TextStyle style);
void footer_set_caption(const Page *page, Rect room, TextStyle style);
void card_draw(const Page *page, Rect area);

// Marks the ticks and any first wasted move.
void counter_mark_track(const Page *page, Rect track, double tick_height);
void counter_draw(const Page *page, Rect *line, Align align, double share);

void controls_draw(const Page *page, Rect *area);
void toolbar_draw(const Page *page, Rect area);
void toolbar_draw_overlays(const Page *page);
void race_draw(const Page *page, Rect area);
void score_draw(const Page *page, Rect area);
void overlays_draw_foul(const Page *page, Rect stage);
void overlays_draw_controls(const Page *page, Rect stage);

// The panels return false if they do not fit.
bool explain_draw(const Page *page, Rect area);
bool graph_draw(const Page *page, Rect area);
bool code_draw(const Page *page, Rect area);
bool tree_draw(const Page *page, Rect area);
bool growth_draw(const Page *page, Rect area);

void explain_tasks(const Page *page, Rect room);
void explain_split(const Page *page, Rect *room);
void explain_replay(const Page *page, Rect room);
void explain_rule(const Page *page, Rect room);
