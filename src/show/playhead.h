// A point in a solution that follows a pace, and that a viewer can pause, step, hurry and reverse.
// All is exact, so a run lasts the same however the time is cut into frames.
#pragma once

#include "show/pace.h"

#include <stdint.h>

typedef enum {
    PLAYHEAD_PAUSED,
    PLAYHEAD_PAUSED_IN_HOLD, // or in a wait, at the time of the course's departure
    PLAYHEAD_RUN_OUT,        // it rests only because playing came to an end
    PLAYHEAD_PLAYING,
    PLAYHEAD_STEPPING
} Motion;

// Where a playhead is going. Until it is disturbed, its place is a function of the clock.
typedef struct {
    Motion motion;
    mpq_t origin, target; // it stays between these
    mpq_t clock;          // seconds since the course was set
    mpq_t departure;      // the pace's time then
    mpq_t step_speed;     // moves per second
    unsigned serial;
} Course;

typedef struct {
    Pace pace; // playing begins and ends with its clip, but a seek may go anywhere
    mpq_t length;
    mpq_t at;
    mpq_t haste; // the pace's seconds in one real second
    bool reversed;
    unsigned jumps; // counts seeks, so that others can tell one from playing
    Course course;
} Playhead;

static inline bool playhead_is(const Playhead *playhead, Motion motion)
{
    return playhead->course.motion == motion;
}

static inline bool playhead_rests(const Playhead *playhead)
{
    return !playhead_is(playhead, PLAYHEAD_PLAYING) && !playhead_is(playhead, PLAYHEAD_STEPPING);
}

// Paused at 0, in a solution with no moves.
void playhead_init(Playhead *playhead);
void playhead_destroy(Playhead *playhead);

// Plays on, or again from the clip's beginning if it has finished.
void playhead_play(Playhead *playhead);
void playhead_pause(Playhead *playhead);
void playhead_reverse(Playhead *playhead);

// Glides to the next whole move in `direction`, 1 or −1, and pauses there.
void playhead_step(Playhead *playhead, int direction);

// Jumps to `to`, kept within the solution. Playing goes on from there.
void playhead_seek(Playhead *playhead, const mpq_t to);

// Pauses at a point that is so near that this is no jump.
void playhead_rest_at(Playhead *playhead, const mpq_t point);

// Jumps to the clip's end in `direction`, or from there to the solution's.
void playhead_seek_end(Playhead *playhead, int direction);

// Doubles or halves the speed, between 0.01 and the whole solution in about a tenth of a second.
// Returns false at those limits.
void playhead_change_speed(Playhead *playhead, int direction);
bool playhead_may_change_speed(const Playhead *playhead, int direction);

void playhead_advance(Playhead *playhead, const mpq_t seconds);

// Goes to where playing the clip undisturbed would be after `seconds`.
void playhead_go_to_time(Playhead *playhead, const mpq_t seconds);

// Where the present course puts it when the course's clock shows `clock`, which may be negative.
void playhead_foresee(const Playhead *playhead, const mpq_t clock, mpq_t point);

// The whole ticks that the course's clock has made, at so many a second.
int64_t playhead_tick(const Playhead *playhead, int rate);

// The pace's time at the playhead. At rest on an end of the clip, that is the scene's own end.
void playhead_scene_time(const Playhead *playhead, mpq_t time);

// 1 or −1: the way that the present course leads.
int playhead_heading(const Playhead *playhead);

// Whether it is under way, and neither paused nor in a hold.
bool playhead_is_moving(const Playhead *playhead);

// log2 of the moves a second while it plays and has set off, and otherwise −infinity.
double playhead_log_speed(const Playhead *playhead);

// Whether it plays more moves in a second than there are frames.
bool playhead_outruns(const Playhead *playhead, int frame_rate);

// Whether it rests where playing ends.
bool playhead_has_finished(const Playhead *playhead);

// Moves per second here, were it playing.
void playhead_speed(const Playhead *playhead, mpq_t speed);
void playhead_time_left(const Playhead *playhead, mpq_t seconds);
