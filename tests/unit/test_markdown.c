// Random pages of every construct: no word is lost, and a presenter reaches every caption.
#include "base/memory.h"
#include "rig.h"
#include "support.h"

// Each @ becomes a word that is nowhere else, and each % a secret.
static const char *const SPANS[] = {"@",
                                    "@ @ @ @ @ @ @ @ @",
                                    "**@**",
                                    "*@ `@`*",
                                    "~~@~~",
                                    "[@](https://example.org)",
                                    "![@](none.png)",
                                    "<img src=x alt='@'>",
                                    "@<sup>@</sup>",
                                    "<b>@",
                                    "<kbd>@</kbd>",
                                    "$\\text{@} \\le 2^n$",
                                    "$\\frac{\\text{@}}{2}$",
                                    "$\\unknown{@}$",
                                    "<!-- % -- % -->",
                                    "<aside class='notes'>% <b>%</b></aside>",
                                    "Set<@>",
                                    "$5 @ $6",
                                    "@[^1]",
                                    "&ge;@&unknown;",
                                    "@<br>@",
                                    "2*@*3",
                                    "<v-click>@</v-click>",
                                    "<@>",
                                    "\\*@",
                                    "@ <!-- at 2 --> @",
                                    "漢字@",
                                    "<https://example.org/@>"};

// Each ^ becomes some of those spans.
static const char *const BLOCKS[] = {
    "^",
    "^\n^",
    "# ^",
    "### ^ ###",
    "^\n===",
    "---",
    "***",
    "- ^\n- ^\n  - ^\n\n    ^",
    "7. ^\n9. ^",
    "1) ^\n1)\n1) - ^",
    "- [x] ^",
    "> ^\n>\n> - ^",
    "```c\n@\n\t@\n\n@\n```",
    "    @\n    @",
    "~~~\n# @\n---\n@: @\n---\n~~~",
    "- ```\n  @\n  ```",
    "| ^ | @ |\n|:-|-:|\n| @ | ^ |\n| @ |\n| @ | @ | @ |",
    "@ | @\n-|-\n^ | @",
    "[^1]: @ ^",
    "[@]: @",
    "<div>\n@\n</div>",
    "<h2>@</h2>@",
    "<ul><li>@<li>@<ol><li>@",
    "<table><tr><th>@<td><p>@<p>@<tr><td>@</table>@",
    "<td>@",
    "<pre>\n@\n  @</pre>",
    "<details><summary>@</summary>\n\n^\n\n</details>",
    "$$\n\\text{@}\n$$",
    "<!--\n%\n\n# %\n\n- % -->",
    "::: notes\n%\n\n- %\n:::",
    "<aside class=\"notes\">\n\n%\n\n```\n%\n```\n</aside>",
    "# @\n\nNote:\n%\n\n- %\n\n# @",
    "# @\n@\n???\n% $x$\n\n---",
    "---\nlayout: two\n---",
    "<!-- at 3 -->\n^",
    "# ^\n\n    hanoi -d 3\n\n@",
    "# @\n\n```\nhanoi --play\n```",
    "<p class='@",
    "![@](a.png) ![@](b.png)",
    "|@|@|@|@|@|@|@|@|@|@|@|@|@|\n|-|-|-|-|-|-|-|-|-|-|-|-|-|",
    "^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^"};

static Phrase word_numbered(int number)
{
    return phrase("w%dz", number);
}

static void add_filled(Bytes *page, const char *form, int *words)
{
    for (; *form; form++)
        bytes_add_text(page, *form == '@'   ? word_numbered((*words)++).text
                             : *form == '%' ? "secret"
                                            : phrase("%c", *form).text);
}

static void add_block(Bytes *page, Random *random, int *words)
{
    for (const char *form = BLOCKS[random_between(random, 0, LENGTH(BLOCKS) - 1)]; *form; form++) {
        bool is_slot = *form == '^' && form[1] != '1';
        add_filled(page, is_slot ? "@" : phrase("%c", *form).text, words);
        for (int i = is_slot ? random_between(random, 0, 3) : 0; i > 0; i--)
            add_filled(page,
                       phrase(" %s", SPANS[random_between(random, 0, LENGTH(SPANS) - 1)]).text,
                       words);
    }
    bytes_add_text(page, "\n\n");
}

