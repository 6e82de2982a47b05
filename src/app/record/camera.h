// Turns a show into the frames of a recording.
#pragma once

#include "render/painter.h"
#include "show/show.h"

typedef struct {
    Show *show; // borrowed
    PictureSize size;
    int fps;
    long frames;
    Painter painter;
    Drawing drawing;
} Camera;

bool camera_init(Camera *camera, Show *show, PictureSize size, int fps, Problem *problem);
void camera_destroy(Camera *camera);

// Counts the frames of the ready show. False if it is too long or too short to be a video.
bool camera_count_frames(Camera *camera, Problem *problem);

// Paints the show as it stands, or at a frame's time. The last frame shows the very end.
void camera_shoot(Camera *camera);
void camera_shoot_frame(Camera *camera, long frame);
