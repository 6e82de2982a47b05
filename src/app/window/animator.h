// The window's logic, apart from the window itself: events and time go in, and a view comes out.
#pragma once

#include "app/options.h"
#include "app/status.h"
#include "app/window/hand.h"
#include "playback/playback.h"

#include <SDL_events.h>

// Bits, so that a key can list the activities in which it works.
typedef enum { WAITING = 1, WATCHING = 2, PLAYING = 4 } Activity;

// What a search in the background is for.
typedef enum { FOR_NEW_PUZZLE, FOR_NEW_ALGORITHM, FOR_HINT, FOR_HANDING_BACK } Purpose;

// What the mouse button is down on. A timeline that was playing plays on when it is let go.
typedef enum { GRIP_NONE, GRIP_DISC, GRIP_TIMELINE, GRIP_TIMELINE_PLAYING } Grip;

// A solution that a game may be following: game move `joined_at` is its move `made`.
typedef struct {
    Playback *playback; // NULL if there is none
    mpz_t made;
    size_t joined_at;
} Guide;

typedef struct {
    Hand hand;
    Guide known;        // the solution that was showing; its playback is the animator's
    Guide searched;     // the latest found for a hint; it owns its playback
    mpz_t rejoin;       // the last point of the known solution that the game was at
    bool offers_return; // P goes back there
    Phrase shortest;    // "shortest: 7", or empty if that is not known
    mpz_t shortest_count;
} Turn;

enum { MOST_HELP_LINES = 32, LONGEST_TYPED = 200 };

typedef struct {
    const Options *options;
    int frame_rate;
    Look look;
    Puzzle puzzle; // the one that the keys change

    Playback *playback; // owned; not ready only while the first search runs
    Playback *pending;  // owned; a search under way, or NULL
    Purpose purpose;
    Turn *turn; // owned; NULL unless playing by hand

    const Hotspots *hotspots; // of the last frame painted; borrowed
    Grip grip;
    Point pressed_at;
    bool shows_help;
    bool asks_move; // the prompt of G is open
    char typed[LONGEST_TYPED + 1];
    Phrase notice;
    Tone tone;
    double notice_seconds; // left
    double rest_seconds;   // since a loop reached its end
    bool is_busy;          // something moves, so another frame is due
    bool is_lagging;       // the ring has yet to deliver

    // For the window to act on.
    bool wants_still, wants_fullscreen, has_quit;
    Status status;
    Problem problem; // why it quit, if the text is not empty

    // Storage that views borrow.
    Controls controls;
    HelpLine help[MOST_HELP_LINES];
    uint16_t waiting_heights[MAX_NEEDLES];
} Animator;

// Takes over the plan. If the options do not suit it, the animator has quit from the start.
void animator_init(Animator *animator, const Options *options, Plan *plan,
                   const Hotspots *hotspots);
void animator_destroy(Animator *animator);

// Mouse positions are in pixels, on the last frame painted.
void animator_handle(Animator *animator, const SDL_Event *event);

void animator_advance(Animator *animator, int64_t nanoseconds);

// The view is valid until the next call on the animator.
View animator_view(Animator *animator, int width, int height, double density);

// "hanoi: move 3 of 7".
Phrase animator_title(const View *view, const Animator *animator);

void animator_quit(Animator *animator, Status status);
Activity animator_activity(const Animator *animator);
void animator_notify(Animator *animator, Tone tone, Phrase text);

// The last frame's layout, or NULL if that frame had another number of needles.
const Layout *animator_layout(const Animator *animator);
