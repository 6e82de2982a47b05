// The parts that a frame is composed of, each drawn by a file of its own. Private to the stage.
#pragma once

#include "stage/sketch.h"

// `scale` may be NULL, for discs as large as fit.
Layout board_lay_out(const Sketch *sketch, Rect area, const DiscScale *scale);
void board_draw(const Sketch *readable, const Layout *layout);
void links_draw(const Sketch *sketch, const Layout *layout);
void labels_draw(const Sketch *sketch, const Layout *layout);
Colour discs_colour(const Sketch *sketch, int disc);
void thimble_draw(const Sketch *sketch, const Layout *layout);

// `ceiling` is the y of the highest that the arrow may reach.
void move_arrow_draw(const Sketch *sketch, const Layout *layout, double ceiling);

// These cut the room that they take off `area`.
void header_draw(const Sketch *sketch, Rect *area);
void footer_draw(const Sketch *sketch, Rect *area);
double footer_caption_height(const Sketch *sketch, double width, TextStyle style);
void footer_set_caption(const Sketch *sketch, Rect room, TextStyle style);
void card_draw(const Sketch *sketch, Rect area);

// Marks the ticks and any first wasted move.
void counter_mark_track(const Sketch *sketch, Rect track, double tick_height);
void counter_draw(const Sketch *sketch, Rect *line, Align align, double share);

void controls_draw(const Sketch *sketch, Rect *area);
void toolbar_draw(const Sketch *sketch, Rect area);
void toolbar_draw_overlays(const Sketch *sketch);
void race_draw(const Sketch *sketch, Rect area);
void score_draw(const Sketch *sketch, Rect area);
void overlays_draw_foul(const Sketch *sketch, Rect stage);
void overlays_draw_controls(const Sketch *sketch, Rect stage);

// The panels return false if they do not fit.
bool explain_draw(const Sketch *sketch, Rect area);
bool graph_draw(const Sketch *sketch, Rect area);
bool code_draw(const Sketch *sketch, Rect area);
bool tree_draw(const Sketch *sketch, Rect area);
bool growth_draw(const Sketch *sketch, Rect area);

void explain_tasks(const Sketch *sketch, Rect room);
void explain_split(const Sketch *sketch, Rect *room);
void explain_replay(const Sketch *sketch, Rect room);
void explain_rule(const Sketch *sketch, Rect room);
