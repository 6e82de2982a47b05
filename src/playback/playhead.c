#include "playback/playhead.h"

#include "base/number.h"

// A step is slow enough to follow and quick enough to wait for, whatever the playing speed.
enum { SLOWEST_STEP = 1, FASTEST_STEP = 4, SPEED_ALWAYS_ALLOWED = 64 };

void playhead_init(Playhead *playhead, const mpz_t length)
{
    *playhead = (Playhead){.motion = PLAYHEAD_PAUSED};
    mpq_inits(playhead->at, playhead->length, playhead->start, playhead->stop, playhead->speed,
              playhead->target, NULL);
    mpq_set_z(playhead->length, length);
    mpq_set_z(playhead->stop, length);
    mpq_set_ui(playhead->speed, 1, 1);
}

void playhead_destroy(Playhead *playhead)
{
    mpq_clears(playhead->at, playhead->length, playhead->start, playhead->stop, playhead->speed,
               playhead->target, NULL);
}

void playhead_copy(Playhead *to, const Playhead *from)
{
    mpq_set(to->at, from->at);
    mpq_set(to->start, from->start);
    mpq_set(to->stop, from->stop);
    mpq_set(to->speed, from->speed);
    mpq_set(to->target, from->target);
    to->reversed = from->reversed;
    to->motion = from->motion;
    to->jumps++;
}

static int play_direction(const Playhead *playhead)
{
    return playhead->reversed ? -1 : 1;
}

static mpq_srcptr clip_end(const Playhead *playhead, int direction)
{
    return direction > 0 ? playhead->stop : playhead->start;
}

// Whether `point` lies further in `direction` than the playhead.
static bool lies_ahead(const Playhead *playhead, const mpq_t point, int direction)
{
    int order = mpq_cmp(point, playhead->at);
    return direction > 0 ? order > 0 : order < 0;
}

// The clip's end in `direction` if that lies ahead, and otherwise the solution's.
static void next_end(const Playhead *playhead, int direction, mpq_t end)
{
    if (lies_ahead(playhead, clip_end(playhead, direction), direction))
        mpq_set(end, clip_end(playhead, direction));
    else if (direction > 0)
        mpq_set(end, playhead->length);
    else
        mpq_set_ui(end, 0, 1);
}

bool playhead_has_finished(const Playhead *playhead)
{
    if (playhead->motion != PLAYHEAD_PAUSED)
        return false;
    if (playhead->reversed)
        return mpq_sgn(playhead->at) == 0;
    return mpq_equal(playhead->at, playhead->stop) || mpq_equal(playhead->at, playhead->length);
}

static void set_off(Playhead *playhead, Motion motion)
{
    playhead->motion = mpq_equal(playhead->at, playhead->target) ? PLAYHEAD_PAUSED : motion;
}

static void play_from_here(Playhead *playhead)
{
    next_end(playhead, play_direction(playhead), playhead->target);
    set_off(playhead, PLAYHEAD_PLAYING);
}

void playhead_play(Playhead *playhead)
{
    if (playhead_has_finished(playhead)) {
        playhead->reversed = false;
        bool has_clip = mpq_cmp(playhead->start, playhead->stop) < 0;
        if (has_clip)
            playhead_seek(playhead, playhead->start);
        else
            playhead_seek_share(playhead, 0);
    }
    play_from_here(playhead);
}

void playhead_pause(Playhead *playhead)
{
    playhead->motion = PLAYHEAD_PAUSED;
}

void playhead_reverse(Playhead *playhead)
{
    bool plays_on = playhead->motion == PLAYHEAD_PLAYING || playhead_has_finished(playhead);
    playhead->reversed = !playhead->reversed;
    if (plays_on)
        play_from_here(playhead);
}

static void keep_within(const Playhead *playhead, mpq_t point)
{
    if (mpq_sgn(point) < 0)
        mpq_set_ui(point, 0, 1);
    if (mpq_cmp(point, playhead->length) > 0)
        mpq_set(point, playhead->length);
}

