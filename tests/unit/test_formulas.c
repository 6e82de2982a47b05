// Formulas as they are read, set, typed and said, and the colours of code.
#include "base/formula_words.h"
#include "base/memory.h"
#include "base/syntax.h"
#include "drawing/formula_boxes.h"
#include "rig.h"
#include "support.h"

// Each is TeX, how it is typed, and how it is said.
static const char *const WORDINGS[][3] = {
    {"2^n - 1", "2^n − 1", "2 to the power of n, minus 1"},
    {"2^{n-1}", "2^(n − 1)", "2 to the power of the quantity n minus 1"},
    {"\\frac{n+1}{2}", "(n + 1)/2", "the quantity n plus 1, divided by 2"},
    {"n + \\frac12", "n + 1/2", "n plus 1 divided by 2"},
    {"T(n) \\le \\sqrt{2n}", "T(n) ≤ √(2n)",
     "T of n, is at most the square root of the quantity 2 n"},
    {"\\sum_{k=1}^n k", "∑_(k = 1)^n k", "the sum taken from k equals 1 up to n, k"},
    {"\\begin{cases} 1 & \\text{if } n \\\\ 2 \\end{cases}", "{1 if n; 2", "1 if n, 2"},
};

static Formula read_whole(const char *source)
{
    return formula_read(source, strlen(source));
}

START_TEST(a_formula_is_typed_and_said_with_its_grouping)
{
    Formula formula = read_whole(WORDINGS[_i][0]);
    Bytes typed = {0};
    Bytes said = {0};
    formula_add_typed(&typed, formula.root);
    formula_add_spoken(&said, formula.root, ENGLISH);
    while (said.size > 0 && strchr(", ", said.data[said.size - 1]))
        said.data[--said.size] = '\0';
    ck_assert_str_eq(typed.data, WORDINGS[_i][1]);
    ck_assert_str_eq(said.data, WORDINGS[_i][2]);
    free(typed.data);
    free(said.data);
    formula_destroy(&formula);
}
END_TEST

static void expect_fault(const char *source, const char *fault)
{
    Formula formula = read_whole(source);
    ck_assert_msg(!formula.root && strstr(wording_in(ENGLISH, formula.fault.text).text, fault),
                  "%.40s: %s", source, wording_in(ENGLISH, formula.fault.text).text);
    formula_destroy(&formula);
}

START_TEST(what_cannot_be_read_says_why)
{
    expect_fault("\\frobnicate x", "\\frobnicate is not known");
    expect_fault("\\frac{1}", "argument");
    expect_fault("\\left( x", "\\right");
    expect_fault("\\begin{tikzcd} x \\end{tikzcd}", "tikzcd");
    static const char *const OPENINGS[] = {"{",       "\\sqrt ",  "x^{",
                                           "\\left(", "\\text{$", "\\begin{cases}"};
    for (int i = 0; i < LENGTH(OPENINGS); i++) {
        Bytes deep = {0};
        for (int depth = 0; depth < 200; depth++)
            bytes_add_text(&deep, OPENINGS[i]);
        expect_fault(deep.data, "deep");
        free(deep.data);
    }
}
END_TEST

// The caller closes it.
static Rig *set_formula(const char *source)
{
    Rig *rig = rig_open("--bare -d 1");
    rig->drawing.count = 0;
    formula_draw(&rig->drawing, (FormulaText){source, strlen(source), 60, BLACK, false, true},
                 (Point){100, 300});
    return rig;
}

// Each is TeX, and two of its signs: the first stands over the second, or else to its left.
static const struct {
    const char *source, *first, *second;
    bool is_over;
} PLACES[] = {{"\\frac{a}{b}", "a", "b", true},
              {"\\binom ab", "a", "b", true},
              {"\\sum_{a}^{b}", "b", "a", true},
              {"\\min_{a}", "min", "a", true},
              {"\\begin{cases} a & x \\\\ b & y \\end{cases}", "x", "y", true},
              {"\\begin{aligned} aaaa &= x \\\\ b &= y \\end{aligned}", "x", "y", true},
              {"\\begin{pmatrix} a & b \\end{pmatrix}", "a", "b", false},
              {"\\frac{1}{a} b", "a", "b", false}};

