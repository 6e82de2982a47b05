#include "oracle.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "puzzle/notation.h"

static void press(Rig *rig, int key, double seconds)
{
    rig_key(rig, key);
    rig_settle(rig, seconds);
}

START_TEST(keys_move_the_playhead)
{
    static const struct {
        int key;
        double seconds;
        const char *title;
    } STEPS[] = {
        {KEY_RIGHT, 5, "move 1 of 63"},     {KEY_RIGHT, 0.1, "move 2 of 63"},
        {KEY_RIGHT, 5, "move 3 of 63"},     {KEY_LEFT, 5, "move 2 of 63"},
        {KEY_PAGE_DOWN, 5, "move 8 of 63"}, {' ', 2, "move 10 of 63"},
        {KEY_UP, 2, "move 14 of 63"},       {'r', 1, "move 12 of 63"},
        {KEY_DOWN, 1, "move 11 of 63"},     {KEY_HOME, 5, "move 0 of 63"},
        {' ', 3, "move 3 of 63"},           {KEY_END, 5, "move 63 of 63"},
        {' ', 2, "move 2 of 63"},           {'a', 1, "move 3 of 63"},
        {'t', 1, "move 4 of 63"},           {'+', 0, "move 0 of 127"},
        {' ', 5, "move 0 of 127"},          {KEY_PAGE_UP, 5, "move 0 of 127"},
    };
    Rig *rig = rig_open("--paused");
    for (int i = 0; i < LENGTH(STEPS); i++) {
        press(rig, STEPS[i].key, STEPS[i].seconds);
        rig_expect_title(rig, STEPS[i].title);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_typed_move_is_gone_to_or_refused)
{
    Rig *rig = rig_open("-d 64");
    ck_assert(rig_shows(rig, "585 billion years left"));
    rig_type(rig, "g2^63\r");
    rig_expect_title(rig, "move 9223372036854775808 of 18446744073709551615");
    rig_type(rig, "g1e30\r");
    ck_assert(rig_shows(rig, "past the end"));
    rig_type(rig, "g5\x1B");
    ck_assert(!rig->player->has_quit);
    rig_expect_title(rig, "move 9223372036854775808 of 18446744073709551615");
    rig_close(rig);
}
END_TEST

START_TEST(an_impossible_change_says_so_and_changes_nothing)
{
    static const char *const CASES[][3] = {
        {"-d 3", "[", "3 to 76 needles"}, {"-n 8 -d 11", "v", "at most 10 discs"},
        {"-n 4", "a", "3 needles"},       {"-n 6", "s", "five needles"},
        {"-d 1", "-", "1 to 1000 discs"}, {"-n 4 --to C", "[", "needs needle C"},
    };
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = rig_open(phrase("--paused --start 1 %s", CASES[i][0]).text);
        Phrase before = player_title(rig->player);
        rig_type(rig, CASES[i][1]);
        ck_assert_msg(rig_shows(rig, CASES[i][2]), "%s", CASES[i][2]);
        rig_expect_title(rig, before.text + strlen("hanoi: "));
        rig_close(rig);
    }
}
END_TEST

START_TEST(escape_cancels_a_search_and_keeps_the_old_puzzle)
{
    Rig *rig = rig_open("-n 4 -d 14 --paused --start 5");
    rig_key(rig, 'v');
    rig_frame(rig, 0);
    ck_assert(rig_shows(rig, "Searching"));
    press(rig, KEY_ESCAPE, 0);
    rig_expect_title(rig, "move 5 of 113");
    ck_assert(!rig->player->has_quit);
    rig_close(rig);
}
END_TEST

START_TEST(a_clip_fits_its_duration_and_loops)
{
    Rig *rig = rig_open("--start 10 --stop 50 --duration 4 --loop");
    rig_settle(rig, 1);
    rig_expect_title(rig, "move 20 of 63");
    rig_settle(rig, 9);
    rig_expect_title(rig, "move 50 of 63");
    rig_settle(rig, 1);
    rig_expect_title(rig, "move 10 of 63");
    rig_close(rig);
}
END_TEST

