#include "front/web/filming.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/readable.h"
#include "front/footage.h"

#include <stdlib.h>
#include <string.h>

struct Filming {
    Footage footage;
    ViewPainter views;
    Surface surface;
    Film film;
    Problem problem;
    const Language *language; // of the viewer
};

Filming *filming_open(const Web *web, bool is_whole_show, SoundChoice sound, int width, int height,
                      int fps)
{
    Filming *filming = memory_new(1, sizeof *filming);
    filming->language = player_language(web->viewer.player);
    footage_open(&filming->footage, web->viewer.player, is_whole_show, sound);
    view_painter_open(&filming->views, &filming->problem);
    view_painter_accept(&filming->views, filming->footage.scripts,
                        filming->footage.show.scene_count, &filming->problem);
    filming->views.painter.leaves_out_text = true;
    filming->surface.name = SURFACE_FILM;
    film_init(&filming->film, &filming->footage.show, &filming->views,
              (PictureSize){width, height, 1}, fps);
    return filming;
}

void filming_close(Filming *filming)
{
    film_destroy(&filming->film);
    surface_destroy(&filming->surface);
    view_painter_close(&filming->views);
    footage_close(&filming->footage);
    free(filming);
}

FilmStep filming_step(Filming *filming)
{
    FilmStep step =
        *filming->problem.text ? FILM_REFUSED : film_step(&filming->film, &filming->problem);
    if (step == FILM_FRAME)
        surface_update(&filming->surface, &filming->views);
    return step;
}

char *filming_problem(const Filming *filming)
{
    return strdup(problem_explain(filming->language, &filming->problem).text);
}

int filming_frames(const Filming *filming)
{
    return (int)filming->film.schedule.frames;
}

char *filming_length_in_words(const Filming *filming)
{
    RATIO(seconds);
    number_set_ratio(seconds, filming->film.schedule.frames,
                     (unsigned long)filming->film.schedule.fps);
    return strdup(readable_time(filming->language, seconds).text);
}

const int16_t *filming_samples(const Filming *filming)
{
    return filming->film.samples;
}

int filming_sample_count(const Filming *filming)
{
    return filming->film.sample_count;
}
