#include "record/ffmpeg.h"

#include "base/memory.h"
#include "base/word_list.h"
#include "platform/system.h"
#include "sound/mixer.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[sizeof(FileName) + sizeof "file:"];
} Address;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

// A film may be of any length, so the time is for one frame, or for the ending.
static const ProcessLimits LIMITS = {
    .seconds = 3600, .output = 100, .memory = 32000, .is_patient = true};

static void add(WordList *line, Arguments words)
{
    for (; *words; words++)
        word_list_add(line, *words);
}

// The protocol keeps a leading dash or a colon in the folder's name from meaning anything.
static Address address_of(const Draft *draft)
{
    Address address;
    snprintf(address.text, sizeof address.text, "file:%s", draft_path(draft));
    return address;
}

// With a thread for each of two inputs, ffmpeg 5 now and then hoards gigabytes of frames.
static void add_input(WordList *line, const FfmpegJob *job, Arguments options, const char *address)
{
    if (!job->parts && (job->palette || job->sound || job->chapters))
        add(line, WORDS("-thread_queue_size", "0"));
    add(line, options);
    add(line, WORDS("-i", address));
}

static void add_inputs(WordList *line, const FfmpegJob *job)
{
    static const char *const LAYOUTS[] = {
        [FRAME_RGBA] = "rgba", [FRAME_YUV] = "yuv420p", [FRAME_YUVA] = "yuva420p"};
    if (job->frame->layout != FRAME_RGBA &&
        !job->parts) // from 7.1 on, ffmpeg converts an input with no tags
        add(line, BT709_TAGS);
    if (job->parts)
        add_input(line, job,
                  WORDS("-f", "concat", "-safe", "0", "-auto_convert", "0", "-protocol_whitelist",
                        "file,subfile"),
                  address_of(job->parts).text);
    else
        add_input(line, job,
                  WORDS("-f", "rawvideo", "-pix_fmt", LAYOUTS[job->frame->layout], "-s",
                        phrase("%dx%d", job->frame->width, job->frame->height).text, "-framerate",
                        phrase("%d", job->fps).text),
                  "pipe:0");
    if (job->palette)
        add_input(line, job, WORDS("-f", "rawvideo", "-pix_fmt", "bgra", "-s", "16x16"),
                  address_of(job->palette).text);
    if (job->sound)
        add_input(line, job,
                  WORDS("-f", "s16le", "-ar", phrase("%d", SAMPLE_RATE).text, "-ac", "1"),
                  address_of(job->sound).text);
    if (job->chapters) {
        add_input(line, job, WORDS("-f", "ffmetadata"), address_of(job->chapters).text);
        add(line, WORDS("-map_metadata", job->sound ? "2" : "1"));
    }
}

static Process *start_process(const FfmpegJob *job)
{
    WordList line = {0};
    add(&line, WORDS("ffmpeg", "-nostdin", "-loglevel", "level+error", "-xerror", "-y"));
    add_inputs(&line, job);
    if (job->sound)
        add(&line, WORDS("-c:a", job->sound_encoder));
    add(&line, WORDS("-c:v", job->parts ? "copy" : job->encoder));
    if (job->pixels && !job->parts)
        add(&line, WORDS("-pix_fmt", job->pixels));
    if (!job->parts)
        add(&line, job->arguments);
    add(&line, job->container);
    add(&line, WORDS("-fflags", "+bitexact", address_of(job->output).text));
    Process *process = process_start((const char *const *)line.words, NULL, LIMITS);
    int error = errno;
    word_list_destroy(&line);
    errno = error;
    return process;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, FfmpegJob job, Problem *problem)
{
    *ffmpeg = (Ffmpeg){job, start_process(&job), false};
    if (ffmpeg->process)
        return true;
    if (errno == ENOENT)
        return problem_set(problem,
                           "recording a video needs ffmpeg, which is not on the PATH; "
                           "install it, for instance with: %s",
                           system_ffmpeg_advice());
    return problem_set(problem, "cannot run ffmpeg: %s", strerror(errno));
}

