// The tree, the charts, the graph's labels, and how panels share the picture.
#include "base/memory.h"
#include "pictures.h"
#include "rig.h"
#include "support.h"

static int count_calls(const Rig *rig)
{
    int count = 0;
    while (rig_hotspot(rig, TARGET_TASK, count).w > 0)
        count++;
    return count;
}

// The calls of a tree from left to right.
static Rect call_from_left(const Rig *rig, int rank)
{
    for (int i = 0; i < count_calls(rig); i++) {
        Rect call = rig_hotspot(rig, TARGET_TASK, i);
        int further_left = 0;
        for (int other = 0; other < count_calls(rig); other++)
            further_left +=
                rect_centre(rig_hotspot(rig, TARGET_TASK, other)).x < rect_centre(call).x;
        if (further_left == rank)
            return call;
    }
    return (Rect){0};
}

static bool is_hollow(const Rig *rig, Rect call)
{
    Colour last = 0;
    for (const Shape *shape = rig->drawing.shapes; shape < rig->drawing.shapes + rig->drawing.count;
         shape++)
        if (shape->kind == SHAPE_CRISP && rect_contains(shape->box, rect_centre(call)))
            last = shape->colour;
    return last == THEMES[THEME_DARK].panel;
}

START_TEST(the_tree_fills_in_step_with_the_moves)
{
    Rig *rig = rig_open(_i ? "-d 4 --tree --start 11 --paused --depth 1"
                           : "-d 4 --tree --start 11 --paused");
    ck_assert_int_eq(count_calls(rig), 15);
    for (int move = 1; move <= 15; move++)
        ck_assert_int_eq(is_hollow(rig, call_from_left(rig, move - 1)), move > 11);
    rig_close(rig);
}
END_TEST

// The call that makes move m begins after m less its lowest bit.
START_TEST(a_click_on_a_call_goes_there)
{
    Rig *rig = rig_open("-d 4 --tree --start 100% --paused");
    for (int move = 15; move >= 1; move--) {
        rig_click(rig, rect_centre(call_from_left(rig, move - 1)));
        rig_settle(rig, 0);
        rig_expect_title(rig, phrase("move %d of 15", move & (move - 1)).text);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_large_tree_follows_the_playhead)
{
    Rig *rig = rig_open("-d 64 --tree --start 1024.5 --paused");
    ck_assert(rig_text(rig, "64") && rig_shows(rig, "levels down"));
    ck_assert_int_lt(count_calls(rig), 40);
    rig_click(rig, rect_centre(rig_text(rig, "63")->box));
    rig_settle(rig, 0);
    rig_expect_title(rig, "move 9223372036854775808 of 18446744073709551615");
    rig_close(rig);
}
END_TEST

// The note has a ground of its own, which would cut an edge in two.
START_TEST(the_note_of_left_out_levels_lies_on_no_edge)
{
    Rig *rig = rig_open(phrase("-d 64 --tree --paused --size %s --start %s",
                               _i % 2 ? "390x700" : "1280x720", _i / 2 ? "70%" : "3000.5")
                            .text);
    const Shape *note = rig_shows(rig, "levels down");
    ck_assert(note);
    Rect ground = note[-1].box;
    for (const Shape *edge = rig->drawing.shapes; edge < note; edge++)
        for (int i = 0; i <= 100 && edge->kind == SHAPE_LINE; i++)
            EXPECT(
                !rect_contains(ground, point_between(edge->point[0], edge->point[1], i / 100.0)));
    rig_close(rig);
}
END_TEST

static const char *const TEXTS[][6] = {
    {"-d 8 --growth", "T", "=", "255", "discs, n", "↑ moves"},
    {"-d 8 --growth --versus -n 4", "min", "255", "33", "500", "8"},
    {"-d 64 --growth", "1.84 × 10¹⁹", "10¹⁵", "60", "↑ moves", "discs, n"},
    {"-n 4 -d 8 --explain", "discs parked, k", "↑ moves", "best k = 4", "200", "7"},
    {"-d 3 --graph --hide stage", "AAA", "ACB", "BCA", "CBB", "CAC"},
    {"-d 2 --variant double --start 0.5 --explain",
     "For disc 1: first 1 to B, then the other 1 to B."},
    {"-d 4 --play --code", "This shows while the solver plays"},
    {"--code --tree --variant cyclic --size 320x180", "This does not fit"},
};

START_TEST(panels_say_what_they_should)
{
    Rig *rig = rig_open(TEXTS[_i][0]);
    for (int i = 1; i < LENGTH(TEXTS[0]) && TEXTS[_i][i]; i++)
        ck_assert_msg(rig_text(rig, TEXTS[_i][i]), "%s lacks %s", TEXTS[_i][0], TEXTS[_i][i]);
    rig_close(rig);
}
END_TEST

START_TEST(the_explanation_starts_from_the_whole_task)
{
    Rig *rig = rig_open("-d 4 --explain --paused");
    ck_assert_int_eq(count_calls(rig), 1);
    ck_assert(rig_shows(rig, "For discs 1–4"));
    rig_close(rig);
    rig = rig_open("-n 4 -d 3 --variant linear --explain --paused");
    ck_assert(rig_shows(rig, "A search") && !rig_shows(rig, "formula"));
    rig_close(rig);
}
END_TEST

START_TEST(any_mix_of_panels_keeps_its_lettering_apart)
{
    static const char *const PUZZLES[] = {"-d 5", "-d 64", "-d 4 --variant cyclic", "-n 4 -d 8"};
    Rig *rig = rig_open(phrase("%s --start 13 --paused", PUZZLES[_i]).text);
    Random random = {(uint64_t)_i};
    for (int mix = 1; mix < 1 << PANEL_COUNT; mix++) {
        for (PanelKind kind = 0; kind < PANEL_COUNT; kind++)
            player_scene(rig->player)->script.look.panels[kind] = mix >> kind & 1;
        for (int round = 0; round < 4; round++) {
            rig->size = (PictureSize){random_between(&random, 480, 2000),
                                      random_between(&random, 360, 1400), 1};
            rig_frame(rig, 0);
            expect_texts_apart(&rig->drawing, 1, PUZZLES[_i]);
        }
        rig->size = (PictureSize){1920, 1080, 1};
        rig_frame(rig, 0);
        EXPECT(__builtin_popcount((unsigned)mix) > 3 || !rig_shows(rig, "does not fit"));
    }
    rig_close(rig);
}
END_TEST

TCase *panel_tests(void)
{
    TCase *tests = tcase_create("panels");
    tcase_add_loop_test(tests, the_tree_fills_in_step_with_the_moves, 0, 2);
    tcase_add_test(tests, a_click_on_a_call_goes_there);
    tcase_add_test(tests, a_large_tree_follows_the_playhead);
    tcase_add_loop_test(tests, the_note_of_left_out_levels_lies_on_no_edge, 0, 4);
    tcase_add_loop_test(tests, panels_say_what_they_should, 0, LENGTH(TEXTS));
    tcase_add_test(tests, the_explanation_starts_from_the_whole_task);
    tcase_add_loop_test(tests, any_mix_of_panels_keeps_its_lettering_apart, 0, 4);
    return tests;
}