START_TEST(clicking_a_task_seeks_to_its_start)
{
    Rig *rig = rig_open("-d 5 --explain --paused --start 27");
    rig_click(rig, rect_centre(rig_hotspot(rig, TARGET_TASK, 1)));
    rig_settle(rig, 0);
    rig_expect_title(rig, "move 16 of 31");
    rig_close(rig);
}
END_TEST

static void click_move(Rig *rig, int from, int to)
{
    rig_click(rig, rect_centre(layout_needle(&rig->player->hotspots.layouts[0], from)));
    rig_click(rig, rect_centre(layout_needle(&rig->player->hotspots.layouts[0], to)));
    rig_settle(rig, 1);
}

// Tries random moves, of which the illegal ones must change nothing.
static void wander(Rig *rig, Random *random, int tries)
{
    const Game *game = rig->player->play.hand.game;
    for (; tries > 0; tries--) {
        Position before = game->position;
        size_t made = game->made;
        int from = random_between(random, 0, game->puzzle.needles - 1);
        if (stacks_of(&before).height[from] > 0)
            click_move(rig, from, random_between(random, 0, game->puzzle.needles - 1));
        EXPECT(game->made == made ? position_equal(&before, &game->position)
                                  : oracle_is_legal(&game->puzzle, &before, game->history[made]));
    }
}

START_TEST(following_hints_from_anywhere_finishes_in_the_fewest_moves)
{
    Random random = {9 + (uint64_t)_i * 1000};
    for (int round = 0; round < 8; round++) {
        int needles = 3 + round % 2;
        Position start = random_puzzle(&random, &VARIANTS[_i], needles,
                                       (int)fmin(4, oracle_most_discs(&VARIANTS[_i], needles)))
                             .start;
        Rig *rig =
            rig_open(phrase("--play -n %d --variant %s --from %s", needles, VARIANTS[_i].name,
                            position_text_short(&start, 1, start.discs, 8).text)
                         .text);
        wander(rig, &random, 12);
        const Hand *hand = &rig->player->play.hand;
        Puzzle from_here = hand->game->puzzle;
        from_here.start = hand->game->position;
        for (int left = oracle_shortest(&from_here); left > 0; left--) {
            rig_type(rig, "h");
            EXPECT(rig_shows(rig, phrase("%d move%s to go", left, phrase_plural(left)).text));
            click_move(rig, hand->view.hint.from, hand->view.hint.to);
        }
        rig_settle(rig, 10);
        ck_assert(game_is_won(hand->game) && rig_shows(rig, "Solved in"));
        rig_close(rig);
    }
}
END_TEST

START_TEST(the_player_can_undo_redo_and_hand_back)
{
    Rig *rig = rig_open("-d 3 --paused --start 1");
    rig_type(rig, "p");
    click_move(rig, 0, 2);
    ck_assert(rig_shows(rig, "Disc 2 cannot go on disc 1"));
    click_move(rig, 2, 0);
    rig_key(rig, WITH_CONTROL + 'z');
    rig_expect_title(rig, "by hand, move 0 of 6");
    rig_key(rig, WITH_CONTROL + 'y');
    rig_expect_title(rig, "by hand, move 1 of 6");
    press(rig, 'p', 100);
    rig_expect_title(rig, "move 7 of 7");
    rig_close(rig);
}
END_TEST

START_TEST(beyond_the_search_limit_the_way_back_is_offered)
{
    Rig *rig = rig_open("-n 4 -d 20 --play --variant star");
    rig_type(rig, "h");
    ck_assert(rig_shows(rig, " moves to go"));
    Move hint = rig->player->play.hand.view.hint;
    click_move(rig, hint.from, hint.to);
    click_move(rig, hint.to, hint.from);
    click_move(rig, hint.from, hint.to);
    rig_type(rig, "h");
    ck_assert(rig_shows(rig, "Undo 2 moves"));
    rig_type(rig, "p");
    ck_assert_int_eq(mpq_cmp_ui(player_playhead(rig->player)->at, 1, 1), 0);
    rig_close(rig);
}
END_TEST

