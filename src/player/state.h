// What a player keeps. Private to the player: a front end has only player.h.
#pragma once

#include "player/change/change.h"
#include "player/current_caption.h"
#include "player/game/hand_play.h"
#include "player/player.h"
#include "player/preview.h"
#include "player/steering.h"

typedef enum {
    MENU_NONE,
    MENU_BAR,
    MENU_MAIN,
    MENU_VARIANT,
    MENU_ALGORITHM,
    MENU_PANELS,
    MENU_GO,
    MENU_PICTURE,
    MENU_MATERIAL,
    MENU_CAMERA,
    MENU_RACE,
    MENU_SAVE,
    MENU_LANGUAGE,
    MENU_GAMES,
    MENU_LESSONS
} Menu;

// What the pointer is down on. A timeline that was playing plays on when it is let go, and a held
// disc then goes to its target.
typedef enum {
    GRIP_NONE,
    GRIP_WIDGET,
    GRIP_DISC,
    GRIP_TARGET,
    GRIP_STAGE, // and it has yet to show whether for the camera, for discs in focus, or for a click
    GRIP_CAMERA,
    GRIP_DISCS,
    GRIP_TIMELINE,
    GRIP_TIMELINE_PLAYING
} Grip;

typedef struct {
    Grip grip;
    Point pressed_at;
    Hotspot pressed;
    Rect track;     // of the timeline then, since a drag may reach a scene that hides it
    int first_disc; // of those that are being taken into focus
    Point pointer;
    bool hovers;           // as a mouse does, and a finger does not
    double idle_seconds;   // since the pointer was last used for the controls
    double still_seconds;  // since it last moved
    double repeat_seconds; // until a held widget repeats
    bool key_is_held;      // so the text that it types is a repeat too
    bool is_repeating;     // the command that is being run comes of a held key or button
    bool key_was_used;     // as a command, so the text that it types is not
} InputState;

typedef struct {
    bool is_due;         // something moves, or is about to
    bool is_lagging;     // a ring has yet to deliver
    double rest_seconds; // since a loop reached its end
} FrameState;

typedef struct {
    bool is_on, was_fullscreen;
} Presenting;

// The question for a move to go to.
typedef struct {
    bool is_open;
    Phrase typed;
} MovePrompt;

// What a dropped list would solve, though it does not solve the puzzle that was chosen.
typedef struct {
    const char *path; // NULL for none
    ListRequest told; // by the viewer, of that list
    Phrase name;
} OpenedList;

struct Player {
    PlayerSettings settings;
    ViewerChoices choices;
    Page page;
    Activity activity; // only a change alters it
    Change change;     // within the page, while it is being made ready
    Change next_page;  // likewise
    Readings readings;

    HandPlay play;         // while the activity is by hand
    KeptGame *shelved;     // owned; the last game that was left with moves, or NULL
    KeptGames offered;     // as they were when their menu was opened
    bool cannot_keep;      // and has said so
    WordList dropped;      // the paths of lists, which scripts borrow
    Request chosen_puzzle; // that lists are judged against
    OpenedList other_puzzle;
    Bytes moves; // of the game, which the last script that was handed out borrows
    MoveReporter reporter;

    Notices notices;
    MovePrompt prompt;
    Menu menu;   // that is open
    int lit_row; // of that menu, from 1, while the keyboard is in it
    bool shows_help, is_blank;
    Presenting presenting;
    double controls_fading; // from 0 to 1
    Cut cut;
    Steering steering;
    CaptionState captions;
    Preview preview;
    Notes notes; // for the front end to take, timed from now

    Hotspots hotspots; // of the last frame composed
    InputState input;
    FrameState frames;
    FrontEnd front;
    Wishes wishes;
    bool has_quit;
    Problem problem; // the bad input that it quit for, if the text is not empty
};

static inline bool player_is_by_hand(const Player *player)
{
    return player->activity & BY_HAND;
}

// Whether it is shown to others, so that captions wait and an author's warnings stay off.
static inline bool player_has_audience(const Player *player)
{
    return player->presenting.is_on || player->front.has_lectern;
}

// What a pane shows, or the game.
const Position *player_position(const Player *player, int pane);

// The last frame's layout, or NULL if that frame had another number of needles.
const Layout *player_layout(const Player *player);

// Whether the page itself has set the challenge that is on. Only then are other games kept out.
bool player_is_set_a_challenge(const Player *player);
bool player_may_play(const Player *player, const Puzzle *puzzle, bool is_challenge);

// Whether the solution that it shows would take over ten minutes more.
bool player_has_long_way(const Player *player);

void player_refuse_page(Player *player, const Problem *problem);