void playhead_step(Playhead *playhead, int direction)
{
    // Each press counts: a step still under way is finished first.
    if (playhead->motion == PLAYHEAD_STEPPING)
        mpq_set(playhead->at, playhead->target);
    mpz_t whole;
    mpz_init(whole);
    number_floor(whole, playhead->at);
    if (direction > 0)
        mpz_add_ui(whole, whole, 1);
    else if (number_is_whole(playhead->at))
        mpz_sub_ui(whole, whole, 1);
    mpq_set_z(playhead->target, whole);
    mpz_clear(whole);
    keep_within(playhead, playhead->target);
    set_off(playhead, PLAYHEAD_STEPPING);
}

void playhead_seek(Playhead *playhead, const mpq_t to)
{
    mpq_set(playhead->at, to);
    keep_within(playhead, playhead->at);
    playhead->jumps++;
    bool was_playing = playhead->motion == PLAYHEAD_PLAYING;
    playhead_pause(playhead);
    if (was_playing && !playhead_has_finished(playhead))
        play_from_here(playhead);
}

// Rounds `point` and jumps there.
static void seek_whole(Playhead *playhead, mpq_t point)
{
    mpz_t whole;
    mpz_init(whole);
    number_round(whole, point);
    mpq_set_z(point, whole);
    playhead_seek(playhead, point);
    mpz_clear(whole);
}

void playhead_seek_share(Playhead *playhead, double share)
{
    mpq_t point;
    mpq_init(point);
    mpq_set_d(point, share);
    mpq_mul(point, point, playhead->length);
    seek_whole(playhead, point);
    mpq_clear(point);
}

void playhead_seek_tenth(Playhead *playhead, int direction)
{
    mpq_t point;
    mpq_init(point);
    mpq_set(point, playhead->length);
    number_scale(point, direction, 10);
    if (mpq_cmp_ui(playhead->length, 10, 1) < 0)
        mpq_set_si(point, direction, 1);
    mpq_add(point, point, playhead->at);
    seek_whole(playhead, point);
    mpq_clear(point);
}

void playhead_seek_end(Playhead *playhead, int direction)
{
    next_end(playhead, direction, playhead->target);
    playhead_seek(playhead, playhead->target);
}

bool playhead_change_speed(Playhead *playhead, int direction)
{
    mpq_t speed;
    mpq_init(speed);
    mpq_set(speed, playhead->speed);
    bool allowed = mpq_cmp_ui(speed, 2, 100) >= 0;
    if (direction > 0) {
        number_scale(speed, 1, 10);
        allowed = mpq_cmp(speed, playhead->length) < 0 ||
                  mpq_cmp_ui(playhead->speed, SPEED_ALWAYS_ALLOWED, 1) < 0;
    }
    if (allowed)
        number_scale(playhead->speed, direction > 0 ? 2 : 1, direction > 0 ? 1 : 2);
    mpq_clear(speed);
    return allowed;
}

void playhead_velocity(const Playhead *playhead, mpq_t velocity)
{
    mpq_set(velocity, playhead->speed);
    if (playhead->motion == PLAYHEAD_PAUSED)
        mpq_set_ui(velocity, 0, 1);
    if (playhead->motion == PLAYHEAD_STEPPING && mpq_cmp_ui(velocity, SLOWEST_STEP, 1) < 0)
        mpq_set_ui(velocity, SLOWEST_STEP, 1);
    if (playhead->motion == PLAYHEAD_STEPPING && mpq_cmp_ui(velocity, FASTEST_STEP, 1) > 0)
        mpq_set_ui(velocity, FASTEST_STEP, 1);
    if (lies_ahead(playhead, playhead->target, -1))
        mpq_neg(velocity, velocity);
}

void playhead_advance(Playhead *playhead, const mpq_t seconds)
{
    if (playhead->motion == PLAYHEAD_PAUSED)
        return;
    mpq_t distance;
    mpq_init(distance);
    playhead_velocity(playhead, distance);
    int direction = mpq_sgn(distance);
    mpq_mul(distance, distance, seconds);
    mpq_add(playhead->at, playhead->at, distance);
    if (!lies_ahead(playhead, playhead->target, direction)) {
        mpq_set(playhead->at, playhead->target);
        playhead_pause(playhead);
    }
    mpq_clear(distance);
}

void playhead_time_left(const Playhead *playhead, mpq_t seconds)
{
    next_end(playhead, play_direction(playhead), seconds);
    mpq_sub(seconds, seconds, playhead->at);
    mpq_abs(seconds, seconds);
    mpq_div(seconds, seconds, playhead->speed);
}