static Rig *open_page(const char *text)
{
    return rig_open_page(text, "--size 1920x1080");
}

static void add_drawn_words(Rig *rig, Bytes *found)
{
    Show *show = &rig->player->page.show;
    for (int index = 0; index < show->scene_count; index++) {
        show_await_scene(show, index);
        scene_await_sync(show_scene(show), USUAL_FRAME_RATE);
        View view = show_view(show, rig->size);
        view.caption_fading = 0;
        for (view.caption = 0; view.caption == 0 || view.caption < view.words.caption_count;
             view.caption++) {
            view_compose(&view, &rig->drawing, &rig->player->hotspots);
            for (size_t i = 0; i < rig->drawing.count; i++)
                if (rig->drawing.shapes[i].kind == SHAPE_TEXT)
                    bytes_add_text(found, rig->drawing.texts + rig->drawing.shapes[i].text);
        }
    }
}

static int secrets_in(const char *text)
{
    int count = 0;
    for (; text && (text = strstr(text, "secret")); text++)
        count++;
    return count;
}

// Captions are also what is spoken, and what subtitles say.
static int secrets_in_notes(const Show *show)
{
    int count = 0;
    for (const Script *script = show->scripts; script < show->scripts + show->scene_count;
         script++) {
        count += secrets_in(script->notes);
        for (int i = 0; i < script->words.caption_count; i++)
            EXPECT(secrets_in(script->words.captions[i]) == 0);
    }
    return count;
}

START_TEST(upright_a_table_stands_under_the_stage_however_little_height_is_left)
{
    Bytes page = {0};
    bytes_add_text(&page, "# A\n    hanoi -d 3 --paused\n\n|Cell|\n|-|\n|b|\n\n");
    for (int i = 0; i < 70; i++)
        bytes_add_text(&page, "words ");
    Rig *rig = open_page(page.data);
    rig->size = (PictureSize){360, 560, 1};
    rig_settle(rig, 0);
    ck_assert(rig_text(rig, "Cell")->box.y > rect_bottom(rig_disc(rig, 3)));
    rig_close(rig);
    free(page.data);
}
END_TEST

START_TEST(every_word_is_drawn_or_reported_but_for_the_notes)
{
    Random random = {(uint64_t)_i << 32};
    Bytes page = {0};
    Bytes found = {0};
    int words = 0;
    for (int i = 0; i < 60; i++)
        add_block(&page, &random, &words);
    Rig *rig = open_page(page.data);
    add_drawn_words(rig, &found);
    const Warnings *warnings = &rig->player->page.document->outline.warnings;
    for (size_t i = 0; i < warnings->count; i++)
        bytes_add_text(&found, wording_in(ENGLISH, warnings->items[i].wording).text);
    ck_assert_msg(!strstr(found.data, "secret"), "%.80s", strstr(found.data, "secret") - 40);
    ck_assert_int_eq(secrets_in_notes(&rig->player->page.show), secrets_in(page.data));
    for (int i = 0; i < words; i++)
        if (!strstr(found.data, word_numbered(i).text))
            ck_abort_msg("%s is lost from: %.200s", word_numbered(i).text,
                         strstr(page.data, word_numbered(i > 3 ? i - 3 : 0).text));
    rig_close(rig);
    free(page.data);
    free(found.data);
}
END_TEST

static const char *const SCENES[] = {"    hanoi -d 1",
                                     "    hanoi -d 5",
                                     "    hanoi -d 64",
                                     "    hanoi -d 9 --ramp --duration 9",
                                     "    hanoi -d 1 --paused",
                                     "    hanoi -d 4 --paused",
                                     "    hanoi -d 6 --depth 1 --paused",
                                     "    hanoi --stop 0",
                                     "    hanoi --play"};

