#include "front/window/window.h"

#include "base/memory.h"
#include "base/number.h"
#include "front/terminal/progress.h"
#include "front/viewer.h"
#include "front/window/display.h"
#include "front/window/events.h"
#include "front/window/filming.h"
#include "front/window/notes_window.h"
#include "front/window/saving.h"
#include "front/window/speaker.h"
#include "platform/clock.h"
#include "platform/signals.h"
#include "platform/system.h"
#include "player/player.h"
#include "puzzle/notation.h"

// In milliseconds. Even when nothing moves, notices expire, searches end and signals arrive.
enum { IDLE_WAIT = 100, LONGEST_NAP = 25 };

typedef struct {
    Viewer viewer;
    Display display;
    NotesWindow *notes; // NULL unless it is open
    Filming *filming;   // NULL while no video is being made
    Speaker speaker;
    Problem problem; // why it failed, if the text is not empty
} Window;

static void paint(Window *window, bool with_controls)
{
    viewer_paint(&window->viewer, display_size(&window->display), with_controls);
    screen_update(&window->display.screen, &window->viewer.views.painter, &window->problem);
    if (window->notes)
        notes_window_draw(window->notes, &window->viewer, display_size(&window->display),
                          &window->problem);
}

// A still is the picture without the window's controls, as --record would draw it.
static void grant_wishes(Window *window)
{
    Player *player = window->viewer.player;
    Display *display = &window->display;
    Wishes wishes = viewer_take_wishes(&window->viewer);
    if (wishes.fullscreen)
        display_toggle_fullscreen(display);
    if (wishes.still) {
        paint(window, false);
        saving_still(player, &window->viewer.views.painter.canvas);
    }
    if (wishes.saved_game)
        saving_game(player);
    if (wishes.copied_command)
        saving_copy_command(player, display_size(display));
    if (wishes.video)
        window->filming = filming_toggle(window->filming, &window->viewer, wishes.whole_show);
    player_tell(player,
                (FrontEnd){display_refresh_rate(display), display_is_fullscreen(display),
                           window->filming != NULL,
                           .filmed_share = window->filming ? window->filming->percent / 100.0 : 0,
                           .has_lectern = window->notes != NULL});
}

static void catch_up(Window *window)
{
    viewer_catch_up(&window->viewer);
    speaker_play(&window->speaker, window->viewer.player);
}

static bool is_out_of_sight(const Window *window)
{
    return display_is_hidden(&window->display) && !window->notes;
}

static void draw_frame(Window *window)
{
    Player *player = window->viewer.player;
    window->filming = filming_poll(window->filming, &window->viewer);
    grant_wishes(window);
    show_loader_poll(&window->viewer.loader, player);
    catch_up(window);
    display_set_title(&window->display, player_title(player));
    bool is_hidden = is_out_of_sight(window);
    Needs needs = player_needs(player);
    display_keep_awake(!is_hidden && needs.screen_awake);
    SDL_ShowCursor(needs.pointer_shown ? SDL_ENABLE : SDL_DISABLE);
    if (!is_hidden) {
        paint(window, true);
        if (viewer_complain(&window->viewer))
            fprintf(stderr, "hanoi: %s\n", wording_in(ENGLISH, window->viewer.complaint.text).text);
        screen_present(&window->display.screen);
    }
}

// Milliseconds until the next frame. Vsync alone would not pace a software renderer.
static int time_to_wait(const Window *window, int64_t frame_began, bool had_events)
{
    int64_t interval = IDLE_WAIT;
    if (!is_out_of_sight(window) && (player_needs(window->viewer.player).frames || had_events ||
                                     window->display.screen.presents_due > 0))
        interval = 1000 / display_refresh_rate(&window->display);
    return (int)(interval - (clock_now() - frame_began) / NANOSECONDS_PER_MILLISECOND);
}

