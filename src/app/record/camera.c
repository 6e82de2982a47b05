#include "app/record/camera.h"

#include "base/number.h"
#include "base/readable.h"

enum { LONGEST_SECONDS = 2 * 60 * 60 };

bool camera_init(Camera *camera, Show *show, PictureSize size, int fps, Problem *problem)
{
    *camera = (Camera){show, size, .fps = fps};
    if (!painter_init(&camera->painter, problem))
        return false;
    camera->drawing = painter_new_drawing(&camera->painter);
    return true;
}

void camera_destroy(Camera *camera)
{
    drawing_destroy(&camera->drawing);
    painter_destroy(&camera->painter);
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

bool camera_count_frames(Camera *camera, Problem *problem)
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

void camera_shoot(Camera *camera)
{
    Scene *scene = show_scene(camera->show);
    scene_await_sync(scene, camera->fps);
    View view = scene_view(scene, camera->size);
    Hotspots unused;
    view_compose(&view, &camera->drawing, &unused);
    painter_paint(&camera->painter, &camera->drawing);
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
    camera_shoot(camera);
}
