// A show in the player: its timeline, its menu of lessons, and pages that are dropped on it.
#include "base/memory.h"
#include "rig.h"
#include "show/captions.h"
#include "support.h"

#include <unistd.h>

static Point on_timeline(const Rig *rig, double share)
{
    Rect track = rig->player->hotspots.track;
    return (Point){track.x + track.w * share, rect_centre(track).y};
}

START_TEST(one_timeline_spans_the_show)
{
    Rig *rig = rig_open("--show recursion");
    const Show *show = &rig->player->page.show;
    Rect track = rig->player->hotspots.track;
    ck_assert_int_eq(rig->view.tick_count, show->scene_count - 1);
    rig_mouse(rig, INPUT_PRESS, on_timeline(rig, 0));
    for (int scene = 0; scene < show->scene_count; scene++) {
        double middle = (show->ticks[scene] + show->ticks[scene + 1]) / 2;
        rig_mouse(rig, INPUT_MOVE, on_timeline(rig, middle));
        rig_settle(rig, 0);
        ck_assert_int_eq(show->current, scene);
        ck_assert_double_eq_tol(rig->view.progress, middle, 0.025);
        ck_assert(rig->player->hotspots.track.x == track.x && !player_is_by_hand(rig->player));
    }
    rig_mouse(rig, INPUT_RELEASE, on_timeline(rig, 1));
    rig_expect_title(rig, "scene 12 of 12: by hand, move 0");
    rig_close(rig);
}
END_TEST

START_TEST(a_scene_waits_at_its_end_and_its_keys_work)
{
    Rig *rig = rig_open("--show recursion");
    rig_settle(rig, 60);
    rig_expect_title(rig, "scene 1 of 12");
    rig_type(rig, "t");
    rig_key(rig, KEY_PAGE_DOWN);
    rig_settle(rig, 60);
    rig_expect_title(rig, "scene 2 of 12: move 7 of 7");
    ck_assert(rig_text(rig, "Take one disc at a time."));
    ck_assert_ptr_eq(rig->view.look.theme, &THEMES[THEME_LIGHT]);
    rig_type(rig, "+");
    rig_settle(rig, 600);
    rig_expect_title(rig, "scene 2 of 12: move 15 of 15");
    rig_close(rig);
}
END_TEST

START_TEST(the_play_button_leads_through_a_lesson_and_escape_stays_in_it)
{
    Rig *rig = rig_open("--show recursion");
    for (int scene = 1; scene < 12; scene++) {
        ck_assert_int_eq(rig->player->page.show.current + 1, scene);
        rig_settle(rig, 60);
        rig_choose(rig, "Pause or play");
    }
    rig_expect_title(rig, "scene 12 of 12: by hand, move 0");
    rig_key(rig, KEY_ESCAPE);
    ck_assert(!rig->player->has_quit);
    rig_close(rig);
}
END_TEST

// The widest need not be the longest, nor the first.
START_TEST(captions_have_the_room_of_the_widest)
{
    static const char WIDE[] = "WWWW~WWWW~WWWW~WWWW~WWWW~WWWW~WWWW~WWWW~WWWW~WWWW";
    static const char LONG[] = "iiii~iiii~iiii~iiii~iiii~iiii~iiii~iiii~iiii~iiii~iiii";
    double sizes[2];
    for (int i = 0; i < 2; i++) {
        Rig *rig =
            rig_open(phrase("-d 3 --size 640x360 --paused --at 100%% --caption %s --caption %s",
                            i ? LONG : WIDE, WIDE)
                         .text);
        sizes[i] = rig_shows(rig, "WWWW")->size;
        rig_close(rig);
    }
    ck_assert(sizes[0] == sizes[1]);
}
END_TEST

// Each is wholly there for long enough to be read at 17 characters a second, as subtitles are.
START_TEST(every_caption_of_a_lesson_stays_long_enough)
{
    Rig *rig = rig_open(phrase("--show %s", LESSONS[_i].name).text);
    Show *show = &rig->player->page.show;
    for (int index = 0; index < show->scene_count; index++) {
        show_await_scene(show, index);
        const Words *words = &show_scene(show)->script.words;
        double seconds[MOST_CAPTIONS] = {0};
        for (int tick = 0; tick < 1000; tick++) {
            View view = {.words = *words};
            const Scene *scene = show_scene(show);
            timetable_show(&scene->timetable, &scene->script, tick * scene_seconds(scene) / 1000,
                           true, &view);
            seconds[view.caption] +=
                view.caption_fading < 0.5 ? scene_seconds(show_scene(show)) / 1000 : 0;
        }
        for (int i = 0; i < words->caption_count; i++)
            ck_assert_msg(seconds[i] >= phrase_characters(words->captions[i]) / 17.0, "%s",
                          words->captions[i]);
    }
    rig_close(rig);
}
END_TEST

