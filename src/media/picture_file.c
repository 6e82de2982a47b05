#include "media/picture_file.h"

#include "drawing/resize.h"
#include "media/filter.h"
#include "media/orientation.h"

#include <math.h>
#include STB_IMAGE_HEADER
#include <stdlib.h>
#include <string.h>

enum { MOST_MEGABYTES = 100, MOST_MEGAPIXELS = 130, LONGEST_SIDE = 2560 };

static bool starts_with(const Bytes *file, const char *start)
{
    return file->size >= strlen(start) && memcmp(file->data, start, strlen(start)) == 0;
}

static uint8_t *reduced(uint8_t *pixels, int *width, int *height)
{
    double scale = LONGEST_SIDE / fmax(*width, *height);
    if (scale >= 1)
        return pixels;
    int w = (int)fmax(1, round(*width * scale));
    int h = (int)fmax(1, round(*height * scale));
    uint8_t *fewer = resize(pixels, *width, *height, w, h);
    free(pixels);
    *width = w;
    *height = h;
    return fewer;
}

static Picture *decode(const Bytes *file, Problem *problem)
{
    const uint8_t *bytes = (const uint8_t *)file->data;
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(bytes, (int)file->size, &width, &height, &channels) &&
        (double)width * height > MOST_MEGAPIXELS * 1e6) {
        COMPLAIN(problem, "it has {width}x{height} pixels, and the limit is {most} million",
                 NUMERAL(width), NUMERAL(height), NUMERAL(MOST_MEGAPIXELS));
        return NULL;
    }
    uint8_t *pixels = stbi_load_from_memory(bytes, (int)file->size, &width, &height, &channels, 4);
    if (!pixels) {
        COMPLAIN(problem, "it is damaged, or too large");
        return NULL;
    }
    pixels = reduced(pixels, &width, &height);
    pixels = orientation_apply(orientation_of(bytes, file->size), pixels, &width, &height);
    return picture_new(pixels, width, height);
}

// An SVG may hold HTML, and name pictures that are not within it.
static const char *loss_in_svg(const char *text)
{
    if (strstr(text, "foreignObject"))
        return "its labels are HTML, which is left out; save it with plain SVG text, or as PNG";
    for (const char *at = text; (at = strstr(at, "<image")); at++) {
        const char *address = strstr(at, "href");
        if (!address)
            break;
        at = address + strlen("href") + strspn(address + strlen("href"), "= \t\r\n\"'") - 1;
        if (!phrase_starts(at + 1, "data:"))
            return "the pictures that it links to are left out; embed them in it";
    }
    return "";
}

// From standard input an SVG has no folder, and so can bring in no other file.
static Picture *draw_svg(const Bytes *file, Problem *problem)
{
    Phrase side = phrase("%d", LONGEST_SIDE);
    const char *const arguments[] = {
        "rsvg-convert",        "--zoom", "4", "--width", side.text, "--height", side.text,
        "--keep-aspect-ratio", NULL};
    Filter filter = {arguments, {.seconds = 20, .output = MOST_MEGABYTES, .memory = 1000}};
    Bytes png = {0};
    Picture *picture = filter_to_bytes(filter, file, &png, problem) ? decode(&png, problem) : NULL;
    free(png.data);
    if (picture)
        problem_set(problem, "%s", loss_in_svg(file->data));
    return picture;
}

Picture *picture_file_read(const char *path, Problem *problem)
{
    Bytes file = {0};
    Picture *picture = NULL;
    *problem->text = '\0';
    if (filter_read_input(path, MOST_MEGABYTES, &file, problem)) {
        if (starts_with(&file, "\x89PNG") || starts_with(&file, "\xFF\xD8") ||
            starts_with(&file, "GIF8"))
            picture = decode(&file, problem);
        else if (strstr(file.data, "<svg"))
            picture = draw_svg(&file, problem);
        else
            COMPLAIN(problem, "it is not PNG, JPEG, GIF or SVG");
    }
    free(file.data);
    return picture;
}
