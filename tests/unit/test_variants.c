// Discs that are paired, coloured or magnetic, and links of a user's own.
#include "oracle.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "puzzle/edits.h"
#include "puzzle/position_text.h"
#include "puzzle/request.h"
#include "puzzle/shuffle.h"

// As a search that was written apart from this project found them.
static const struct {
    const char *variant, *links;
    int moves[7]; // ended by 0
} COUNTS[] = {
    {"double", NULL, {2, 6, 14, 30, 62, 126}},
    {"double-ordered", NULL, {3, 11, 27, 59, 123}},
    {"bicolour", NULL, {3, 10, 29, 67, 147}},
    {"classic", "AB,BA,BC,CA", {2, 7, 20, 53, 138, 355}},
    {"classic", "AB,BC,CD,DA,BD", {2, 5, 10, 19, 30, 44}},
};

static Puzzle asked(const char *variant, const char *links, int discs)
{
    Request request = {variant_named(variant), .discs = discs};
    Puzzle puzzle;
    Problem problem;
    EXPECT(!links || links_parse(&request.links.own, links, &problem));
    EXPECT(request_resolve(&request, &puzzle, &problem));
    return puzzle;
}

START_TEST(the_known_counts_hold)
{
    for (int discs = 1; COUNTS[_i].moves[discs - 1]; discs++) {
        Puzzle puzzle = asked(COUNTS[_i].variant, COUNTS[_i].links, discs);
        Plan *plan = solved(&puzzle, RECURSIVE);
        EXPECT(mpz_cmp_si(plan->length, COUNTS[_i].moves[discs - 1]) == 0);
        EXPECT(plan->standing == STANDING_OPTIMAL);
        oracle_expect_solution(plan);
        plan_free(plan);
    }
}
END_TEST

// False if it was refused. Then the reason must name a way that really is missing.
static bool expect_as_brute_force(const Puzzle *puzzle, bool *has_solver)
{
    Problem problem;
    Plan *plan = plan_new(puzzle, &ALGORITHMS[RECURSIVE], &problem);
    int shortest = oracle_shortest(puzzle);
    if (!plan) {
        const char *way = strstr(problem.text, "no links lead from ");
        ck_assert(shortest == -1 && way);
        way += strlen("no links lead from ");
        Puzzle lone = towers(CLASSIC, 3, 1, way[0] - 'A', way[strlen("A to ")] - 'A');
        lone.links = puzzle->links;
        EXPECT(oracle_shortest(&lone) == -1);
        return false;
    }
    EXPECT(plan_complete(plan, NULL, &problem) && mpz_cmp_si(plan->length, shortest) == 0);
    oracle_expect_solution(plan);
    *has_solver &= plan->kind == PLAN_OF_TASKS;
    plan_free(plan);
    return true;
}

// 18 of the 64 directed graphs on three labelled points are strongly connected: OEIS A003030.
START_TEST(every_set_of_links_on_three_needles_is_solved_or_refused)
{
    int connected = 0;
    for (int set = 1; set < 64; set++) {
        bool has_solver = true;
        for (int i = 0; i < 6 * 6; i++) {
            int from = i % 3;
            Puzzle puzzle = towers(CLASSIC, 3, 1 + i / 6, from, (from + 1 + i / 3 % 2) % 3);
            for (int link = 0; link < 6; link++)
                if (set >> link & 1)
                    links_add(&puzzle.links, link % 3, (link + 1 + link / 3) % 3);
            has_solver &= expect_as_brute_force(&puzzle, &has_solver);
        }
        connected += has_solver;
    }
    ck_assert_int_eq(connected, 18);
}
END_TEST

START_TEST(links_join_with_other_discs)
{
    Puzzle puzzle =
        asked((const char *[]){"double", "bicolour", "magnetic"}[_i], "A-B,BC,CD,DA,B-D", 3);
    ck_assert(expect_as_brute_force(&puzzle, &(bool){false}));
}
END_TEST

static void expect_seeks_agree(const Plan *plan, const mpz_t from, int steps)
{
    Cursor stepping;
    Cursor seeking;
    cursor_init(&stepping, plan);
    cursor_init(&seeking, plan);
    cursor_seek(&stepping, from);
    for (; steps > 0 && stepping.now.move.kind != MOVE_NONE; steps--) {
        Stacks stacks = stacks_of(&stepping.now.position);
        EXPECT(puzzle_judge(&plan->puzzle, &stacks, stepping.now.move).foul == FOUL_NONE);
        cursor_step(&stepping);
        cursor_seek(&seeking, stepping.now.made);
        EXPECT(moments_equal(&stepping.now, &seeking.now));
    }
    cursor_destroy(&stepping);
    cursor_destroy(&seeking);
}

