#include "rig.h"

#include "app/cli/parse.h"
#include "app/source.h"
#include "base/clock.h"
#include "base/memory.h"
#include "support.h"

#include <sched.h>

Rig *rig_open(const char *flags)
{
    Rig *rig = memory_new(1, sizeof *rig);
    snprintf(rig->words, sizeof rig->words, "hanoi %s", flags);
    char *argv[32] = {0};
    int argc = 0;
    char *rest = NULL;
    while ((argv[argc] = strtok_r(argc ? NULL : rig->words, " ", &rest)))
        argc++;
    Problem problem = {""};
    options_init(&rig->options);
    ck_assert_msg(parse_command_line(&rig->options, argc, argv, &problem), "%s", problem.text);
    Plan *plan = source_plan(&rig->options, &problem);
    EXPECT(plan && painter_init(&rig->painter, &problem));
    rig->width = rig->options.width ? rig->options.width : 1280;
    rig->height = rig->options.height ? rig->options.height : 720;
    animator_init(&rig->animator, &rig->options, plan, &rig->painter.hotspots);
    rig_settle(rig, 0);
    return rig;
}

void rig_close(Rig *rig)
{
    animator_destroy(&rig->animator);
    painter_destroy(&rig->painter);
    options_destroy(&rig->options);
    free(rig);
}

void rig_frame(Rig *rig, double seconds)
{
    animator_advance(&rig->animator, llround(seconds * NANOSECONDS_PER_SECOND));
    rig->view = animator_view(&rig->animator, rig->width, rig->height, 1);
    view_compose(&rig->view, &rig->painter.scene, &rig->painter.hotspots);
}

void rig_settle(Rig *rig, double seconds)
{
    Animator *animator = &rig->animator;
    animator_advance(animator, llround(seconds * NANOSECONDS_PER_SECOND));
    while (animator->pending || animator->is_lagging || animator_activity(animator) == WAITING) {
        sched_yield();
        animator_advance(animator, 0);
    }
    rig_frame(rig, 0);
}

void rig_key(Rig *rig, SDL_Keycode key, SDL_Keymod modifiers)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}};
    animator_handle(&rig->animator, &event);
    if (key > ' ' && key <= '~' && modifiers == KMOD_NONE) {
        event = (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {(char)key}}};
        animator_handle(&rig->animator, &event);
    }
}

void rig_type(Rig *rig, const char *text)
{
    for (; *text; text++) {
        rig_key(rig, *text, KMOD_NONE);
        rig_settle(rig, 0);
    }
}

void rig_mouse(Rig *rig, SDL_EventType type, Point point)
{
    SDL_Event event = {
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = (int)point.x, .y = (int)point.y}};
    if (type == SDL_MOUSEMOTION)
        event = (SDL_Event){.motion = {.type = type, .x = (int)point.x, .y = (int)point.y}};
    animator_handle(&rig->animator, &event);
}

void rig_click(Rig *rig, Point point)
{
    rig_mouse(rig, SDL_MOUSEBUTTONDOWN, point);
    rig_mouse(rig, SDL_MOUSEBUTTONUP, point);
}

Phrase rig_title(const Rig *rig)
{
    return animator_title(&rig->view, &rig->animator);
}

bool rig_shows(const Rig *rig, const char *part)
{
    const Scene *scene = &rig->painter.scene;
    for (size_t i = 0; i < scene->count; i++)
        if (scene->shapes[i].kind == SHAPE_TEXT &&
            strstr(scene->texts + scene->shapes[i].text, part))
            return true;
    return false;
}
