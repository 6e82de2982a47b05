// The render loop: time and events go to the animator, and its view goes to the screen.
#include "app/modes.h"
#include "app/record/still.h"
#include "app/source.h"
#include "app/window/animator.h"
#include "app/window/display.h"
#include "base/clock.h"
#include "base/memory.h"

#include <SDL_timer.h>

// In milliseconds. Even when nothing moves, notices expire, searches end and signals arrive.
enum { IDLE_WAIT = 100, LONGEST_NAP = 25 };

typedef struct {
    Animator animator;
    Painter painter;
    Display display;
    int64_t animated_until; // nanoseconds
} Window;

static View current_view(Window *window)
{
    DisplaySize size = display_size(&window->display);
    return animator_view(&window->animator, size.width, size.height, size.density);
}

static void paint(Window *window, const View *view)
{
    painter_paint(&window->painter, view);
    if (!screen_update(&window->display.screen, &window->painter, &window->animator.problem))
        animator_quit(&window->animator, STATUS_FAILED);
}

// The still is the picture without the window's controls, as --record would draw it.
static void save_still(Window *window)
{
    View view = current_view(window);
    view.controls = NULL;
    paint(window, &view);
    Problem problem;
    char path[PATH_MAX];
    if (!still_save_numbered(&window->painter.canvas, path, &problem)) {
        animator_notify(&window->animator, TONE_BAD, phrase("%s", problem.text));
        return;
    }
    animator_notify(&window->animator, TONE_GOOD, phrase("saved %s", path));
    printf("saved %s\n", path);
    fflush(stdout);
}

static void catch_up(Window *window)
{
    int64_t now = clock_now();
    animator_advance(&window->animator, now - window->animated_until);
    window->animated_until = now;
}

static void draw_frame(Window *window)
{
    Animator *animator = &window->animator;
    if (animator->wants_fullscreen)
        display_toggle_fullscreen(&window->display);
    if (animator->wants_still)
        save_still(window);
    animator->wants_fullscreen = animator->wants_still = false;
    animator->frame_rate = display_refresh_rate(&window->display);
    catch_up(window);
    View view = current_view(window);
    display_set_title(&window->display, animator_title(&view, animator));
    if (!display_is_hidden(&window->display)) {
        paint(window, &view);
        screen_present(&window->display.screen);
    }
}

// Milliseconds until the next frame. Vsync alone would not pace a software renderer.
static int time_to_wait(const Window *window, int64_t frame_began, bool had_events)
{
    const Animator *animator = &window->animator;
    int64_t interval = IDLE_WAIT;
    if (!display_is_hidden(&window->display) &&
        (animator->is_busy || animator->is_lagging || had_events))
        interval = 1000 / animator->frame_rate;
    return (int)(interval - (clock_now() - frame_began) / (NANOSECONDS_PER_SECOND / 1000));
}

// Handles the events that are queued, and says whether there were any. Time is brought up to date
// before each, so that none of the wait counts as playing.
static bool handle_events(Window *window)
{
    bool had_events = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_events = true) {
        catch_up(window);
        display_scale_event(&window->display, &event);
        screen_handle(&window->display.screen, &event);
        animator_handle(&window->animator, &event);
    }
    return had_events;
}

// SDL_WaitEvent() would save these naps, but under X11 SDL 2.26 wakes itself through a second
// connection. That message can reach the server after the window has closed, which is fatal.
static void await_next_frame(Window *window, int64_t frame_began)
{
    int wait = 0;
    bool had_events = false;
    do {
        SDL_Delay((Uint32)SDL_min(wait, LONGEST_NAP));
        had_events |= handle_events(window);
        wait = time_to_wait(window, frame_began, had_events);
    } while (wait > 0);
}

static Status show(Window *window, const Options *options)
{
    Animator *animator = &window->animator;
    if (!painter_init(&window->painter, &animator->problem))
        return STATUS_FAILED;
    if (!display_open(&window->display, options, &animator->problem))
        animator_quit(animator, STATUS_FAILED);
    window->animated_until = clock_now();
    while (!animator->has_quit && !status_interruptions()) {
        int64_t frame_began = clock_now();
        draw_frame(window);
        await_next_frame(window, frame_began);
    }
    display_close(&window->display);
    painter_destroy(&window->painter);
    return status_interruptions() ? STATUS_INTERRUPTED : animator->status;
}

Status window_run(const Options *options)
{
    Problem problem;
    Plan *plan = source_plan(options, &problem);
    if (!plan)
        return status_report(STATUS_BAD_INPUT, &problem);
    status_defer_interruptions();
    Window *window = memory_new(1, sizeof *window);
    Animator *animator = &window->animator;
    animator_init(animator, options, plan, &window->painter.hotspots);
    Status status = animator->has_quit ? animator->status : show(window, options);
    if (*animator->problem.text)
        status = status_report(status, &animator->problem);
    animator_destroy(animator);
    free(window);
    return status;
}