// Handles the events that are queued, and says whether there were any. Time is brought up to date
// before each, so that none of the wait counts as playing.
static bool handle_events(Window *window)
{
    bool had_events = false;
    for (SDL_Event event; SDL_PollEvent(&event); had_events = true) {
        catch_up(window);
        screen_handle(&window->display.screen, &event);
        if (!window->notes || !notes_window_handle(window->notes, &event))
            viewer_handle(&window->viewer,
                          events_translate(&event, display_size(&window->display)));
        if (window->notes && notes_window_is_dismissed(window->notes)) {
            notes_window_close(window->notes);
            window->notes = NULL;
        }
        if (event.type == SDL_DROPFILE)
            SDL_free(event.drop.file);
        if (player_needs(window->viewer.player).wishes_now)
            grant_wishes(window);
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
        clock_sleep(SDL_min(wait, LONGEST_NAP) * NANOSECONDS_PER_MILLISECOND);
        had_events |= handle_events(window);
        wait = time_to_wait(window, frame_began, had_events);
    } while (wait > 0);
}

// Unless --screen says otherwise, a speaker's notes keep the first screen. With only one screen,
// the audience's window is on top.
static bool open_windows(Window *window, const Options *options)
{
    int screens = SDL_GetNumVideoDisplays();
    if (options->screen > screens)
        return problem_set(&window->problem, "there is no --screen %d; this computer has %d",
                           options->screen, screens);
    int screen = options->screen ? options->screen - 1
                                 : options->has_notes && screens > 1 &&
                                       (options->presents || options->fullscreen);
    if (display_open(&window->display,
                     (DisplayRequest){screen, options->size, .is_fullscreen = options->fullscreen},
                     &window->problem) &&
        options->has_notes &&
        (window->notes = notes_window_open(&window->display, &window->problem)) && screens == 1)
        SDL_RaiseWindow(window->display.window);
    return true;
}

// False for bad input.
static bool run_until_quit(Window *window, const Options *options)
{
    bool is_valid = !display_start(&window->problem) || open_windows(window, options);
    window->viewer.played_until = clock_now();
    while (!player_ending(window->viewer.player) && !*window->problem.text &&
           !signals_interruptions()) {
        int64_t frame_began = clock_now();
        draw_frame(window);
        await_next_frame(window, frame_began);
    }
    speaker_close(&window->speaker, !options->exit_at_end || signals_interruptions());
    notes_window_close(window->notes);
    display_close(&window->display);
    display_stop();
    filming_end(window->filming, &window->viewer);
    return is_valid;
}

// The dialogue prints each move as it is played.
static void print_move(const Puzzle *puzzle, const mpz_t number, Move move)
{
    printf("%s:%s\n", number_digits(number).text, notation_sentence(puzzle, move).text);
    fflush(stdout);
}

static Status play_show(Window *window, const Options *options)
{
    PlayerSettings settings = player_settings(options);
    settings.prefers_stillness = system_prefers_stillness();
    settings.listener = options->mode == MODE_DIALOGUE ? print_move : NULL;
    viewer_start(&window->viewer, settings);
    if (!player_ending(window->viewer.player) && !run_until_quit(window, options))
        return STATUS_BAD_INPUT;
    const Problem *ending = player_ending(window->viewer.player);
    if (ending && *ending->text) {
        window->problem = *ending;
        return STATUS_BAD_INPUT;
    }
    if (*window->problem.text)
        return STATUS_FAILED;
    return signals_interruptions() ? STATUS_INTERRUPTED : STATUS_DONE;
}

// SDL knows Windows' and macOS's settings, but heeds only some of these variables, and in another
// order.
static const Language *users_language(void)
{
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < LENGTH(VARIABLES); i++)
        if (SDL_getenv(VARIABLES[i]) && *SDL_getenv(VARIABLES[i]))
            return language_preferred(SDL_getenv(VARIABLES[i]));
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Phrase codes = {""};
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++)
        phrase_add(&codes, "%s,", locale->language);
    SDL_free(locales);
    return language_preferred(codes.text);
}

Status window_run(const Options *given)
{
    Options own = *given;
    const Options *options = &own;
    own.usual_language = users_language();
    Window window = {.filming = NULL};
    Status status = viewer_open(&window.viewer, options, &window.problem);
    if (status == STATUS_FAILED)
        return status_report(status, &window.problem);
    signals_defer_interruptions();
    if (status == STATUS_DONE && options->show)
        status = progress_await_show(&window.viewer.page.show, options->quiet, &window.problem);
    if (status == STATUS_DONE)
        status = play_show(&window, options);
    viewer_close(&window.viewer);
    return *window.problem.text ? status_report(status, &window.problem) : status;
}
