// Messages, numbers and scripts.
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "base/readable.h"
#include "render/runs.h"
#include "show/captions.h"

#include <ctype.h>

static Phrase moves_in(const char *code, const char *count)
{
    mpz_t number;
    mpz_init_set_str(number, count, 10);
    Phrase text = readable_moves(language_find(code), number, 12);
    mpz_clear(number);
    return text;
}

START_TEST(counts_take_their_plural_and_their_grouping)
{
    static const char *const CASES[][3] = {{"ru", "1", "1 ход"},
                                           {"ru", "3", "3 хода"},
                                           {"ru", "11", "11 ходов"},
                                           {"ru_RU.UTF-8", "21", "21 ход"},
                                           {"ru", "4294967301", "4\u00A0294\u00A0967\u00A0301 ход"},
                                           {"de-AT", "18433", "18.433 Züge"},
                                           {"de", "18446744073709551615", "1,84 × 10¹⁹ Züge"},
                                           {"es", "1023", "1023 movimientos"},
                                           {"en-GB", "1023", "1,023 moves"}};
    for (int i = 0; i < LENGTH(CASES); i++) {
        Phrase text = moves_in(CASES[i][0], CASES[i][1]);
        ck_assert_str_eq(text.text, CASES[i][2]);
    }
    ck_assert(!language_find("est") && !language_find("") && !language_preferred("en-US,es"));
    ck_assert_str_eq(language_preferred("xx,pt-PT,es")->code, "pt-BR");
}
END_TEST

static unsigned beyond_the_forms(unsigned long n)
{
    return (unsigned)n;
}

START_TEST(a_bad_translation_is_only_text)
{
    static const Translation BAD[] = {{"{a} or {b}", {"%s%n {b} {c} {a}{ {} {b"}}};
    const Language bad = {"xx", beyond_the_forms, BAD, 1};
    Phrase said = language_say(&bad, "{a} or {b}", NULL, 0, SLOTS("{b}", "%s"));
    ck_assert_str_eq(said.text, "%s%n %s {c} {b}{ {} {b");
    for (unsigned long n = 2; n < 9; n++) {
        said = language_say(&bad, "{a} or {b}", "{a} and {b}", n, SLOTS("x"));
        ck_assert_str_eq(said.text, "x and {b}");
    }
}
END_TEST

// A text's runs from left to right, parted by bars.
static Phrase runs_of(const char *text)
{
    Fonts *fonts = fonts_new(NULL, &(Problem){0});
    TextRun *runs = NULL;
    size_t count = runs_find(fonts, text, FACE_PLAIN, &runs);
    Phrase all = {""};
    for (const TextRun *run = runs; run < runs + count; run++)
        if (strspn(run->text, " ") < run->length)
            phrase_add(&all, "%.*s|", (int)run->length, run->text);
    free(runs);
    fonts_free(fonts);
    Phrase tight = {""};
    for (const char *at = all.text; *at; at++)
        phrase_add(&tight, "%.*s", *at != ' ', at);
    return tight;
}

START_TEST(runs_stand_in_the_order_of_unicode_and_arrows_point_the_way)
{
    const Language *arabic = language_find("ar");
    Phrase way = language_join("אחד", " → ", "שני");
    const Phrase cases[][2] = {
        {runs_of("עם 64 דיסקיות ו Python"), {"Python|דיסקיותו|64|עם|"}},
        {runs_of("Move עם דיסק now"), {"Move|עםדיסק|now|"}},
        {runs_of(language_as_code("f(אחד, שני)").text), {"f(|אחד|,|שני|)|"}},
        {runs_of(way.text), {"אחד|→|שני|"}},
        {runs_of(language_say(arabic, "Disc {disc}:  {way}", NULL, 0, SLOTS("1", way.text)).text),
         {"אחד|→|שני|:|1|القرص|"}},
        {runs_of(language_say(arabic, "Disc {disc}:  {way}", NULL, 0, SLOTS("1 + 2 = 3", "A → B"))
                     .text),
         {"A→B|:|1+2=3|القرص|"}},
        {runs_of("a\U0001F469\u200D\U0001F3EBb"), {"a|\U0001F469\u200D\U0001F3EB|b|"}}};
    for (int i = 0; i < LENGTH(cases); i++)
        ck_assert_str_eq(cases[i][0].text, cases[i][1].text);
}
END_TEST

