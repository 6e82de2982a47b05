// The key table, from which the help is made too, and the keys that need only a line or two.
#include "app/window/actions.h"
#include "base/memory.h"
#include "base/readable.h"

// Punctuation is matched as typed text, since its keys differ from one keyboard to the next.
typedef enum { PRESSED, TYPED, WITH_CONTROL } Stroke;

typedef struct {
    SDL_Keycode key;
    Stroke stroke;
    unsigned activities;
    Action *action;
    int direction; // 0 for a key that does not repeat when held
    HelpLine help; // empty if another key's line covers it
} Binding;

static Playhead *playhead_of(Animator *animator)
{
    return &animator->playback->playhead;
}

void keys_play_or_pause(Animator *animator, int direction)
{
    (void)direction;
    if (playhead_of(animator)->motion == PLAYHEAD_PLAYING)
        playhead_pause(playhead_of(animator));
    else
        playhead_play(playhead_of(animator));
}

static void step(Animator *animator, int direction)
{
    playhead_step(playhead_of(animator), direction);
}

static void seek_tenth(Animator *animator, int direction)
{
    playhead_seek_tenth(playhead_of(animator), direction);
}

static void seek_end(Animator *animator, int direction)
{
    playhead_seek_end(playhead_of(animator), direction);
}

static void change_speed(Animator *animator, int direction)
{
    if (!playhead_change_speed(playhead_of(animator), direction))
        animator_notify(animator, TONE_PLAIN,
                        phrase("that is the %s speed", direction > 0 ? "highest" : "lowest"));
}

static void reverse(Animator *animator, int direction)
{
    (void)direction;
    playhead_reverse(playhead_of(animator));
}

static void next_columns(Animator *animator, int direction)
{
    int most = animator->playback->plan->puzzle.needles - 1;
    int columns =
        animator->look.columns ? animator->look.columns : animator->hotspots->layout.columns;
    animator->look.columns = columns < most ? columns + direction : 1;
}

static void next_theme(Animator *animator, int direction)
{
    (void)direction;
    animator->look.theme = &THEMES[(animator->look.theme - THEMES + 1) % THEME_COUNT];
}

static void toggle_fast(Animator *animator, int direction)
{
    (void)direction;
    animator->look.fast = !animator->look.fast;
}

static void toggle_explanation(Animator *animator, int direction)
{
    (void)direction;
    animator->look.explain = !animator->look.explain;
}

static void toggle_graph(Animator *animator, int direction)
{
    (void)direction;
    if (animator->look.graph || animator->playback->plan->puzzle.needles == 3)
        animator->look.graph = !animator->look.graph;
    else
        animator_notify(animator, TONE_BAD, phrase("the graph needs three needles"));
}

static void toggle_help(Animator *animator, int direction)
{
    (void)direction;
    animator->shows_help = !animator->shows_help;
}

static void toggle_fullscreen(Animator *animator, int direction)
{
    (void)direction;
    animator->wants_fullscreen = !animator->wants_fullscreen;
}

static void save_still(Animator *animator, int direction)
{
    (void)direction;
    animator->wants_still = true;
}

static void quit(Animator *animator, int direction)
{
    (void)direction;
    animator_quit(animator, STATUS_DONE);
}

static void escape(Animator *animator, int direction)
{
    if (animator->shows_help)
        animator->shows_help = false;
    else if (animator->pending)
        changes_cancel(animator);
    else if (animator->turn && animator->turn->hand.view.is_held)
        turn_drop(animator, NO_NEEDLE);
    else if (animator->notice_seconds > 0)
        animator->notice_seconds = 0;
    else if (animator->turn && animator->turn->offers_return)
        animator->turn->offers_return = false;
    else
        quit(animator, direction);
}

enum { READY = WATCHING | PLAYING, ALWAYS = READY | WAITING };