bool ffmpeg_send(Ffmpeg *ffmpeg)
{
    const Frame *frame = ffmpeg->job.frame;
    ffmpeg->has_stopped_reading |= !process_write(ffmpeg->process, frame->bytes, frame->size);
    return !ffmpeg->has_stopped_reading;
}

static bool lists_encoder(const char *listing, const char *encoder)
{
    return !encoder || strstr(listing, phrase(" %s ", encoder).text);
}

static bool can_write(const char *listing, const Format *format, bool with_sound)
{
    return !format->vector && !format->subtitles && lists_encoder(listing, format->encoder) &&
           (!with_sound ||
            (format->sound_encoder && lists_encoder(listing, format->sound_encoder)));
}

static Phrase other_advice(const char *listing, bool with_sound)
{
    int count = 0;
    for (int i = 0; i < FORMAT_COUNT; i++)
        count += can_write(listing, &FORMATS[i], with_sound);
    Phrase advice = phrase(count > 0 ? "record to " : "leave out --sound");
    for (int i = 0, index = 0; i < FORMAT_COUNT; i++)
        if (can_write(listing, &FORMATS[i], with_sound))
            wording_add_choice(&advice, FORMATS[i].ending, index++, count);
    return advice;
}

// A build that lacks an encoder may complain only of that encoder's options, so it has to be asked.
static bool explain_missing_encoder(const FfmpegJob *job, Problem *problem)
{
    Process *process = process_start(WORDS("ffmpeg", "-hide_banner", "-encoders"), NULL, LIMITS);
    if (!process)
        return false;
    ProcessEnd end = process_finish(process);
    const char *encoder =
        job->sound && lists_encoder(end.output, job->encoder) ? job->sound_encoder : job->encoder;
    bool is_missing = strstr(end.output, "Encoders:") && !lists_encoder(end.output, encoder);
    if (is_missing)
        problem_set(problem, "this ffmpeg has no %s encoder; install a full build, or %s", encoder,
                    other_advice(end.output, job->sound).text);
    free(end.output);
    return is_missing;
}

// ffmpeg marks its own errors, and the first is the cause of the rest. Other lines come from the
// loader, a driver or a wrapper, whatever they say.
static const char *first_error(const char *output)
{
    static const char *const MARKS[] = {"[error] ", "[fatal] ", "[panic] "};
    const char *first = NULL;
    for (int i = 0; i < LENGTH(MARKS); i++) {
        const char *mark = strstr(output, MARKS[i]);
        if (mark && (!first || mark < first))
            first = mark + strlen(MARKS[i]);
    }
    return first;
}

// ffmpeg 5.1 exits with 0 when it cannot write a file's last bytes, so the code alone is no proof.
static bool judge_ending(const Ffmpeg *ffmpeg, ProcessEnd end, Problem *problem)
{
    const char *error = first_error(end.output);
    if (*end.excess.text)
        return problem_set(problem, "ffmpeg was stopped, since %s", end.excess.text);
    if (end.death)
        return problem_set(problem, "ffmpeg died: %s", end.death);
    if (end.exit_code == 0 && !error && !ffmpeg->has_stopped_reading)
        return draft_size(ffmpeg->job.output) > 0 ||
               problem_set(problem, "ffmpeg ended without writing anything");
    if (error && (strstr(error, "Unrecognized option") || strstr(error, "Unknown encoder")) &&
        explain_missing_encoder(&ffmpeg->job, problem))
        return false;
    const char *cause = error ? error : end.output;
    if (*cause)
        return problem_set(problem, "ffmpeg failed: %.*s", (int)strcspn(cause, "\r\n"), cause);
    return problem_set(problem, "ffmpeg stopped early, with exit code %d", end.exit_code);
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, Problem *problem)
{
    ProcessEnd end = process_finish(ffmpeg->process);
    bool is_whole = judge_ending(ffmpeg, end, problem);
    free(end.output);
    return is_whole;
}