static bool is_line_start(const Rig *rig, const char *start)
{
    for (const char *text = rig->drawing.texts; text < rig->drawing.texts + rig->drawing.texts_used;
         text += strlen(text) + 1)
        if (strncmp(text, start, strlen(start)) == 0)
            return true;
    return false;
}

START_TEST(lines_break_where_readers_expect)
{
    int thai_breaks = 0;
    for (int width = 300; width < 420; width += 7) {
        Rig *rig = rig_open(
            phrase("--paused --size %dx700 --caption "
                   "大きな円盤は、小さな円盤の上に置けません。ちょっと、考えましょう。「やった」。",
                   width)
                .text);
        ck_assert(is_line_start(rig, "大きな") &&
                  !rig_shows(rig, "置けません。ちょっと、考えましょう。「やった」。"));
        ck_assert(!is_line_start(rig, "。") && !is_line_start(rig, "、") &&
                  !is_line_start(rig, "っ") && !is_line_start(rig, "」"));
        rig_close(rig);
        rig = rig_open(phrase("--paused --size %dx700 --caption "
                              "คณิตศาสตร์ประกอบคณิตศาสตร์ประกอบคณิตศาสตร์ประกอบคณิตศาสตร์ประกอบคณิตศาสตร์",
                              width)
                           .text);
        for (const char *text = rig->drawing.texts;
             text < rig->drawing.texts + rig->drawing.texts_used; text += strlen(text) + 1) {
            bool is_thai = strncmp(text, "ก", 2) == 0;
            ck_assert_msg(!is_thai || strstr(text, "คณิต") == text ||
                              strstr(text, "ศาสตร์") == text || strstr(text, "ประกอบ") == text,
                          "%s", text);
            thai_breaks += is_thai;
        }
        rig_close(rig);
    }
    ck_assert_int_gt(thai_breaks, 30);
}
END_TEST

START_TEST(chinese_is_given_longer_to_be_read)
{
    Script chinese = {.words = {.captions = {"不能把大圆盘放在小圆盘的上面。"}, 1}};
    ck_assert_double_gt(captions_need(&chinese, 0), 15 / 5.0);
}
END_TEST

// Every message, a third longer and in Cyrillic letters. Its slots stay.
static char *stretched(const char *message)
{
    Phrase text = {""};
    bool is_slot = false;
    for (int letters = 0; *message; message++) {
        is_slot = *message == '{' || (is_slot && message[-1] != '}');
        bool is_letter = !is_slot && isalpha((unsigned char)*message);
        for (int i = is_letter && ++letters % 3 == 0; i >= 0; i--)
            phrase_add(&text, is_letter ? "\xD0%c" : "%c",
                       is_letter ? 0xB0 + (tolower(*message) - 'a') % 6 : *message);
    }
    return memory_copy_text(text.text, strlen(text.text));
}

// Any real language has all the messages, or the linter would complain.
static Language make_fake(void)
{
    const Language *real = language_find("ja");
    Translation *all = memory_new(real->count, sizeof *all);
    for (size_t i = 0; i < real->count; i++)
        all[i] = (Translation){real->translations[i].message,
                               {stretched(real->translations[i].message)}};
    return (Language){"xx", real->plural, all, real->count};
}

static void free_fake(Language *fake)
{
    for (size_t i = 0; i < fake->count; i++)
        free((void *)fake->translations[i].forms[0]);
    free((void *)fake->translations);
}