// The caption that is on, by its number, or −1 in another scene.
static int turn_page(Rig *rig, int key, double seconds)
{
    rig_key(rig, key);
    rig_settle(rig, seconds);
    return rig->player->page.show.current == 1 ? rig->view.caption : -1;
}

START_TEST(page_down_reaches_each_caption_and_page_up_retraces_them)
{
    enum { CAPTIONS = 6, MOST_PRESSES = 30 };
    const char *cue = _i % 2 ? "<!-- at 1 -->" : "";
    Rig *rig = open_page(phrase("# A\n# B\n%s\n\nzero\n\n%sone\n\ntwo\n\nthree is longer than all "
                                "the others are, by far\n\n%sfour\n\nfive\n# C\n",
                                SCENES[_i / 2], cue, _i % 2 ? "<!-- at end -->" : "")
                             .text);
    for (int way = 1; way >= -1; way -= 2) {
        int last = way > 0 || rig->player->page.show.scripts[1].place.is_by_hand ? 0 : CAPTIONS - 1;
        int key = way > 0 ? KEY_PAGE_DOWN : KEY_PAGE_UP;
        ck_assert_int_eq(turn_page(rig, key, 0), last);
        for (int presses = 0, caption = 0; (caption = turn_page(rig, key, 0.01)) >= 0;
             last = caption) {
            ck_assert(caption == last || caption == last + way);
            ck_assert_int_lt(presses++, MOST_PRESSES);
        }
        ck_assert_int_eq(last, way > 0 ? CAPTIONS - 1 : 0);
    }
    rig_close(rig);
}
END_TEST

START_TEST(the_discs_wait_for_the_caption_before_a_cue)
{
    Rig *rig = open_page(
        phrase("# A\n    hanoi -d 3\n\n%0130d\n\n<!-- at 4 -->\nNow\n", 0).text); // read in 10 s
    const Playhead *playhead = player_playhead(rig->player);
    rig_settle(rig, 7);
    rig_type(rig, " ");
    rig_settle(rig, 100);
    rig_type(rig, " ");
    rig_settle(rig, 2.9);
    ck_assert(mpq_cmp_ui(playhead->at, 3, 1) == 0 && !rig_text(rig, "Now"));
    rig_settle(rig, 0.6);
    ck_assert(mpq_cmp_ui(playhead->at, 7, 2) == 0 && rig_text(rig, "Now"));
    rig_close(rig);
}
END_TEST

START_TEST(a_changed_puzzle_hides_the_words_until_one_press_restores_it)
{
    Rig *rig =
        open_page("# Two discs\n    hanoi -d 2 --paused\n\nThree moves\n\n```\ncode\n```\n# B\n");
    rig_type(rig, "e");
    ck_assert(rig_text(rig, "Two discs") && rig_text(rig, "Three moves") && rig_text(rig, "code"));
    rig_type(rig, "+++");
    rig_settle(rig, 1);
    ck_assert(!rig_text(rig, "Two discs") && !rig_text(rig, "Three moves") &&
              !rig_text(rig, "code") && rig_shows(rig, "PageDown"));
    turn_page(rig, _i ? KEY_PAGE_UP : KEY_PAGE_DOWN, 1);
    rig_expect_title(rig, "scene 1 of 2: move 0 of 3");
    ck_assert(rig_text(rig, "Two discs") && rig_text(rig, "Three moves"));
    rig_close(rig);
}
END_TEST

TCase *markdown_tests(void)
{
    TCase *tests = tcase_create("markdown");
    tcase_add_loop_test(tests, every_word_is_drawn_or_reported_but_for_the_notes, 0, 20);
    tcase_add_loop_test(tests, page_down_reaches_each_caption_and_page_up_retraces_them, 0,
                        2 * LENGTH(SCENES));
    tcase_add_test(tests, upright_a_table_stands_under_the_stage_however_little_height_is_left);
    tcase_add_test(tests, the_discs_wait_for_the_caption_before_a_cue);
    tcase_add_loop_test(tests, a_changed_puzzle_hides_the_words_until_one_press_restores_it, 0, 2);
    return tests;
}
