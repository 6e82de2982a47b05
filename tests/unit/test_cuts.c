// What happens between one scene and the next.
#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"

static const char *const NAMES[] = {"recursion", "legend", "variants", "needles"};

// Labels and numbers travel, and may pass each other.
static void expect_no_overprint(const Drawing *drawing)
{
    for (const Shape *a = drawing->shapes; a < drawing->shapes + drawing->count; a++)
        for (const Shape *b = drawing->shapes; a->kind == SHAPE_TEXT && !a->thing && b < a; b++)
            if (b->kind == SHAPE_TEXT && !b->thing && overlap_by(a->box, b->box, 0))
                ck_abort_msg("'%s' is printed over '%s'", drawing->texts + a->text,
                             drawing->texts + b->text);
}

// How much of a thing shows, and where.
typedef struct {
    double opacity;
    Point at;
} Sighting;

static Sighting sight(const Drawing *drawing, unsigned thing)
{
    Sighting seen = {0};
    double area = 0;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++) {
        if (shape->thing != thing)
            continue;
        seen.opacity = fmax(seen.opacity, (shape->colour >> 24) / 255.0);
        if (shape->box.w * shape->box.h > area)
            seen.at = rect_centre(shape->box);
        area = fmax(area, shape->box.w * shape->box.h);
    }
    return seen;
}

enum { WATCHED = 8, FRAMES = 60 };

static unsigned watched(int i)
{
    return (i % 2 ? THING_DISC : THING_NEEDLE) << 24 | (unsigned)(i / 2 * (1 + i % 2) + i % 2);
}

START_TEST(nothing_jumps_and_no_words_meet_at_any_cut)
{
    Rig *rig = rig_open(phrase("--show %s", NAMES[_i]).text);
    int glides = 0;
    for (int scene = 1; scene < rig->player->page.show.scene_count; scene++) {
        Sighting last[WATCHED];
        if (steering_is_close(rig->player)) // it pulls back before its end
            scene_seek_share(player_scene(rig->player), 1);
        rig_settle(rig, 0);
        for (int i = 0; i < WATCHED; i++)
            last[i] = sight(&rig->drawing, watched(i));
        rig_enter(rig, scene, 0, GO_PAUSED);
        for (int frame = 0; frame < FRAMES; frame++) {
            rig_settle(rig, frame ? CUT_SECONDS / (FRAMES - 2) : 0);
            expect_no_overprint(&rig->drawing);
            for (int i = 0; i < WATCHED; i++) {
                Sighting now = sight(&rig->drawing, watched(i));
                double step =
                    now.opacity > 0 && last[i].opacity > 0 ? point_distance(now.at, last[i].at) : 0;
                ck_assert_msg(step < 40 && fabs(now.opacity - last[i].opacity) < 0.1,
                              "scene %d, frame %d, thing %x", scene + 1, frame, watched(i));
                glides += step > 1;
                last[i] = now;
            }
        }
    }
    ck_assert_int_gt(glides, 100);
    rig_close(rig);
}
END_TEST

START_TEST(a_disc_that_is_taken_away_fades)
{
    Rig *rig = rig_open("-d 5 --paused");
    rig_click(rig, rig_widget(rig, "5 discs", -1));
    rig_settle(rig, 0);
    rig_settle(rig, 0.08);
    double opacity = sight(&rig->drawing, THING_DISC << 24 | 5).opacity;
    ck_assert(opacity > 0.2 && opacity < 0.8 && rig_text(rig, "4 discs"));
    rig_settle(rig, 0.3);
    ck_assert(rig_disc(rig, 5).w == 0);
    rig_close(rig);
}
END_TEST

// What shows of a needle above a disc's hole is drawn over the disc, but is no part of it.
START_TEST(a_disc_that_glides_to_another_needle_takes_none_of_its_own_along)
{
    Rig *rig = rig_open("--show recursion --scene 2");
    const Layout *layout = &rig->player->hotspots.layouts[0];
    for (int i = 0; i < 9; i++)
        rig_settle(rig, 1);
    ck_assert(rig_text(rig, "Solved"));
    rig_enter(rig, 2, 0, GO_PAUSED);
    rig_settle(rig, 0);
    rig_settle(rig, CUT_SECONDS * 0.4);
    Rect disc = rig_disc(rig, 1);
    ck_assert(disc.w > 0 && fabs(rect_centre(disc).x - layout_needle_x(layout, 2)) > 100);
    for (const Shape *shape = rig->drawing.shapes; shape < rig->drawing.shapes + rig->drawing.count;
         shape++)
        EXPECT(shape->thing >> 24 != THING_NEEDLE || shape->colour == 0 ||
               fabs(rect_centre(shape->box).x - rect_centre(disc).x) > 5);
    rig_close(rig);
}
END_TEST

TCase *cut_tests(void)
{
    TCase *tests = tcase_create("cuts");
    tcase_add_loop_test(tests, nothing_jumps_and_no_words_meet_at_any_cut, 0, LENGTH(NAMES));
    tcase_add_test(tests, a_disc_that_is_taken_away_fades);
    tcase_add_test(tests, a_disc_that_glides_to_another_needle_takes_none_of_its_own_along);
    return tests;
}
