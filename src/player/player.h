// A window's logic, apart from any window: input and time go in, and views and wishes come out.
#pragma once

#include "flags/options.h"
#include "platform/storage.h"
#include "player/input.h"
#include "player/move_reporter.h"
#include "player/notice.h"
#include "player/page.h"
#include "puzzle/game.h"
#include "script/choices.h"
#include "show/notes.h"
#include "stage/compose.h"

typedef struct Player Player;

// What the viewer is doing. They are bits, so that a command can list those in which it works.
typedef enum {
    WAITING = 1,     // for the first scene
    READING = 2,     // a card or a slide
    WATCHING = 4,    // a solution or a list
    PRACTISING = 8,  // a game by hand
    CHALLENGED = 16, // the same, with no help
} Activity;

enum { BY_HAND = PRACTISING | CHALLENGED };

typedef struct {
    bool exit_at_end, is_fullscreen, presents;
    int seed;                 // of the last shuffle
    const Language *language; // that the viewer asked for, or NULL
    const Script *view;       // borrowed; in place of the first scene, or NULL
    MoveListener *listener;   // may be NULL
    bool is_embedded;         // in a web page, which has its own controls and no way to quit
    bool opens_paused;        // every scene, for a viewer who wants no motion unasked
    bool prefers_stillness;   // so the camera cuts
    bool is_reload;           // of a web page, so no other tab has the game that it opens with
    Storage games;
} PlayerSettings;

// They borrow from the options.
static inline PlayerSettings player_settings(const Options *options)
{
    return (PlayerSettings){options->exit_at_end,
                            options->fullscreen,
                            options->presents,
                            options->seed,
                            options->script.look.language,
                            .view = options->is_changed ? &options->view : NULL};
}

// How the pages that were given to a player have fared.
typedef struct {
    unsigned count;  // of those that came on or were refused
    Problem mistake; // why the last one was refused; empty if it came on
} Readings;

// What only the front end can know.
typedef struct {
    int frame_rate; // frames a second
    bool is_fullscreen, is_filming;
    double filmed_share;
    bool cannot_fill_screen;
    bool has_lectern; // a window for the speaker
    bool has_no_keys; // as on a phone, so no advice names any
} FrontEnd;

// What only a web page has.
typedef enum {
    DIALOG_NONE,
    DIALOG_OPEN,
    DIALOG_SHARE,
    DIALOG_EDITOR,
    DIALOG_NEW_LESSON,
    DIALOG_DRAFTS
} Dialog;

// What only the front end can do, once.
typedef struct {
    bool still, saved_game, copied_command;
    bool fullscreen, video;        // these switch on or off
    bool whole_show;               // for the video
    bool other_language;           // the show is to be read again, in the one that is chosen
    bool other_theme, other_sound; // a front end may remember them
    Dialog dialog;
    int lesson; // from 1; the one after the last closes the show
} Wishes;

// What it should see to meanwhile.
typedef struct {
    bool frames; // something moves, or is about to
    bool screen_awake, pointer_shown;
    bool wishes_now; // before any further input, which could change what is to be saved or copied
} Needs;

// Takes over the page, which need not be ready. If that fails, the player quits.
Player *player_open(Page *page, PlayerSettings settings);
void player_close(Player *player);

// Takes over a document, which comes on once it is ready. With `stays` it is the one that is on,
// read again, so the scene, the place and any game are kept.
void player_open_page(Player *player, Document *document, bool stays);

// For a page that could not even be read. Any other that was coming is given up.
void player_give_up_page(Player *player, const Problem *problem);
const Readings *player_readings(const Player *player);
bool player_awaits_page(const Player *player);

// A list of moves or a saved game. It borrows whatever `told` does, for as long as it is open. A
// refusal is for the caller to show.
bool player_open_list(Player *player, const char *path, const ListRequest *told, Problem *refusal);

// Scenes count from 0. Nothing happens if it is on already, or is not there.
void player_go_to_scene(Player *player, int index);

void player_tell(Player *player, FrontEnd front);
void player_notify(Player *player, Notice notice);

// These answer the last command.
void player_say(Player *player, Tone tone, const char *text);
void player_tell_problem(Player *player, Tone tone, const Problem *problem);

// The page's last mistake, which is empty if it has none.
Phrase player_mistake_in_page(const Player *player);

// The language that it shows, whether or not that was chosen.
const Language *player_language(const Player *player);
const ViewerChoices *player_choices(const Player *player);

void player_handle(Player *player, Input input);
bool player_has_use_for_key(const Player *player, int key);

// Whether a press there would take hold of a disc itself, and not only choose its needle.
bool player_has_disc_at(const Player *player, Point point);

// Lets time pass. It waits for a solver only when a scene comes on, and then for 0.2 s at most.
void player_advance(Player *player, int64_t nanoseconds);

// Each wish and each note is handed out once. The notes are timed from now, and a NULL mixer drops
// them. The mixer is also told what voice to speak.
Wishes player_take_wishes(Player *player);
void player_hand_over_notes(Player *player, Mixer *mixer);

Needs player_needs(const Player *player);

// NULL until it has quit. Then it is the bad input that it quit for, or else an empty text.
const Problem *player_ending(const Player *player);

// The view is valid until the next call on the player. It borrows `controls`, which it fills.
// Compose it into the player's hotspots, so that the pointer finds what is drawn.
View player_view(Player *player, PictureSize size, Controls *controls);
Hotspots *player_hotspots(Player *player);

// The view after the next turn of the page, valid likewise. False if the show ends here.
bool player_foresee(Player *player, PictureSize size, View *view);

// Fills in the bar, the menu and the tip. A view has them already, unless they stand outside it.
void player_list_widgets(const Player *player, Controls *controls);

// "hanoi: move 3 of 7", or in a show "scene 2 of 6: move 3 of 7".
Phrase player_title(const Player *player);

// For a screen reader: any notice, or else the caption and the move.
Phrase player_narration(const Player *player);

// For a screen reader: the goal and the rule. Empty if the scene has no puzzle.
Phrase player_task_in_words(const Player *player);

// For a screen reader, in a game: "Needle A, from the top: 1, 2, 3".
Phrase player_needle_in_words(const Player *player, int needle);
int player_chosen_needle(const Player *player); // or NO_NEEDLE

Activity player_activity(const Player *player);
bool player_is_presenting(const Player *player);
const Page *player_page(const Player *player);
const Show *player_show(const Player *player);
Scene *player_scene(const Player *player);
Playhead *player_playhead(const Player *player);

// The scene that is on, as its page has it.
const Script *player_own_script(const Player *player);

// Notes have to be asked for. Voices are heard unless the sound is switched off.
bool player_has_sound(const Player *player);
bool player_is_audible(const Player *player);

// The last that the viewer or the page chose, and that did not just come with a file.
const Request *player_chosen_puzzle(const Player *player);

// NULL unless playing by hand.
const Game *player_game(const Player *player);

// The camera, the tilt and the focus that hold now, whether from flags, cues or the viewer.
Direction player_direction(const Player *player);

// The script of just what is showing, be it a solution at its place or a game with its moves. It is
// valid until the next call on the player, which is not waiting.
Script player_script(Player *player);
