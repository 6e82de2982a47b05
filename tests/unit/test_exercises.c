// The counter, splits in the window, and challenges.
#include "flags/saved_game.h"
#include "front/sharing.h"
#include "monkey.h"

// The large numerals that are wholly there, in reading order, and the colour behind the last.
static Phrase counter_of(const Rig *rig, Colour *behind_last)
{
    Phrase digits = {""};
    for (const Shape *shape = rig->drawing.shapes + rig->drawing.count - 1;
         shape > rig->drawing.shapes; shape--) {
        const char *text = rig->drawing.texts + shape->text;
        if (shape->kind != SHAPE_TEXT || shape->face != FACE_BOLD || text[1] ||
            shape->colour >> 24 < 0xFF)
            continue;
        EXPECT(shape->size >= 20);
        phrase_add(&digits, "%s", text);
        *behind_last = shape[-1].colour;
    }
    return digits;
}

START_TEST(the_counter_is_the_moves_number_and_rolls_as_the_disc_lifts)
{
    static const char *const CASES[][2] = {
        {"-d 4 --start 7", "0111"},
        {"-d 4 --start 7.125", ""},
        {"-d 4 --start 7.25", "1000"},
        {"-d 4 --start 5.125", "01"},
        {"-d 3 --variant linear --start 17.5", "200"},
        {"-d 3 --variant linear --start 26", "222"},
        {"-d 64 --start 9223372036854775813",
         "1000000000000000000000000000000000000000000000000000000000000101"}};
    Rig *rig =
        rig_open(phrase("--digits --paused --hide labels,numbers,controls %s", CASES[_i][0]).text);
    Colour colour = 0;
    Phrase digits = counter_of(rig, &colour);
    ck_assert_str_eq(digits.text, CASES[_i][1]);
    ck_assert(strchr(CASES[_i][0], '.') ||
              colour == theme_ramp(THEMES, 0, rig->view.panes[0].puzzle->start.discs));
    rig_close(rig);
}
END_TEST

START_TEST(at_speed_only_the_slow_digits_can_be_read)
{
    Rig *rig = rig_open("--digits -d 64 --speed 2^40 --hide labels,numbers,controls");
    Colour unused = 0;
    rig_settle(rig, 5.1);
    Phrase digits = counter_of(rig, &unused);
    ck_assert_str_eq(digits.text, "0000000000000000000001010");
    rig_close(rig);
}
END_TEST

START_TEST(the_window_changes_the_split_and_finds_ternary)
{
    Rig *rig = rig_open("-n 4 -d 8 --paused");
    rig_type(rig, "<<");
    rig_expect_title(rig, "move 0 of 69");
    ck_assert(rig_shows(rig, "Park 2 first") && !rig_shows(rig, "optimal"));
    rig_type(rig, "<<");
    ck_assert(rig_shows(rig, "At least one disc") != NULL);
    rig_type(rig, "ph");
    rig_settle(rig, 0);
    ck_assert(rig_shows(rig, "33 moves to go") != NULL);
    rig_close(rig);
    rig = rig_open("--variant linear --paused");
    rig_type(rig, "al");
    ck_assert(rig_shows(rig, "static void ternary") != NULL);
    rig_type(rig, "a");
    ck_assert(rig_shows(rig, "static void tower") != NULL);
    rig_close(rig);
}
END_TEST

static void expect_no_help(const Rig *rig)
{
    const Game *game = player_game(rig->player);
    EXPECT(game && game->is_challenge && puzzle_discs(&game->puzzle) == 5 &&
           game->puzzle.needles == 3);
    EXPECT(rig->view.panes[0].hand->hint.kind == MOVE_NONE && !rig->view.panes[0].plan &&
           !rig->player->wishes.video);
    EXPECT(!rig_shows(rig, "shortest") && !rig_shows(rig, "to go") &&
           !strstr(player_title(rig->player).text, " of "));
}

START_TEST(no_key_and_no_button_helps_in_a_challenge)
{
    Rig *rig = rig_open("--challenge -d 5");
    Random random = {(uint64_t)_i << 32};
    for (int i = 0; i < 1500; i++) {
        int key = random_between(&random, '!', KEY_REDO);
        if (i % 3 == 0 && key != 'q' && key != KEY_ESCAPE)
            rig_key(rig, key);
        const Hotspots *hotspots = &rig->player->hotspots;
        Hotspot spot =
            hotspots->spots[random_between(&random, 0, (int)fmax(0, hotspots->count - 1))];
        rig_click(rig, rect_centre(spot.area));
        rig->player->has_quit = false;
        rig->player->choices.language = player_scene(rig->player)->script.look.language = NULL;
        rig->player->wishes.other_language = false;
        rig_settle(rig, 0.2);
        expect_no_help(rig);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_challenge_survives_in_a_link_and_a_saved_game_and_ends_with_the_count)
{
    Rig *rig = rig_open("--challenge -d 2");
    rig_type(rig, "1332");
    char *link = sharing_link(&rig->loader, rig->player);
    char *saved = saved_game_write(player_game(rig->player));
    rig_open_file(rig, "A B\nA C\nB C\n");
    ck_assert(rig_shows(rig, "only its own") && player_activity(rig->player) == CHALLENGED);
    rig_close(rig);
    rig = _i ? rig_open("--paused") : rig_open_link(link);
    if (_i)
        rig_open_file(rig, saved);
    rig_type(rig, "hp+");
    rig_expect_title(rig, "by hand, move 2");
    rig_type(rig, "1323");
    rig_settle(rig, 1);
    ck_assert(rig_text(rig, "Solved in 4 moves (shortest: 3)") != NULL);
    rig_choose(rig, "Save to hand in");
    ck_assert(player_take_wishes(rig->player).saved_game);
    rig_close(rig);
    free(link);
    free(saved);
}
END_TEST

// Its own first line must not choose an easier puzzle.
START_TEST(a_hand_in_is_judged_against_the_puzzle_that_its_teacher_has_chosen)
{
    static const char *const CASES[][2] = {{"", "Solved in 1 move"},
                                           {"--from CA", "Solved in 1 move"},
                                           {"-d 4", "It solves another puzzle"},
                                           {"-d 2", "It solves another puzzle"},
                                           {"-d 2 --variant bicolour", "It solves another puzzle"}};
    Rig *rig = rig_open(phrase("--paused %s", CASES[_i][0]).text);
    rig_open_file(rig,
                  "# hanoi --needles 3 --discs 2 --variant classic --from CA --to CC --challenge\n"
                  "1:Moving disc from A to C\n");
    ck_assert(rig_shows(rig, CASES[_i][1]));
    rig_close(rig);
}
END_TEST

TCase *exercise_tests(void)
{
    TCase *tests = tcase_create("exercises");
    tcase_add_loop_test(tests, the_counter_is_the_moves_number_and_rolls_as_the_disc_lifts, 0, 7);
    tcase_add_test(tests, at_speed_only_the_slow_digits_can_be_read);
    tcase_add_test(tests, the_window_changes_the_split_and_finds_ternary);
    tcase_add_loop_test(tests, no_key_and_no_button_helps_in_a_challenge, 0, 2);
    tcase_add_loop_test(
        tests, a_challenge_survives_in_a_link_and_a_saved_game_and_ends_with_the_count, 0, 2);
    tcase_add_loop_test(tests, a_hand_in_is_judged_against_the_puzzle_that_its_teacher_has_chosen,
                        0, 5);
    return tests;
}
