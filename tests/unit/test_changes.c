// Every kind of change against all that should, or should not, outlast it.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "player/change/scenes.h"
#include "player/change/variations.h"
#include "player/commands/look_commands.h"

#include <unistd.h>

static const char PAGE[] = "# One\n\n"
                           "# Two\n    hanoi -n 4 -d 5 --split 2\n\nIts words.\n\n"
                           "# Three\n    hanoi -d 4\n\nOther words.\n";

// What the viewer has chosen, switched on, come to, and been told.
#define CHOICES "theme material language sound "
#define LOOK "panel fast speed "
#define TOLD "page-notice loss-notice"

static void open_list(Rig *rig)
{
    rig_open_file(rig, "A B\nA C\n");
}

static void open_game(Rig *rig)
{
    rig_open_file(rig, "# hanoi --needles 3 --discs 2 --variant classic --from AA --to CC\nA B\n");
}

static void race(Rig *rig)
{
    variation_of_race(rig->player, puzzle_edit_needles);
}

static void hurry(Rig *rig)
{
    variation_in_haste(rig->player);
}

static void turn_page(Rig *rig)
{
    scenes_go_to(rig->player, 2);
}

static void drag_timeline(Rig *rig)
{
    player_handle(rig->player, (Input){INPUT_TARGET, .target = TARGET_TIMELINE, .share = 0.99});
    player_handle(rig->player, (Input){.kind = INPUT_CANCEL});
}

static void save_page(Rig *rig)
{
    show_loader_drop(&rig->loader, rig->player, rig->options.show);
}

static void open_lesson(Rig *rig)
{
    show_loader_open_lesson(&rig->loader, rig->player, 0);
}

static const struct {
    bool is_by_hand;
    const char *keys;
    void (*act)(Rig *rig);
    const char *outlasts;
} CHANGES[] = {
    {false, "", NULL, CHOICES "tempo " LOOK "pause move words split stage-notice " TOLD},
    {false, "+", NULL, CHOICES "tempo " LOOK "pause split " TOLD},
    {false, ">", NULL, CHOICES "tempo " LOOK "pause " TOLD},
    {false, "d", NULL, CHOICES "tempo " LOOK "pause move words split " TOLD},
    {false, "p", NULL, CHOICES "tempo " LOOK "pause move words split hand " TOLD},
    {false, "", race, CHOICES "tempo " LOOK "pause split " TOLD},
    {false, "", hurry, CHOICES LOOK "move words split " TOLD},
    {false, "", open_list, CHOICES "tempo " LOOK TOLD},
    {false, "", open_game, CHOICES "tempo " LOOK "pause hand " TOLD},
    {false, "", turn_page, CHOICES "tempo " TOLD},
    {false, "", drag_timeline, CHOICES "tempo pause " TOLD},
    {false, "", save_page, CHOICES "tempo pause move words split loss-notice"},
    {false, "", open_lesson, CHOICES "loss-notice"},

    {true, "", NULL, CHOICES "tempo " LOOK "pause move words split hand game stage-notice " TOLD},
    {true, "+", NULL, CHOICES "tempo " LOOK "pause split hand shelf " TOLD},
    {true, "n", NULL, CHOICES "tempo " LOOK "pause words split hand shelf " TOLD},
    {true, "p", NULL, CHOICES "tempo " LOOK "words shelf " TOLD},
    {true, "", open_list, CHOICES "tempo " LOOK "shelf " TOLD},
    {true, "", open_game, CHOICES "tempo " LOOK "pause hand shelf " TOLD},
    {true, "", turn_page, CHOICES "tempo shelf " TOLD},
    {true, "", save_page, CHOICES "tempo pause move words split hand game loss-notice"},
    {true, "", open_lesson, CHOICES "shelf loss-notice"},
};

// The hint comes first, so that its scene knows nothing of the look.
static void make_choices(Rig *rig, bool is_by_hand)
{
    Player *player = rig->player;
    rig_key(rig, KEY_UP);
    rig_type(rig, "g3\r");
    rig_type(rig, is_by_hand ? "p1423h" : "");
    rig_type(rig, "tmef");
    look_choose_material(player, (Argument){.choice = 1});
    look_choose_language(player, (Argument){.choice = 1});
    rig_frame(rig, 0);
    for (Subject subject = ABOUT_LOSS; subject < SUBJECT_COUNT; subject++)
        player_notify(player, notice_of_mistake(subject, "old"));
}

