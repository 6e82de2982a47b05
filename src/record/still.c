#include "record/still.h"

#include "base/memory.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

// With room for the largest PNG that there could be, libpng fails only for lack of memory.
void still_encode(const Frame *frame, bool is_one_of_many, Bytes *png)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)frame->width,
                       .height = (png_uint_32)frame->height,
                       .format = PNG_FORMAT_RGBA,
                       .flags = is_one_of_many ? PNG_IMAGE_FLAG_FAST : 0};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    png->data = memory_grow(png->data, &png->capacity, size + 1, 1);
    png->size =
        png_image_write_to_memory(&image, png->data, &size, 0, frame->bytes, 0, NULL) ? size : 0;
    png->data[png->size] = '\0';
}

bool still_write_bytes(const Bytes *png, Draft *draft, const char *name, Problem *problem)
{
    return (png->size > 0 && fwrite(png->data, 1, png->size, draft_file(draft)) == png->size) ||
           problem_set(problem, "cannot write %s: %s", name, strerror(png->size ? errno : ENOMEM));
}

bool still_write(const Canvas *canvas, Draft *draft, const char *name, Problem *problem)
{
    Bytes png = {0};
    Frame frame;
    frame_init(&frame, FRAME_RGBA, canvas->width, canvas->height);
    frame_convert(&frame, canvas, (Region){0, 0, canvas->width, canvas->height});
    still_encode(&frame, false, &png);
    frame_destroy(&frame);
    bool is_written = still_write_bytes(&png, draft, name, problem);
    free(png.data);
    return is_written;
}
