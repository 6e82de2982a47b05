#include "front/terminal/record_mode.h"

#include "base/memory.h"
#include "base/number.h"
#include "front/page_loader.h"
#include "front/remarks.h"
#include "front/terminal/progress.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "record/figure.h"
#include "record/numbered_frames.h"
#include "record/schedule.h"
#include "record/subtitles.h"
#include "record/video.h"
#include "render/numbered_name.h"
#include "show/captions.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const double LEAST_READING_SHARE = 0.6; // of the time that captions are given unasked

typedef struct {
    const Options *options;
    Output *outputs;    // owned
    Document *document; // owned
    Script *scripts;    // that are recorded
    int scene_count;
    Show show;
    Progress progress;
    Problem problem;
} Recorder;

static bool spares(const char *output, const char *input, Problem *problem)
{
    return !input || !system_is_same_file(output, input) ||
           problem_set(problem,
                       "-o %s would overwrite %s, which is being read; choose another name", output,
                       strcmp(input, "-") == 0 ? "standard input" : input);
}

// The inputs of scenes that are not being recorded count too.
static bool spares_inputs(Recorder *recorder, const char *output)
{
    const Document *document = recorder->document;
    bool is_safe = spares(output, recorder->options->show, &recorder->problem);
    for (const Script *script = document->scripts; script < document->scripts + document->count;
         script++) {
        is_safe &= spares(output, script->look.font_path, &recorder->problem) &&
                   spares(output, script->look.logo_path, &recorder->problem);
        for (int i = 0; i < script->pane_count; i++)
            is_safe &= spares(output, script->panes[i].list_path, &recorder->problem);
    }
    for (size_t i = 0; i < document->outline.count; i++)
        is_safe &= spares(output, document->outline.items[i].path, &recorder->problem);
    return is_safe;
}

static bool goes_on(void *progress, double share, long frames)
{
    if (share > 0)
        progress_update(progress, share, frames);
    return !signals_interruptions();
}

static bool suits_scenes(Recorder *recorder, const char *path)
{
    const Format *format = format_for(path);
    int captions = 0;
    for (int i = 0; i < recorder->scene_count; i++)
        captions += recorder->scripts[i].words.caption_count;
    if (format->subtitles && captions == 0)
        return problem_set(&recorder->problem, "there are no captions to write to %s", path);
    return format_is_timed(format) || format->vector == VECTOR_PDF || recorder->scene_count == 1 ||
           problem_set(&recorder->problem,
                       "a %s holds one scene; choose it with --scene, or record a .pdf",
                       format->ending);
}

// Subtitles are timed for the first video beside them, whose scenes are rounded to its frames.
static int rate_for(const Options *options, const char *path)
{
    for (size_t i = 0; i < options->outputs.count && !options->fps && format_for(path)->subtitles;
         i++)
        if (format_for(options->outputs.words[i])->encoder)
            return format_for(options->outputs.words[i])->fps;
    return options->fps;
}

// Whatever can be known to be wrong with any output is said before the first is written.
static Status open_outputs(Recorder *recorder)
{
    const Options *options = recorder->options;
    Status status = STATUS_DONE;
    for (size_t i = 0; i < options->outputs.count && status == STATUS_DONE; i++) {
        Output *output = &recorder->outputs[i];
        const char *path = options->outputs.words[i];
        *output = (Output){path,
                           options->size,
                           rate_for(options, path),
                           options->sheet,
                           options->is_blank,
                           {goes_on, &recorder->progress},
                           .title = recorder->document->title};
        status = spares_inputs(recorder, path) && suits_scenes(recorder, path)
                     ? output_open(output, &recorder->problem)
                     : STATUS_BAD_INPUT;
    }
    return status;
}

// A --duration is kept even if it hurries plain captions, and gives way to voices and cues. Neither
// happens in silence.
static void warn_of_durations(const Recorder *recorder)
{
    RATIO(asked);
    for (int i = 0; i < recorder->scene_count && !recorder->document->lesson; i++) {
        const Script *script = &recorder->scripts[i];
        double needed = captions_reading_seconds(script);
        double seconds = mpq_get_d(recorder->show.entries[i].seconds);
        if (seconds < LEAST_READING_SHARE * needed)
            status_warn(
                script,
                phrase("the captions need about %.0f s to be read, and --duration gives them less",
                       ceil(needed))
                    .text);
        else if (number_parse_time(asked, script->pace.duration.text) && seconds > mpq_get_d(asked))
            status_warn(script, phrase("the captions need %.1f s, so the scene lasts that long, "
                                       "and not its --duration",
                                       seconds)
                                    .text);
    }
}

static Phrase size_in_words(int64_t bytes)
{
    double kilobytes = (double)bytes / 1000;
    return kilobytes < 1000 ? phrase("%.0f kB", ceil(kilobytes))
                            : phrase("%.1f MB", kilobytes / 1000);
}

// A video editor would play on into an earlier recording's frames, but those are not ours to
// remove.
static void warn_of_later_frames(const Recorder *recorder, const Output *output)
{
    FileName next = numbered_name(output->path, output->files + 1);
    struct stat file;
    if (stat(next.text, &file) == 0)
        status_warn(
            &recorder->options->script,
            phrase("%s and any later frames are from another recording; remove them", next.text)
                .text);
}

