// --record: checks all that can be checked before drawing, then writes a video or a still.
#include "app/modes.h"
#include "app/progress.h"
#include "app/record/still.h"
#include "app/record/video.h"
#include "app/showing.h"
#include "app/source.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

typedef struct {
    const Options *options;
    int width, height, fps;
    Playback *playback;
    Draft draft;
    Painter painter;
    Problem problem;
} Recorder;

static bool suits_format(Recorder *recorder)
{
    const Format *format = recorder->options->format;
    Problem *problem = &recorder->problem;
    if (recorder->options->look.transparent && !format->has_alpha)
        return problem_set(problem, "--transparent does not work for %s; use .png, .webm or .mov",
                           format->ending);
    if (format->layout == FRAME_YUV && (recorder->width % 2 || recorder->height % 2))
        return problem_set(problem,
                           "--size %dx%d is odd, and %s needs an even width and height; try %dx%d",
                           recorder->width, recorder->height, format->ending,
                           recorder->width / 2 * 2, recorder->height / 2 * 2);
    if (format->has_palette && (100 % recorder->fps != 0 || recorder->fps > 50))
        return problem_set(
            problem, "--fps %d is not a rate that a GIF can keep; use 1, 2, 4, 5, 10, 20, 25 or 50",
            recorder->fps);
    return true;
}

static Phrase size_of(const char *path)
{
    struct stat file = {0};
    stat(path, &file);
    double kilobytes = (double)file.st_size / 1000;
    return kilobytes < 1000 ? phrase("%.0f kB", ceil(kilobytes))
                            : phrase("%.1f MB", kilobytes / 1000);
}

static Status write_still(Recorder *recorder)
{
    const char *path = recorder->options->output_path;
    playback_await_sync(recorder->playback);
    View view = showing_view(recorder->playback, recorder->options->look, recorder->width,
                             recorder->height);
    painter_paint(&recorder->painter, &view);
    if (!still_save(&recorder->painter.canvas, &recorder->draft, &recorder->problem))
        return STATUS_FAILED;
    printf("%s: still, %dx%d, %s\n", path, recorder->width, recorder->height, size_of(path).text);
    return STATUS_DONE;
}

static Status keep_video(Recorder *recorder, long frames, bool is_whole)
{
    const char *path = recorder->options->output_path;
    const char *ending = strrchr(path, '.');
    char name[PATH_MAX + 16];
    snprintf(name, sizeof name, "%.*s%s%s", (int)(ending - path), path, is_whole ? "" : ".partial",
             ending);
    if (!draft_keep(&recorder->draft, name, &recorder->problem))
        return STATUS_FAILED;
    fprintf(is_whole ? stdout : stderr, "%s%s: %g s, %dx%d, %s\n",
            is_whole ? "" : "hanoi: interrupted; kept ", name,
            round(100.0 * (double)frames / recorder->fps) / 100, recorder->width, recorder->height,
            size_of(name).text);
    return is_whole ? STATUS_DONE : STATUS_INTERRUPTED;
}

static Status write_video(Recorder *recorder)
{
    Schedule schedule;
    Status status = STATUS_BAD_INPUT;
    if (schedule_init(&schedule, recorder->options, recorder->fps, &recorder->playback->playhead,
                      &recorder->problem)) {
        Video video = {recorder->options, recorder->playback, &recorder->painter,
                       &schedule,         recorder->width,    recorder->height};
        long frames = 0;
        status = video_write(&video, &recorder->draft, &frames, &recorder->problem)
                     ? keep_video(recorder, frames, frames == schedule.frames)
                     : STATUS_FAILED;
    }
    schedule_destroy(&schedule);
    return status;
}

// Waits for the solver thread, showing the progress of any search.
static Status await_plan(Recorder *recorder)
{
    const struct timespec nap = {.tv_nsec = 2000000};
    SolverThread *solver = recorder->playback->solver;
    Progress progress = progress_begin("Searching", recorder->options->quiet);
    SolverState state = SOLVER_PREPARING;
    while (!status_interruptions() &&
           (state = playback_poll(recorder->playback)) == SOLVER_PREPARING) {
        progress_update(&progress, solver_thread_search_share(solver), 0);
        nanosleep(&nap, NULL);
    }
    progress_end(&progress);
    if (state != SOLVER_FAILED)
        return state == SOLVER_READY ? STATUS_DONE : STATUS_INTERRUPTED;
    recorder->problem = *solver_thread_problem(solver);
    return STATUS_BAD_INPUT;
}

static Status record(Recorder *recorder)
{
    const Options *options = recorder->options;
    Problem *problem = &recorder->problem;
    Plan *plan = suits_format(recorder) ? source_plan(options, problem) : NULL;
    if (!plan)
        return STATUS_BAD_INPUT;
    recorder->playback = playback_open(plan, recorder->fps);
    Playhead *playhead = &recorder->playback->playhead;
    status_defer_interruptions();
    if (!draft_open(&recorder->draft, options->output_path, problem))
        return STATUS_FAILED;
    Status status = await_plan(recorder);
    if (status != STATUS_DONE)
        return status;
    if (!options_clip(options, plan->length, playhead->start, playhead->stop, problem))
        return STATUS_BAD_INPUT;
    playhead_seek(playhead, playhead->start);
    if (!painter_init(&recorder->painter, problem))
        return STATUS_FAILED;
    status = options->mode == MODE_STILL ? write_still(recorder) : write_video(recorder);
    painter_destroy(&recorder->painter);
    return status;
}

Status record_run(const Options *options)
{
    const Format *format = options->format;
    Recorder recorder = {options, options->width ? options->width : format->width,
                         options->height ? options->height : format->height,
                         options->fps ? options->fps : format->fps, .playback = NULL};
    Status status = record(&recorder);
    draft_discard(&recorder.draft);
    playback_close(recorder.playback);
    return *recorder.problem.text ? status_report(status, &recorder.problem) : status;
}
