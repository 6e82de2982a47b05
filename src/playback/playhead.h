// A point in a solution that moves with the clock. 12.5 is halfway through move 13.
// All is exact, so a run lasts the same however the time is cut into frames.
#pragma once

#include <gmp.h>
#include <stdbool.h>

typedef enum { PLAYHEAD_PAUSED, PLAYHEAD_PLAYING, PLAYHEAD_STEPPING } Motion;

typedef struct {
    mpq_t at;
    mpq_t length;
    mpq_t start, stop; // the clip: playing begins and ends there, but a seek may go anywhere
    mpq_t speed;       // moves per second
    bool reversed;
    Motion motion;
    mpq_t target;   // where the motion ends
    unsigned jumps; // counts seeks, so that others can tell one from playing
} Playhead;

// Paused at 0, at one move a second, with the whole solution as the clip.
void playhead_init(Playhead *playhead, const mpz_t length);
void playhead_destroy(Playhead *playhead);

// Takes on the place, clip, speed and motion of a playhead of the same length.
void playhead_copy(Playhead *to, const Playhead *from);

// Plays on, or again from the clip's beginning if it has finished.
void playhead_play(Playhead *playhead);
void playhead_pause(Playhead *playhead);
void playhead_reverse(Playhead *playhead);

// Glides to the next whole move in `direction`, 1 or −1, and pauses there.
void playhead_step(Playhead *playhead, int direction);

// Jumps to `to`, kept within the solution. Playing goes on from there.
void playhead_seek(Playhead *playhead, const mpq_t to);

// Jumps to the whole move nearest to a share of the solution, or a tenth further on or back.
void playhead_seek_share(Playhead *playhead, double share);
void playhead_seek_tenth(Playhead *playhead, int direction);

// Jumps to the clip's end in `direction`, or from there to the solution's.
void playhead_seek_end(Playhead *playhead, int direction);

// Doubles or halves the speed, between 0.01 and the whole solution in about a tenth of a second.
// Returns false at those limits.
bool playhead_change_speed(Playhead *playhead, int direction);

void playhead_advance(Playhead *playhead, const mpq_t seconds);

// Moves per second right now: 0 when paused, and negative going back.
void playhead_velocity(const Playhead *playhead, mpq_t velocity);

// Whether it rests where playing ends.
bool playhead_has_finished(const Playhead *playhead);

void playhead_time_left(const Playhead *playhead, mpq_t seconds);
