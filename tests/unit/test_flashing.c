// WCAG 2.3.1: no more than a quarter of any field of view may flash more than three times in a
// second. A flash is a pair of opposing changes, each of a tenth in relative luminance, whose
// darker side is below 0.8. The field is 341x256 on a screen that is 1024 wide.
#include "rig.h"
#include "support.h"

#include "base/memory.h"

enum { SHRINK = 3, ACROSS = 160, DOWN = 90, FIELD_ACROSS = 53, FIELD_DOWN = 40, RATE = 60 };

// A patch of the picture, and the frames of the last second in which it changed direction.
typedef struct {
    float extreme;
    int heading;
    uint64_t turns;
} Patch;

typedef struct {
    float linear[256];
    Patch patches[DOWN][ACROSS];
} Eye;

static float luminance(const Eye *eye, const Canvas *canvas, int across, int down)
{
    unsigned red_blue = 0;
    unsigned green = 0;
    for (int i = 0; i < SHRINK * SHRINK; i++) {
        uint32_t pixel =
            canvas_row(canvas, down * SHRINK + i / SHRINK)[across * SHRINK + i % SHRINK];
        red_blue += pixel & 0xFF00FF;
        green += pixel >> 8 & 0xFF;
    }
    return 0.2126F * eye->linear[(red_blue >> 16) / (SHRINK * SHRINK)] +
           0.7152F * eye->linear[green / (SHRINK * SHRINK)] +
           0.0722F * eye->linear[(red_blue & 0xFFFF) / (SHRINK * SHRINK)];
}

static bool watch(Patch *patch, float light, bool is_first)
{
    int heading = light > patch->extreme ? 1 : -1;
    bool turns = !is_first && heading != patch->heading && fabsf(light - patch->extreme) >= 0.1F &&
                 fminf(light, patch->extreme) < 0.8F;
    if (turns)
        patch->heading = heading;
    if (is_first || heading == patch->heading)
        patch->extreme = light;
    patch->turns = (patch->turns << 1 | turns) & ((UINT64_C(1) << RATE) - 1);
    return __builtin_popcountll(patch->turns) > 6;
}

// The most patches that flash in any field.
static int look_at(Eye *eye, const Canvas *canvas, bool is_first)
{
    int columns[ACROSS] = {0}; // of the field's height
    bool flashes[DOWN][ACROSS];
    int most = 0;
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0, sum = 0; x < ACROSS; x++) {
            flashes[y][x] = watch(&eye->patches[y][x], luminance(eye, canvas, x, y), is_first);
            columns[x] += flashes[y][x] - (y >= FIELD_DOWN && flashes[y - FIELD_DOWN][x]);
            sum += columns[x] - (x >= FIELD_ACROSS ? columns[x - FIELD_ACROSS] : 0);
            most = sum > most ? sum : most;
        }
    }
    return most;
}

static int percent_flashing(const char *flags, double seconds)
{
    Eye *eye = memory_new(1, sizeof *eye);
    for (int i = 0; i < 256; i++)
        eye->linear[i] = i < 11 ? i / 3294.6F : powf((i + 14.025F) / 269.025F, 2.4F);
    Rig *rig = rig_open(phrase("--hide controls %s", flags).text);
    rig->size = (PictureSize){SHRINK * ACROSS, SHRINK * DOWN, SHRINK * ACROSS / 1280.0};
    int most = 0;
    for (int frame = 0; frame < seconds * RATE; frame++) {
        rig_settle(rig, 1.0 / RATE);
        painter_paint(&rig->painter, &rig->drawing);
        int count = look_at(eye, &rig->painter.canvas, frame == 0);
        most = count > most ? count : most;
    }
    rig_close(rig);
    free(eye);
    return 100 * most / (FIELD_ACROSS * FIELD_DOWN);
}

static const double SPEEDS[] = {1, 3, 3.5, 4, 5, 7, 9, 12, 18, 30, 60, 150, 1e3, 1e5, 1e9, 1e18};

// The fewest discs that last the two seconds, since those are the largest.
static int discs_for(double speed, int needles)
{
    double doublings = log2(2 * speed + 1);
    return (int)fmax(5,
                     ceil(needles == 3 ? doublings : fmin(1000, pow(doublings, 1.85) / 2.2 + 2)));
}

START_TEST(no_speed_makes_a_quarter_of_the_field_flash)
{
    int needles = 3 + _i % 2;
    const char *theme = _i / 2 ? "light" : "dark";
    for (int i = 0; i < LENGTH(SPEEDS); i++) {
        Phrase flags = phrase("-n %d -d %d --theme %s --speed %g", needles,
                              discs_for(SPEEDS[i], needles), theme, SPEEDS[i]);
        int percent = percent_flashing(flags.text, 2);
        ck_assert_msg(percent < 25, "%s: %d%%", flags.text, percent);
    }
}
END_TEST

