// Which point of the solution each frame of a video shows: a hold, the run, and a hold.
#pragma once

#include "app/options.h"
#include "playback/playhead.h"

typedef struct {
    long frames;
    int fps;
    mpq_t hold; // seconds, at each end
} Schedule;

// Sets the playhead's speed so that its clip fills the run. Destroy the schedule either way.
bool schedule_init(Schedule *schedule, const Options *options, int fps, Playhead *playhead,
                   Problem *problem);
void schedule_destroy(Schedule *schedule);

// Brings the playhead to a frame. It plays there if that lies ahead, and otherwise seeks.
void schedule_go_to(const Schedule *schedule, long frame, Playhead *playhead);
