// Sizes and contrasts, read from the drawings, and what a phone must still say.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "base/number.h"
#include "render/soft.h"

#include <ctype.h>

// What the filled shapes before a text leave at its middle.
static Colour ground_of(const Drawing *drawing, const Shape *text)
{
    Colour ground = drawing->background;
    Point out = {2 * rect_centre(text->box).x / drawing->width - 1,
                 2 * rect_centre(text->box).y / drawing->height - 1};
    if (drawing->lamp)
        ground = colour_mix(
            ground, drawing->lamp,
            soft_strength((float)((out.x * out.x + out.y * out.y) / (LAMP_REACH * LAMP_REACH)), 0));
    for (const Shape *shape = drawing->shapes; shape < text; shape++)
        if (shape->kind <= SHAPE_SOLID && shape->box.h >= 0.9 * text->size &&
            shape->box.w >= text->box.w && rect_contains(shape->box, rect_centre(text->box)))
            ground = colour_mix(ground, shape->colour | BLACK, (shape->colour >> 24) / 255.0);
    return ground;
}

static bool is_in_a_panel(const Rig *rig, const Shape *text)
{
    for (const Shape *shape = rig->drawing.shapes; shape < text; shape++)
        if (shape->colour == rig->view.look.theme->panel && shape->box.h > 100 && !shape->thing &&
            rect_contains(shape->box, rect_centre(text->box)))
            return true;
    return false;
}

// Returns how many texts stand in panels.
static int expect_legible(const Rig *rig, const char *flags)
{
    const Drawing *drawing = &rig->drawing;
    int in_panels = 0;
    ck_assert_msg(!*drawing->missing_panel.text, "%s: %s", flags, drawing->missing_panel.text);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++) {
        if (shape->kind != SHAPE_TEXT || shape->thing) // those on lit things are in test_light.c
            continue;
        const char *text = drawing->texts + shape->text;
        Colour ground = ground_of(drawing, shape);
        double contrast = colour_contrast(
            colour_mix(ground, shape->colour | BLACK, (shape->colour >> 24) / 255.0), ground);
        ck_assert_msg(contrast >= 4.5, "%s: '%s' has a contrast of %.2f", flags, text, contrast);
        in_panels += is_in_a_panel(rig, shape);
        bool may_be_power = strstr(flags, "--growth") && phrase_characters(text) == 1;
        ck_assert_msg(shape->size >= (may_be_power ? 12 : 16) || !is_in_a_panel(rig, shape),
                      "%s: '%s' is %g px", flags, text, shape->size);
    }
    return in_panels;
}

static const char *const PUZZLES[] = {"-d 5 --graph",
                                      "-d 64 --graph",
                                      "-d 3 --graph --hide stage",
                                      "-n 4 -d 9",
                                      "-n 65 -d 64",
                                      "-d 4 --variant cyclic --graph",
                                      "-d 4 --variant swapping",
                                      "-d 4 --variant linear",
                                      "-n 4 -d 4 --variant star",
                                      "-d 5 --depth 2",
                                      "--from ABCAB --to C",
                                      "-d 6 --algorithm olive",
                                      "-d 6 --algorithm idle-peg",
                                      "-d 6 --algorithm iterative",
                                      "-d 40 --algorithm binary"};

START_TEST(every_panel_is_legible_alone_and_in_any_company)
{
    static const char *const PANELS[] = {"--explain", "--growth", "--code", "--tree"};
    for (int puzzle = 0; puzzle < LENGTH(PUZZLES); puzzle++) {
        for (int set = 1; set < (strstr(PUZZLES[puzzle], "algorithm") ? 8 : 16); set++) {
            Phrase flags = phrase("%s --paused --start 2.5 --theme %s%s", PUZZLES[puzzle],
                                  THEMES[_i].name, set % 2 == _i % 2 ? " --hide controls" : "");
            for (int panel = 0; panel < LENGTH(PANELS); panel++)
                phrase_add(&flags, " %s", set >> panel & 1 ? PANELS[panel] : "");
            Rig *rig = rig_open(flags.text);
            ck_assert_msg(expect_legible(rig, flags.text) >= 3, "%s", flags.text);
            rig_close(rig);
        }
    }
}
END_TEST

// Long recipes, short programs and long words have each made lettering shrink.
START_TEST(each_variant_is_legible_in_each_language)
{
    static const char *const OTHERS[] = {"-n 65 -d 64", "--algorithm olive", "--algorithm binary"};
    for (int i = 0; i < VARIANT_COUNT + LENGTH(OTHERS); i++) {
        Phrase puzzle = i < VARIANT_COUNT ? phrase("-d 4 --variant %s", VARIANTS[i].name)
                                          : phrase("%s", OTHERS[i - VARIANT_COUNT]);
        bool is_searched = i < VARIANT_COUNT && VARIANTS[i].start;
        for (int turn = 0; turn < 4; turn++) {
            Phrase flags = phrase("%s --paused --lang %s --start %s --explain %s", puzzle.text,
                                  LANGUAGES[_i].code, turn % 2 ? "2.5" : "0",
                                  turn / 2 && !is_searched ? "--code" : "");
            Rig *rig = rig_open(flags.text);
            ck_assert_msg(expect_legible(rig, flags.text) >= 3, "%s", flags.text);
            rig_close(rig);
        }
    }
}
END_TEST

