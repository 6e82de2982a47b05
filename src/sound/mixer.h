// Soft wooden notes, mixed into samples. Each sample is a function of its time and of the notes.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SAMPLE_RATE = 48000 };

// The degrees of a major pentatonic scale, from the C below middle C up three octaves.
enum { HIGHEST_DEGREE = 15 };

typedef struct {
    double time; // seconds
    int degree;
    double loudness; // up to 1
} Note;

enum { MOST_VOICES = 160 };

// A zeroed mixer is silent, at time 0.
typedef struct {
    Note voices[MOST_VOICES];
    int count;
    int64_t now; // samples made so far
    int64_t end; // the sample by which all has faded out; 0 for none
} Mixer;

static inline double mixer_time(const Mixer *mixer)
{
    return (double)mixer->now / SAMPLE_RATE;
}

// A note whose time has passed is put off until now, since starting midway would click.
void mixer_add(Mixer *mixer, Note note);

// Makes the next samples, of one channel.
void mixer_make(Mixer *mixer, int16_t *samples, int count);

bool mixer_is_silent(const Mixer *mixer);
