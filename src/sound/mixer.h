// Soft wooden notes and a voice, mixed into samples.
#pragma once

#include "sound/voice.h"

#include <stdbool.h>

// The degrees of a major pentatonic scale, from the C below middle C up three octaves.
enum { HIGHEST_DEGREE = 15 };

typedef struct {
    double time; // seconds
    int degree;
    double loudness; // up to 1
} Note;

enum { MOST_RINGING = 160 };

// A voice must be no louder than this, so that it never clips together with the notes under it.
#define LOUDEST_VOICE "0.7"

typedef struct {
    Voice voice;
    int16_t *samples;   // owned
    int64_t start, end; // on the mixer's clock
    double presence;    // from 0 to 1: how far it has taken over from the notes
} Speech;

// A zeroed mixer is silent, at time 0.
typedef struct {
    Note notes[MOST_RINGING];
    int count;
    Speech speech;
    int64_t now; // samples made so far
    int64_t end; // the sample by which all has faded out; 0 for none
} Mixer;

void mixer_destroy(Mixer *mixer);

static inline double mixer_time(const Mixer *mixer)
{
    return (double)mixer->now / SAMPLE_RATE;
}

// A note whose time has passed is put off until now, since starting midway would click.
void mixer_add(Mixer *mixer, Note note);

// Has a voice begin at a time, which may have passed. It just goes on if that is nearly so already.
// A zeroed voice stops the one that is speaking.
void mixer_speak(Mixer *mixer, Voice voice, double start);

// Makes the next samples, of one channel.
void mixer_make(Mixer *mixer, int16_t *samples, int count);

bool mixer_is_silent(const Mixer *mixer);
