#include "show/show.h"

#include "base/memory.h"

#include <stdlib.h>

bool show_open(Show *show, const Script *scripts, int count, Medium medium, Problem *problem)
{
    *show = (Show){medium, .scenes = memory_new((size_t)count, sizeof(Scene *))};
    for (const Script *script = scripts; script < scripts + count; script++) {
        Plan *plans[MAX_PANES];
        if (!script_make_plans(script, plans, problem))
            return false;
        show->scenes[show->scene_count++] = scene_open(script, &script->look, plans);
    }
    return true;
}

void show_close(Show *show)
{
    for (int i = 0; i < show->scene_count; i++)
        scene_close(show->scenes[i]);
    free(show->scenes);
}

SolverState show_poll(Show *show, Problem *problem)
{
    for (int i = 0; i < show->scene_count; i++) {
        SolverState state = scene_poll(show->scenes[i], problem);
        if (state != SOLVER_READY)
            return state;
    }
    for (int i = 0; i < show->scene_count && !show->is_ready; i++)
        if (!scene_cue(show->scenes[i], show->medium, problem))
            return SOLVER_FAILED;
    show->is_ready = true;
    return SOLVER_READY;
}

double show_search_share(const Show *show)
{
    double least = 1;
    for (int i = 0; i < show->scene_count; i++)
        least = fmin(least, scene_search_share(show->scenes[i]));
    return least;
}

void show_replace_scene(Show *show, Scene *scene)
{
    scene_close(show_scene(show));
    show->scenes[show->current] = scene;
}

static mpq_srcptr seconds_of(const Show *show, int scene)
{
    return show->scenes[scene]->playhead.pace.seconds;
}

void show_seconds(const Show *show, mpq_t seconds)
{
    mpq_set_ui(seconds, 0, 1);
    for (int i = 0; i < show->scene_count; i++)
        mpq_add(seconds, seconds, seconds_of(show, i));
}

void show_go_to(Show *show, const mpq_t seconds)
{
    mpq_t within;
    mpq_init(within);
    mpq_set(within, seconds);
    show->current = 0;
    while (show->current + 1 < show->scene_count &&
           mpq_cmp(within, seconds_of(show, show->current)) >= 0)
        mpq_sub(within, within, seconds_of(show, show->current++));
    playhead_go_to_time(&show_scene(show)->playhead, within);
    mpq_clear(within);
}
