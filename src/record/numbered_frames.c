#include "record/numbered_frames.h"

#include "base/bounds.h"
#include "platform/system.h"
#include "platform/worker.h"
#include "record/film.h"
#include "record/still.h"
#include "render/numbered_name.h"

#include <stdlib.h>

enum { MOST_AT_ONCE = 8 };

// Frames that are painted in turn, and then compressed side by side.
typedef struct {
    Frame frames[MOST_AT_ONCE];
    Bytes pngs[MOST_AT_ONCE];
    long repeats[MOST_AT_ONCE]; // how many frames in a row look like each
    int count, capacity;
} Batch;

static bool write_file(const Bytes *png, const char *name, Problem *problem)
{
    Draft *draft = draft_open(name, problem);
    bool is_kept =
        draft && still_write_bytes(png, draft, name, problem) && draft_keep(draft, name, problem);
    draft_close(draft);
    return is_kept;
}

static void encode(void *data, int index)
{
    Batch *batch = data;
    still_encode(&batch->frames[index], true, &batch->pngs[index]);
}

// A long rest is cut up, so that its progress shows and it can be interrupted.
static void paint_batch(Batch *batch, Film *film)
{
    const Painter *painter = &film->views->painter;
    long end = (long)fmin((double)film->schedule.frames, (double)(film->next + film->schedule.fps));
    for (batch->count = 0; batch->count < batch->capacity && film->next < end;) {
        film_shoot_frame(film, film->next);
        if (batch->count == 0 || painter->damage.count > 0) {
            Frame *frame = &batch->frames[batch->count];
            frame_convert(frame, &painter->canvas, (Region){0, 0, frame->width, frame->height});
            batch->repeats[batch->count++] = 0;
        }
        batch->repeats[batch->count - 1]++;
    }
}

static bool write_batch(const Batch *batch, Output *output, Problem *problem)
{
    for (int i = 0; i < batch->count; i++) {
        for (long repeat = 0; repeat < batch->repeats[i]; repeat++) {
            if (!write_file(&batch->pngs[i], numbered_name(output->path, ++output->files).text,
                            problem))
                return false;
            output->bytes += (int64_t)batch->pngs[i].size;
        }
    }
    return true;
}

Status numbered_frames_write(Output *output, Show *show, ViewPainter *views, Problem *problem)
{
    Film film;
    film_init(&film, show, views, output->size, output->fps);
    if (!film_await(&film, problem))
        return STATUS_BAD_INPUT;
    long frames = film.schedule.frames;
    Batch batch = {.capacity = lesser(MOST_AT_ONCE, 2 * system_cores())};
    for (int i = 0; i < batch.capacity; i++)
        frame_init(&batch.frames[i], FRAME_RGBA, output->size.width, output->size.height);
    bool is_well = true;
    while (is_well && output->files < frames &&
           output_goes_on(output, (double)output->files / (double)frames, output->files)) {
        paint_batch(&batch, &film);
        worker_share(encode, &batch, batch.count);
        is_well = write_batch(&batch, output, problem);
    }
    for (int i = 0; i < batch.capacity; i++) {
        frame_destroy(&batch.frames[i]);
        free(batch.pngs[i].data);
    }
    film_destroy(&film);
    if (output->files > 0)
        output->summary = phrase("%ld frame%s, %dx%d", output->files, output->files == 1 ? "" : "s",
                                 output->size.width, output->size.height);
    return !is_well ? STATUS_FAILED : output->files == frames ? STATUS_DONE : STATUS_INTERRUPTED;
}
