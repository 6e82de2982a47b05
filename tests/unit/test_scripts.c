// Whatever a player shows survives being written as a command or a link, and read again.
#include "monkey.h"
#include "pictures.h"

#include "base/memory.h"
#include "flags/flags.h"
#include "flags/link.h"
#include "flags/parse.h"
#include "front/sharing.h"
#include "markdown/shell_words.h"
#include "puzzle/position_text.h"
#include "show/list_file.h"

#define SAME_BYTES(field) EXPECT(memcmp(&a->field, &b->field, sizeof a->field) == 0)
#define SAME_TEXT(field) ck_assert_pstr_eq(a->field, b->field)

static void expect_same_end(const PuzzleEnd *a, const PuzzleEnd *b)
{
    char texts[2][POSITION_TEXT_SIZE];
    position_text_write(texts[0], &a->position);
    position_text_write(texts[1], &b->position);
    ck_assert_str_eq(texts[0], texts[1]);
}

static void expect_same_pane(const PaneScript *a, const PaneScript *b)
{
    EXPECT(a->request.variant == b->request.variant && a->request.needles == b->request.needles &&
           a->request.discs == b->request.discs && a->request.shuffles == b->request.shuffles &&
           (!a->request.shuffles || a->request.seed == b->request.seed));
    expect_same_end(&a->request.from, &b->request.from);
    expect_same_end(&a->request.to, &b->request.to);
    expect_same_end(&a->request.restart, &b->request.restart);
    EXPECT(a->request.links.is_given == b->request.links.is_given &&
           links_equal(&a->request.links.own, &b->request.links.own));
    SAME_TEXT(request.names);
    SAME_TEXT(moves);
    EXPECT(a->algorithm == b->algorithm && a->split == b->split &&
           a->request.is_challenge == b->request.is_challenge &&
           a->style.columns == b->style.columns && a->style.fast == b->style.fast);
}

static void expect_same_look(const Look *a, const Look *b)
{
    EXPECT(a->theme == b->theme && a->material == b->material && a->language == b->language &&
           a->background == b->background && a->accent == b->accent &&
           a->text_scale == b->text_scale && a->clock == b->clock && a->bare == b->bare &&
           a->code_language == b->code_language);
    SAME_BYTES(ramp);
    SAME_BYTES(panels);
    SAME_BYTES(hidden);
}

static void expect_same_run(const Script *a, const Script *b)
{
    const Digits *mine[] = {&a->pace.speed, &a->pace.duration, &a->pace.hold,  &a->pace.start,
                            &a->pace.stop,  &a->place.at,      &a->place.tempo};
    for (int i = 0; i < LENGTH(mine); i++)
        ck_assert_str_eq(mine[i]->text,
                         (const char *)b + ((const char *)mine[i] - (const char *)a));
    EXPECT(a->pace.ramp == b->pace.ramp && a->pace.loop == b->pace.loop &&
           a->place.is_paused == b->place.is_paused &&
           a->place.is_reversed == b->place.is_reversed &&
           a->place.is_by_hand == b->place.is_by_hand);
}

// Field by field, and so without the writers that are being tested.
static void expect_same_script(const Script *a, const Script *b)
{
    EXPECT(a->pane_count == b->pane_count && a->sound == b->sound &&
           a->is_lenient == b->is_lenient && a->depth.is_set == b->depth.is_set &&
           a->depth.levels == b->depth.levels && a->depth.traces == b->depth.traces &&
           a->words.caption_count == b->words.caption_count);
    for (int i = 0; i < a->pane_count; i++)
        expect_same_pane(&a->panes[i], &b->panes[i]);
    SAME_TEXT(words.title);
    for (int i = 0; i < a->words.caption_count; i++)
        SAME_TEXT(words.captions[i]);
    expect_same_look(&a->look, &b->look);
    expect_same_run(a, b);
}

// What a game has been through is no part of a script: a hint, the needle that was chosen last, and
// the room that its stacks have taken.
static void paint_as_a_still(Rig *rig)
{
    rig->size = (PictureSize){640, 400, 1};
    rig_settle(rig, 0);
    for (int i = 0; i < 3 && (player_is_by_hand(rig->player) || rig->view.camerawork.may_move); i++)
        rig_settle(rig, 2);
    const Game *game = player_game(rig->player);
    uint16_t tallest[MAX_NEEDLES] = {game ? (uint16_t)game->position.discs : 0};
    HandView hand = {NO_DISC, .chosen = NO_NEEDLE};
    if (rig->view.panes[0].hand) {
        hand.game = rig->view.panes[0].hand->game;
        rig->view.panes[0].hand = &hand;
        rig->view.panes[0].tallest = tallest;
    }
    rig->view.caption *= !player_is_by_hand(rig->player); // which go round by the clock
    rig->view.controls = NULL;
    rig->view.cut.left = 0;
    rig_paint(rig);
}