START_TEST(terms_stand_where_a_mathematician_puts_them)
{
    Rig *rig = set_formula(PLACES[_i].source);
    Rect first = rig_text(rig, PLACES[_i].first)->box;
    Rect second = rig_text(rig, PLACES[_i].second)->box;
    Point apart = {rect_centre(second).x - rect_centre(first).x,
                   rect_centre(second).y - rect_centre(first).y};
    ck_assert(PLACES[_i].is_over ? fabs(apart.x) < 8 && apart.y > 30
                                 : second.x >= rect_right(first));
    ck_assert(!rig_shows(rig, "\\"));
    rig_close(rig);
}
END_TEST

START_TEST(a_power_is_small_and_raised_and_ends_with_its_braces)
{
    Rig *rig = set_formula("a^{b} c");
    const Shape *base = rig_text(rig, "a");
    const Shape *power = rig_text(rig, "b");
    const Shape *after = rig_text(rig, "c");
    ck_assert(power->size < base->size &&
              rect_centre(power->box).y < rect_centre(base->box).y - 10);
    ck_assert(after->size == base->size && after->box.y == base->box.y);
    rig_close(rig);
}
END_TEST

// Each is a language, two lines, and the tint of each byte of the second.
static const char *const LISTINGS[][4] = {
    {"python", "", "if 'if#' # x", "11 22222 3 3"},
    {"py", "\"\"\"a", "if\"\"\" in", "22222 11"},
    {"java", "/* a", "b */ int ints", "3 33 111 0000"},
    {"c", "", "\"\\\"\" // if", "2222 33 33"},
    {"js", "", "let `a` #b", "111 222 00"},
    {"text", "", "if 'a'", "00 000"},
};

START_TEST(code_has_its_keywords_strings_and_comments_tinted)
{
    Colourist colourist = syntax_begin(LISTINGS[_i][0]);
    Bytes styled = {0};
    syntax_add_line(&colourist, &styled, LISTINGS[_i][1]);
    styled.size = 0;
    syntax_add_line(&colourist, &styled, LISTINGS[_i][2]);
    Phrase tints = {""};
    Emphasis emphasis = {0};
    for (const char *at = styled.data; styled_take_marks(&at, &emphasis), *at; at++)
        phrase_add(&tints, "%c", *at == ' ' ? ' ' : '0' + (int)emphasis.tint);
    ck_assert_str_eq(tints.text, LISTINGS[_i][3]);
    free(styled.data);
}
END_TEST

START_TEST(a_wide_formula_shrinks_and_the_words_round_it_do_not)
{
    double sizes[2][2];
    for (int is_wide = 0; is_wide < 2; is_wide++) {
        Phrase page = phrase("# Sum\n\n- Words\n\n$$1");
        for (int i = 0; i < 30 * is_wide; i++)
            phrase_add(&page, "+22");
        Rig *rig = rig_open_page(phrase("%s$$\n", page.text).text, "");
        sizes[is_wide][0] = rig_text(rig, "Words")->size;
        sizes[is_wide][1] = rig_text(rig, "1")->size;
        rig_close(rig);
    }
    ck_assert_double_eq(sizes[1][0], sizes[0][0]);
    ck_assert_double_lt(sizes[1][1], sizes[0][1]);
}
END_TEST

TCase *formula_tests(void)
{
    TCase *tests = tcase_create("formulas");
    tcase_add_loop_test(tests, a_formula_is_typed_and_said_with_its_grouping, 0, LENGTH(WORDINGS));
    tcase_add_test(tests, what_cannot_be_read_says_why);
    tcase_add_loop_test(tests, terms_stand_where_a_mathematician_puts_them, 0, LENGTH(PLACES));
    tcase_add_test(tests, a_power_is_small_and_raised_and_ends_with_its_braces);
    tcase_add_loop_test(tests, code_has_its_keywords_strings_and_comments_tinted, 0,
                        LENGTH(LISTINGS));
    tcase_add_test(tests, a_wide_formula_shrinks_and_the_words_round_it_do_not);
    return tests;
}
