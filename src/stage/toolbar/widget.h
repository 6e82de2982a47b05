// How one button, stepper or row of a menu looks.
#pragma once

#include "stage/draw_context.h"

enum { WIDGET_HEIGHT = 40 }; // and all other sizes of widgets are in proportion

// Where its height is 40: the usual width, or more if its words need that.
double widget_width(const DrawContext *context, const Widget *widget, bool is_in_menu);

// Of a target, in pixels: 40 window units or more, unless the window is tiny.
double widget_height(const DrawContext *context);

// These also add the hotspots.
void widget_draw_in_bar(const DrawContext *context, const Widget *widget, Rect area);
void widget_draw_in_menu(const DrawContext *context, const Widget *widget, Rect area);
