// Materials and their light, read from painted pixels.
#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"

static Colour pixel_at(const Rig *rig, double x, double y)
{
    return canvas_row(&rig->painter.canvas, (int)y)[(int)x];
}

static Rig *painted(const char *flags)
{
    Rig *rig = rig_open(phrase("--paused --hide controls %s", flags).text);
    rig->painter.leaves_out_text = true;
    rig_paint(rig);
    return rig;
}

// Against every pixel behind its capitals.
static double least_contrast(const Rig *rig, const Shape *text)
{
    Rect capitals =
        rect_around(rect_centre(text->box), text->box.w - 2, text->size * CAPITAL_HEIGHT - 1);
    double least = 21;
    for (int y = (int)ceil(capitals.y); y < (int)rect_bottom(capitals); y++)
        for (int x = (int)ceil(capitals.x); x < (int)rect_right(capitals); x++)
            least = fmin(least, colour_contrast(text->colour, pixel_at(rig, x, y)));
    return least;
}

static void expect_legible_things(const Rig *rig, const char *flags)
{
    const Drawing *drawing = &rig->drawing;
    int count = 0;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++) {
        if (shape->kind != SHAPE_TEXT || !shape->thing)
            continue;
        double contrast = least_contrast(rig, shape);
        ck_assert_msg(contrast >= 4.5, "%s: '%s' has %.2f", flags, drawing->texts + shape->text,
                      contrast);
        count += shape->thing >> 24 == THING_DISC;
    }
    ck_assert_msg(count > 0, "%s has no numbers", flags);
}

START_TEST(numbers_and_labels_keep_their_contrast_in_any_light)
{
    static const char *const CASES[] = {"-d 3 --start 1.5",
                                        "-n 8 -d 11 -c 4 --start 12.5",
                                        "-n 4 -d 64 --start 300.5",
                                        "-n 65 -d 64 --start 60",
                                        "-n 4 -d 8 --explain --start 9.5",
                                        "-d 4 --variant bicolour --start 5",
                                        "-d 4 --variant magnetic --start 5.9",
                                        "-d 20 --colors 000,fff",
                                        "-n 7 -d 3 -c 2 --variant cyclic",
                                        "-d 6 --colors 777,f00,00f,0a0,d60,88f --background 0f0"};
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int i = 0; i < LENGTH(CASES); i++) {
            Phrase flags = phrase("%s --material %s --theme %s", CASES[i], MATERIALS[_i].name,
                                  THEMES[theme].name);
            Rig *rig = painted(flags.text);
            expect_legible_things(rig, flags.text);
            rig_close(rig);
        }
    }
}
END_TEST

START_TEST(numbers_keep_their_contrast_under_the_light_of_the_finish)
{
    Rig *rig = painted(phrase("-d 6 --start 100%% --material %s", MATERIALS[_i].name).text);
    rig->view.look.hidden[PART_LABELS] = true;
    for (int step = 1; step < 10; step++) {
        rig->view.panes[0].finish = step / 10.0;
        rig_paint(rig);
        expect_legible_things(rig, MATERIALS[_i].name);
    }
    rig_close(rig);
}
END_TEST

// Beside its number.
static Colour side_of(const Rig *rig, int disc)
{
    Rect side = rig_disc(rig, disc);
    return pixel_at(rig, rect_centre(side).x + 0.06 * side.w,
                    rect_centre(side).y + rig->player->hotspots.layouts[0].slope * side.w / 2);
}