static const Binding BINDINGS[] = {
    {SDLK_SPACE, PRESSED, WATCHING, keys_play_or_pause, 0, {"Space", "pause or play"}},
    {SDLK_LEFT, PRESSED, WATCHING, step, -1, {"←  →", "one move back or on"}},
    {SDLK_RIGHT, PRESSED, WATCHING, step, 1, {0}},
    {SDLK_PAGEUP, PRESSED, WATCHING, seek_tenth, -1, {"PgUp  PgDn", "a tenth back or on"}},
    {SDLK_PAGEDOWN, PRESSED, WATCHING, seek_tenth, 1, {0}},
    {SDLK_HOME, PRESSED, WATCHING, seek_end, -1, {"Home  End", "the start or the end"}},
    {SDLK_END, PRESSED, WATCHING, seek_end, 1, {0}},
    {SDLK_UP, PRESSED, WATCHING, change_speed, 1, {"↑  ↓", "double or halve the speed"}},
    {SDLK_DOWN, PRESSED, WATCHING, change_speed, -1, {0}},
    {SDLK_r, PRESSED, WATCHING, reverse, 0, {"R", "reverse"}},
    {SDLK_g, PRESSED, WATCHING, prompt_open, 0, {"G", "go to a move"}},
    {SDLK_p, PRESSED, WATCHING, turn_toggle, 0, {"P", "play by hand from here"}},

    {SDLK_LEFT, PRESSED, PLAYING, turn_choose_across, -1, {"←  →  ↑  ↓", "choose a needle"}},
    {SDLK_RIGHT, PRESSED, PLAYING, turn_choose_across, 1, {0}},
    {SDLK_UP, PRESSED, PLAYING, turn_choose_up, 1, {0}},
    {SDLK_DOWN, PRESSED, PLAYING, turn_choose_up, -1, {0}},
    {SDLK_RETURN, PRESSED, PLAYING, turn_lift_or_drop, 0, {"Enter", "lift or drop a disc"}},
    {SDLK_KP_ENTER, PRESSED, PLAYING, turn_lift_or_drop, 0, {0}},
    {SDLK_h, PRESSED, PLAYING, turn_hint, 0, {"H", "hint"}},
    {SDLK_z, WITH_CONTROL, PLAYING, turn_undo, -1, {"Ctrl+Z", "undo"}},
    {SDLK_y, WITH_CONTROL, PLAYING, turn_undo, 1, {"Ctrl+Y", "redo"}},
    {SDLK_p, PRESSED, PLAYING, turn_toggle, 0, {"P", "let the solver finish"}},

    {'+', TYPED, READY, change_discs, 1, {"+  −", "more or fewer discs"}},
    {'=', TYPED, READY, change_discs, 1, {0}},
    {'-', TYPED, READY, change_discs, -1, {0}},
    {']', TYPED, READY, change_needles, 1, {"]  [", "more or fewer needles"}},
    {'[', TYPED, READY, change_needles, -1, {0}},
    {SDLK_v, PRESSED, READY, change_variant, 1, {"V", "next variant"}},
    {SDLK_a, PRESSED, WATCHING, change_algorithm, 1, {"A", "next algorithm"}},

    {SDLK_e, PRESSED, ALWAYS, toggle_explanation, 0, {"E", "explanation"}},
    {SDLK_s, PRESSED, ALWAYS, toggle_graph, 0, {"S", "graph of all positions"}},
    {SDLK_c, PRESSED, ALWAYS, next_columns, 1, {"C", "next number of columns"}},
    {SDLK_f, PRESSED, ALWAYS, toggle_fast, 0, {"F", "fast mode: straight lines"}},
    {SDLK_t, PRESSED, ALWAYS, next_theme, 0, {"T", "dark or light theme"}},
    {SDLK_F11, PRESSED, ALWAYS, toggle_fullscreen, 0, {"F11", "full screen"}},
    {SDLK_F12, PRESSED, ALWAYS, save_still, 0, {"F12", "save a still"}},
    {'?', TYPED, ALWAYS, toggle_help, 0, {"?  F1", "this help"}},
    {SDLK_F1, PRESSED, ALWAYS, toggle_help, 0, {0}},
    {SDLK_q, PRESSED, ALWAYS, quit, 0, {"Q  Esc", "quit"}},
    {SDLK_ESCAPE, PRESSED, ALWAYS, escape, 0, {0}},
};

static void act(Animator *animator, SDL_Keycode key, Stroke stroke, bool is_repeat)
{
    for (const Binding *binding = BINDINGS; binding < BINDINGS + LENGTH(BINDINGS); binding++) {
        if (binding->key == key && binding->stroke == stroke &&
            (binding->activities & animator_activity(animator)) &&
            (binding->direction || !is_repeat)) {
            binding->action(animator, binding->direction);
            return;
        }
    }
}

void keys_press(Animator *animator, const SDL_Event *event)
{
    SDL_Keysym key = event->key.keysym;
    if (animator->asks_move)
        prompt_press(animator, key.sym);
    else if (!(key.mod & (KMOD_ALT | KMOD_GUI)))
        act(animator, key.sym, key.mod & KMOD_CTRL ? WITH_CONTROL : PRESSED, event->key.repeat);
}

void keys_type(Animator *animator, const SDL_Event *event)
{
    for (const char *character = event->text.text; *character; character++) {
        if (animator->asks_move)
            prompt_type(animator, *character);
        else
            act(animator, *character, TYPED, false);
    }
}

int keys_help(Activity activity, HelpLine *lines)
{
    int count = 0;
    for (int i = 0; i < LENGTH(BINDINGS); i++)
        if (BINDINGS[i].help.keys && (BINDINGS[i].activities & activity))
            lines[count++] = BINDINGS[i].help;
    return count;
}