// A word that is not a key's name or a formula's.
static bool has_english(const char *text)
{
    static const char *const KEPT[] = {"Ctrl", "Shift", "PgUp", "PgDn", "Home",
                                       "End",  "Esc",   "min",  "Java"};
    for (size_t length = 0; *text; text += length + (length == 0)) {
        bool has_small = false;
        for (length = 0; isalpha((unsigned char)text[length]); length++)
            has_small |= islower((unsigned char)text[length]) != 0;
        bool is_kept = false;
        for (int i = 0; i < LENGTH(KEPT); i++)
            is_kept |= strlen(KEPT[i]) == length && strncmp(text, KEPT[i], length) == 0;
        if (length > 1 && has_small && !is_kept)
            return true;
    }
    return false;
}

// Such a name is the same in every language, since it is typed in flags and lists.
static bool is_greek_label(const Shape *shape, const char *text)
{
    for (int needle = FIRST_GREEK; needle < MAX_NEEDLES && shape->thing; needle++)
        if (strstr(text, label_name(needle)))
            return true;
    return false;
}

static void expect_translated(Rig *rig, const char *what)
{
    rig_settle(rig, 0);
    rig->view.cut.left = 0;
    view_compose(&rig->view, &rig->drawing, &rig->player->hotspots);
    const Drawing *drawing = &rig->drawing;
    bool is_fake = strcmp(player_language(rig->player)->code, "xx") == 0;
    ck_assert_msg(drawing->dropped == 0 && !*drawing->complaint.text &&
                      !*drawing->missing_panel.text,
                  "%s at %d: %d texts have no room. %s%s", what, rig->size.width, drawing->dropped,
                  drawing->complaint.text, drawing->missing_panel.text);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++)
        if (shape->kind == SHAPE_TEXT && shape->face != FACE_CODE && is_fake &&
            !is_greek_label(shape, drawing->texts + shape->text) &&
            rig->player->menu != MENU_LANGUAGE)
            ck_assert_msg(!has_english(drawing->texts + shape->text), "%s: %s", what,
                          drawing->texts + shape->text);
}

static Rig *open_in(const Language *language, const char *flags, bool is_phone)
{
    Rig *rig = rig_open(phrase("%s --size %s", flags, is_phone ? "390x700" : "1280x720").text);
    rig->player->choices.language = player_scene(rig->player)->script.look.language = language;
    rig->player->wishes.other_language = true;
    rig_frame(rig, 0);
    rig_settle(rig, 0);
    return rig;
}

static void expect_menus_translated(Rig *rig, const char *what)
{
    for (int menu = MENU_MAIN; menu <= MENU_LESSONS; menu++) {
        rig->player->menu = (Menu)menu;
        expect_translated(rig, phrase("%s, menu %d", what, menu).text);
    }
    rig->player->menu = MENU_NONE;
    rig_key(rig, '?');
    expect_translated(rig, phrase("%s, help", what).text);
}

START_TEST(a_stretched_language_leaves_no_english_and_loses_no_word)
{
    static const char *const CASES[] = {
        "--paused",
        "-d 4 --play --explain --variant swapping",
        "-d 5 --start 10.5 --paused --explain --graph",
        "-d 64 --start 9 --paused --tree",
        "-d 12 --paused --graph --start 100%",
        "-n 4 -d 9 --start 7.5 --paused --explain",
        "-n 5 -d 9 --paused --growth",
        "-d 30 --start 9 --paused --code",
        "-d 5 --variant swapping --depth 2 --start 3 --paused --explain",
        "--from ABCAB --to C --paused --explain --start 2",
        "--algorithm olive --paused --explain --start 1",
        "--algorithm idle-peg --paused --explain",
        "--algorithm iterative --paused --explain",
        "--algorithm binary --paused --explain",
        "--variant linear --algorithm ternary --paused --explain",
        "-d 64 --paused --digits",
        "-d 3 --challenge",
        "-n 4 --split 2 --paused",
        "--moves AB,AC,AC --paused --explain --start 100%",
        "--moves AB,BC -d 3 --paused --explain --start 1",
        "-n 4 -d 3 --variant linear --paused --explain",
        "-d 3 --paused --start 100% --versus -n 4",
        "-d 64 --clock --start 50% --paused",
        "-n 8 -d 11 -c 4 --paused",
        "-d 3 --play --code"};
    Language fake = make_fake();
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = open_in(&fake, CASES[i], _i);
        expect_translated(rig, CASES[i]);
        if (i < 2)
            expect_menus_translated(rig, CASES[i]);
        rig_close(rig);
    }
    free_fake(&fake);
}
END_TEST