static int colour_distance(Colour a, Colour b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = (int)fmax(most, abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

START_TEST(the_smallest_of_many_discs_differ_in_width_and_colour)
{
    Rig *rig = painted(phrase("-n 4 -d 64 --start 300 --material %s", MATERIALS[_i].name).text);
    for (int disc = 1; disc < 4; disc++) {
        ck_assert_double_gt(rig_disc(rig, disc + 1).w, 1.06 * rig_disc(rig, disc).w);
        ck_assert_int_gt(colour_distance(side_of(rig, disc), side_of(rig, disc + 1)), 20);
    }
    rig_close(rig);
}
END_TEST

START_TEST(red_and_blue_stay_so_and_differ_in_grey)
{
    Rig *rig = painted(
        phrase("-d 3 --variant bicolour --colors 0f0 --material %s", MATERIALS[_i].name).text);
    Colour colours[] = {side_of(rig, 3), side_of(rig, 3 + MAX_DISCS)};
    Colour red = colours[(colours[0] & 0xFF) > (colours[1] & 0xFF)];
    Colour blue = colours[red == colours[0]];
    ck_assert((red >> 16 & 0xFF) > 2 * (red & 0xFF) && (blue & 0xFF) > (blue >> 16 & 0xFF) + 50);
    ck_assert_double_gt(colour_contrast(red, blue), 2);
    rig_close(rig);
}
END_TEST

// Stripes that beat against the pixels would make some stretches redder than others.
START_TEST(a_pressed_stack_of_magnets_has_no_bands)
{
    static const char *const CASES[] = {"-d 64 --size 640x360", "-d 100", "-d 300", "-d 1000"};
    Rig *rig = painted(phrase("--variant magnetic --bare --material flat %s", CASES[_i]).text);
    const Layout *layout = &rig->player->hotspots.layouts[0];
    Rect low = rig_disc(rig, layout->discs * 19 / 20);
    Rect high = rig_disc(rig, layout->discs / 2);
    Colour first = pixel_at(rig, rect_centre(low).x, low.y + layout->rim);
    for (int y = (int)(high.y + layout->rim); y < low.y + layout->rim; y++)
        ck_assert_int_lt(colour_distance(first, pixel_at(rig, rect_centre(low).x, y)), 24);
    rig_close(rig);
}
END_TEST

START_TEST(a_background_of_ones_own_is_one_colour_all_round)
{
    Rig *rig = painted(
        phrase("-n 8 -d 11 -c 4 --bare --background 00b140 --material %s", MATERIALS[_i].name)
            .text);
    const Layout *layout = &rig->player->hotspots.layouts[0];
    for (int x = 0; x < rig->size.width; x++)
        EXPECT(pixel_at(rig, x, 0) == 0xFF00B140 &&
               pixel_at(rig, x, layout_bottom(layout) + 2) == 0xFF00B140);
    rig_close(rig);
}
END_TEST

START_TEST(a_flying_disc_casts_a_shadow_unless_that_is_hidden)
{
    Rig *rig = painted("-d 3 --start 0.4");
    Point beneath = {rect_centre(rig_disc(rig, 1)).x, rig->player->hotspots.layouts[0].row[0].base};
    double shaded = colour_luminance(pixel_at(rig, beneath.x, beneath.y));
    rig->view.look.hidden[PART_SHADOWS] = true;
    rig_paint(rig);
    ck_assert_double_lt(shaded, 0.7 * colour_luminance(pixel_at(rig, beneath.x, beneath.y)));
    rig_close(rig);
}
END_TEST

// With a speck of a solid between each two discs, the painter finds none that hides another.
START_TEST(what_is_left_unshaded_cannot_be_seen)
{
    static const char *const CASES[] = {"-d 7 --start 20", "-d 64 --material gold",
                                        "-n 8 -d 40 --start 50.2"};
    Rig *rig = painted(phrase("--size 800x450 %s", CASES[_i]).text);
    Drawing parted = {0};
    drawing_copy(&parted, &rig->drawing);
    parted.count = 0;
    for (size_t i = 0; i < rig->drawing.count; i++) {
        drawing_add_from(&parted, &rig->drawing, rig->drawing.shapes[i]);
        drawing_add(&parted, (Shape){SHAPE_SOLID, .colour = WHITE, .box = {-20, -20, 4, 4}});
    }
    Painter whole;
    Problem problem;
    ck_assert(painter_init(&whole, NULL, &problem));
    whole.leaves_out_text = true;
    painter_paint(&whole, &parted);
    ck_assert(have_same_pixels(&whole, &rig->painter));
    ck_assert_uint_lt(rig->painter.sprites.size, whole.sprites.size);
    painter_destroy(&whole);
    drawing_destroy(&parted);
    rig_close(rig);
}
END_TEST

START_TEST(sprites_keep_to_their_bound)
{
    Sprites sprites = {0};
    size_t made = 0;
    for (int i = 0; made < 2 * (size_t)SPRITE_BYTES; i++) {
        sprites_begin_frame(&sprites, &(Canvas){NULL, 640, 360});
        Workpiece piece = {.upper = BLACK + (Colour)i, BLACK, 250, 0, 0, 1000};
        size_t size = sprites_find(&sprites, &piece)->size;
        EXPECT(size > 4 * TILE_WIDTH * TILE_HEIGHT && sprites.size <= SPRITE_BYTES + size);
        made += size;
    }
    ck_assert_uint_gt(sprites.size, SPRITE_BYTES / 2);
    sprites_destroy(&sprites);
}
END_TEST

START_TEST(a_scattered_goals_tags_touch_no_disc)
{
    static const char *const CASES[] = {"--variant bicolour -d 4",
                                        "--variant bicolour -d 4 --size 640x360",
                                        "--from ABCA --to CCAB"};
    Rig *rig = painted(CASES[_i]);
    const Drawing *drawing = &rig->drawing;
    int tags = 0;
    for (const Shape *tag = drawing->shapes; tag < drawing->shapes + drawing->count; tag++) {
        if (tag->kind != SHAPE_CRISP || tag->colour != THEMES[THEME_DARK].panel)
            continue;
        tags++;
        for (const Shape *disc = drawing->shapes; disc < tag; disc++)
            EXPECT(disc->solid.hole == 0 ||
                   !rect_overlaps(disc->box, rect_inset(tag->box, -1, -1)));
    }
    ck_assert_int_ge(tags, 4);
    rig_close(rig);
}
END_TEST

START_TEST(a_few_needles_keep_one_row_in_a_wide_picture)
{
    static const struct {
        const char *flags;
        int rows;
    } CASES[] = {{"-n 4 -d 8 --explain", 1},
                 {"-n 5 -d 5 --explain --code", 1},
                 {"-n 4 -d 8 --explain -c 2", 2},
                 {"-n 5 -d 5 --size 540x960", 2}};
    Rig *rig = rig_open(CASES[_i].flags);
    ck_assert_int_eq(fmin(2, rig->player->hotspots.layouts[0].rows), CASES[_i].rows);
    rig_close(rig);
}
END_TEST

TCase *light_tests(void)
{
    TCase *tests = tcase_create("light");
    tcase_add_loop_test(tests, numbers_and_labels_keep_their_contrast_in_any_light, 0,
                        MATERIAL_COUNT);
    tcase_add_loop_test(tests, numbers_keep_their_contrast_under_the_light_of_the_finish, 0,
                        MATERIAL_COUNT);
    tcase_add_loop_test(tests, the_smallest_of_many_discs_differ_in_width_and_colour, 0,
                        MATERIAL_COUNT);
    tcase_add_loop_test(tests, red_and_blue_stay_so_and_differ_in_grey, 0, MATERIAL_COUNT);
    tcase_add_loop_test(tests, a_pressed_stack_of_magnets_has_no_bands, 0, 4);
    tcase_add_loop_test(tests, a_background_of_ones_own_is_one_colour_all_round, 0, MATERIAL_COUNT);
    tcase_add_test(tests, a_flying_disc_casts_a_shadow_unless_that_is_hidden);
    tcase_add_loop_test(tests, what_is_left_unshaded_cannot_be_seen, 0, 3);
    tcase_add_test(tests, sprites_keep_to_their_bound);
    tcase_add_loop_test(tests, a_scattered_goals_tags_touch_no_disc, 0, 3);
    tcase_add_loop_test(tests, a_few_needles_keep_one_row_in_a_wide_picture, 0, 4);
    return tests;
}
