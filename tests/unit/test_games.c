// A game by hand: playing it, saving it and resuming it from its file.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "flags/saved_game.h"
#include "puzzle/position_text.h"

#include <unistd.h>

static const char NINE_MOVES[] = "121323123132121323";

START_TEST(a_game_outlasts_the_solver_and_another_puzzle)
{
    Rig *rig = rig_open("--play -d 4");
    rig_type(rig, NINE_MOVES);
    rig_type(rig, "pp");
    rig_expect_title(rig, "by hand, move 9 of 15");
    rig_type(rig, "v+");
    ck_assert(rig_game(rig)->made == 0 && rig_shows(rig, "your game of 9 moves"));
    rig_undo(rig);
    rig_expect_title(rig, "by hand, move 9 of 15");
    rig_undo(rig);
    rig_type(rig, "n");
    rig_expect_title(rig, "by hand, move 0 of 15");
    rig_key(rig, KEY_REDO);
    rig_expect_title(rig, "by hand, move 1 of 15");
    rig_close(rig);
}
END_TEST

START_TEST(an_error_leaves_with_the_next_move_and_a_win_is_told)
{
    Rig *rig = rig_open("--play -d 2");
    rig_type(rig, "1212");
    ck_assert(rig_shows(rig, "cannot go") != NULL);
    rig_type(rig, "1");
    ck_assert(!rig_shows(rig, "cannot go"));
    rig_type(rig, "323");
    rig_settle(rig, 1);
    size_t shapes = rig->drawing.count;
    rig_settle(rig, 0.5);
    ck_assert(rig_text(rig, "You solved it!") && rig->drawing.count > shapes + 50);
    rig_close(rig);
}
END_TEST

START_TEST(a_scattered_goal_is_numbered_in_front_of_the_discs)
{
    Rig *rig = rig_open("--play --from ACBBA --to CCAAB --hide numbers,labels");
    static const int NEEDLES[] = {1, 0, 0, 2, 2};
    for (int disc = 1; disc <= 5; disc++) {
        const Shape *number = rig_text(rig, phrase("%d", disc).text);
        ck_assert(number && layout_needle_at(&rig->player->hotspots.layouts[0],
                                             rect_centre(number->box)) == NEEDLES[disc - 1]);
    }
    rig_close(rig);
}
END_TEST

static void play_at_random(Rig *rig, Random *random, size_t moves)
{
    while (rig_game(rig)->made < moves) {
        int from = random_between(random, 0, 3);
        int to = random_between(random, 0, 3);
        if (game_judge(rig_game(rig), from, to).foul == FOUL_NONE)
            rig_type(rig, phrase("%d%d", from + 1, to + 1).text);
    }
}

START_TEST(a_saved_game_resumes_with_its_history_also_when_dropped)
{
    const Variant *variant = &VARIANTS[_i % VARIANT_COUNT];
    size_t moves = (size_t[]){25, 1, 0}[_i / VARIANT_COUNT];
    Position goal = random_puzzle(&(Random){3}, variant, 4, 4).goal;
    Rig *rig = rig_open(
        phrase("--play -n 4 -d 4 --to %s --shuffle --seed %d --labels w,x,y,z --variant %s",
               position_text_short(&goal, 1, 4, 8).text, _i, variant->name)
            .text);
    play_at_random(rig, &(Random){(uint64_t)_i + 1}, moves);
    char *text = saved_game_write(rig_game(rig));
    Phrase path = temporary_file(text);
    Rig *again = rig_open(phrase("--play --replay %s", path.text).text);
    unlink(path.text);
    ck_assert(rig_game(again)->puzzle.variant == variant && rig_game(again)->puzzle.needles == 4);
    ck_assert_str_eq(player_title(again->player).text, player_title(rig->player).text);
    for (size_t i = 0; i <= moves; i++, rig_undo(rig), rig_undo(again))
        EXPECT(position_equal(&rig_game(again)->position, &rig_game(rig)->position));
    rig_close(again);
    again = rig_open("-d 2");
    rig_open_file(again, text);
    free(text);
    ck_assert(rig_game(again)->made == moves &&
              puzzle_equal(&rig_game(again)->puzzle, &rig_game(rig)->puzzle));
    rig_close(again);
    rig_close(rig);
}
END_TEST

START_TEST(start_again_gives_the_puzzles_own_start)
{
    Rig *rig = rig_open("-d 4 --paused --at 5");
    rig_type(rig, (const char *[]){"p", "p23", "p23p p"}[_i]);
    ck_assert_int_eq(position_tower_needle(&rig_game(rig)->position), NO_NEEDLE);
    rig_type(rig, "n");
    rig_expect_title(rig, "by hand, move 0 of 15");
    ck_assert_int_eq(position_tower_needle(&rig_game(rig)->position), 0);
    rig_close(rig);
}
END_TEST

START_TEST(in_a_game_the_needles_show_their_keys)
{
    Rig *rig = rig_open("--play -n 10 -d 1 --hide numbers");
    for (int needle = 0; needle < 9; needle++) {
        Rect key = rig_text(rig, phrase("%d", needle + 1).text)->box;
        EXPECT(rect_contains(layout_label(&rig->player->hotspots.layouts[0], needle),
                             rect_centre(key)));
    }
    ck_assert(!rig_text(rig, "10"));
    rig_close(rig);
}
END_TEST

START_TEST(a_new_move_ends_what_could_be_redone)
{
    Rig *rig = rig_open("--play -d 3");
    rig_type(rig, "131232");
    for (int i = 0; i < 3; i++)
        rig_undo(rig);
    rig_type(rig, "12");
    rig_key(rig, KEY_REDO);
    ck_assert_int_eq(rig_game(rig)->made, 1);
    rig_close(rig);
}
END_TEST

TCase *game_tests(void)
{
    TCase *tests = tcase_create("games");
    tcase_add_test(tests, a_game_outlasts_the_solver_and_another_puzzle);
    tcase_add_test(tests, an_error_leaves_with_the_next_move_and_a_win_is_told);
    tcase_add_test(tests, a_scattered_goal_is_numbered_in_front_of_the_discs);
    tcase_add_loop_test(tests, a_saved_game_resumes_with_its_history_also_when_dropped, 0,
                        3 * VARIANT_COUNT);
    tcase_add_loop_test(tests, start_again_gives_the_puzzles_own_start, 0, 3);
    tcase_add_test(tests, in_a_game_the_needles_show_their_keys);
    tcase_add_test(tests, a_new_move_ends_what_could_be_redone);
    return tests;
}
