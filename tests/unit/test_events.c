// Throws random events at the window's logic. The sanitizers see leaks and races.
#include "oracle.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "base/number.h"

static const char *const STARTS[] = {
    "-d 4",
    "-n 8 -d 5 --loop",
    "-d 64 --duration 5 --explain",
    "-d 3 --play --variant swapping",
    "--from ACBB --to CCAA --start 1.5",
    "-n 70 -d 150 --speed 40",
    "-d 1 --to A",
    "-n 4 -d 16 --play",
};

#ifdef __SANITIZE_THREAD__
enum { EVENTS_PER_START = 2500 };
#else
enum { EVENTS_PER_START = 13000 };
#endif

static void press_any_key(Rig *rig, Random *random)
{
    static const char LETTERS[] = "  \r\r\r\x1B\bgrcftesapphhv+-][?5%q";
    static const SDL_Keycode OTHERS[] = {SDLK_LEFT,   SDLK_RIGHT, SDLK_RIGHT,    SDLK_UP,
                                         SDLK_DOWN,   SDLK_HOME,  SDLK_PAGEDOWN, SDLK_END,
                                         SDLK_PAGEUP, SDLK_F1};
    int kind = random_between(random, 0, 9);
    if (kind == 0)
        rig_key(rig, random_between(random, 0, 2) ? SDLK_z : SDLK_y, KMOD_LCTRL);
    else if (kind < 5)
        rig_key(rig, OTHERS[random_between(random, 0, LENGTH(OTHERS) - 1)], KMOD_NONE);
    else
        rig_key(rig, LETTERS[random_between(random, 0, LENGTH(LETTERS) - 2)], KMOD_NONE);
}

static void use_mouse(Rig *rig, Random *random)
{
    static const SDL_EventType TYPES[] = {SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP};
    Point point = {random_between(random, -20, rig->width + 20),
                   random_between(random, -20, rig->height + 20)};
    if (random_between(random, 0, 2) == 0)
        point.y = rect_centre(rig->painter.hotspots.timeline).y;
    rig_mouse(rig, TYPES[random_between(random, 0, 2)], point);
}

static void resize(Rig *rig, Random *random)
{
    static const int LARGEST[] = {1, 12, 200, 900, 900};
    rig->width = random_between(random, 1, LARGEST[random_between(random, 0, LENGTH(LARGEST) - 1)]);
    rig->height =
        random_between(random, 1, LARGEST[random_between(random, 0, LENGTH(LARGEST) - 1)]);
}

static void expect_legal_game(const Hand *hand)
{
    const Game *game = &hand->game;
    Position position = game->puzzle.start;
    for (size_t i = 0; i < game->made; i++) {
        EXPECT(oracle_is_legal(&game->puzzle, &position, game->history[i]));
        position_apply(&position, game->history[i]);
    }
    Position shown = hand->moment.position;
    position_apply(&shown, hand->moment.move);
    EXPECT(position_equal(&position, &game->position) && position_equal(&position, &shown));
}

static void expect_true_moment(Playback *playback)
{
    playback_await_sync(playback);
    const Moment *moment = &playback->moment;
    Cursor truth;
    cursor_init(&truth, playback->plan);
    number_floor(truth.now.made, playback->playhead.at);
    EXPECT(mpz_sgn(truth.now.made) >= 0 && mpz_cmp(truth.now.made, playback->plan->length) <= 0);
    // While racing, the moment is the sample of the last frame's worth of moves.
    EXPECT(playback->is_racing || mpz_cmp(moment->made, truth.now.made) == 0);
    cursor_seek(&truth, moment->made);
    EXPECT(moments_equal(moment, &truth.now));
    EXPECT(moment->move.kind == MOVE_NONE ||
           oracle_is_legal(&playback->plan->puzzle, &moment->position, moment->move));
    cursor_destroy(&truth);
}

static void show_frame(Rig *rig, Random *random)
{
    rig_frame(rig, random_between(random, 0, 9) ? 0.016 : 0.7);
    const Scene *scene = &rig->painter.scene;
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->count; shape++)
        EXPECT(isfinite(shape->box.x + shape->box.y + shape->box.w + shape->box.h + shape->size));
    if (random_between(random, 0, 19) == 0)
        painter_paint(&rig->painter, &rig->view);
    if (rig->animator.turn)
        expect_legal_game(&rig->animator.turn->hand);
    else if (random_between(random, 0, 1)) // otherwise the next events find the ring unsettled
        expect_true_moment(rig->animator.playback);
}

START_TEST(random_events_keep_the_position_legal_and_true)
{
    Random random = {10 + (uint64_t)_i * 10000000};
    Rig *rig = rig_open(STARTS[_i]);
    for (int i = 0; i < EVENTS_PER_START; i++) {
        int kind = random_between(&random, 0, 19);
        if (kind == 0)
            resize(rig, &random);
        else if (kind < 10)
            use_mouse(rig, &random);
        else
            press_any_key(rig, &random);
        if (random_between(&random, 0, 2) == 0)
            show_frame(rig, &random);
    }
    rig_close(rig);
}
END_TEST

TCase *event_tests(void)
{
    TCase *tests = tcase_create("events");
    tcase_add_loop_test(tests, random_events_keep_the_position_legal_and_true, 0, LENGTH(STARTS));
    return tests;
}