// Few discs are the largest, and a bare stage is larger still.
START_TEST(no_variant_or_theme_makes_a_quarter_flash)
{
    Random random = {23 + (uint64_t)_i};
    for (int step = 0; step < 12; step++) {
        double speed = 1.4 * pow(1.2, step);
        int needles = step % 4 == 3 ? random_between(&random, 4, 6) : 3;
        Puzzle puzzle = puzzle_standard(&VARIANTS[_i], needles, speed < 6 ? 4 : 6);
        while (search_bits(&puzzle) > 22)
            puzzle = puzzle_resized(&puzzle, puzzle_discs(&puzzle) - 1);
        Phrase flags =
            phrase("--bare --variant %s -n %d -d %d --theme %s --material %s --speed %.2f%s",
                   VARIANTS[_i].name, needles, puzzle_discs(&puzzle),
                   THEMES[random_between(&random, 0, THEME_COUNT - 1)].name,
                   MATERIALS[random_between(&random, 0, MATERIAL_COUNT - 1)].name, speed,
                   step % 3 ? "" : " --fast");
        int percent = percent_flashing(flags.text, 2);
        ck_assert_msg(percent < 25, "%s: %d%%", flags.text, percent);
    }
}
END_TEST

// Two discs pass a needle in one move, so these flash at speeds that are safe for other rules.
START_TEST(swaps_are_calmed_sooner)
{
    static const char *const CASES[] = {"--theme light --speed 2",
                                        "--bare --theme paper --speed 1.9",
                                        "--bare --theme contrast --speed 1.7"};
    for (int i = 0; i < LENGTH(CASES); i++)
        ck_assert_int_lt(percent_flashing(phrase("-d 4 --variant swapping %s", CASES[i]).text, 7),
                         25);
}
END_TEST

// A magnet's bands, a highlight on white, a skyway that is busier than any needle, and a faint
// magnet's layers.
START_TEST(a_disc_that_passes_is_one_flash_wherever_it_flies)
{
    static const char *const CASES[] = {
        "--variant magnetic -n 4 -d 3 --speed 1.01",
        "--variant double -d 2 --theme paper --speed 1.32",
        "--variant magnetic -n 5 -d 3 --theme paper --speed 3.21 --bare",
        "--variant magnetic -d 3 --theme contrast --speed 3.32"};
    ck_assert_int_lt(percent_flashing(CASES[_i], 6), 12);
}
END_TEST

// Each of these flashes over a quarter unless its seams and its highlights are softened, or its
// stacks are kept from swelling.
START_TEST(the_stripes_of_a_block_and_the_gleams_of_gold_are_calm)
{
    static const char *const CASES[] = {
        "-d 12 --variant linear --speed 0.65 --theme paper --material gold --depth 1",
        "-d 12 --speed 0.57 --material wood --depth 1", "-n 4 -d 64 --speed 2.53 --depth 2",
        "-d 8 --speed 1.09 --depth 1", "-d 2 --speed 1.3 --bare --theme paper --material gold"};
    ck_assert_int_lt(percent_flashing(CASES[_i], 4), 22);
}
END_TEST

// Without the lens's blur these flash over half of the field.
START_TEST(the_stripes_that_a_camera_passes_are_calm)
{
    static const char *const CASES[] = {
        "-d 64 --camera 1 --material gold", "-d 30 --camera 1 --material wood",
        "-n 65 -d 64 --speed 7 --theme paper --camera follow",
        "-n 8 -d 30 --speed 7 --theme paper --material lacquer --depth 1 --camera follow"};
    ck_assert_int_lt(percent_flashing(phrase("--hold 2.5 %s", CASES[_i]).text, 4), 22);
}
END_TEST

START_TEST(the_legend_is_calm_and_the_measure_does_see_flashes)
{
    ck_assert_int_lt(percent_flashing("-d 64 --duration 10", 10), 5);
    ck_assert_int_gt(percent_flashing("-d 5 --speed 7 --hide blur", 2), 25);
}
END_TEST

START_TEST(words_and_panels_do_not_flash_at_all)
{
    ck_assert_int_eq(
        percent_flashing("-d 30 --speed 12345 --explain --graph --clock --hide stage", 2), 0);
    ck_assert_int_eq(
        percent_flashing("-d 20 --speed 777 --versus --variant linear --hide stage", 2), 0);
}
END_TEST

TCase *flashing_tests(void)
{
    TCase *tests = tcase_create("flashing");
    tcase_add_loop_test(tests, no_speed_makes_a_quarter_of_the_field_flash, 0, 4);
    tcase_add_loop_test(tests, no_variant_or_theme_makes_a_quarter_flash, 0, VARIANT_COUNT);
    tcase_add_test(tests, swaps_are_calmed_sooner);
    tcase_add_loop_test(tests, a_disc_that_passes_is_one_flash_wherever_it_flies, 0, 4);
    tcase_add_loop_test(tests, the_stripes_of_a_block_and_the_gleams_of_gold_are_calm, 0, 5);
    tcase_add_loop_test(tests, the_stripes_that_a_camera_passes_are_calm, 0, 4);
    tcase_add_test(tests, the_legend_is_calm_and_the_measure_does_see_flashes);
    tcase_add_test(tests, words_and_panels_do_not_flash_at_all);
    return tests;
}
