// A game by hand: keeping it, saving it and resuming it.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "lists/saved_game.h"

#include <unistd.h>

static const char NINE_MOVES[] = "121323123132121323";

static const Game *game_of(const Rig *rig)
{
    EXPECT(rig->player->hand_play);
    return &rig->player->hand_play->hand.game;
}

static void undo(Rig *rig)
{
    rig_key(rig, WITH_CONTROL + 'z');
    rig_settle(rig, 0);
}

START_TEST(a_game_outlasts_the_solver_and_another_puzzle)
{
    Rig *rig = rig_open("--play -d 4");
    rig_type(rig, NINE_MOVES);
    rig_type(rig, "pp");
    rig_expect_title(rig, "by hand, move 9 of 15");
    rig_type(rig, "v+");
    ck_assert(game_of(rig)->made == 0 && rig_shows(rig, "your game of 9 moves"));
    undo(rig);
    rig_expect_title(rig, "by hand, move 9 of 15");
    undo(rig);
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
    Rig *rig = rig_open("--play --from ACBBA --to CCAAB --hide numbers");
    static const int NEEDLES[] = {1, 0, 0, 2, 2};
    for (int disc = 1; disc <= 5; disc++) {
        const Shape *number = rig_text(rig, phrase("%d", disc).text);
        ck_assert(number && layout_needle_at(&rig->player->hotspots.layout,
                                             rect_centre(number->box)) == NEEDLES[disc - 1]);
    }
    rig_close(rig);
}
END_TEST

static void play_at_random(Rig *rig, Random *random, size_t moves)
{
    while (game_of(rig)->made < moves) {
        int from = random_between(random, 0, 3);
        int to = random_between(random, 0, 3);
        if (game_judge(game_of(rig), from, to).foul == FOUL_NONE)
            rig_type(rig, phrase("%d%d", from + 1, to + 1).text);
    }
}

START_TEST(a_saved_game_resumes_with_its_history_and_replays_when_dropped)
{
    const Variant *variant = &VARIANTS[_i % VARIANT_COUNT];
    size_t moves = (size_t[]){25, 1, 0}[_i / VARIANT_COUNT];
    Rig *rig = rig_open(
        phrase("--play -n 4 -d 4 --to BADC --shuffle --seed %d --labels w,x,y,z --variant %s", _i,
               variant->name)
            .text);
    play_at_random(rig, &(Random){(uint64_t)_i + 1}, moves);
    char path[] = "/tmp/hanoi-game-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    saved_game_write(file, game_of(rig));
    fclose(file);
    Rig *again = rig_open(phrase("--play --replay %s", path).text);
    ck_assert(game_of(again)->puzzle.variant == variant && game_of(again)->puzzle.needles == 4);
    ck_assert_str_eq(player_title(again->player).text, player_title(rig->player).text);
    for (size_t i = 0; i <= moves; i++, undo(rig), undo(again))
        EXPECT(position_equal(&game_of(again)->position, &game_of(rig)->position));
    player_handle(rig->player, (Input){INPUT_FILE, .text = path});
    unlink(path);
    rig_settle(rig, 0);
    rig_expect_title(rig, phrase("move 0 of %zu", moves).text);
    rig_close(again);
    rig_close(rig);
}
END_TEST

TCase *game_tests(void)
{
    TCase *tests = tcase_create("games");
    tcase_add_test(tests, a_game_outlasts_the_solver_and_another_puzzle);
    tcase_add_test(tests, an_error_leaves_with_the_next_move_and_a_win_is_told);
    tcase_add_test(tests, a_scattered_goal_is_numbered_in_front_of_the_discs);
    tcase_add_loop_test(tests, a_saved_game_resumes_with_its_history_and_replays_when_dropped, 0,
                        3 * VARIANT_COUNT);
    return tests;
}
