// The web page's front end. src/front/web/page/program.js calls whatever is marked FOR_THE_PAGE,
// and frees every `char *` that it gets.
#pragma once

#include "front/viewer.h"
#include "front/web/surface.h"

#define FOR_THE_PAGE __attribute__((used))

enum { MOST_SAMPLES = 8192 };

typedef struct {
    WordList words; // which the options borrow
    Options options;
    Phrase languages; // that the user prefers
    bool prefers_stillness, is_reload;
    Viewer viewer;
    WordList list_flags; // of every list that was opened, which the player borrows
    bool is_seen, is_edited;

    PictureSize size;
    Surface surface;
    uint64_t controls_told; // a hash of what the page was last told of them
    bool is_seeking;

    Mixer mixer;
    int16_t samples[MOST_SAMPLES];
} Web;

// Opens as much of the link as it can. `languages` are parted by commas.
FOR_THE_PAGE Web *web_open(const char *query, const char *languages, bool prefers_stillness,
                           bool is_reload);

// Draws a frame. Returns the milliseconds until the next is wanted, which is 0 while anything
// moves.
FOR_THE_PAGE int web_frame(Web *web, int width, int height, double density, bool is_fullscreen,
                           bool can_fill_screen, bool has_no_keys);

// Time stands still while nobody can see the page, as it does at first.
FOR_THE_PAGE void web_be_seen(Web *web, bool is_seen);

// For a canvas that the browser has lost.
FOR_THE_PAGE void web_paint_afresh(Web *web);

// These files are in the program's own file system. A list or a saved game comes with the query of
// flags that say how to read it. Its refusal is returned, or else NULL.
FOR_THE_PAGE void web_open_page(Web *web, const char *path);
FOR_THE_PAGE char *web_open_list(Web *web, const char *path, const char *query);

FOR_THE_PAGE char *web_translate(const Web *web, const char *message);
FOR_THE_PAGE void web_say(Web *web, const char *text);
FOR_THE_PAGE void web_complain(Web *web, const char *text, Subject subject);

// The query of a link to this view, and this game as it is saved. They are NULL if there is none.
FOR_THE_PAGE char *web_link(Web *web);
FOR_THE_PAGE char *web_game(const Web *web);

FOR_THE_PAGE bool web_is_audible(const Web *web);

// The next samples, at SAMPLE_RATE, or NULL while all is silent. They last until the next call.
FOR_THE_PAGE const int16_t *web_make_sound(Web *web, int count);

// Gives the player an input at the present time, and grants its wishes.
void web_handle(Web *web, Input input);