// In the fake language, and in each real one.
START_TEST(every_lesson_is_whole)
{
    Language fake = make_fake();
    for (int i = 0; i < LESSON_COUNT * 2; i++) {
        const char *name = LESSONS[i / 2].name;
        Rig *rig = open_in(_i ? &LANGUAGES[_i] : &fake, phrase("--show %s", name).text, i % 2);
        for (int scene = 0; scene < rig->player->page.show.scene_count; scene++) {
            rig_enter(rig, scene, 0.55, GO_PAUSED);
            expect_translated(rig, phrase("%s, scene %d", name, scene + 1).text);
        }
        rig_close(rig);
    }
    free_fake(&fake);
}
END_TEST

START_TEST(the_menu_changes_the_language_and_the_lesson_keeps_its_place)
{
    Rig *rig = rig_open("--show recursion --scene 4");
    rig_choose(rig, "More");
    rig_choose(rig, "Language");
    rig_choose(rig, "Español");
    rig_settle(rig, 1);
    const Language *spanish = language_find("es");
    ck_assert(rig_text(rig, translate(spanish, "One disc")) && !rig_shows(rig, "source"));
    rig_choose(rig, translate(spanish, "Lessons"));
    rig_choose(rig, translate(spanish, "Close the show"));
    rig_settle(rig, 1);
    ck_assert(rig_text(rig, translate(spanish, "Tower of Hanoi")) && !rig_shows(rig, "Tower"));
    rig_close(rig);
}
END_TEST

START_TEST(a_character_that_no_font_has_is_a_notice_in_the_window)
{
    Rig *rig = rig_open("--paused --title a\U0010FFF0");
    ck_assert(strstr(rig->controls.notice.text, "U+10FFF0") != NULL);
    rig_close(rig);
}
END_TEST

START_TEST(an_arabic_reason_runs_from_the_right_and_its_flags_keep_their_dashes)
{
    Problem problem;
    COMPLAIN(&problem, "{flag} needs the desktop program", "--font");
    problem_place(&problem, "a.md", 3);
    Phrase reason = problem_explain(language_find("ar"), &problem);
    ck_assert(phrase_starts(reason.text, "\u200F") && strstr(reason.text, "\u200E--font"));
    ck_assert_str_eq(problem.text, "a.md, line 3: --font needs the desktop program");
}
END_TEST

TCase *language_tests(void)
{
    TCase *tests = tcase_create("languages");
    tcase_add_test(tests, counts_take_their_plural_and_their_grouping);
    tcase_add_test(tests, a_bad_translation_is_only_text);
    tcase_add_test(tests, runs_stand_in_the_order_of_unicode_and_arrows_point_the_way);
    tcase_add_test(tests, lines_break_where_readers_expect);
    tcase_add_test(tests, a_character_that_no_font_has_is_a_notice_in_the_window);
    tcase_add_test(tests, chinese_is_given_longer_to_be_read);
    tcase_add_loop_test(tests, a_stretched_language_leaves_no_english_and_loses_no_word, 0, 2);
    tcase_add_loop_test(tests, every_lesson_is_whole, 0, LANGUAGE_COUNT);
    tcase_add_test(tests, the_menu_changes_the_language_and_the_lesson_keeps_its_place);
    tcase_add_test(tests, an_arabic_reason_runs_from_the_right_and_its_flags_keep_their_dashes);
    return tests;
}
