#include "front/web/film.h"

#include "base/memory.h"
#include "front/footage.h"
#include "record/camera.h"
#include "record/soundtrack.h"

#include <stdlib.h>
#include <string.h>

struct Film {
    Footage footage;
    ViewPainter views;
    Surface surface;
    Camera camera; // it has only its size and its rate until the show is measured
    Soundtrack track;
    int fitted; // scenes whose words have found room
    long frame; // the next
    int16_t samples[SOUND_BLOCK];
    int sample_count;
    Problem problem;
};

Film *film_open(const Web *web, bool is_whole_show, bool has_notes, int width, int height, int fps)
{
    Film *film = memory_new(1, sizeof *film);
    footage_open(&film->footage, &web->viewer, is_whole_show, has_notes);
    view_painter_open(&film->views, &film->problem);
    view_painter_accept(&film->views, film->footage.scripts, film->footage.show.scene_count,
                        &film->problem);
    film->views.painter.leaves_out_text = true;
    film->surface.name = SURFACE_FILM;
    film->camera = (Camera){.size = {width, height, 1}, .schedule.fps = fps};
    return film;
}

void film_close(Film *film)
{
    soundtrack_destroy(&film->track);
    surface_destroy(&film->surface);
    view_painter_close(&film->views);
    footage_close(&film->footage);
    free(film);
}

// False until the show is measured and its words fit, or for good if there is a problem.
static bool prepare(Film *film)
{
    Show *show = &film->footage.show;
    Camera *camera = &film->camera;
    if (!camera->show) {
        if (show_poll(show, &film->problem) != SOLVER_READY ||
            !camera_init(camera, show, &film->views, camera->size, camera->schedule.fps,
                         &film->problem))
            return false;
        film->track = soundtrack_begin(show, &camera->schedule);
        film->track.scene = soundtrack_is_wanted(show) ? 0 : show->scene_count;
    }
    for (; film->fitted < show->scene_count; film->fitted++)
        if (!show_reach_scene(show, film->fitted) ||
            !camera_fits_scene(camera, film->fitted, &film->problem))
            return false;
    return true;
}

FilmStep film_step(Film *film)
{
    Show *show = &film->footage.show;
    if (*film->problem.text || !prepare(film))
        return *film->problem.text ? FILM_REFUSED : FILM_PREPARING;
    if (film->frame == film->camera.schedule.frames)
        return FILM_ENDED;
    bool mixes = film->track.scene < show->scene_count;
    if (!show_reach_scene(show, mixes ? film->track.scene
                                      : schedule_scene_at(&film->camera.schedule, film->frame)))
        return FILM_PREPARING;
    if (mixes) {
        film->sample_count = soundtrack_mix(&film->track, film->samples);
        return FILM_SOUND;
    }
    camera_shoot_frame(&film->camera, film->frame++);
    surface_update(&film->surface, &film->views);
    return FILM_FRAME;
}

char *film_problem(const Film *film)
{
    return strdup(film->problem.text);
}

int film_frames(const Film *film)
{
    return (int)film->camera.schedule.frames;
}

const int16_t *film_samples(const Film *film)
{
    return film->samples;
}

int film_sample_count(const Film *film)
{
    return film->sample_count;
}
