// The real window: SDL's video system, and the step from window units to pixels.
#pragma once

#include "app/options.h"
#include "app/window/screen.h"

typedef struct {
    SDL_Window *window;
    Screen screen;
    Phrase title;
} Display;

typedef struct {
    int width, height; // pixels
    double density;    // pixels to a window unit
} DisplaySize;

// Close the display whether or not it opens.
bool display_open(Display *display, const Options *options, Problem *problem);
void display_close(Display *display);

DisplaySize display_size(const Display *display);
int display_refresh_rate(const Display *display);
bool display_is_hidden(const Display *display);
void display_set_title(Display *display, Phrase title);
void display_toggle_fullscreen(Display *display);

// Turns a mouse event's position into pixels.
void display_scale_event(const Display *display, SDL_Event *event);