static void choose_lesson(Rig *rig, const char *label)
{
    rig_choose(rig, "Lessons");
    rig_choose(rig, label);
    rig_settle(rig, 0);
}

START_TEST(the_menu_opens_a_lesson_and_closes_it)
{
    Rig *rig = rig_open("-d 4 --explain --theme paper --paused");
    choose_lesson(rig, "The legend of 64 discs");
    rig_expect_title(rig, "scene 1 of 5");
    rig_key(rig, KEY_PAGE_DOWN);
    rig_settle(rig, 0);
    ck_assert(rig->view.look.theme == &THEMES[THEME_PAPER] &&
              !rig->view.look.panels[PANEL_EXPLANATION]);
    choose_lesson(rig, "Close the show");
    rig_expect_title(rig, "move 0 of 15");
    rig_close(rig);
}
END_TEST

static void drop_page_from(Rig *rig, const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    fputs(text, file);
    fclose(file);
    show_loader_drop(&rig->loader, rig->player, path);
    rig_settle(rig, 0);
}

static void drop_page(Rig *rig, const char *text)
{
    Phrase path = temporary_file("");
    drop_page_from(rig, path.text, text);
    unlink(path.text);
}

START_TEST(a_game_outlasts_a_save_of_its_page)
{
    static const char *const PAGES[] = {"# A\n    hanoi --play\n", "# A\n    hanoi --paused\n",
                                        "# A\n    hanoi -n 4 --variant linear --play\n",
                                        "# A\n    hanoi -d 9 --shuffle --play\n"};
    Phrase path = temporary_file("");
    Rig *rig = rig_open("--paused");
    drop_page_from(rig, path.text, PAGES[_i]);
    rig_type(rig, player_is_by_hand(rig->player) ? "h" : "ph");
    rig_settle(rig, 1);
    Move move = rig->view.panes[0].hand->hint;
    rig_type(rig, phrase("%d%d", move.from + 1, move.to + 1).text);
    rig_settle(rig, 1);
    drop_page_from(rig, path.text, phrase("%s\nA caption.\n", PAGES[_i]).text);
    unlink(path.text);
    rig_settle(rig, CUT_SECONDS);
    ck_assert(rig_text(rig, "A caption.") && player_is_by_hand(rig->player));
    ck_assert_uint_eq(rig->player->play.hand.game->made, 1);
    rig_close(rig);
}
END_TEST

START_TEST(a_challenge_that_the_timeline_leads_to_offers_no_other_game)
{
    Rig *rig = rig_open("--paused");
    drop_page(rig, "# A\n    hanoi -d 2 --play\n# B\n    hanoi -d 3 --challenge\n");
    rig_type(rig, "12");
    rig_click(rig, on_timeline(rig, 0.99));
    rig_settle(rig, 0);
    ck_assert(player_activity(rig->player) == CHALLENGED && !*rig->controls.notice.text);
    rig_close(rig);
}
END_TEST

START_TEST(a_dropped_page_opens_unless_it_has_a_mistake)
{
    Rig *rig = rig_open("-d 4 --paused");
    ck_assert(show_loader_knows("a.b/Talk.MD") && !show_loader_knows("a.md/moves.txt"));
    drop_page(rig, "# A\n# B\n    hanoi -d 2 --start 9\n");
    ck_assert(rig_shows(rig, "line 3: --start"));
    rig_expect_title(rig, "move 0 of 15");
    drop_page(rig, "# A\n    hanoi -n 4 -d 3 --variant linear --paused\n# B\n");
    rig_expect_title(rig, "scene 1 of 2: move 0 of 19");
    rig_close(rig);
}
END_TEST

TCase *scene_tests(void)
{
    TCase *tests = tcase_create("scenes");
    tcase_add_test(tests, one_timeline_spans_the_show);
    tcase_add_test(tests, a_scene_waits_at_its_end_and_its_keys_work);
    tcase_add_loop_test(tests, every_caption_of_a_lesson_stays_long_enough, 0, LESSON_COUNT);
    tcase_add_test(tests, captions_have_the_room_of_the_widest);
    tcase_add_test(tests, the_menu_opens_a_lesson_and_closes_it);
    tcase_add_test(tests, a_dropped_page_opens_unless_it_has_a_mistake);
    tcase_add_loop_test(tests, a_game_outlasts_a_save_of_its_page, 0, 4);
    tcase_add_test(tests, the_play_button_leads_through_a_lesson_and_escape_stays_in_it);
    tcase_add_test(tests, a_challenge_that_the_timeline_leads_to_offers_no_other_game);
    return tests;
}
