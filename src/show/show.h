// A row of scenes on one exact clock. The window and the recorder both start and drive one.
#pragma once

#include "show/scene.h"

typedef struct {
    Medium medium;
    Scene **scenes; // owned
    int scene_count;
    int current;
    bool is_ready;
} Show;

// Borrows the scripts, and starts solving. False means bad input. Close the show either way.
bool show_open(Show *show, const Script *scripts, int count, Medium medium, Problem *problem);
void show_close(Show *show);

// Looks whether every search has ended, and if so cues the scenes. Failure means bad input.
SolverState show_poll(Show *show, Problem *problem);
double show_search_share(const Show *show);

static inline Scene *show_scene(const Show *show)
{
    return show->scenes[show->current];
}

// Puts a ready scene in place of the current one, which is closed.
void show_replace_scene(Show *show, Scene *scene);

// The sum of the scenes' times.
void show_seconds(const Show *show, mpq_t seconds);

// Chooses the scene that is on after `seconds`, and brings its playhead there.
void show_go_to(Show *show, const mpq_t seconds);
