// What the user asked for, on the command line or in the dialogue.
#pragma once

#include "app/mark.h"
#include "app/record/format.h"
#include "puzzle/request.h"
#include "stage/view.h"

// Bits, so that an option can list the modes that it applies to.
typedef enum {
    MODE_WINDOW = 1 << 0,
    MODE_PLAY = 1 << 1,
    MODE_DIALOGUE = 1 << 2,
    MODE_VIDEO = 1 << 3,
    MODE_STILL = 1 << 4,
    MODE_TEXT = 1 << 5,
    MODE_COUNT = 1 << 6,
    MODE_SPLITS = 1 << 7,
    MODE_CHECK = 1 << 8,
    MODE_HELP = 1 << 9,
    MODE_VERSION = 1 << 10,
} Mode;

// Zero or NULL means "not given". Strings belong to the command line.
typedef struct {
    Mode mode;
    Request request;
    const Algorithm *algorithm;
    const char *list_path;

    Look look;
    int width, height;
    bool fullscreen;

    mpq_t speed;    // moves per second
    mpq_t duration; // seconds
    Mark start, stop;
    bool paused, loop, exit_at_end, quiet;

    const char *drawing_flag; // the name of a given flag that text has no use for

    bool csv;
    const char *output_path;
    const Format *format;
    int fps;
} Options;

void options_init(Options *options);
void options_destroy(Options *options);

// The stretch that --start and --stop choose.
bool options_clip(const Options *options, const mpz_t length, mpq_t start, mpq_t stop,
                  Problem *problem);

// --speed, or its default.
void options_speed(const Options *options, mpq_t speed);
