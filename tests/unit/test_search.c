#include "oracle.h"
#include "support.h"

#include "base/memory.h"

#include <math.h>

// Moves for 1, 2, 3... discs from A, as published in the OEIS.
static const struct {
    const char *sequence, *variant;
    int needles, to;
    int moves[21]; // ended by 0
} PUBLISHED[] = {
    {"A007664", "classic", 4, 3, {1,  3,  5,  9,   13,  17,  25,  33,  41,  49,
                                  65, 81, 97, 113, 129, 161, 193, 225, 257, 289}},
    {"A007665", "classic", 5, 4, {1,  3,  5,  7,  11, 15, 19, 23, 27,  31,
                                  39, 47, 55, 63, 71, 79, 87, 95, 103, 111}},
    {"A182058", "classic", 6, 5, {1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 37}},
    {"A005665", "cyclic", 3, 1, {1, 5, 15, 43, 119, 327, 895, 2447, 6687, 18271, 49919, 136383}},
    {"A005666", "cyclic", 3, 2, {2, 7, 21, 59, 163, 447, 1223, 3343, 9135, 24959, 68191, 186303}},
    {"A341579",
     "swapping",
     3,
     2,
     {1, 3, 7, 13, 25, 47, 89, 165, 307, 569, 1057, 1959, 3633, 6733, 12483}},
    {"A160002", "linear", 4, 3, {3, 10, 19, 34, 57, 88, 123, 176}},
    {"A291876", "star", 4, 3, {2, 6, 12, 20, 32, 48, 66, 90}},
    {"A292764", "cyclic", 4, 2, {2, 8, 18, 36, 66, 120, 210, 360}},
    {"A183118", "magnetic", 3, 2, {1, 4, 11, 30, 83, 236, 687, 2026}},
};

// The search is run even where a solver has a plan.
static void expect_search_finds(const Puzzle *puzzle, int moves)
{
    MoveList list = {0};
    Problem problem;
    EXPECT(search_shortest(puzzle, NULL, &list, &problem));
    ck_assert_int_eq(list.count, moves);
    Plan *plan = plan_new_replay(puzzle, &list, (Ruling){0});
    oracle_expect_solution(plan);
    plan_free(plan);
}

START_TEST(plans_and_searches_give_the_published_counts)
{
    for (int discs = 1; PUBLISHED[_i].moves[discs - 1]; discs++) {
        int moves = PUBLISHED[_i].moves[discs - 1];
        Puzzle puzzle = towers(variant_named(PUBLISHED[_i].variant), PUBLISHED[_i].needles, discs,
                               0, PUBLISHED[_i].to);
        Plan *plan = solved(&puzzle, RECURSIVE);
        ck_assert_msg(mpz_cmp_si(plan->length, moves) == 0, "%s(%d)", PUBLISHED[_i].sequence,
                      discs);
        plan_free(plan);
        if (search_bits(&puzzle) <= 21)
            expect_search_finds(&puzzle, moves);
    }
}
END_TEST

START_TEST(random_positions_are_joined_as_brute_force_joins_them)
{
    Random random = {5};
    for (int i = 0; i < 40; i++) {
        int needles = random_between(&random, 3, 6);
        int most = (int)fmin(9 - needles, oracle_most_discs(&VARIANTS[_i], needles));
        Puzzle puzzle =
            random_puzzle(&random, &VARIANTS[_i], needles, random_between(&random, 1, most));
        expect_search_finds(&puzzle, oracle_shortest(&puzzle));
    }
}
END_TEST

// With this many needles an arrival no longer fits in a byte.
START_TEST(the_widest_puzzle_is_retraced)
{
    Puzzle puzzle = towers(CLASSIC, MAX_NEEDLES, 4, MAX_NEEDLES - 2, MAX_NEEDLES - 1);
    expect_search_finds(&puzzle, 2 * 4 - 1);
}
END_TEST

static bool cancel(void *calls, double share)
{
    EXPECT(share > 0 && share < 1);
    ++*(int *)calls;
    return false;
}

START_TEST(a_search_can_be_cancelled_and_has_a_limit)
{
    Problem problem;
    Puzzle puzzle = puzzle_standard(variant_named("linear"), 4, 14);
    Plan *plan = plan_new(&puzzle, &ALGORITHMS[RECURSIVE], &problem);
    int calls = 0;
    ck_assert(!plan_complete(plan, &(SearchWatch){cancel, &calls}, &problem));
    ck_assert_int_eq(calls, 1);
    plan_free(plan);

    puzzle = puzzle_standard(variant_named("linear"), 4, 17);
    ck_assert_ptr_null(plan_new(&puzzle, &ALGORITHMS[RECURSIVE], &problem));
    ck_assert_ptr_nonnull(strstr(problem.text, "at most 16 discs"));
}
END_TEST

TCase *search_tests(void)
{
    TCase *tests = tcase_create("search");
    tcase_add_loop_test(tests, plans_and_searches_give_the_published_counts, 0, LENGTH(PUBLISHED));
    tcase_add_loop_test(tests, random_positions_are_joined_as_brute_force_joins_them, 0,
                        VARIANT_COUNT);
    tcase_add_test(tests, the_widest_puzzle_is_retraced);
    tcase_add_test(tests, a_search_can_be_cancelled_and_has_a_limit);
    return tests;
}
