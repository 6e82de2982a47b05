// What a drawing holds, against what the puzzle says it must.
#include "oracle.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"

static const char *const SIZES[] = {"1920x1080", "1080x1920", "1024x768", "640x360"};

static int count_shapes(const Rig *rig, ShapeKind kind, Colour colour)
{
    int count = 0;
    for (size_t i = 0; i < rig->drawing.count; i++)
        count += rig->drawing.shapes[i].kind == kind && rig->drawing.shapes[i].colour == colour;
    return count;
}

static void expect_text_within(const Rig *rig, const char *text, Rect place)
{
    const Shape *shape = rig_text(rig, text);
    ck_assert_msg(shape && rect_contains(place, rect_centre(shape->box)), "%s is not in place",
                  text);
}

START_TEST(each_needle_has_its_label_and_each_disc_its_number)
{
    Rig *rig = rig_open(phrase("-n 5 -d 5 --from BAEAD --paused --size %s", SIZES[_i]).text);
    const Layout *layout = &rig->player->hotspots.layout;
    for (int i = 0; i < 5; i++) {
        expect_text_within(rig, phrase("%c", "ABCDE"[i]).text, layout_label(layout, i));
        Point centre = layout_rest(layout, "DAEAB"[i] - 'A', i == 1);
        expect_text_within(rig, phrase("%d", i + 1).text, layout_disc(layout, i + 1, centre));
    }
    rig_close(rig);
}
END_TEST

START_TEST(no_text_that_matters_is_dropped)
{
    static const char *const CASES[][5] = {
        {"-d 5 --start 10.5", "31 moves", "Move 11 of 31", "Disc 1:  B → A"},
        {"-n 8 -d 11 -c 4 --start 12.5", "Frame–Stewart", "best known", "Disc 10:  A → G"},
        {"-d 64 --start 100%", "64 discs", "Solved", "Move "},
        {"-n 65 -d 64", "127 moves", "Z", "ν"},
        {"-d 4 --explain --graph", "discs 1–4", "Position", "BBBB", "CCCC"},
        {"-d 8 --start 40 --versus -n 4", "3 needles", "4 needles", "of 255", "moves, done"},
    };
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = rig_open(phrase("--paused --size %s %s", SIZES[_i], CASES[i][0]).text);
        for (int part = 1; part < LENGTH(CASES[i]) && CASES[i][part]; part++)
            ck_assert_msg(rig_shows(rig, CASES[i][part]), "%s at %s lacks '%s'", CASES[i][0],
                          SIZES[_i], CASES[i][part]);
        rig_close(rig);
    }
}
END_TEST

// Three discs have 27 positions, joined by 39 moves.
START_TEST(the_graph_has_a_point_for_each_position_and_a_line_for_each_move)
{
    Rig *rig = rig_open("-d 3 --graph --paused");
    ck_assert_int_eq(count_shapes(rig, SHAPE_BOX, THEMES->faint), 27);
    ck_assert_int_eq(count_shapes(rig, SHAPE_LINE, THEMES->faint), 39);
    rig_close(rig);
}
END_TEST

START_TEST(each_link_of_a_variant_has_an_arrow)
{
    static const struct {
        const char *flags;
        int arrows;
    } CASES[] = {
        {"", 0}, {"--variant cyclic", 3}, {"--variant linear", 4}, {"--variant star -n 5 -c 4", 8}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = rig_open(phrase("-d 3 --paused %s", CASES[i].flags).text);
        ck_assert_int_eq(count_shapes(rig, SHAPE_TRIANGLE, THEMES->faint), CASES[i].arrows);
        rig_close(rig);
    }
}
END_TEST

// The first move of three discs is from A to C.
START_TEST(the_thimble_caps_the_idle_needle)
{
    Rig *rig = rig_open("-d 3 --algorithm idle-peg --explain --paused --start 0.95");
    Rect needle = layout_needle(&rig->player->hotspots.layout, 1);
    int caps = 0;
    for (const Shape *shape = rig->drawing.shapes; shape < rig->drawing.shapes + rig->drawing.count;
         shape++)
        caps += shape->colour == THEMES->accent && shape->box.w > 2 * needle.w &&
                rect_contains(shape->box, (Point){rect_centre(needle).x, needle.y + 4});
    ck_assert_int_eq(caps, 1);
    rig_close(rig);
}
END_TEST

START_TEST(a_resting_picture_calls_the_move_it_points_out_the_next)
{
    Rig *rig = rig_open("-d 5 --paused --start 10");
    rig->view.controls = NULL;
    rig_paint(rig);
    ck_assert(rig_text(rig, "Move 10 of 31") && rig_text(rig, "Next · Disc 1:  B → A"));
    rig_type(rig, " ");
    rig_settle(rig, 1);
    ck_assert(rig_text(rig, "Move 12 of 31") && rig_text(rig, "Disc 3:  C → B"));
    rig_close(rig);
}
END_TEST

START_TEST(twice_the_density_gives_the_same_picture_twice_as_large)
{
    const char *flags = "-d 3 --play --explain --size 800x600";
    Rig *plain = rig_open(flags);
    Rig *dense = rig_open(flags);
    dense->size = (PictureSize){1600, 1200, 2};
    rig_frame(dense, 0);
    for (const char *const *text = (const char *const[]){"A", "B", "3", "Position", NULL}; *text;
         text++) {
        const Shape *small = rig_text(plain, *text);
        const Shape *large = rig_text(dense, *text);
        ck_assert_msg(small && large, "%s is missing", *text);
        EXPECT(small && large && fabs(large->size - 2 * small->size) <= 1);
        EXPECT(point_distance(rect_centre(small->box),
                              point_between((Point){0}, rect_centre(large->box), 0.5)) < 2);
    }
    rig_click(dense, rect_centre(rig_text(dense, "A")->box));
    rig_click(dense, rect_centre(rig_text(dense, "B")->box));
    rig_expect_title(dense, "by hand, move 1 of 7");
    rig_close(dense);
    rig_close(plain);
}
END_TEST

TCase *drawing_tests(void)
{
    TCase *tests = tcase_create("drawing");
    tcase_add_loop_test(tests, each_needle_has_its_label_and_each_disc_its_number, 0,
                        LENGTH(SIZES));
    tcase_add_loop_test(tests, no_text_that_matters_is_dropped, 0, LENGTH(SIZES));
    tcase_add_test(tests, the_graph_has_a_point_for_each_position_and_a_line_for_each_move);
    tcase_add_test(tests, each_link_of_a_variant_has_an_arrow);
    tcase_add_test(tests, the_thimble_caps_the_idle_needle);
    tcase_add_test(tests, a_resting_picture_calls_the_move_it_points_out_the_next);
    tcase_add_test(tests, twice_the_density_gives_the_same_picture_twice_as_large);
    return tests;
}