static Status keep(Recorder *recorder, const Output *output, Status status)
{
    bool is_whole = status == STATUS_DONE;
    FileName name;
    snprintf(name.text, sizeof name.text, "%s", output->path);
    struct stat file = {.st_size = (off_t)output->bytes};
    if (output->format->is_numbered)
        warn_of_later_frames(recorder, output);
    else if (is_whole ? draft_keep(output->draft, name.text, &recorder->problem)
                      : output_keep_partial(output, &name, &recorder->problem))
        stat(name.text, &file);
    else
        return STATUS_FAILED;
    Problem line; // which cannot drive the terminal
    problem_set(&line, "%s%s: %s, %s", is_whole ? "" : "hanoi: interrupted; kept ", name.text,
                output->summary.text, size_in_words(file.st_size).text);
    fprintf(is_whole ? stdout : stderr, "%s\n", line.text);
    fflush(stdout);
    return status;
}

// The names of numbered frames are known only once the show has been measured.
static bool frames_spare_inputs(Recorder *recorder, const Output *output)
{
    Schedule schedule = {0};
    bool is_safe = !output->format->is_numbered ||
                   schedule_make(&schedule, &recorder->show, output->fps, &recorder->problem);
    struct stat file;
    for (long frame = 1; frame <= schedule.frames && is_safe; frame++) {
        FileName name = numbered_name(output->path, frame);
        is_safe = stat(name.text, &file) != 0 || spares_inputs(recorder, name.text);
    }
    return is_safe;
}

// Each output has a fresh painter and a fresh first scene, so that it is the same as if it were
// alone.
static Status write_output(Recorder *recorder, Output *output)
{
    const Options *options = recorder->options;
    Problem *problem = &recorder->problem;
    ViewPainter views;
    if (!view_painter_open(&views, problem))
        return STATUS_FAILED;
    for (Script *script = recorder->scripts; script < recorder->scripts + recorder->scene_count;
         script++) {
        script->look.transparent = options->script.look.transparent && output->format->has_alpha;
        script->look.unlit_wall = output->format->has_palette;
    }
    show_begin_scene(&recorder->show, 0);
    show_await_scene(&recorder->show, 0);
    if (output->is_sheet)
        show_scene(&recorder->show)->script.look.theme = options->sheet_theme;
    recorder->progress = progress_begin("Recording", options->quiet);
    recorder->progress.is_wanted |= options->progress;
    Status status = STATUS_BAD_INPUT;
    bool is_accepted =
        view_painter_accept(&views, recorder->scripts, recorder->scene_count, problem);
    if (*views.loss.text)
        status_report(STATUS_DONE, &views.loss);
    if (is_accepted &&
        view_painter_can_set(&views, recorder->scripts, recorder->scene_count, problem))
        status =
            (output->format->encoder       ? video_write
             : output->format->is_numbered ? numbered_frames_write
             : output->format->subtitles   ? subtitles_write
                                         : figure_write)(output, &recorder->show, &views, problem);
    progress_end(&recorder->progress);
    view_painter_close(&views);
    bool has_something =
        status == STATUS_DONE || (status == STATUS_INTERRUPTED && *output->summary.text);
    return has_something ? keep(recorder, output, status) : status;
}

static bool read_document(Recorder *recorder)
{
    const Options *options = recorder->options;
    Bytes bytes = {0};
    Document *document = recorder->document = page_load_asked(options, &bytes, &recorder->problem);
    free(bytes.data);
    if (!document)
        return false;
    SceneRange scenes = page_loader_scenes(options, document);
    recorder->scripts = document->scripts + scenes.first - 1;
    recorder->scene_count = scenes.last - scenes.first + 1;
    return true;
}

static Status record(Recorder *recorder)
{
    const Options *options = recorder->options;
    Problem *problem = &recorder->problem;
    if (!read_document(recorder) || !show_open(&recorder->show, recorder->scripts,
                                               recorder->scene_count, IN_RECORDING, problem))
        return STATUS_BAD_INPUT;
    signals_defer_interruptions();
    Status status = open_outputs(recorder);
    if (status == STATUS_DONE)
        status = progress_await_show(&recorder->show, options->quiet, problem);
    for (size_t i = 0; i < options->outputs.count && status == STATUS_DONE; i++)
        status = frames_spare_inputs(recorder, &recorder->outputs[i]) ? status : STATUS_BAD_INPUT;
    if (status == STATUS_DONE)
        remarks_print(recorder->document, &recorder->show);
    for (size_t i = 0; i < options->outputs.count && status == STATUS_DONE; i++)
        status = signals_interruptions() ? STATUS_INTERRUPTED
                                         : write_output(recorder, &recorder->outputs[i]);
    if (status == STATUS_DONE && options->mode & MODE_VIDEO)
        warn_of_durations(recorder);
    return status;
}

Status record_run(const Options *options)
{
    Recorder recorder = {options, .outputs = memory_new(options->outputs.count, sizeof(Output))};
    Status status = record(&recorder);
    for (size_t i = options->outputs.count; i-- > 0;)
        output_close(&recorder.outputs[i]);
    free(recorder.outputs);
    show_close(&recorder.show);
    document_free(recorder.document);
    return *recorder.problem.text ? status_report(status, &recorder.problem) : status;
}