static bool is_at_move(const Scene *scene, int move)
{
    mpq_t moves;
    mpq_init(moves);
    if (scene->pane_count > 0)
        pane_moves_at(scene->panes[0], &scene->playhead, moves);
    bool is_there = mpq_cmp_si(moves, move, 1) == 0;
    mpq_clear(moves);
    return is_there;
}

static Phrase what_is_left(const Rig *rig)
{
    const Player *player = rig->player;
    const Scene *scene = player_scene(player);
    const Look *look = &rig->view.look;
    const Game *game = player_game(player);
    const Notice *about = player->notices.about;
    const struct {
        const char *name;
        bool is_left;
    } things[] = {
        {"theme", look->theme == &THEMES[THEME_LIGHT]},
        {"material", look->material == &MATERIALS[1]},
        {"language", look->language == &LANGUAGES[1]},
        {"sound", player_has_sound(player)},
        {"tempo", mpq_cmp_ui(scene->playhead.haste, 2, 1) == 0},
        {"panel", look->panels[PANEL_EXPLANATION]},
        {"fast", rig->view.panes[0].style.fast},
        {"speed", *scene->script.pace.speed.text != '\0'},
        {"pause", playhead_rests(&scene->playhead)},
        {"move", is_at_move(scene, 3)},
        {"words", rig->view.words.title && strcmp(rig->view.words.title, "Two") == 0},
        {"split", scene->pane_count > 0 && scene->panes[0]->plan->chosen_split == 2},
        {"hand", game != NULL},
        {"game", game && game->made == 2},
        {"shelf", player->shelved && player->shelved->game.made == 2},
        {"stage-notice", strcmp(about[ABOUT_STAGE].text.text, "old") == 0},
        {"page-notice", about[ABOUT_PAGE].stays},
        {"loss-notice", about[ABOUT_LOSS].stays},
    };
    Phrase left = {""};
    for (int i = 0; i < LENGTH(things); i++)
        if (things[i].is_left)
            phrase_add(&left, "%s%s", *left.text ? " " : "", things[i].name);
    return left;
}

START_TEST(a_change_keeps_just_what_it_should)
{
    Phrase path = temporary_file(PAGE);
    Rig *rig = rig_open(phrase("--show %s --scene 2", path.text).text);
    make_choices(rig, CHANGES[_i].is_by_hand);
    rig_type(rig, CHANGES[_i].keys);
    if (CHANGES[_i].act)
        CHANGES[_i].act(rig);
    rig_settle(rig, 0);
    unlink(path.text);
    Phrase left = what_is_left(rig);
    ck_assert_str_eq(left.text, CHANGES[_i].outlasts);
    rig_close(rig);
}
END_TEST

START_TEST(playing_outlasts_a_change_as_a_pause_does)
{
    static const char *const KEYS[] = {"+", "d", "a"};
    Rig *rig = rig_open("-d 4");
    rig_settle(rig, _i < LENGTH(KEYS) ? 2 : 60);
    rig_type(rig, KEYS[_i % LENGTH(KEYS)]);
    bool stays_at_end = _i > LENGTH(KEYS);
    ck_assert(playhead_is(player_playhead(rig->player),
                          stays_at_end ? PLAYHEAD_RUN_OUT : PLAYHEAD_PLAYING));
    rig_close(rig);
}
END_TEST

START_TEST(a_race_of_splits_keeps_them_and_one_that_does_not_suit_waits)
{
    Rig *rig = rig_open("--show needles --scene 6");
    int splits[MAX_PANES];
    int count = player_scene(rig->player)->pane_count;
    for (int i = 0; i < count; i++)
        splits[i] = player_scene(rig->player)->panes[i]->plan->chosen_split;
    ck_assert(count == 3 && splits[0] != splits[1] && splits[1] != splits[2]);
    rig_type(rig, _i ? "[]" : "+");
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(player_scene(rig->player)->panes[i]->plan->chosen_split, splits[i]);
    ck_assert(player_scene(rig->player)->script.is_wordless);
    rig_close(rig);
}
END_TEST

START_TEST(a_language_that_was_asked_for_wins_over_the_pages)
{
    static const char *const CASES[][2] = {{"", "de"}, {"--lang es", "es"}, {"--lang en", "en"}};
    Rig *rig = rig_open_page("---\nlang: de\n---\n# A\n    hanoi -d 2\n", CASES[_i][0]);
    ck_assert_str_eq(player_language(rig->player)->code, CASES[_i][1]);
    ck_assert_str_eq(look_language(&player_own_script(rig->player)->look)->code, CASES[_i][1]);
    rig_close(rig);
}
END_TEST

