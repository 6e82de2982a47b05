// A running ffmpeg that reads raw frames from a pipe. It starts from an argument array, never a
// shell.
#pragma once

#include "base/phrase.h"
#include "render/frame.h"

#include <sys/types.h>

// ffmpeg knows the descriptor given as `extra` to ffmpeg_start() by this name.
#define FFMPEG_EXTRA "pipe:3"

typedef struct {
    pid_t process;
    int frames; // our end of the pipe
    int log;    // holds what it writes to standard error
} Ffmpeg;

typedef struct {
    const Frame *frame; // its size and layout
    int fps;
    const char *arguments; // parted by spaces, and never a user's text
    const char *output;    // one argument, whatever it holds
    int extra;             // a descriptor to hand over, or −1
} FfmpegJob;

bool ffmpeg_start(Ffmpeg *ffmpeg, const FfmpegJob *job, Problem *problem);

// False if ffmpeg has stopped reading. ffmpeg_finish() then says why.
bool ffmpeg_send(Ffmpeg *ffmpeg, const Frame *frame);

// Ends the input and waits. `all_sent` says whether every ffmpeg_send() succeeded.
bool ffmpeg_finish(Ffmpeg *ffmpeg, bool all_sent, Problem *problem);
