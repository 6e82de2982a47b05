// The window's logic with no window: flags go in as on the command line, and frames are composed.
#pragma once

#include "app/window/animator.h"
#include "render/painter.h"

typedef struct {
    char words[256];
    Options options;
    Animator animator;
    Painter painter;
    int width, height;
    View view; // of the last frame
} Rig;

// `flags` are parted by spaces. Returns once any first search has ended.
Rig *rig_open(const char *flags);
void rig_close(Rig *rig);

// Lets time pass and composes a frame, without painting it.
void rig_frame(Rig *rig, double seconds);

// The same, and then waits until searches have ended and the ring has caught up.
void rig_settle(Rig *rig, double seconds);

// Punctuation is typed, and other keys are pressed.
void rig_key(Rig *rig, SDL_Keycode key, SDL_Keymod modifiers);
void rig_type(Rig *rig, const char *text);
void rig_mouse(Rig *rig, SDL_EventType type, Point point);
void rig_click(Rig *rig, Point point);

Phrase rig_title(const Rig *rig);

// Whether the last frame holds a line of text that contains `part`.
bool rig_shows(const Rig *rig, const char *part);
