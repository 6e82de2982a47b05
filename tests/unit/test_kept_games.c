// Games that are kept after every move, and the menu that offers them again.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "player/input/widgets.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static Storage new_storage(void)
{
    Storage storage = {{"/tmp/hanoi-games-XXXXXX"}};
    EXPECT(mkdtemp(storage.folder.text));
    return storage;
}

static void remove_storage(const Storage *storage)
{
    EXPECT(system(phrase("rm -r %.30s", storage->folder.text).text) == 0); // NOLINT(cert-env33-c)
}

static Rig *open_keeping(const char *flags, const Storage *storage)
{
    Rig *rig = rig_open(flags);
    rig->player->settings.games = *storage;
    return rig;
}

static void resume(Rig *rig, int index)
{
    rig_choose(rig, "More");
    rig_choose(rig, "Games");
    WidgetPart row = {rig->controls.menu.items[index].id, 0};
    rig_click(rig, rect_centre(hotspots_area_of(&rig->player->hotspots, row)));
    rig_settle(rig, 0);
}

START_TEST(two_windows_keep_their_own_games_and_starting_again_loses_none)
{
    Storage storage = new_storage();
    Rig *first = open_keeping("--play -d 4", &storage);
    Rig *second = open_keeping("--play -d 3 --variant linear", &storage);
    rig_type(first, "1213");
    rig_type(second, "12");
    rig_type(first, "23n13");
    resume(second, 2);
    rig_type(second, "23");
    rig_choose(first, "More");
    rig_choose(first, "Games");
    const Widgets *menu = &first->controls.menu;
    ck_assert_int_eq(menu->count, 3);
    ck_assert_str_eq(menu->items[0].label.text, "3 discs, linear: 2 moves");
    ck_assert_str_eq(menu->items[1].label.text, "4 discs: 1 move");
    ck_assert_str_eq(menu->items[2].label.text, "4 discs: 3 moves");
    ck_assert(menu->items[1].is_on && rig_text(first, menu->items[2].keys) &&
              strlen(menu->items[2].keys) == strlen("2000-01-01 00:00"));
    rig_close(first);
    rig_close(second);
    remove_storage(&storage);
}
END_TEST

START_TEST(a_window_that_resumes_anothers_game_cannot_undo_it_away)
{
    Storage storage = new_storage();
    Rig *first = open_keeping("--play -d 4", &storage);
    Rig *second = open_keeping("--paused", &storage);
    rig_type(first, "121323");
    resume(second, 0);
    rig_type(second, _i ? "12pp" : "");
    while (rig_game(second)->made > 0)
        rig_undo(second);
    rig_close(first);
    resume(second, 0);
    rig_expect_title(second, "by hand, move 3 of 15");
    rig_close(second);
    remove_storage(&storage);
}
END_TEST

START_TEST(the_menu_tells_puzzles_of_one_size_apart)
{
    static const char *const CASES[][2] = {
        {"--play", "3 discs: 1 move"},
        {"--challenge", "3 discs, challenge: 1 move"},
        {"--play --from BCA", "3 discs, BCA to C: 1 move"},
        {"--play --links AB,BC,C-A", "3 discs, own links: 1 move"}};
    Storage storage = new_storage();
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = open_keeping(phrase("-d 3 %s", CASES[i][0]).text, &storage);
        rig_type(rig, "12");
        rig_close(rig);
    }
    Rig *rig = open_keeping("--paused", &storage);
    rig_choose(rig, "More");
    rig_choose(rig, "Games");
    for (int i = 0; i < LENGTH(CASES); i++)
        ck_assert_msg(rig_text(rig, CASES[i][1]), "%s", CASES[i][1]);
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

