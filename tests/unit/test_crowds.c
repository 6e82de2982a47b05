// Many needles and tall stacks.
#include "rig.h"
#include "support.h"

#include "base/memory.h"

START_TEST(a_lone_disc_is_thick_and_numbered_and_the_bottom_row_is_modest)
{
    int discs = _i ? 75 : 64;
    Rig *rig = rig_open(phrase("-n %d -d %d --start %d --paused --hide controls --size 1920x1080",
                               discs + 1, discs, discs - 1)
                            .text);
    for (int disc = 1; disc <= discs; disc++) {
        const Shape *number = rig_text(rig, phrase("%d", disc).text);
        ck_assert_double_ge(rig_disc(rig, disc).h, 14);
        ck_assert(number && rect_contains(rig_disc(rig, disc), rect_centre(number->box)));
    }
    const Layout *layout = &rig->player->hotspots.layouts[0];
    double stage = layout_bottom(layout) - layout_elevator(layout).y;
    ck_assert_double_le(layout_cell(layout, 0).h, stage / 3);
    rig_close(rig);
}
END_TEST

// Follows the discs that were drawn, from frame to frame.
typedef struct {
    double thickness[MAX_DISCS + 1];
    double thinnest, thickest;
} Gauge;

// No disc gains or loses more than a share of the full thickness in a frame.
static void gauge_frame(Gauge *gauge, Rig *rig, double share)
{
    rig_settle(rig, 1.0 / 60);
    const Layout *layout = &rig->player->hotspots.layouts[0];
    for (int disc = 1; disc <= layout->discs; disc++) {
        double now = rig_disc(rig, disc).h;
        double before = gauge->thickness[disc];
        double seam = 1.01; // between flat discs that are thick enough for one
        ck_assert_msg(now > 0 &&
                          (before == 0 || fabs(now - before) <= share * layout->pitch + seam),
                      "disc %d goes from %g to %g", disc, before, now);
        gauge->thickness[disc] = now;
        gauge->thinnest = gauge->thinnest > 0 ? fmin(gauge->thinnest, now) : now;
        gauge->thickest = fmax(gauge->thickest, now);
    }
}

START_TEST(a_pressed_stack_swells_and_shrinks_smoothly)
{
    static const char *const CASES[] = {"-n 65 -d 64",
                                        "-n 65 -d 64 --start 56",
                                        "-n 30 -d 40 --fast --speed 1 --start 97",
                                        "-d 60 --variant swapping",
                                        "-d 60 --variant linear",
                                        "-d 40 --variant double-ordered",
                                        "-n 4 -d 70 --variant star --from A --to D",
                                        "-d 60 --depth 2",
                                        "-n 20 -d 60 --depth 1",
                                        "-n 4 -d 50 --versus -n 12",
                                        "-n 40 -d 50 --size 390x700"};
    Rig *rig = rig_open(phrase("--hold 0 %s", CASES[_i]).text);
    Gauge gauge = {.thinnest = 0};
    for (int frame = 0; frame < 230; frame++)
        gauge_frame(&gauge, rig, 0.12);
    ck_assert_double_lt(gauge.thinnest, 0.9 * gauge.thickest);
    rig_close(rig);
}
END_TEST

START_TEST(a_stack_that_a_hand_takes_from_swells_smoothly)
{
    Rig *rig = rig_open("-n 12 -d 60 --play");
    Gauge gauge = {.thinnest = 0};
    for (const char *key = "12131214u"; *key; key++) {
        rig_key(rig, *key);
        for (int frame = 0; frame < 70; frame++)
            gauge_frame(&gauge, rig, 0.4);
    }
    ck_assert_double_lt(gauge.thinnest, 0.5 * gauge.thickest);
    rig_close(rig);
}
END_TEST

// Disc 12 stands alone by then, and no needle has a key of that name.
START_TEST(taking_over_by_hand_costs_a_crowd_none_of_its_numbers)
{
    for (int needles = 14; needles <= MAX_NEEDLES; needles++) {
        Phrase flags =
            phrase("-n %d -d %d --at 12 --paused %s", needles, needles - 1, _i ? "-c 8" : "");
        Rig *rig = rig_open(flags.text);
        bool is_numbered = rig_text(rig, "12");
        rig_type(rig, "p");
        rig_settle(rig, 2);
        ck_assert_msg(is_numbered ? rig_text(rig, "12") != NULL : needles > 65, "%s", flags.text);
        rig_close(rig);
    }
}
END_TEST

START_TEST(a_greek_needle_is_spelt_out_in_words)
{
    Rig *rig = rig_open("-n 65 -d 64 --start 60.5 --paused --explain");
    ck_assert(rig_shows(rig, "Disc 61:  A → κ\u00A0(kappa)") &&
              rig_shows(rig, "from A to ν\u00A0(nu)"));
    rig_close(rig);
}
END_TEST

START_TEST(all_greek_labels_keep_their_names_or_none_does)
{
    int sizes_with_names = 0;
    for (int width = 200; width <= 1000; width += 38) {
        Rig *rig = rig_open(phrase("-n 76 -d 75 -c 11 --paused --size %dx700", width).text);
        int named = 0;
        for (int needle = FIRST_GREEK; needle < MAX_NEEDLES; needle++)
            named += rig_text(rig, label_name(needle)) ||
                     rig_text(rig, phrase("%s %s", label_letter(needle), label_name(needle)).text);
        ck_assert_msg(named == 0 || named == MAX_NEEDLES - FIRST_GREEK, "%d at %d", named, width);
        sizes_with_names += named > 0;
        rig_close(rig);
    }
    ck_assert(sizes_with_names > 5 && sizes_with_names < 20);
}
END_TEST

// In one row, two needles' labels stand level.
START_TEST(racers_with_the_same_needles_have_the_same_rows)
{
    for (int width = 500; width <= 900; width += 20) {
        Rig *rig = rig_open(
            phrase("-n 4 -d 8 --size %dx360 --text-scale 1.3 --caption Race --hide controls "
                   "--split 2 --versus --split 4 --versus --split 7",
                   width)
                .text);
        int level = 0;
        const Shape *first = NULL;
        for (const Shape *shape = rig->drawing.shapes;
             shape < rig->drawing.shapes + rig->drawing.count; shape++) {
            const char *text = shape->kind == SHAPE_TEXT ? rig->drawing.texts + shape->text : "";
            first = strcmp(text, "A") == 0 ? shape : first;
            level += first && strcmp(text, "C") == 0 && shape->box.y == first->box.y;
        }
        ck_assert_msg(first && level % 3 == 0, "%d of 3 at %d", level, width);
        rig_close(rig);
    }
}
END_TEST

TCase *crowd_tests(void)
{
    TCase *tests = tcase_create("crowds");
    tcase_add_loop_test(tests, a_lone_disc_is_thick_and_numbered_and_the_bottom_row_is_modest, 0,
                        2);
    tcase_add_loop_test(tests, a_pressed_stack_swells_and_shrinks_smoothly, 0, 11);
    tcase_add_test(tests, a_stack_that_a_hand_takes_from_swells_smoothly);
    tcase_add_loop_test(tests, taking_over_by_hand_costs_a_crowd_none_of_its_numbers, 0, 2);
    tcase_add_test(tests, a_greek_needle_is_spelt_out_in_words);
    tcase_add_test(tests, all_greek_labels_keep_their_names_or_none_does);
    tcase_add_test(tests, racers_with_the_same_needles_have_the_same_rows);
    return tests;
}
