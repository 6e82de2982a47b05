// Discs in flight, their trails, blocks and towers that glide, and the finish.
#include "rig.h"
#include "support.h"

#include "base/memory.h"

static const double FRAME = 1.0 / 60;

START_TEST(a_flying_disc_is_solid_and_numbered_while_that_is_safe)
{
    static const char *const CASES[] = {"-n 8 -d 11 -c 4 --speed 1.7",
                                        "-n 8 -d 11 -c 4 --fast",
                                        "-n 8 -d 11 -c 4 --fast --theme light --material gold",
                                        "-n 65 -d 64 -c 8 --fast",
                                        "-n 65 -d 64 --speed 12",
                                        "-d 6 --fast",
                                        "-d 4 --fast",
                                        "-d 6 --fast --theme light"};
    Rig *rig = rig_open(phrase("--size 1920x1080 --hide controls %s", CASES[_i]).text);
    for (const PaneView *pane = rig->view.panes; pane->moment->move.kind != MOVE_NONE;
         rig_settle(rig, 2.3 * FRAME)) {
        const Shape *body = rig_shape(rig, THING_DISC, pane->moment->move.disc, SHAPE_SOLID);
        const Shape *number = rig_shape(rig, THING_DISC, pane->moment->move.disc, SHAPE_TEXT);
        ck_assert_msg(body && body->colour >= BLACK, "%s", CASES[_i]);
        // It leaves a pressed stack, and joins one, as thin as the rest.
        EXPECT(fabs(pane->fraction - 0.5) > 0.2 || (number && number->colour >= BLACK));
    }
    rig_close(rig);
}
END_TEST

static int hazes_of(const Rig *rig, Colour colour)
{
    int count = 0;
    for (size_t i = 0; i < rig->drawing.count; i++)
        count += rig->drawing.shapes[i].kind == SHAPE_HAZE &&
                 (rig->drawing.shapes[i].colour | BLACK) == colour;
    return count;
}

static Colour colour_of(const Rig *rig, int disc)
{
    return rig_shape(rig, THING_DISC, disc, SHAPE_SOLID)->colour | BLACK;
}

START_TEST(trails_are_in_their_discs_colours_however_the_frame_is_reached)
{
    Rig *played = rig_open("-n 65 -d 64 --fast");
    Rig *sought = rig_open("-n 65 -d 64 --fast --at 20");
    Rig *hidden = rig_open("-n 65 -d 64 --fast --at 20 --hide trail");
    for (int frame = 0; frame < 410; frame++)
        rig_settle(played, FRAME);
    rig_settle(sought, 10 * FRAME);
    rig_settle(hidden, 10 * FRAME);
    for (int disc = 1; disc <= 21; disc++) {
        Colour colour = colour_of(played, disc);
        EXPECT((hazes_of(played, colour) > 0) == (disc >= 17) || disc == 16);
        EXPECT(hazes_of(sought, colour) == hazes_of(played, colour) && !hazes_of(hidden, colour));
    }
    rig_close(hidden);
    rig_close(sought);
    rig_close(played);
}
END_TEST

START_TEST(a_disc_that_must_be_calmed_is_a_streak_even_without_trails)
{
    Rig *rig = rig_open("-d 4 --speed 5 --hide trail");
    Colour colour = colour_of(rig, 1);
    rig_settle(rig, 0.1);
    ck_assert(!rig_shape(rig, THING_DISC, 1, SHAPE_SOLID) && hazes_of(rig, colour) > 10);
    rig_close(rig);
}
END_TEST

// The disc that has most of the light, or 0.
static int brightest_disc(const Rig *rig)
{
    const Shape *brightest = &(Shape){0};
    for (size_t i = 0; i < rig->drawing.count; i++)
        if (rig->drawing.shapes[i].wash >> 24 > brightest->wash >> 24)
            brightest = &rig->drawing.shapes[i];
    return (int)(brightest->thing & 0xFFFF);
}