static void expect_same_again(Rig *rig, const Script *script, WordList words, const char *text)
{
    Rig *again = rig_open_words(words);
    expect_same_script(script, &again->options.script);
    paint_as_a_still(again);
    ck_assert_msg(have_same_pixels(&rig->painter, &again->painter), "%s", text);
    Script read_back = player_script(again->player);
    ck_assert_str_eq(read_back.place.tempo.text, script->place.tempo.text);
    EXPECT(read_back.place.is_reversed == script->place.is_reversed);
    rig_close(again);
}

static void come_to_rest(Rig *rig)
{
    Player *player = rig->player;
    rig_settle(rig, 0);
    playhead_pause(player_playhead(player));
    if (player_is_by_hand(player) && player->play.hand.view.is_held)
        hand_drop(&player->play.hand, NO_NEEDLE);
    player->is_blank = false;
    paint_as_a_still(rig);
}

static void expect_to_survive(Rig *rig)
{
    Player *player = rig->player;
    come_to_rest(rig);
    Script script = player_script(player);
    WordList words = {0};
    Problem problem;
    char *command = sharing_command(player, rig->size, SHELL_OF_UNIX);
    word_list_add(&words, "hanoi");
    EXPECT(shell_words_split(command + strlen("hanoi"), &words, &(int){0}, &problem));
    expect_same_again(rig, &script, words, command);
    free(command);
    char *link = link_write(&(Options){MODE_WINDOW, .script = script});
    words = (WordList){0};
    link_read(link, &words);
    expect_same_again(rig, &script, words, link);
    free(link);
}

static const char *const STARTS[] = {
    "-d 4 --labels x,y~y,z --sound",
    "-d 64 --duration 30 --ramp --clock --hold 2 --caption a --caption it's~&~b=$c",
    "-d 5 --start 4 --stop 20 --paused --loop --speed 0.7 --theme paper",
    "-d 3 --play --variant swapping --graph",
    "--from ACBB --to CCAA --title it's~on --hide route,move --text-scale 1.25",
    "-d 40 --speed 1e9 --colors f00,00f --background 123 --accent f0f",
    "-d 5 --variant cyclic --versus -n 4 --variant classic --to B --versus --variant linear",
    "--shuffle --seed 4 -d 5 --bare --title X",
    "-d 3 --variant bicolour --shuffle --seed 2 --play",
    "--variant magnetic --from AB.B. --to C --versus --variant double-ordered --from B -d 2",
    "-d 3 --links A-B,BC,CA --versus --links all",
    "-d 7 --depth 2 --code --tree --growth --duration 7 --stop 50%",
    "-n 5 -d 4 --fast --columns 2 --stop 0 --caption one --caption two",
};

enum { CHECKS = ROUNDS(3, 6, 12) };

START_TEST(a_player_that_is_driven_at_random_can_be_written_and_read_back)
{
    Random random = {77 + (uint64_t)_i * 1000};
    Rig *rig = rig_open(STARTS[_i]);
    for (int check = 0; check < CHECKS; check++) {
        for (int i = 0; i < 40; i++) {
            monkey_act(rig, &random, &(Coverage){{false}});
            rig->player->wishes.lesson = 0;
            rig_settle(rig, random_between(&random, 0, 9) ? 0.016 : 0.7);
        }
        rig_key(rig, "+-][vvafdep"[random_between(&random, 0, 10)]);
        rig_settle(rig, 0.4);
        expect_to_survive(rig);
    }
    rig_close(rig);
}
END_TEST

static void expect_link_to_show_the_same(Rig *rig)
{
    come_to_rest(rig);
    char *link = sharing_link(&rig->loader, rig->player);
    Rig *again = rig_open_link(link);
    paint_as_a_still(again);
    ck_assert_msg(have_same_pixels(&rig->painter, &again->painter), "%s", link);
    char *second = sharing_link(&again->loader, again->player);
    ck_assert_msg(strstr(link, "moves=") || strcmp(link, second) == 0, "%s\n%s", link, second);
    free(second);
    free(link);
    rig_close(again);
}

// Each scene gets a few events and then a key that changes much, or only a turn of the page.
START_TEST(in_a_lesson_that_is_driven_at_random_the_link_gives_the_same_picture)
{
    static const int KEYS[] = {'+', '-', ']', 'v',           'a',           'd',        'e',
                               'p', 't', '>', KEY_PAGE_DOWN, KEY_PAGE_DOWN, KEY_PAGE_UP};
    Random random = {41 + (uint64_t)_i * 1000};
    Rig *rig = rig_open(phrase("--show %s", LESSONS[_i].name).text);
    for (int check = 0; check < 2 * CHECKS; check++) {
        player_go_to_scene(rig->player, check % player_show(rig->player)->scene_count);
        for (int i = random_between(&random, -10, 30); i > 0; i--) {
            monkey_act(rig, &random, &(Coverage){{false}});
            rig->player->wishes.lesson = 0;
            rig_frame(rig, random_between(&random, 0, 9) ? 0.016 : 2.7);
        }
        rig_key(rig, KEYS[random_between(&random, 0, LENGTH(KEYS) - 1)]);
        rig_settle(rig, 1.4);
        expect_link_to_show_the_same(rig);
    }
    rig_close(rig);
}
END_TEST

