#include "record/output.h"

#include "platform/system.h"
#include "render/numbered_name.h"

#include <errno.h>
#include <string.h>

static bool suits_format(const Output *output, Problem *problem)
{
    const Format *format = output->format;
    PictureSize size = output->size;
    if (format->layout == FRAME_YUV && (size.width % 2 || size.height % 2))
        return problem_set(
            problem, "--size %dx%d is odd, and %s needs an even width and height; try %dx%d",
            size.width, size.height, format->ending, size.width / 2 * 2, size.height / 2 * 2);
    if (format->is_numbered && numbered_name_places(output->path) > 1)
        return problem_set(
            problem,
            "-o %s has more than one place for a number; keep one, such as frame-%%04d.png",
            output->path);
    if (format->has_palette && (100 % output->fps != 0 || output->fps > 50))
        return problem_set(
            problem, "--fps %d is not a rate that a GIF can keep; use 1, 2, 4, 5, 10, 20, 25 or 50",
            output->fps);
    return true;
}

Status output_open(Output *output, Problem *problem)
{
    const Format *format = output->format = format_for(output->path);
    output->is_sheet &= !format_is_timed(format);
    output->fps = output->fps ? output->fps : format->fps;
    if (!output->size.width && !output->is_sheet)
        output->size = (PictureSize){format->width, format->height, 1};
    if (!format->subtitles && !suits_format(output, problem))
        return STATUS_BAD_INPUT;
    output->draft = draft_open(output->path, problem);
    return output->draft ? STATUS_DONE : STATUS_FAILED;
}

void output_close(Output *output)
{
    draft_close(output->draft);
    output->draft = NULL;
}

bool output_flush(const Output *output, const Draft *draft, Problem *problem)
{
    return (fflush(draft_file(draft)) == 0 && !ferror(draft_file(draft))) ||
           problem_set(problem, "cannot write %s: %s", output->path, strerror(errno));
}

// A name is claimed only now, and in one step, so that two runs never choose the same.
static bool is_taken(const FileName *name)
{
    return !system_claim_name(name->text) && errno == EEXIST;
}

static bool keep_claimed(Draft *draft, const FileName *name, Problem *problem)
{
    bool is_kept = draft_keep(draft, name->text, problem);
    if (!is_kept)
        remove(name->text);
    return is_kept;
}

bool output_keep_numbered(Draft *draft, const char *ending, FileName *name, Problem *problem)
{
    int number = 0;
    do
        snprintf(name->text, sizeof name->text, "hanoi-%03d%s", ++number, ending);
    while (is_taken(name));
    return keep_claimed(draft, name, problem);
}

bool output_keep_partial(const Output *output, FileName *name, Problem *problem)
{
    const char *ending = strrchr(output->path, '.');
    int number = 1;
    do
        snprintf(name->text, sizeof name->text, "%.*s.partial%s%s", (int)(ending - output->path),
                 output->path, number > 1 ? phrase("-%d", number).text : "", ending);
    while (is_taken(name) && number++);
    return keep_claimed(output->draft, name, problem);
}