START_TEST(a_long_solution_offers_a_short_way)
{
    Rig *rig = rig_open("-n 4 -d 64");
    ck_assert(rig_shows(rig, "half a minute"));
    rig_settle(rig, 2);
    if (_i)
        rig_click(rig, rect_centre(rig_hotspot(rig, TARGET_NOTICE, 0)));
    else
        rig_key(rig, KEY_ENTER);
    rig_settle(rig, 20);
    ck_assert(!playhead_rests(player_playhead(rig->player)) && !rig_shows(rig, "half a minute"));
    rig_settle(rig, 10);
    rig_expect_title(rig, "move 18433 of 18433");
    rig_close(rig);
    rig = rig_open("-d 9"); // 511 s
    rig_type(rig, "\r");
    rig_settle(rig, 40);
    ck_assert(!rig_shows(rig, "half a minute") && !playhead_rests(player_playhead(rig->player)));
    rig_close(rig);
}
END_TEST

START_TEST(a_newcomer_who_takes_over_at_once_gets_a_whole_tower)
{
    static const struct {
        const char *flags, *keys;
        double seconds;
        const char *title;
    } CASES[] = {{"", "p", 3.5, "by hand, move 0 of 63"},
                 {"", " p", 3.5, "by hand, move 0 of 60"},
                 {"", "p", 30.5, "by hand, move 0 of 33"},
                 {"-d 6", "p", 3.5, "by hand, move 0 of 60"}};
    Rig *rig = rig_open(CASES[_i].flags);
    rig_settle(rig, CASES[_i].seconds);
    rig_type(rig, CASES[_i].keys);
    rig_expect_title(rig, CASES[_i].title);
    rig_close(rig);
}
END_TEST

// A search of a million positions takes long enough.
START_TEST(turning_the_page_does_not_lose_one_that_is_coming)
{
    Phrase path = temporary_file("# New\n    hanoi -n 4 -d 10 --variant linear\n");
    Rig *rig = rig_open("--show recursion");
    show_loader_drop(&rig->loader, rig->player, path.text);
    rig_key(rig, KEY_PAGE_DOWN);
    rig_settle(rig, 0);
    unlink(path.text);
    ck_assert_str_eq(player_scene(rig->player)->script.words.title, "New");
    rig_close(rig);
}
END_TEST

// A sanitizer has an allocator of its own.
#if defined __GLIBC__ && !defined __SANITIZE_ADDRESS__ && !defined __SANITIZE_THREAD__
static double resident_megabytes(void)
{
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    ck_assert(file && fgets(line, sizeof line, file));
    fclose(file);
    return strtod(strchr(line, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}

START_TEST(memory_goes_back_after_large_puzzles)
{
    Rig *rig = rig_open("-d 6 --paused");
    double before = resident_megabytes();
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 3; i++)
            variation_of_race(rig->player, puzzle_edit_discs);
        variation_by_edit(rig->player, puzzle_edit_discs, 900 + round);
        rig_type(rig, "]]][[[vv");
        variation_of_race(rig->player, NULL);
        variation_by_edit(rig->player, puzzle_edit_discs, -900 - round);
        rig_settle(rig, 0);
    }
    ck_assert_double_lt(resident_megabytes() - before, 25);
    rig_close(rig);
}
END_TEST
#define TESTS_MEMORY
#endif

TCase *change_tests(void)
{
    TCase *tests = tcase_create("changes");
    tcase_add_loop_test(tests, a_change_keeps_just_what_it_should, 0, LENGTH(CHANGES));
    tcase_add_loop_test(tests, playing_outlasts_a_change_as_a_pause_does, 0, 6);
    tcase_add_loop_test(tests, a_race_of_splits_keeps_them_and_one_that_does_not_suit_waits, 0, 2);
    tcase_add_loop_test(tests, a_language_that_was_asked_for_wins_over_the_pages, 0, 3);
    tcase_add_loop_test(tests, a_long_solution_offers_a_short_way, 0, 2);
    tcase_add_loop_test(tests, a_newcomer_who_takes_over_at_once_gets_a_whole_tower, 0, 4);
    tcase_add_test(tests, turning_the_page_does_not_lose_one_that_is_coming);
#ifdef TESTS_MEMORY
    tcase_add_test(tests, memory_goes_back_after_large_puzzles);
#endif
    return tests;
}