// Some of them are words too, and some differ only in case.
START_TEST(a_link_holds_a_game_between_any_needles)
{
    for (int needle = 1; needle < MAX_NEEDLES; needle++) {
        Phrase moves = phrase("A %s%s", label_name(needle),
                              needle % 2 ? "" : phrase(", %s B, B A", label_name(needle)).text);
        Script script = script_default();
        script.panes[0].request = (Request){.needles = MAX_NEEDLES, .discs = 2};
        script.panes[0].moves = moves.text;
        Reading reading;
        Problem problem;
        ck_assert_msg(list_file_read(script.panes, &reading, &problem), "%s", problem.text);
        ck_assert_int_eq(reading.legal.count, needle % 2 ? 1 : 3);
        ck_assert_int_eq(reading.legal.moves[0].to, needle);
        reading_destroy(&reading);
    }
}
END_TEST

START_TEST(a_link_has_the_caption_that_a_press_has_brought)
{
    Phrase page = temporary_file("# One\n    hanoi -d 1 --paused\n\nA.\n\nB.\n\nC.\n\nD.\n");
    Rig *rig = rig_open(phrase("--show %s", page.text).text);
    for (int i = 0; i < 3; i++) {
        rig_key(rig, KEY_PAGE_DOWN);
        rig_settle(rig, 2);
        expect_link_to_show_the_same(rig);
    }
    remove(page.text);
    rig_close(rig);
}
END_TEST

START_TEST(a_theme_that_a_link_has_turned_stays_so_in_the_next_scene)
{
    Rig *rig = rig_open_page("# One\n    hanoi --theme paper\n# Two\n    hanoi --theme paper\n",
                             "--changed --theme dark");
    player_go_to_scene(rig->player, 1);
    rig_settle(rig, 0);
    ck_assert_str_eq(rig->view.look.theme->name, "dark");
    rig_close(rig);
}
END_TEST

static void expect_link(Rig *rig, const char *expected)
{
    char *link = sharing_link(&rig->loader, rig->player);
    ck_assert_str_eq(link, expected);
    free(link);
}

START_TEST(a_link_keeps_what_was_asked_apart_from_the_place)
{
    static const char *const CASES[][3] = {
        {"-d 64 --duration 30 --ramp --paused", "", "discs=64&theme=dark&duration=30&ramp&paused"},
        {"-d 5 --start 4 --stop 20 --paused", "g7\r",
         "discs=5&theme=dark&start=4&stop=20&paused&at=7"},
        {"-d 4 --at 7 --paused", " ", "discs=4&theme=dark"},
        {"-d 4 --at 7 --paused", "r ", "discs=4&theme=dark&reverse"},
        {"-n 5 -d 4 --graph", "]", "needles=6&discs=4&graph&theme=dark&lenient"},
        {"-d 2 --play", "1213", "needles=3&discs=2&moves=A%20B,%20A%20C&theme=dark&play"},
        {"--play -d 3 --variant swapping --moves A~B,~A~<->~B", "",
         "needles=3&discs=3&variant=swapping&moves=A%20B,%20A%20%3C-%3E%20B&theme=dark&play"},
        {"--show legend --theme paper", "m", "show=legend&theme=paper&sound"},
        {"--show recursion --scene 12", "", "show=recursion&scene=12&theme=dark"},
        {"--show recursion --lang es --present", "", "present&show=recursion&lang=es&theme=dark"},
        {"--show recursion --present", "\x1B", "show=recursion&theme=dark"},
    };
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = rig_open(CASES[i][0]);
        rig_type(rig, CASES[i][1]);
        expect_link(rig, CASES[i][2]);
        rig_close(rig);
    }
}
END_TEST

TCase *script_tests(void)
{
    TCase *tests = tcase_create("scripts");
    tcase_add_loop_test(tests, a_player_that_is_driven_at_random_can_be_written_and_read_back, 0,
                        LENGTH(STARTS));
    tcase_add_loop_test(tests, in_a_lesson_that_is_driven_at_random_the_link_gives_the_same_picture,
                        0, LESSON_COUNT);
    tcase_add_test(tests, a_link_holds_a_game_between_any_needles);
    tcase_add_test(tests, a_link_has_the_caption_that_a_press_has_brought);
    tcase_add_test(tests, a_theme_that_a_link_has_turned_stays_so_in_the_next_scene);
    tcase_add_test(tests, a_link_keeps_what_was_asked_apart_from_the_place);
    return tests;
}