START_TEST(light_runs_up_a_finished_tower_once)
{
    static const struct {
        const char *flags;
        bool runs;
    } CASES[] = {{"--start 30", true},
                 {"--start 30 --hold 0.5", true},
                 {"--duration 2.2 --hold 1", true},
                 {"--start 30 --hide finish", false},
                 {"--start 29 --stop 30", false},
                 {"--start 100%", false},
                 {"--moves AC", false}};
    Rig *rig = rig_open(phrase("-d 5 %s", CASES[_i].flags).text);
    Phrase order = {""};
    for (int frame = 0, last = 0; frame < 200; frame++) {
        rig_settle(rig, FRAME);
        int disc = brightest_disc(rig);
        if (disc != last)
            phrase_add(&order, "%d", last = disc);
        EXPECT(disc == 0 || rig->player->frames.is_due);
    }
    ck_assert_str_eq(order.text, CASES[_i].runs ? "543210" : "");
    ck_assert(!rig->player->frames.is_due);
    rig_close(rig);
}
END_TEST

// A needle may be in a disc's hole, and nowhere else in it.
static void expect_none_pierced(const Rig *rig, const char *what)
{
    const Drawing *drawing = &rig->drawing;
    const Shape *end = drawing->shapes + drawing->count;
    for (const Shape *disc = drawing->shapes; disc < end; disc++) {
        for (const Shape *rod = drawing->shapes;
             disc->solid.hole > 0 && disc->colour >= BLACK && rod < end; rod++) {
            bool meets = rod->thing >> 24 == THING_NEEDLE && rod->box.h > 2 * rod->size + 2 &&
                         rect_overlaps(rect_inset(rod->box, 0, rod->size),
                                       rect_inset(disc->box, 0, disc->size));
            if (meets && fabs(rect_centre(rod->box).x - rect_centre(disc->box).x) > rod->box.w / 2)
                ck_abort_msg("%s: a needle runs through disc %u", what, disc->thing & 0xFFFF);
        }
    }
}

START_TEST(a_block_passes_through_no_needle)
{
    static const char *const CASES[] = {"-d 6 --depth 1", "-d 5 --depth 0", "-n 5 -d 12 --depth 1",
                                        "-d 40 --depth 2 --size 540x960",
                                        "-d 5 --variant cyclic --depth 1"};
    Rig *rig = rig_open(CASES[_i]);
    for (int frame = 0; frame < 300; frame++) {
        rig_settle(rig, FRAME);
        expect_none_pierced(rig, CASES[_i]);
    }
    rig_close(rig);
}
END_TEST

// The tower is on C as the scene changes, and on A after that.
START_TEST(a_gliding_tower_passes_through_no_needle_and_is_home_before_a_move)
{
    static const char *const PACES[] = {"", "--duration 3", "--hold 0.3"};
    Phrase page = temporary_file(
        phrase("# One\n\n    hanoi -d 4 --start 15\n\n# Two\n\n    hanoi -d 4 %s\n", PACES[_i % 3])
            .text);
    Rig *rig = rig_open(_i < 3 ? phrase("--show %s", page.text).text : "-d 3 --start 6");
    rig_settle(rig, 1.5);
    if (_i < 3)
        rig_enter(rig, 1, 0, GO_PLAYING);
    else
        rig_key(rig, '+');
    int gliding = 0;
    for (int frame = 0; frame < 70; frame++) {
        rig_settle(rig, frame ? FRAME : 0);
        double home = layout_needle_x(&rig->player->hotspots.layouts[0], 0);
        bool is_home = fabs(rect_centre(rig_disc(rig, _i < 3 ? 4 : 3)).x - home) < 0.5;
        expect_none_pierced(rig, PACES[_i % 3]);
        EXPECT(is_home || mpq_sgn(player_playhead(rig->player)->at) == 0);
        gliding += !is_home;
    }
    ck_assert(gliding > 10 && mpq_sgn(player_playhead(rig->player)->at) > 0);
    rig_close(rig);
    remove(page.text);
}
END_TEST

TCase *motion_tests(void)
{
    TCase *tests = tcase_create("motion");
    tcase_add_loop_test(tests, a_flying_disc_is_solid_and_numbered_while_that_is_safe, 0, 8);
    tcase_add_test(tests, trails_are_in_their_discs_colours_however_the_frame_is_reached);
    tcase_add_test(tests, a_disc_that_must_be_calmed_is_a_streak_even_without_trails);
    tcase_add_loop_test(tests, light_runs_up_a_finished_tower_once, 0, 7);
    tcase_add_loop_test(tests, a_block_passes_through_no_needle, 0, 5);
    tcase_add_loop_test(tests, a_gliding_tower_passes_through_no_needle_and_is_home_before_a_move,
                        0, 4);
    return tests;
}