START_TEST(games_races_and_lessons_are_legible)
{
    static const char *const CASES[] = {
        "-d 4 --play --explain --graph",
        "-n 8 -d 11 -c 4",
        "-n 7 -d 3 -c 2 --variant cyclic",
        "-d 3 --start 100%",
        "-d 4 --explain --growth --versus -n 4 --versus --variant linear --versus --variant cyclic",
        "-d 4 --code --versus -n 4",
        "-d 20 --clock --caption Words",
        "-d 8 --colors 777,f00,00f,0a0",
        "--show recursion"};
    for (int i = 0; i < LENGTH(CASES); i++) {
        Phrase flags = phrase("--theme %s %s", THEMES[_i].name, CASES[i]);
        Rig *rig = rig_open(flags.text);
        expect_legible(rig, flags.text);
        rig_close(rig);
    }
}
END_TEST

// All the frame's texts in a row, with only their letters and digits.
static bool says(const Rig *rig, const char *wanted)
{
    char all[2][8192];
    const char *from[] = {rig->drawing.texts, wanted};
    const size_t sizes[] = {rig->drawing.texts_used, strlen(wanted)};
    for (int i = 0; i < 2; i++) {
        size_t length = 0;
        for (size_t at = 0; at < sizes[i] && length + 1 < sizeof all[i]; at++)
            if (isalnum((unsigned char)from[i][at]))
                all[i][length++] = (char)tolower(from[i][at]);
        all[i][length] = '\0';
    }
    return strstr(all[0], all[1]) != NULL;
}

START_TEST(a_phone_states_the_rule)
{
    for (const Variant *variant = CLASSIC + 1; variant < VARIANTS + VARIANT_COUNT; variant++) {
        Rig *rig = rig_open(phrase("--play -d 4 --size 390x700 --variant %s", variant->name).text);
        ck_assert_msg(says(rig, variant->rule), "%s", variant->name);
        rig_close(rig);
    }
}
END_TEST

START_TEST(a_small_race_keeps_its_names_and_its_counts)
{
    static const char *const SIZES[] = {"390x700", "700x390", "640x360", "568x320"};
    static const char *const EXTRAS[] = {"", "--caption Race --hide controls",
                                         "--text-scale 1.3 --caption Race"};
    for (int i = 0; i < LENGTH(SIZES) * LENGTH(EXTRAS); i++) {
        Phrase flags = phrase(
            "-n 4 -d 8 --paused --size %s %s --split 2 --versus --split 4 --versus --split 7 %s",
            SIZES[i / LENGTH(EXTRAS)], EXTRAS[i % LENGTH(EXTRAS)], _i ? "--versus --split 5" : "");
        Rig *rig = rig_open(flags.text);
        ck_assert_msg(says(rig, "Park 2 first 0 of 69") && says(rig, "Park 7 first 0 of 51"), "%s",
                      flags.text);
        rig_close(rig);
    }
}
END_TEST

START_TEST(racers_name_their_ends_only_if_some_are_unusual)
{
    Rig *rig = rig_open("-d 4 --paused --versus --from B");
    ck_assert(rig_text(rig, "A to C") && rig_text(rig, "B to C"));
    rig_close(rig);
    rig = rig_open("-d 4 --paused --versus -n 4");
    ck_assert(rig_text(rig, "3 needles") && !rig_shows(rig, "A to"));
    rig_close(rig);
}
END_TEST

START_TEST(the_goals_star_does_not_push_its_key_into_an_arrow)
{
    Rig *rig = rig_open("--play -d 1 --variant cyclic --size 390x700");
    ck_assert(rig_text(rig, "C ★"));
    double a = rect_centre(rig_text(rig, "A")->box).x;
    double b = rect_centre(rig_text(rig, "B")->box).x;
    ck_assert_double_eq_tol(rig_text(rig, "3")->box.x - rig_text(rig, "2")->box.x, b - a, 2);
    rig_close(rig);
}
END_TEST

START_TEST(the_counter_has_every_digit)
{
    static const int DISCS[] = {20, 40, 64, 70, 200, 1000};
    mpz_t move;
    mpz_init(move);
    for (int i = 0; i < LENGTH(DISCS); i++) {
        Rig *rig = rig_open(
            phrase("-d %d --paused --size %s", DISCS[i], _i ? "390x700" : "1280x720").text);
        mpz_ui_pow_ui(move, 2, (unsigned long)DISCS[i] - 1);
        mpz_add_ui(move, move, 1);
        pane_seek_move(player_scene(rig->player)->panes[0], player_playhead(rig->player), move);
        rig_settle(rig, 0);
        ck_assert_msg(says(rig, phrase("Move %s", number_digits(move).text).text), "%d discs",
                      DISCS[i]);
        rig_close(rig);
    }
    mpz_clear(move);
}
END_TEST

TCase *legibility_tests(void)
{
    TCase *tests = tcase_create("legibility");
    tcase_add_loop_test(tests, every_panel_is_legible_alone_and_in_any_company, 0, THEME_COUNT);
    tcase_add_loop_test(tests, each_variant_is_legible_in_each_language, 0, LANGUAGE_COUNT);
    tcase_add_loop_test(tests, games_races_and_lessons_are_legible, 0, THEME_COUNT);
    tcase_add_test(tests, a_phone_states_the_rule);
    tcase_add_loop_test(tests, a_small_race_keeps_its_names_and_its_counts, 0, 2);
    tcase_add_test(tests, racers_name_their_ends_only_if_some_are_unusual);
    tcase_add_test(tests, the_goals_star_does_not_push_its_key_into_an_arrow);
    tcase_add_loop_test(tests, the_counter_has_every_digit, 0, 2);
    return tests;
}