START_TEST(escape_closes_a_notice_before_it_quits)
{
    Rig *rig = rig_open("--play -d 3");
    rig_type(rig, "[\x1B");
    ck_assert(!rig_shows(rig, "3 to 76 needles") && !rig->player->has_quit);
    rig_type(rig, "\x1B");
    ck_assert(rig->player->has_quit);
    rig_close(rig);
}
END_TEST

START_TEST(a_replay_outlasts_taking_over_and_handing_straight_back)
{
    FILE *list = tmpfile();
    ck_assert(list && fputs("A B\nB A\nA C\n", list) >= 0 && fflush(list) == 0);
    Rig *rig = rig_open(phrase("--paused --start 1 --replay /dev/fd/%d", fileno(list)).text);
    fclose(list);
    rig_type(rig, "pp+");
    ck_assert(rig_shows(rig, "A replay keeps"));
    rig_expect_title(rig, "move 1 of 3");
    rig_close(rig);
}
END_TEST

START_TEST(a_dropped_list_is_judged_against_the_puzzle_that_was_chosen)
{
    Rig *rig = rig_open(_i == 0 ? "--paused" : _i == 1 ? "--paused -d 4" : "--play");
    rig_type(rig, _i == 2 ? "-" : "");
    Phrase list = temporary_file("A B\nA C\nB C\n"); // which is read again for its own puzzle
    player_handle(rig->player, (Input){INPUT_FILE, .text = list.text});
    rig_settle(rig, 0);
    if (_i > 0) {
        ck_assert(rig_shows(rig, "Not solved after 3 moves. It solves another puzzle, of 2 discs"));
        rig_choose(rig, "Show its puzzle");
    }
    ck_assert(rig_shows(rig, "Solved in 3 moves") && !rig_text(rig, "Show its puzzle"));
    remove(list.text);
    rig_close(rig);
}
END_TEST

START_TEST(a_run_lasts_the_same_at_any_frame_rate_and_backwards)
{
    static const int RATES[] = {25, 50, 125};
    for (int i = 0; i < LENGTH(RATES); i++) {
        Rig *rig = rig_open("-d 64 --duration 4");
        for (int pass = 0; pass < 2; pass++, rig_key(rig, 'r')) {
            int frames = 0;
            for (; !playhead_has_finished(player_playhead(rig->player)); frames++)
                rig_settle(rig, 1.0 / RATES[i]);
            ck_assert_int_eq(frames, 4L * RATES[i]);
            ck_assert_int_eq(position_tower_needle(&rig->view.panes[0].moment->position),
                             pass ? 0 : 2);
        }
        rig_close(rig);
    }
}
END_TEST

START_TEST(a_new_puzzle_plays_only_if_the_old_one_was_playing)
{
    Rig *rig = rig_open("-d 1 --paused");
    press(rig, KEY_RIGHT, 5);
    press(rig, '+', 5);
    rig_expect_title(rig, "move 0 of 3");
    press(rig, ' ', 5);
    rig_type(rig, "+");
    rig_settle(rig, 2.5); // of which the tower glides for half a second
    rig_expect_title(rig, "move 2 of 7");
    rig_close(rig);
}
END_TEST

START_TEST(a_held_key_repeats_only_where_that_makes_sense)
{
    Rig *rig = rig_open("-d 3 --paused");
    for (const char *key = "?+g"; *key; key++) {
        rig_key(rig, *key);
        rig_hold_key(rig, *key);
    }
    rig_settle(rig, 0);
    ck_assert(rig_text(rig, "Keys") && rig_text(rig, "Go to move: _"));
    rig_expect_title(rig, "move 0 of 31");
    rig_close(rig);
}
END_TEST

START_TEST(the_prompt_passes_over_nothing_that_is_typed)
{
    Rig *rig = rig_open("-d 20 --paused");
    rig_type(rig, "g1E1\r");
    rig_expect_title(rig, "move 10 of 1048575");
    rig_type(rig, "g1x2\r");
    ck_assert(rig_shows(rig, "Type a move"));
    rig_type(rig, "g2");
    player_handle(rig->player, (Input){INPUT_TEXT, .text = "¹"});
    rig_type(rig, "0\r");
    rig_expect_title(rig, "move 1024 of 1048575");
    rig_close(rig);
}
END_TEST

