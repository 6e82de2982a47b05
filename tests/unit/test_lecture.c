// A presenter's presses, and what the speaker's window foresees of them.
#include "base/memory.h"
#include "rig.h"
#include "support.h"

static const char PAGE[] = "# Card\nAsk\n\nTell\n"
                           "# List\nIntro\n- one\n- two\n  - three\n\nOutro\n"
                           "# Quiz\n    hanoi -d 3\n\nQuestion\n\nAnswer\n\n"
                           "<!-- at 4 -->\nLargest\n\n<!-- at end -->\nDone\n"
                           "# Late\n    hanoi -d 2\n\n<!-- at 2 -->\nSecond\n"
                           "# Game\n    hanoi -d 2 --play\n\nTry\n\nSolution\n"
                           "# Steps\n    hanoi -d 1 --paused\n\nOnly\n";

static const char *const WORDS[] = {"Ask",   "Tell",   "Intro",    "one",      "two",
                                    "three", "Outro",  "Question", "Answer",   "Largest",
                                    "Done",  "Second", "Try",      "Solution", "Only"};

// After each press: the words that are on, and the moves made once all is at rest.
static const char *const STOPS[] = {"Ask",
                                    "Tell",
                                    "Intro",
                                    "Intro one",
                                    "Intro one two",
                                    "Intro one two three Outro",
                                    "Question 3",
                                    "Answer 3",
                                    "Largest 7",
                                    "Done 7",
                                    "1",
                                    "Second 3",
                                    "Try 0",
                                    "Solution 0",
                                    "Only 0",
                                    "Only 1"};

static Phrase seen_in(Rig *rig, const View *view, bool with_moves)
{
    view_compose(view, &rig->drawing, NULL);
    Phrase seen = {""};
    for (int i = 0; i < LENGTH(WORDS); i++)
        if (rig_text(rig, WORDS[i]) && rig_text(rig, WORDS[i])->colour >> 24)
            phrase_add(&seen, "%s%s", *seen.text ? " " : "", WORDS[i]);
    if (view->pane_count > 0 && with_moves)
        phrase_add(&seen, "%s%lu", *seen.text ? " " : "", mpz_get_ui(view->panes[0].moment->made));
    return seen;
}

static void expect_stop(Rig *rig, const char *stop)
{
    for (int i = 0; i < 7; i++)
        rig_settle(rig, 9);
    Phrase seen = seen_in(rig, &rig->view, true);
    ck_assert_str_eq(seen.text, stop);
}

START_TEST(nothing_comes_before_its_press_and_each_press_is_foreseen)
{
    Rig *rig = rig_open_page(PAGE, "--present");
    for (int i = 0; i < LENGTH(STOPS); i++) {
        expect_stop(rig, STOPS[i]);
        View next;
        ck_assert_int_eq(player_foresee(rig->player, rig->size, &next), i + 1 < LENGTH(STOPS));
        if (i + 1 == LENGTH(STOPS))
            break;
        Phrase foreseen = seen_in(rig, &next, false);
        rig_key(rig, _i && player_activity(rig->player) == READING ? ' ' : KEY_PAGE_DOWN);
        rig_settle(rig, 0);
        Phrase seen = seen_in(rig, &rig->view, false);
        ck_assert_str_eq(foreseen.text, seen.text);
    }
    rig_close(rig);
}
END_TEST

START_TEST(page_up_retraces_the_stops)
{
    static const char *const BACK[] = {"Second 3",      "1",          "0",
                                       "Done 7",        "Largest 7",  "Answer 3",
                                       "Question 3",    "Question 0", "Intro one two three Outro",
                                       "Intro one two", "Intro one",  "Intro",
                                       "Tell",          "Ask"};
    Rig *rig = rig_open_page(PAGE, "--present --scene 5");
    for (int i = 0; i < LENGTH(BACK); i++) {
        rig_key(rig, KEY_PAGE_UP);
        expect_stop(rig, BACK[i]);
    }
    rig_close(rig);
}
END_TEST

START_TEST(without_an_audience_time_leads_and_a_presenter_takes_over_where_it_is)
{
    Rig *rig = rig_open_page(PAGE, "--scene 2");
    expect_stop(rig, "Intro one two three Outro");
    rig_key(rig, KEY_PAGE_DOWN);
    expect_stop(rig, "Done 7");
    rig_key(rig, KEY_F5);
    expect_stop(rig, "Done 7");
    rig_close(rig);
}
END_TEST

START_TEST(a_seek_to_before_a_cue_takes_its_caption_away)
{
    Rig *rig = rig_open_page(PAGE, "--present --scene 3");
    expect_stop(rig, "Question 3");
    rig_key(rig, KEY_PAGE_DOWN);
    rig_key(rig, KEY_PAGE_DOWN);
    expect_stop(rig, "Largest 7");
    rig_key(rig, KEY_HOME);
    expect_stop(rig, "Answer 0");
    rig_close(rig);
}
END_TEST

TCase *lecture_tests(void)
{
    TCase *tests = tcase_create("lecture");
    tcase_add_loop_test(tests, nothing_comes_before_its_press_and_each_press_is_foreseen, 0, 2);
    tcase_add_test(tests, page_up_retraces_the_stops);
    tcase_add_test(tests, without_an_audience_time_leads_and_a_presenter_takes_over_where_it_is);
    tcase_add_test(tests, a_seek_to_before_a_cue_takes_its_caption_away);
    return tests;
}
