// Draws a video's frames and has ffmpeg encode them.
#pragma once

#include "app/record/draft.h"
#include "app/record/schedule.h"
#include "playback/playback.h"
#include "render/painter.h"

typedef struct {
    const Options *options;
    Playback *playback;
    Painter *painter;
    const Schedule *schedule;
    int width, height;
} Video;

// Writes into the draft. An interruption ends it early but well, so `frames_written` may fall
// short.
bool video_write(const Video *video, const Draft *draft, long *frames_written, Problem *problem);