// Round each place where the largest tasks meet, and at the end.
START_TEST(a_far_seek_agrees_with_stepping)
{
    static const char *const RULES[][2] = {
        {"double"}, {"double-ordered"}, {"magnetic"}, {"classic", "AB,BA,BC,CA"}};
    Puzzle puzzle = asked(RULES[_i][0], RULES[_i][1], 6);
    Plan *plan = solved(&puzzle, RECURSIVE);
    mpz_t made;
    mpz_init(made);
    expect_seeks_agree(plan, made, 1000);
    plan_free(plan);
    puzzle = asked(RULES[_i][0], RULES[_i][1], MAX_DISCS);
    plan = solved(&puzzle, RECURSIVE);
    Parts parts = plan_expand(plan, &plan->root);
    mpz_set_si(made, -20);
    for (int i = 0; i < parts.count; i++) {
        mpz_add(made, made, plan_task_length(plan, &parts.part[i]));
        expect_seeks_agree(plan, made, 40);
    }
    mpz_clear(made);
    plan_free(plan);
}
END_TEST

START_TEST(every_shuffle_can_be_solved_and_is_read_back)
{
    for (int seed = 0; seed < 300; seed++) {
        Puzzle puzzle = puzzle_standard(&VARIANTS[_i], 3 + seed % 5 / 4, 1 + seed % 4);
        puzzle_shuffle(&puzzle, seed);
        plan_free(solved(&puzzle, RECURSIVE));
        char text[POSITION_TEXT_SIZE];
        position_text_write(text, &puzzle.start);
        Request request = {puzzle.variant, puzzle.needles, .discs = puzzle_discs(&puzzle)};
        Puzzle again;
        Problem problem;
        EXPECT(request_parse_end(&request.from, text, &problem) &&
               request_resolve(&request, &again, &problem) && puzzle_equal(&puzzle, &again));
    }
}
END_TEST

START_TEST(edits_keep_the_usual_ends)
{
    Puzzle puzzle = puzzle_standard(CLASSIC, 3, 3);
    Problem problem;
    for (int i = 0; i <= VARIANT_COUNT; i++) {
        EXPECT(puzzle_edit_next_variant(&puzzle, 1, &problem) &&
               puzzle_edit_discs(&puzzle, 1, &problem) &&
               puzzle_edit_needles(&puzzle, 1, &problem));
        Puzzle usual = puzzle_standard(&VARIANTS[(i + 1) % VARIANT_COUNT], 4 + i, 4 + i);
        EXPECT(puzzle_equal(&puzzle, &usual));
    }
}
END_TEST

START_TEST(the_key_passes_over_what_cannot_be_searched)
{
    Rig *rig = rig_open("-d 9 --variant magnetic --paused");
    rig_type(rig, "v");
    ck_assert(rig_shows(rig, "511 moves"));
    rig_close(rig);
}
END_TEST

START_TEST(a_refusal_speaks_in_the_variants_terms)
{
    static const char *const CASES[][3] = {
        {"-d 2 --variant magnetic --from AB", "21", "Red cannot touch red"},
        {"-d 2 --variant magnetic", "121323", "Blue cannot touch blue"},
        {"-d 2 --variant double", "121212", "Disc 2 cannot go on disc 1"},
        {"-d 2 --links AB,B-C,CA", "13", "A to C is not allowed"},
    };
    Rig *rig = rig_open(phrase("--play %s", CASES[_i][0]).text);
    rig_type(rig, CASES[_i][1]);
    rig_settle(rig, 0);
    ck_assert_msg(rig_shows(rig, CASES[_i][2]), "%s", CASES[_i][2]);
    rig_close(rig);
}
END_TEST

START_TEST(links_are_read_as_people_type_them)
{
    static const char *const FORMS[] = {"AB,BC,C-A", "ab, bc, c-a", "A->B, B->C, C<->A",
                                        "AB BC CA AC", "A → B; B → C; A ↔ C,"};
    for (int i = 0; i < LENGTH(FORMS); i++) {
        Links links;
        Bytes text = {0};
        EXPECT(links_parse(&links, FORMS[i], &(Problem){0}) && links.needles == 3);
        links_write(&links, false, &text);
        ck_assert_str_eq(text.data, "AB,A-C,BC");
        free(text.data);
    }
    static const char *const WRONG[] = {"", "A", "ABC", "AA", "AB,C", "1-2", "A--B"};
    for (int i = 0; i < LENGTH(WRONG); i++)
        ck_assert_msg(!links_parse(&(Links){0}, WRONG[i], &(Problem){0}), "%s", WRONG[i]);
}
END_TEST

TCase *variants_tests(void)
{
    TCase *tests = tcase_create("variants");
    tcase_add_loop_test(tests, the_known_counts_hold, 0, LENGTH(COUNTS));
    tcase_add_test(tests, every_set_of_links_on_three_needles_is_solved_or_refused);
    tcase_add_loop_test(tests, links_join_with_other_discs, 0, 3);
    tcase_add_loop_test(tests, a_far_seek_agrees_with_stepping, 0, 4);
    tcase_add_loop_test(tests, every_shuffle_can_be_solved_and_is_read_back, 0, VARIANT_COUNT);
    tcase_add_test(tests, edits_keep_the_usual_ends);
    tcase_add_test(tests, the_key_passes_over_what_cannot_be_searched);
    tcase_add_loop_test(tests, a_refusal_speaks_in_the_variants_terms, 0, 4);
    tcase_add_test(tests, links_are_read_as_people_type_them);
    return tests;
}
