#include "app/window/animator.h"

#include "app/showing.h"
#include "app/window/actions.h"
#include "base/clock.h"
#include "base/memory.h"
#include "puzzle/notation.h"

enum { USUAL_FRAME_RATE = 60 };

static const double LOOP_REST = 1; // seconds

void animator_quit(Animator *animator, Status status)
{
    animator->status = status;
    animator->has_quit = true;
}

static void close_window(Animator *animator, const SDL_Event *event)
{
    (void)event;
    animator_quit(animator, STATUS_DONE);
}

// The dialogue prints each move as it is played.
static void print_move(const mpz_t number, Move move)
{
    gmp_printf("%Zd:%s\n", number, notation_sentence(move).text);
    fflush(stdout);
}

// Applies the options that had to wait for the solution's length.
static void begin(Animator *animator)
{
    const Options *options = animator->options;
    Playback *playback = animator->playback;
    Playhead *playhead = &playback->playhead;
    if (!options_clip(options, playback->plan->length, playhead->start, playhead->stop,
                      &animator->problem))
        animator_quit(animator, STATUS_BAD_INPUT);
    options_speed(options, playhead->speed);
    changes_fit_duration(animator);
    playhead_seek(playhead, playhead->start);
    playback_await_sync(playback);
    if (options->mode == MODE_DIALOGUE)
        playback->listener.move_made = print_move;
    if (options->mode == MODE_PLAY)
        turn_begin(animator);
    else if (!options->paused && !playhead_has_finished(playhead))
        playhead_play(playhead);
}

static void poll_first_search(Animator *animator)
{
    SolverState state = playback_poll(animator->playback);
    if (state == SOLVER_READY)
        begin(animator);
    if (state == SOLVER_FAILED) {
        animator->problem = *solver_thread_problem(animator->playback->solver);
        animator_quit(animator, STATUS_BAD_INPUT);
    }
}

void animator_init(Animator *animator, const Options *options, Plan *plan, const Hotspots *hotspots)
{
    *animator =
        (Animator){options, USUAL_FRAME_RATE, options->look, plan->puzzle, .hotspots = hotspots};
    survey_note_heights(animator->waiting_heights, &plan->puzzle.start);
    bool needs_search = !plan->is_complete;
    animator->playback = playback_open(plan, animator->frame_rate);
    if (!needs_search) {
        playback_await_ready(animator->playback);
        begin(animator);
    }
}

void animator_destroy(Animator *animator)
{
    changes_cancel(animator);
    turn_end(animator);
    playback_close(animator->playback);
}

Activity animator_activity(const Animator *animator)
{
    if (!animator->playback->is_ready)
        return WAITING;
    return animator->turn ? PLAYING : WATCHING;
}

void animator_notify(Animator *animator, Tone tone, Phrase text)
{
    const double seconds_a_letter = 0.05;
    animator->notice = text;
    animator->notice.text[0] = (char)SDL_toupper(text.text[0]);
    animator->tone = tone;
    animator->notice_seconds = 1.2 + seconds_a_letter * (double)strlen(text.text);
}

const Layout *animator_layout(const Animator *animator)
{
    const Layout *layout = &animator->hotspots->layout;
    return layout->needles == animator->playback->plan->puzzle.needles ? layout : NULL;
}

void animator_handle(Animator *animator, const SDL_Event *event)
{
    static const struct {
        SDL_EventType type;
        void (*handle)(Animator *, const SDL_Event *);
    } HANDLERS[] = {
        {SDL_QUIT, close_window},        {SDL_KEYDOWN, keys_press},
        {SDL_TEXTINPUT, keys_type},      {SDL_MOUSEBUTTONDOWN, pointer_press},
        {SDL_MOUSEMOTION, pointer_move}, {SDL_MOUSEBUTTONUP, pointer_release},
    };
    for (int i = 0; i < LENGTH(HANDLERS); i++)
        if (event->type == HANDLERS[i].type)
            HANDLERS[i].handle(animator, event);
}

static void advance_playback(Animator *animator, int64_t nanoseconds)
{
    Playback *playback = animator->playback;
    Playhead *playhead = &playback->playhead;
    bool is_over =
        playhead_has_finished(playhead) && !playhead->reversed && animator->grip == GRIP_NONE;
    bool loops = is_over && animator->options->loop;
    // The last position has been shown if the ring had delivered it a frame ago.
    if (is_over && animator->options->exit_at_end && !animator->is_lagging)
        animator->has_quit = true;
    animator->rest_seconds = loops ? animator->rest_seconds + clock_seconds(nanoseconds) : 0;

    mpq_t seconds;
    mpq_init(seconds);
    mpq_set_si(seconds, nanoseconds, NANOSECONDS_PER_SECOND);
    mpq_canonicalize(seconds);
    playhead_advance(playhead, seconds);
    mpq_clear(seconds);
    if (animator->rest_seconds >= LOOP_REST)
        playhead_play(playhead);

    playback->frame_rate = animator->frame_rate;
    animator->is_lagging = !playback_sync(playback);
    animator->is_busy = playhead->motion != PLAYHEAD_PAUSED;
}

static void advance_turn(Animator *animator, double seconds)
{
    const Layout *layout = animator_layout(animator);
    Hand *hand = &animator->turn->hand;
    animator->is_lagging = false;
    animator->is_busy = !layout || hand_advance(hand, layout, seconds);
    if (animator->options->exit_at_end && !animator->is_busy && game_is_won(&hand->game))
        animator->has_quit = true;
}

void animator_advance(Animator *animator, int64_t nanoseconds)
{
    animator->notice_seconds -= clock_seconds(nanoseconds);
    Activity activity = animator_activity(animator);
    if (activity == WAITING)
        poll_first_search(animator);
    else if (activity == PLAYING)
        advance_turn(animator, clock_seconds(nanoseconds));
    else
        advance_playback(animator, nanoseconds);
    changes_poll(animator);
}

View animator_view(Animator *animator, int width, int height, double density)
{
    const Playback *playback = animator->playback;
    View view = {width,
                 height,
                 density,
                 animator->look,
                 &playback->plan->puzzle,
                 animator->waiting_heights,
                 .moment = &playback->moment};
    if (animator->turn) {
        Hand *hand = &animator->turn->hand;
        captions_describe_turn(animator->turn);
        view.tallest = hand->tallest;
        view.moment = &hand->moment;
        view.fraction = hand->fraction;
        view.hand = &hand->view;
    } else if (playback->is_ready) {
        view = showing_view(playback, animator->look, width, height);
        view.density = density;
    }
    captions_update(animator);
    view.controls = &animator->controls;
    return view;
}