START_TEST(a_narrow_window_names_all_twenty_games)
{
    Storage storage = new_storage();
    Rig *rig =
        open_keeping("--play -n 4 -d 4 --variant cyclic --from BCDA --size 390x700", &storage);
    for (int i = 0; i < GAMES_OFFERED; i++)
        rig_type(rig, "12n");
    rig_choose(rig, "More");
    rig_choose(rig, "Games");
    int named = 0;
    for (size_t at = 0; at < rig->drawing.texts_used; at += strlen(rig->drawing.texts + at) + 1)
        named += strstr(rig->drawing.texts + at, "4 discs, 4") != NULL;
    ck_assert_int_eq(named, GAMES_OFFERED);
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

START_TEST(undoing_a_solved_game_does_not_lose_it)
{
    Storage storage = new_storage();
    Rig *rig = open_keeping("--play -d 2", &storage);
    rig_type(rig, "121323");
    for (int i = 0; i < 3; i++)
        rig_undo(rig);
    resume(rig, 0);
    ck_assert(game_is_won(rig_game(rig)));
    rig_undo(rig);
    resume(rig, 1);
    ck_assert(game_is_won(rig_game(rig)));
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_is_told_of_until_that_is_closed)
{
    Rig *rig = open_keeping("--play -d 3", &(Storage){{"/dev/null/games"}});
    rig_type(rig, "13");
    ck_assert(rig_shows(rig, "not being kept"));
    rig_type(rig, "12+m");
    rig_settle(rig, 60);
    rig_key(rig, KEY_ESCAPE); // the offer of the game that was left
    rig_settle(rig, 0);
    ck_assert(rig_shows(rig, "not being kept"));
    rig_click(rig, rect_centre(rig_hotspot(rig, TARGET_NOTICE, 0)));
    rig_type(rig, "12");
    ck_assert(!rig_shows(rig, "not being kept") && rig_game(rig)->made == 1);
    rig_close(rig);
}
END_TEST

START_TEST(an_unfinished_game_is_offered_however_its_puzzle_is_reached)
{
    Storage storage = new_storage();
    Phrase page = temporary_file("# One\n\n# Your turn\n    hanoi -d 4 --play\n");
    Rig *rig = open_keeping("--play -d 4", &storage);
    rig_type(rig, "1213");
    rig_close(rig);
    rig = open_keeping(_i ? phrase("--show %s", page.text).text : "-d 4 --paused", &storage);
    unlink(page.text);
    rig_key(rig, _i ? KEY_PAGE_DOWN : 'p');
    rig_settle(rig, 60);
    ck_assert(rig_shows(rig, "brings back your game of 2 moves"));
    rig_click(rig, rect_centre(rig_hotspot(rig, TARGET_NOTICE, 0)));
    rig_settle(rig, 0);
    ck_assert(rig_game(rig)->made == 2 && !rig_shows(rig, "brings back"));
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

#define CHALLENGE "# hanoi --needles 3 --discs 2 --variant classic --from AA --to CC --challenge\n"

START_TEST(an_opened_game_is_kept_at_once_and_only_once)
{
    Storage storage = new_storage();
    Rig *rig = open_keeping("--paused", &storage);
    for (int i = 0; i < 2; i++)
        rig_open_file(rig, CHALLENGE "A B\n");
    rig_choose(rig, "More");
    rig_choose(rig, "Games");
    ck_assert_int_eq(rig->controls.menu.count, 1);
    ck_assert_str_eq(rig->controls.menu.items[0].label.text, "2 discs, challenge: 1 move");
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

static void expect_verdict(const Rig *rig, Phrase file, const char *verdict)
{
    const char *notice = rig->controls.notice.text;
    ck_assert_msg(strstr(notice, file.text) && strstr(notice, verdict), "%s", notice);
}

// The second time round it is the page that the link gives, as after a reload.
START_TEST(each_hand_in_gets_its_own_verdict_even_after_an_unfinished_one)
{
    Rig *rig = rig_open("-d 2 --paused");
    for (int i = 0; i < 2; i++) {
        expect_verdict(rig, rig_open_file(rig, CHALLENGE "A B\nA C\nB C\n"), "Solved in 3 moves");
        Phrase bad = rig_open_file(rig, "I did not get it\n");
        rig_settle(rig, 60);
        expect_verdict(rig, bad, "no moves");
        expect_verdict(rig, rig_open_file(rig, CHALLENGE "A B\n"), "Not solved after 1 move");
        expect_verdict(rig, rig_open_file(rig, "A B\nA B\n"), "Move 2 is illegal");
        rig_open_file(rig, "# hanoi --needles 3 --discs 3 --variant classic --from AAA --to CCC "
                           "--challenge\nA B\n");
        rig = rig_reload(rig);
        ck_assert(player_activity(rig->player) == CHALLENGED && rig_game(rig)->made == 1);
    }
    rig_choose(rig, "More");
    rig_choose(rig, "Leave this challenge");
    ck_assert_int_eq(player_activity(rig->player), WATCHING);
    rig_close(rig);
}
END_TEST

START_TEST(a_refusal_leaves_with_the_next_answer)
{
    Rig *rig = rig_open("-d 3 --paused");
    rig_type(rig, "g99\r");
    ck_assert(rig_shows(rig, "past the end"));
    rig_type(rig, "g2\r");
    ck_assert(!rig_shows(rig, "past the end"));
    rig_close(rig);
}
END_TEST

// What the test itself knows of a game: each state that it was in, in the order of their moves.
typedef struct {
    int id;
    Puzzle puzzle;
    size_t made;
    Move history[64];
} Sighting;

static void act_at_random(Rig *rig, Random *random)
{
    static const char *const OTHERS[] = {"+", "-", "]", "[", "v", "n", "pp", "n"};
    int kind = random_between(random, 0, 19);
    const Game *game = player_game(rig->player);
    if (player_activity(rig->player) == READING) {
        rig_key(rig, KEY_PAGE_DOWN);
    } else if (!game) {
        rig_key(rig, 'p');
    } else if (kind == 0) {
        rig->player->wishes.lesson = random_between(random, 1, LESSON_COUNT + 1);
        rig_frame(rig, 0);
    } else if (kind < 4 || game->made == LENGTH(((Sighting *)0)->history)) {
        rig_type(rig, game->puzzle.needles > 4 || puzzle_discs(&game->puzzle) > 6
                          ? "-[n"
                          : OTHERS[random_between(random, 0, LENGTH(OTHERS) - 1)]);
    } else if (kind < 7 && game->made > 1) {
        rig_undo(rig);
    } else {
        int from = random_between(random, 0, 2);
        int to = random_between(random, 0, 2);
        if (game_judge(game, from, to).foul == FOUL_NONE)
            rig_type(rig, phrase("%d%d", from + 1, to + 1).text);
    }
    rig_settle(rig, 0.3);
}

// Tells the pipe of every move once it is made. A game that had no moves, or was won, goes on as a
// new one.
static void play_until_killed(const Storage *storage, Random random, int pipe)
{
    Rig *rig = open_keeping("--play -d 3", storage);
    for (Sighting seen = {0};;) {
        const KeptGame *kept = player_is_by_hand(rig->player) ? rig->player->play.kept : NULL;
        Phrase name = kept ? kept->name : (Phrase){""};
        bool was_won = player_is_by_hand(rig->player) && game_is_won(rig_game(rig));
        act_at_random(rig, &random);
        kept = player_is_by_hand(rig->player) ? rig->player->play.kept : NULL;
        if (!kept || !*kept->name.text || strcmp(name.text, kept->name.text) == 0)
            continue;
        const Game *game = &kept->game;
        seen = (Sighting){seen.id + (!*name.text || was_won), game->puzzle, game->made, {{0}}};
        memcpy(seen.history, game->history, game->made * sizeof(Move));
        EXPECT(write(pipe, &seen, sizeof seen) == sizeof seen);
    }
}

static bool resumes_whole(Rig *rig, int index, const Sighting *seen)
{
    resume(rig, index);
    const Game *game = rig_game(rig);
    bool is_whole = puzzle_equal(&game->puzzle, &seen->puzzle) && game->made == seen->made &&
                    position_equal(&game->puzzle.restart, &seen->puzzle.restart);
    for (size_t i = 0; i < game->made && is_whole; i++)
        is_whole = move_equal(game->history[i], seen->history[i]);
    return is_whole;
}

// Returns how many games were seen, of which `last` holds the last state of each.
static int watch_and_kill(const Storage *storage, Random *random, Sighting *last, int most)
{
    int ends[2];
    EXPECT(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0)
        play_until_killed(storage, *random, ends[1]);
    close(ends[1]);
    FILE *pipe = fdopen(ends[0], "rb");
    int doom = random_between(random, GAMES_OFFERED + 2, most - 9);
    int count = 0;
    for (Sighting seen; fread(&seen, sizeof seen, 1, pipe) == 1 && seen.id < most;
         count = seen.id) {
        last[seen.id] = seen;
        if (seen.id == doom) {
            usleep((useconds_t)random_between(random, 0, 3000));
            kill(child, SIGKILL);
        }
    }
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    fclose(pipe);
    return count;
}

// The kill may fall between a move's keeping and its telling, so the newest game may be one move on
// from what was seen, or be there twice, or be one that was never seen.
START_TEST(after_a_kill_each_of_the_last_games_resumes_whole)
{
    Storage storage = new_storage();
    static Sighting last[48];
    int count = watch_and_kill(&storage, &(Random){500 + (uint64_t)_i * 77}, last, LENGTH(last));
    ck_assert_int_gt(count, GAMES_OFFERED);
    Rig *rig = open_keeping("--paused", &storage);
    int index = 0;
    while (index < 2 && !resumes_whole(rig, index + 1, &last[count - 1]))
        index++;
    ck_assert(index < 2 && (resumes_whole(rig, index, &last[count]) ||
                            labs((long)(rig_game(rig)->made - last[count].made)) == 1));
    for (int i = index + 1; i < GAMES_OFFERED; i++)
        ck_assert_msg(resumes_whole(rig, i, &last[count + index - i]), "game %d", i);
    rig_close(rig);
    remove_storage(&storage);
}
END_TEST

TCase *kept_game_tests(void)
{
    TCase *tests = tcase_create("kept_games");
    tcase_add_test(tests, two_windows_keep_their_own_games_and_starting_again_loses_none);
    tcase_add_loop_test(tests, a_window_that_resumes_anothers_game_cannot_undo_it_away, 0, 2);
    tcase_add_test(tests, the_menu_tells_puzzles_of_one_size_apart);
    tcase_add_test(tests, a_narrow_window_names_all_twenty_games);
    tcase_add_test(tests, undoing_a_solved_game_does_not_lose_it);
    tcase_add_test(tests, a_folder_that_cannot_be_written_is_told_of_until_that_is_closed);
    tcase_add_loop_test(tests, an_unfinished_game_is_offered_however_its_puzzle_is_reached, 0, 2);
    tcase_add_test(tests, an_opened_game_is_kept_at_once_and_only_once);
    tcase_add_test(tests, each_hand_in_gets_its_own_verdict_even_after_an_unfinished_one);
    tcase_add_test(tests, a_refusal_leaves_with_the_next_answer);
    tcase_add_loop_test(tests, after_a_kill_each_of_the_last_games_resumes_whole, 0, 4);
    return tests;
}
