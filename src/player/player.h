// A window's logic, apart from any window: input and time go in, and views come out.
#pragma once

#include "player/hand_play.h"
#include "player/input.h"
#include "player/move_prompt.h"
#include "player/move_reporter.h"
#include "player/pending.h"
#include "show/notes.h"
#include "show/show.h"

// Bits, so that a command can list the activities in which it works. A title card is read.
typedef enum { WAITING = 1, WATCHING = 2, PLAYING = 4, READING = 8 } Activity;

typedef struct {
    bool exit_at_end, is_fullscreen, presents;
    int seed;               // of the last shuffle
    MoveListener *listener; // may be NULL
    bool is_embedded;       // in a web page, which has no way to quit
    bool opens_paused;      // every scene, for a viewer who wants no motion unasked
} PlayerSettings;

typedef enum {
    MENU_NONE,
    MENU_BAR,
    MENU_MAIN,
    MENU_VARIANT,
    MENU_ALGORITHM,
    MENU_PANELS,
    MENU_GO,
    MENU_PICTURE,
    MENU_RACE,
    MENU_SAVE,
    MENU_LESSONS
} Menu;

// What the pointer is down on. A timeline that was playing plays on when it is let go.
typedef enum { GRIP_NONE, GRIP_WIDGET, GRIP_DISC, GRIP_TIMELINE, GRIP_TIMELINE_PLAYING } Grip;

typedef struct {
    Grip grip;
    Point pressed_at;
    Hotspot pressed;
    Rect track; // of the timeline then, since a drag may reach a scene that hides it
    Point pointer;
    bool hovers;           // as a mouse does, and a finger does not
    double idle_seconds;   // since the pointer was last used
    double repeat_seconds; // until a held widget repeats
    int key;               // of the command being run
    bool key_is_held;      // so the text that it types is a repeat too
    bool key_was_used;     // as a command, so the text that it types is not
} InputState;

typedef struct {
    int rate;            // frames a second, which the front end keeps up to date
    bool is_due;         // something moves, or is about to
    bool is_lagging;     // a ring has yet to deliver
    double rest_seconds; // since a loop reached its end
} FrameState;

// What the front end keeps up to date.
typedef struct {
    bool is_fullscreen, is_filming;
    double filmed_share;
} FrontEnd;

typedef struct {
    bool is_on, was_fullscreen;
} Presenting;

typedef struct {
    Places former;
    double left; // from 1 down to 0
} Glide;

// How a scene is to start, once it is ready.
typedef struct {
    double share;    // of its time
    bool is_fresh;   // as its script asks
    bool plays;      // otherwise
    bool is_dragged; // through the timeline, so no game begins yet
    bool has_other_theme;
    bool continues_game; // that was under way when the page was saved
} Arrival;

typedef struct {
    bool is_chosen, is_on; // until the viewer chooses, each script does
    Notes notes;           // for the front end to take, timed from now
} Sound;

// For the front end to act on.
typedef struct {
    bool still, saved_game, copied_command, quit;
    bool fullscreen, video; // these switch on or off
    int lesson;             // from 1; the one after the last closes the show
    Problem problem;        // the bad input that it quit for, if the text is not empty
} Wishes;

typedef struct {
    PlayerSettings settings;
    Show show;
    Arrival arrival;
    Pending pending;
    HandPlay *hand_play; // owned; NULL unless playing by hand
    Game shelved;        // the last game that was left, unless it has no moves
    char *dropped_path;  // owned; of the dropped list that is on, or NULL
    MoveReporter reporter;

    Notice notice;
    MovePrompt prompt;
    Menu menu; // that is open
    bool shows_help, is_blank;
    Presenting presenting;
    double controls_fading; // from 0 to 1
    Glide glide;
    Dissolve dissolve;
    double hand_seconds; // since the scene came on; the captions of a game go by this
    Sound sound;

    Hotspots hotspots; // of the last frame composed
    InputState input;
    FrameState frames;
    FrontEnd front;
    Wishes wishes;
} Player;

// Takes over the show, which need not be ready. If that fails, the player wishes to quit.
Player *player_open(Show *show, PlayerSettings settings);
void player_close(Player *player);

void player_handle(Player *player, Input input);

// Lets time pass. It waits for a solver only when a scene comes on, and then for 0.2 s at most.
void player_advance(Player *player, int64_t nanoseconds);

// The view is valid until the next call on the player. It borrows `controls`, which it fills.
View player_view(Player *player, PictureSize size, Controls *controls);

// "hanoi: move 3 of 7", or in a show "scene 2 of 6: move 3 of 7".
Phrase player_title(const Player *player);

// For a screen reader: any notice, or else the caption and the move.
Phrase player_narration(const Player *player);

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
    return player->hand_play ? PLAYING : player_scene(player)->look.is_card ? READING : WATCHING;
}

// The last frame's layout, or NULL if that frame had another number of needles.
static inline const Layout *player_layout(const Player *player)
{
    const Layout *layout = &player->hotspots.layout;
    return layout->needles == player_scene(player)->panes[0]->plan->puzzle.needles ? layout : NULL;
}

// The file that a replayed pane's list came from, or NULL.
static inline const char *player_list_path(const Player *player, int pane)
{
    return player->dropped_path ? player->dropped_path
                                : player_scene(player)->script->panes[pane].list_path;
}

static inline bool player_has_sound(const Player *player)
{
    return player->sound.is_chosen ? player->sound.is_on : player_scene(player)->script->sound;
}
