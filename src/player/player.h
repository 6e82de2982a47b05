// A window's logic, apart from any window: input and time go in, and views come out.
#pragma once

#include "player/hand_play.h"
#include "player/input.h"
#include "player/move_prompt.h"
#include "player/move_reporter.h"
#include "show/show.h"

// Bits, so that a command can list the activities in which it works.
typedef enum { WAITING = 1, WATCHING = 2, PLAYING = 4 } Activity;

typedef struct {
    bool by_hand, paused, exit_at_end;
    MoveListener *listener; // may be NULL
} PlayerSettings;

typedef enum { FOR_NEW_PUZZLE, FOR_NEW_ALGORITHM, FOR_HINT, FOR_HANDING_BACK } Purpose;

// A scene that is being solved in the background.
typedef struct {
    Scene *scene; // owned; NULL if there is none
    Purpose purpose;
} Pending;

// What the pointer is down on. A timeline that was playing plays on when it is let go.
typedef enum { GRIP_NONE, GRIP_DISC, GRIP_TIMELINE, GRIP_TIMELINE_PLAYING } Grip;

typedef struct {
    Grip grip;
    Point pressed_at;
    Hotspot pressed;
    bool key_is_held;  // so the text that it types is a repeat too
    bool key_was_used; // as a command, so the text that it types is not
} InputState;

typedef struct {
    int rate;            // frames a second, which the front end keeps up to date
    bool is_due;         // something moves, or is about to
    bool is_lagging;     // a ring has yet to deliver
    double rest_seconds; // since a loop reached its end
} FrameState;

// For the front end to act on.
typedef struct {
    bool still, fullscreen, quit;
    Problem problem; // the bad input that it quit for, if the text is not empty
} Wishes;

typedef struct {
    PlayerSettings settings;
    Show show;
    Pending pending;
    HandPlay *hand_play; // owned; NULL unless playing by hand
    MoveReporter reporter;

    Notice notice;
    MovePrompt prompt;
    bool shows_help;

    Hotspots hotspots; // of the last frame composed
    InputState input;
    FrameState frames;
    Wishes wishes;
} Player;

// Borrows the script. After bad input, the player wishes to quit from the start.
Player *player_open(const Script *script, PlayerSettings settings);
void player_close(Player *player);

void player_handle(Player *player, Input input);

// Lets time pass. It waits for a solver only when a scene comes on, and then for 0.2 s at most.
void player_advance(Player *player, int64_t nanoseconds);

// The view is valid until the next call on the player. It borrows `controls`, which it fills.
View player_view(Player *player, PictureSize size, Controls *controls);

// "hanoi: move 3 of 7".
Phrase player_title(const Player *player);

static inline Scene *player_scene(const Player *player)
{
    return show_scene(&player->show);
}

static inline Playhead *player_playhead(const Player *player)
{
    return &player_scene(player)->playhead;
}

static inline Activity player_activity(const Player *player)
{
    if (!player->show.is_ready)
        return WAITING;
    return player->hand_play ? PLAYING : WATCHING;
}

// The last frame's layout, or NULL if that frame had another number of needles.
static inline const Layout *player_layout(const Player *player)
{
    const Layout *layout = &player->hotspots.layout;
    return layout->needles == player_scene(player)->panes[0]->plan->puzzle.needles ? layout : NULL;
}
