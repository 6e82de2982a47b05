#include "app/record/video.h"

#include "app/progress.h"
#include "app/record/ffmpeg.h"
#include "app/showing.h"
#include "app/status.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PALETTE_SAMPLES = 24 };

static void draw(const Video *video, long number, Frame *frame)
{
    Painter *painter = video->painter;
    schedule_go_to(video->schedule, number, &video->playback->playhead);
    playback_await_sync(video->playback);
    View view = showing_view(video->playback, video->options->look, video->width, video->height);
    painter_paint(painter, &view);
    for (size_t i = 0; i < painter->damage.count; i++)
        frame_convert(frame, &painter->canvas, painter->damage.regions[i]);
}

// A palette made in the same pass as the GIF would hold every frame in memory.
static bool make_palette(const Video *video, Frame *frame, int palette, Problem *problem)
{
    Ffmpeg ffmpeg;
    FfmpegJob job = {frame, 1, "-vf palettegen -pix_fmt bgra -f rawvideo", FFMPEG_EXTRA, palette};
    if (!ffmpeg_start(&ffmpeg, &job, problem))
        return false;
    bool sent = true;
    for (long i = 0; i < PALETTE_SAMPLES && sent; i++) {
        draw(video, (video->schedule->frames - 1) * i / (PALETTE_SAMPLES - 1), frame);
        sent = ffmpeg_send(&ffmpeg, frame);
    }
    bool made = ffmpeg_finish(&ffmpeg, sent, problem);
    lseek(palette, 0, SEEK_SET);
    return made;
}

// At least one frame is sent, so that even an early interruption leaves a file that plays.
static bool send_frames(const Video *video, Ffmpeg *ffmpeg, Frame *frame, long *written)
{
    long total = video->schedule->frames;
    Progress progress = progress_begin("Recording", video->options->quiet);
    bool sent = true;
    do {
        draw(video, *written, frame);
        sent = ffmpeg_send(ffmpeg, frame);
        ++*written;
        progress_update(&progress, (double)*written / (double)total, *written);
    } while (sent && *written < total && !status_interruptions());
    progress_end(&progress);
    return sent;
}

static bool encode(const Video *video, const Draft *draft, Frame *frame, int palette, long *written,
                   Problem *problem)
{
    const Format *format = video->options->format;
    const char *pixels =
        video->options->look.transparent ? format->alpha_arguments : format->opaque_arguments;
    char arguments[640];
    snprintf(arguments, sizeof arguments, "%s -c:v %s %s %s",
             format->has_palette ? "-f rawvideo -pix_fmt bgra -s 16x16 -i " FFMPEG_EXTRA : "",
             format->encoder, pixels ? pixels : "", format->arguments);
    // The protocol keeps a leading dash or a colon in the folder's name from meaning anything.
    char output[PATH_MAX + 8];
    snprintf(output, sizeof output, "file:%s", draft->path);
    Ffmpeg ffmpeg;
    return ffmpeg_start(&ffmpeg,
                        &(FfmpegJob){frame, video->schedule->fps, arguments, output, palette},
                        problem) &&
           ffmpeg_finish(&ffmpeg, send_frames(video, &ffmpeg, frame, written), problem);
}

static bool encode_with_palette(const Video *video, const Draft *draft, Frame *frame, long *written,
                                Problem *problem)
{
    int palette = memfd_create("palette", MFD_CLOEXEC);
    if (palette < 0)
        return problem_set(problem, "cannot make room for the palette: %s", strerror(errno));
    bool encoded = make_palette(video, frame, palette, problem) &&
                   encode(video, draft, frame, palette, written, problem);
    close(palette);
    return encoded;
}

bool video_write(const Video *video, const Draft *draft, long *frames_written, Problem *problem)
{
    const Format *format = video->options->format;
    bool needs_alpha_plane = format->layout == FRAME_YUV && video->options->look.transparent;
    Frame frame;
    frame_init(&frame, needs_alpha_plane ? FRAME_YUVA : format->layout, video->width,
               video->height);
    *frames_written = 0;
    bool encoded = format->has_palette
                       ? encode_with_palette(video, draft, &frame, frames_written, problem)
                       : encode(video, draft, &frame, -1, frames_written, problem);
    frame_destroy(&frame);
    return encoded;
}
