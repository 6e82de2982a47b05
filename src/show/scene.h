// One to four panes under one playhead, so that move K starts in all of them at once.
#pragma once

#include "show/pane.h"
#include "show/script.h"

enum { USUAL_FRAME_RATE = 60 };

typedef struct {
    const Script *script; // borrowed
    Look look;            // the script's, until a viewer changes it
    Pane *panes[MAX_PANES];
    int pane_count;
    bool needs_search;
    bool is_ready; // until then the playhead has no length
    int longest;   // the pane that gives it that
    Playhead playhead;
} Scene;

// Takes over MAX_PANES plans, or those before a NULL, and starts their solver threads.
Scene *scene_open(const Script *script, const Look *look, Plan *const *plans);
void scene_close(Scene *scene); // which may be NULL

// Looks whether all plans are complete. Once they are, the clip is the whole of the longest.
SolverState scene_poll(Scene *scene, Problem *problem);

// The plan whose steps the playhead counts.
static inline const Plan *scene_plan(const Scene *scene)
{
    return scene->panes[scene->longest]->plan;
}

// The share of its positions that the slowest search has seen.
double scene_search_share(const Scene *scene);

// Gives a ready scene its script's clip and pace, and goes to its start.
bool scene_cue(Scene *scene, Medium medium, Problem *problem);

// What a scene takes from the one that it replaces, besides the look.
typedef enum {
    INHERIT_PACE_REQUEST, // another puzzle: the speed, unless a duration is to be fitted anew
    INHERIT_SPEED,        // the rest of the same puzzle
    INHERIT_PLACE,        // the same moves: the clip, the place and the motion too, at any depth
} Inheritance;

// Both scenes are ready. The old one is fit only to be closed afterwards.
void scene_inherit(Scene *scene, Scene *old, Inheritance inheritance);

// Catches up with the playhead as far as the rings allow, and says whether that was all the way.
bool scene_sync(Scene *scene, int frame_rate);

// A solver that needs no search answers within a frame or so, and a change looks cleaner if that
// is waited for. These give up after a fifth of a second, so that a window never hangs.
void scene_poll_briefly(Scene *scene);
bool scene_sync_briefly(Scene *scene, int frame_rate);

// Catches up all the way, however long the solvers take. A window must not call this.
void scene_await_sync(Scene *scene, int frame_rate);

// How long it lasts, though never more than 2^60, and the share of that which is over.
double scene_seconds(const Scene *scene);
double scene_share(const Scene *scene);

// Pauses at a share of its time, on the nearest whole step.
void scene_seek_share(Scene *scene, double share);

// It has no controls, and borrows from the scene.
View scene_view(const Scene *scene, PictureSize size);
