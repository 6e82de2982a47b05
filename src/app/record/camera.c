#include "app/record/camera.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/readable.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SECONDS = 2 * 60 * 60 };

// Any frame has room for the title and the labels, or none has. Each caption is tried.
static bool words_fit(Camera *camera, Problem *problem)
{
    Scene *scene = show_scene(camera->show);
    scene_await_sync(scene, camera->fps);
    View view = scene_view(scene, camera->size);
    Drawing *drawing = &camera->studio.drawing;
    Hotspots unused;
    for (view.caption = 0; view.caption == 0 || view.caption < view.look.caption_count;
         view.caption++) {
        view_compose(&view, drawing, &unused);
        if (*drawing->complaint.text)
            return problem_set(problem, "%s", drawing->complaint.text);
    }
    return true;
}

// The advice names the flag that set the length.
static bool check_length(const Camera *camera, const mpq_t seconds, Problem *problem)
{
    bool has_duration = mpq_sgn(show_scene(camera->show)->script->pace.duration) > 0;
    if (mpq_cmp_ui(seconds, LONGEST_SECONDS, 1) > 0)
        return problem_set(problem, "the recording would last %s, and the limit is 2 hours; %s",
                           readable_time(seconds).text,
                           has_duration ? "give a shorter --duration"
                                        : "fit it with --duration, such as --duration 30");
    if (mpq_cmp_ui(seconds, 1, 2UL * (unsigned long)camera->fps) < 0)
        return problem_set(
            problem, "the recording would be shorter than one frame; %s, or record a .png still",
            has_duration ? "make --duration longer" : "give it a --duration");
    return true;
}

static bool count_frames(Camera *camera, Problem *problem)
{
    mpq_t length;
    mpq_init(length);
    show_seconds(camera->show, length);
    bool fits = check_length(camera, length, problem);
    number_scale(length, camera->fps, 1);
    camera->frames = fits ? lround(mpq_get_d(length)) : 0;
    mpq_clear(length);
    return fits;
}

bool camera_init(Camera *camera, Show *show, PictureSize size, int fps, Problem *problem)
{
    *camera = (Camera){show, size, .fps = fps};
    if (!studio_open(&camera->studio, show_scene(show)->script, problem))
        return false;
    if (words_fit(camera, problem) && count_frames(camera, problem))
        return true;
    camera_destroy(camera);
    return false;
}

void camera_destroy(Camera *camera)
{
    studio_close(&camera->studio);
    free(camera->first_pixels);
}

static void shoot(Camera *camera)
{
    Scene *scene = show_scene(camera->show);
    scene_await_sync(scene, camera->fps);
    View view = scene_view(scene, camera->size);
    Hotspots unused;
    studio_paint(&camera->studio, &view, &unused);
}

// The frame after the last would be wholly the first.
static void dissolve_into_start(Camera *camera, long frame)
{
    Painter *painter = &camera->studio.painter;
    double frames = mpq_get_d(show_scene(camera->show)->playhead.pace.dissolve) * camera->fps;
    size_t size = sizeof(uint32_t) * (size_t)camera->size.width * (size_t)camera->size.height;
    double left = (double)(camera->frames - frame);
    if (frames > 0 && !camera->first_pixels)
        camera->first_pixels = memcpy(memory_new(size, 1), painter->canvas.pixels, size);
    else if (left < frames)
        painter_dissolve(painter, camera->first_pixels, ease(1 - left / frames));
}

void camera_shoot_frame(Camera *camera, long frame)
{
    mpq_t time;
    mpq_init(time);
    if (frame == camera->frames - 1) // even when the hold is shorter than a frame
        show_seconds(camera->show, time);
    else
        number_set_ratio(time, frame, (unsigned long)camera->fps);
    show_go_to(camera->show, time);
    mpq_clear(time);
    shoot(camera);
    dissolve_into_start(camera, frame);
}