START_TEST(a_pause_shows_the_true_position_and_holds_delay_the_ends)
{
    Rig *rig = rig_open("-d 10 --speed 100 --hold 2 --exit");
    rig_settle(rig, 1.9);
    ck_assert(rig_text(rig, "Move 0 of 1,023") != NULL);
    rig_settle(rig, 1.1);
    ck_assert(rig->view.panes[0].exposure.positions && !rig_shows(rig, "Disc "));
    press(rig, ' ', 0);
    ck_assert(rig->view.panes[0].exposure.positions == NULL && rig_text(rig, "Move 100 of 1,023"));
    press(rig, ' ', 11);
    rig_settle(rig, 0.2);
    ck_assert(rig_text(rig, "Solved") && !rig->player->has_quit);
    rig_settle(rig, 0.1);
    rig_settle(rig, 0);
    ck_assert(rig->player->has_quit);
    rig_close(rig);
}
END_TEST

START_TEST(a_hold_outlasts_a_pause_and_a_change_of_speed)
{
    Rig *rig = rig_open("-d 1 --speed 10 --hold 4 --exit");
    rig_settle(rig, 1);
    press(rig, KEY_DOWN, 5.9);
    ck_assert(rig_text(rig, "Move 0 of 1") != NULL);
    press(rig, KEY_UP, 1);
    press(rig, ' ', 60);
    press(rig, ' ', 3);
    ck_assert(rig_text(rig, "Solved") && !rig->player->has_quit);
    rig_settle(rig, 0.2);
    rig_settle(rig, 0);
    ck_assert(rig->player->has_quit);
    rig_close(rig);
}
END_TEST

START_TEST(the_theme_key_brings_back_the_users_own_look)
{
    Rig *rig = rig_open("--theme contrast --background 502020");
    Look own = rig->options.script.look;
    press(rig, 't', 0);
    ck_assert(!colour_is_dark(rig->view.look.theme->background) && !rig->view.look.background);
    press(rig, 't', 0);
    ck_assert(rig->view.look.theme == own.theme && rig->view.look.background == own.background);
    rig_close(rig);
}
END_TEST

TCase *player_tests(void)
{
    TCase *tests = tcase_create("player");
    tcase_add_test(tests, keys_move_the_playhead);
    tcase_add_test(tests, a_typed_move_is_gone_to_or_refused);
    tcase_add_test(tests, an_impossible_change_says_so_and_changes_nothing);
    tcase_add_test(tests, escape_cancels_a_search_and_keeps_the_old_puzzle);
    tcase_add_test(tests, a_clip_fits_its_duration_and_loops);
    tcase_add_test(tests, clicking_a_task_seeks_to_its_start);
    tcase_add_loop_test(tests, following_hints_from_anywhere_finishes_in_the_fewest_moves, 0,
                        VARIANT_COUNT);
    tcase_add_test(tests, the_player_can_undo_redo_and_hand_back);
    tcase_add_test(tests, beyond_the_search_limit_the_way_back_is_offered);
    tcase_add_test(tests, escape_closes_a_notice_before_it_quits);
    tcase_add_test(tests, a_replay_outlasts_taking_over_and_handing_straight_back);
    tcase_add_test(tests, a_run_lasts_the_same_at_any_frame_rate_and_backwards);
    tcase_add_test(tests, a_new_puzzle_plays_only_if_the_old_one_was_playing);
    tcase_add_test(tests, a_held_key_repeats_only_where_that_makes_sense);
    tcase_add_test(tests, the_prompt_passes_over_nothing_that_is_typed);
    tcase_add_test(tests, a_pause_shows_the_true_position_and_holds_delay_the_ends);
    tcase_add_test(tests, a_hold_outlasts_a_pause_and_a_change_of_speed);
    tcase_add_test(tests, the_theme_key_brings_back_the_users_own_look);
    tcase_add_loop_test(tests, a_dropped_list_is_judged_against_the_puzzle_that_was_chosen, 0, 3);
    return tests;
}
