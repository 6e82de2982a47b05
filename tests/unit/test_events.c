// Throws random events at the window's logic. The sanitizers see leaks and races.
#include "oracle.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "base/number.h"

static const char *const STARTS[] = {
    "-d 4 --labels x,y,z",
    "-n 8 -d 5 --loop",
    "-d 64 --duration 5 --explain --ramp --clock --hold 0.5 --caption a --caption b",
    "-d 3 --play --variant swapping",
    "--from ACBB --to CCAA --start 1.5",
    "-n 70 -d 150 --speed 40",
    "-d 1 --to A",
    "-d 5 --explain --versus -d 4 --variant cyclic --versus -n 4",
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
    static const int OTHERS[] = {KEY_LEFT, KEY_RIGHT,     KEY_RIGHT, KEY_UP,      KEY_DOWN,
                                 KEY_HOME, KEY_PAGE_DOWN, KEY_END,   KEY_PAGE_UP, KEY_F1};
    int kind = random_between(random, 0, 9);
    if (kind == 0)
        rig_key(rig, WITH_CONTROL + (random_between(random, 0, 2) ? 'z' : 'y'));
    else if (kind < 5)
        rig_key(rig, OTHERS[random_between(random, 0, LENGTH(OTHERS) - 1)]);
    else
        rig_key(rig, LETTERS[random_between(random, 0, LENGTH(LETTERS) - 2)]);
}

static void use_mouse(Rig *rig, Random *random)
{
    static const InputKind TYPES[] = {INPUT_PRESS, INPUT_MOVE, INPUT_RELEASE};
    Point point = {random_between(random, -20, rig->size.width + 20),
                   random_between(random, -20, rig->size.height + 20)};
    if (random_between(random, 0, 2) == 0)
        point.y = rect_centre(rig->player->hotspots.track).y;
    rig_mouse(rig, TYPES[random_between(random, 0, 2)], point);
}

static void resize(Rig *rig, Random *random)
{
    static const int LARGEST[] = {1, 12, 200, 900, 900};
    rig->size.width =
        random_between(random, 1, LARGEST[random_between(random, 0, LENGTH(LARGEST) - 1)]);
    rig->size.height =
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

static void expect_true_moment(const Pane *pane, const Playhead *playhead)
{
    const Moment *moment = &pane->moment;
    Cursor truth;
    cursor_init(&truth, pane->plan);
    number_floor(truth.now.made, playhead->at);
    EXPECT(mpq_sgn(playhead->at) >= 0 && mpq_cmp(playhead->at, playhead->length) <= 0);
    // While rushing, the moment is that of the last whole frame.
    EXPECT(playhead_outruns(playhead, pane->orders.frame_rate) ||
           mpz_cmp(moment->made, mpz_cmp(truth.now.made, pane->plan->length) < 0
                                     ? truth.now.made
                                     : pane->plan->length) == 0);
    cursor_seek(&truth, moment->made);
    EXPECT(moments_equal(moment, &truth.now));
    EXPECT(moment->move.kind == MOVE_NONE ||
           oracle_is_legal(&pane->plan->puzzle, &moment->position, moment->move));
    cursor_destroy(&truth);
}

static void expect_true_moments(const Player *player)
{
    Scene *scene = player_scene(player);
    scene_await_sync(scene, player->frames.rate);
    for (int i = 0; i < scene->pane_count; i++)
        expect_true_moment(scene->panes[i], &scene->playhead);
}

static void show_frame(Rig *rig, Random *random)
{
    rig_frame(rig, random_between(random, 0, 9) ? 0.016 : 0.7);
    const Drawing *drawing = &rig->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++)
        EXPECT(isfinite(shape->box.x + shape->box.y + shape->box.w + shape->box.h + shape->size));
    if (random_between(random, 0, 19) == 0)
        rig_paint(rig);
    if (rig->player->hand_play)
        expect_legal_game(&rig->player->hand_play->hand);
    else if (random_between(random, 0, 1)) // otherwise the next events find the ring unsettled
        expect_true_moments(rig->player);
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
