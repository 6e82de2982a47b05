#include "oracle.h"
#include "support.h"

#include "base/memory.h"
#include "solve/stream.h"
#include "solve/survey.h"

#include <limits.h>
#include <math.h>

static void expect_shortest(const Puzzle *puzzle, int shortest)
{
    Plan *plan = solved(puzzle, RECURSIVE);
    EXPECT(mpz_cmp_si(plan->length, shortest) == 0);
    oracle_expect_solution(plan);
    plan_free(plan);
}

START_TEST(each_variant_is_legal_and_shortest_between_all_needles)
{
    for (int discs = 1; discs <= fmin(8, oracle_most_discs(&VARIANTS[_i], 3)); discs++) {
        for (int pair = 0; pair < 9; pair++) {
            Puzzle puzzle = towers(&VARIANTS[_i], 3, discs, pair / 3, pair % 3);
            expect_shortest(&puzzle, oracle_shortest(&puzzle));
        }
    }
}
END_TEST

START_TEST(frame_stewart_equals_brute_force_on_small_puzzles)
{
    static const int MOST_DISCS[] = {[4] = 7, [5] = 6, [6] = 5, [7] = 5};
    for (int discs = 1; discs <= MOST_DISCS[_i]; discs++) {
        Puzzle puzzle = puzzle_standard(CLASSIC, _i, discs);
        expect_shortest(&puzzle, oracle_shortest(&puzzle));
    }
}
END_TEST

START_TEST(splits_follow_the_recurrence_scanned_in_full)
{
    enum { DISCS = 60, SPARES = 12 };
    uint64_t cost[SPARES + 1][DISCS + 1] = {{0}};
    for (int n = 1; n <= DISCS; n++)
        cost[1][n] = (UINT64_C(1) << n) - 1;
    Splits *splits = splits_new(DISCS, SPARES);
    for (int s = 2; s <= SPARES; s++) {
        cost[s][1] = 1;
        for (int n = 2; n <= DISCS; n++) {
            mpz_t *costs = splits_costs(splits, n, s);
            int best = 0;
            for (int k = 0; k < n; k++) {
                uint64_t moves = 2 * cost[s][k] + cost[s - 1][n - k];
                EXPECT(mpz_cmp_ui(costs[k], moves) == 0);
                if (k == 1 || (k > 1 && moves < cost[s][n])) {
                    best = k;
                    cost[s][n] = moves;
                }
            }
            EXPECT(splits_best(splits, n, s) == best);
            splits_free_costs(costs, n);
        }
    }
    free(splits);
}
END_TEST

static void expect_stacks_within_survey(const Plan *plan)
{
    Survey survey;
    survey_init(&survey, plan, NULL);
    Stacks stacks = stacks_of(&plan->puzzle.start);
    Cursor cursor;
    for (cursor_init(&cursor, plan); cursor.now.move.kind != MOVE_NONE; cursor_step(&cursor)) {
        stacks_apply(&stacks, cursor.now.move);
        EXPECT(stacks.height[cursor.now.move.to] <= survey.tallest[cursor.now.move.to]);
    }
    cursor_destroy(&cursor);
    survey_destroy(&survey);
}

START_TEST(frame_stewart_is_legal_and_keeps_to_its_peaks)
{
    Random random = {1};
    for (int i = 0; i < 60; i++) {
        int needles = i == 0 ? MAX_NEEDLES : random_between(&random, 4, MAX_NEEDLES);
        int discs = i == 0 ? MAX_DISCS : random_between(&random, 1, needles * 8);
        int from = random_between(&random, 0, needles - 1);
        Puzzle puzzle = towers(CLASSIC, needles, discs, from,
                               (from + random_between(&random, 1, needles - 1)) % needles);
        Plan *plan = solved(&puzzle, RECURSIVE);
        oracle_expect_solution(plan);
        expect_stacks_within_survey(plan);
        plan_free(plan);
    }
}
END_TEST

START_TEST(any_two_positions_are_joined_by_a_shortest_path)
{
    Puzzle puzzle = puzzle_standard(CLASSIC, 3, _i);
    for (int start = 0; start < oracle_positions(&puzzle); start++) {
        puzzle.start = oracle_position(&puzzle, start);
        int *distance = oracle_distances(&puzzle);
        for (int goal = 0; goal < oracle_positions(&puzzle); goal++) {
            puzzle.goal = oracle_position(&puzzle, goal);
            expect_shortest(&puzzle, distance[goal]);
        }
        free(distance);
    }
}
END_TEST

static void expect_same_moves(Cursor *rule, Cursor *recursion, long most)
{
    for (; most > 0 && recursion->now.move.kind != MOVE_NONE; most--) {
        EXPECT(move_equal(rule->now.move, recursion->now.move));
        cursor_step(rule);
        cursor_step(recursion);
    }
    EXPECT(move_equal(rule->now.move, recursion->now.move) &&
           position_equal(&rule->now.position, &recursion->now.position));
}

static void expect_rule_matches_recursion(const Puzzle *puzzle, int algorithm, Random *random)
{
    Plan *plans[] = {solved(puzzle, algorithm), solved(puzzle, RECURSIVE)};
    Cursor cursors[2];
    cursor_init(&cursors[0], plans[0]);
    cursor_init(&cursors[1], plans[1]);
    expect_same_moves(&cursors[0], &cursors[1], 1 << 14);
    mpz_t made;
    mpz_init(made);
    for (int i = 0; i < 8; i++) {
        random_up_to(random, plans[0]->length, made);
        cursor_seek(&cursors[0], made);
        cursor_seek(&cursors[1], made);
        expect_same_moves(&cursors[0], &cursors[1], 40);
    }
    mpz_clear(made);
    for (int i = 0; i < 2; i++) {
        cursor_destroy(&cursors[i]);
        plan_free(plans[i]);
    }
}

START_TEST(each_rule_gives_the_recursive_moves_also_after_a_seek)
{
    static const int DISCS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 65, MAX_DISCS};
    Random random = {2};
    for (int i = 0; i < LENGTH(DISCS); i++) {
        for (int pair = 0; pair < 9; pair++) {
            Puzzle puzzle = towers(CLASSIC, 3, DISCS[i], pair / 3, pair % 3);
            expect_rule_matches_recursion(&puzzle, _i, &random);
        }
    }
}
END_TEST

// One of each kind of plan.
static Plan *sample_plan(int index)
{
    Random random = {3};
    Puzzle puzzles[] = {
        puzzle_standard(CLASSIC, 3, 11),
        puzzle_standard(CLASSIC, 4, 40),
        puzzle_standard(CLASSIC, 70, 150),
        puzzle_standard(variant_named("cyclic"), 3, 8),
        puzzle_standard(variant_named("linear"), 3, 7),
        puzzle_standard(SWAPPING, 3, 13),
        {CLASSIC, 3, random_position(&random, 3, 11), random_position(&random, 3, 11),
         .names = NULL},
        {variant_named("linear"), 3, position_tower(8, 0), position_tower(8, 2), .names = NULL},
    };
    puzzles[7].goal.needle[1] = 1; // so that it is searched, and spans several checkpoints
    return solved(&puzzles[index], RECURSIVE);
}

enum { SAMPLE_PLANS = 8 };

START_TEST(a_seek_to_k_equals_k_steps)
{
    Plan *plan = sample_plan(_i);
    Cursor stepping;
    Cursor seeking;
    cursor_init(&stepping, plan);
    cursor_init(&seeking, plan);
    while (stepping.now.move.kind != MOVE_NONE) {
        cursor_step(&stepping);
        cursor_seek(&seeking, stepping.now.made);
        EXPECT(moments_equal(&stepping.now, &seeking.now));
    }
    ck_assert(position_equal(&seeking.now.position, &plan->puzzle.goal));
    cursor_destroy(&seeking);
    cursor_destroy(&stepping);
    plan_free(plan);
}
END_TEST

START_TEST(a_stream_gives_exactly_the_cursors_moves)
{
    Plan *plan = sample_plan(_i);
    Random random = {4};
    mpz_t start;
    mpz_t stop;
    mpz_inits(start, stop, NULL);
    Cursor cursor;
    cursor_init(&cursor, plan);
    for (int i = 0; i < 20; i++) {
        random_up_to(&random, plan->length, stop);
        random_up_to(&random, stop, start);
        cursor_seek(&cursor, start);
        Position position;
        Stream *stream = stream_new(plan, start, stop, &position);
        EXPECT(position_equal(&position, &cursor.now.position));
        for (Batch batch; (batch = stream_read(stream)).count > 0;)
            for (size_t m = 0; m < batch.count; m++, cursor_step(&cursor))
                EXPECT(move_equal(batch.moves[m], cursor.now.move));
        EXPECT(mpz_cmp(cursor.now.made, stop) == 0);
        stream_free(stream);
    }
    cursor_destroy(&cursor);
    mpz_clears(start, stop, NULL);
    plan_free(plan);
}
END_TEST

static bool one_way_round_and_back_to_a(int needles, int from, int to)
{
    return to == (from + 1) % needles || to == 0;
}

static bool never_leaving_b(int needles, int from, int to)
{
    (void)needles, (void)to;
    return from != 1;
}

static MoveKind only_onto_the_other_parity(int disc, int other)
{
    return other == NO_DISC || (other > disc && (other - disc) % 2) ? MOVE_PLAIN : MOVE_NONE;
}

START_TEST(a_new_variant_is_claimed_only_where_the_method_holds)
{
    const Variant claimed = {
        "", "", "", "", one_way_round_and_back_to_a, .permits = CLASSIC->permits};
    for (int pair = 0; pair < 9; pair++) {
        Puzzle puzzle = towers(&claimed, 3, 5, pair / 3, pair % 3);
        Plan *plan = solved(&puzzle, RECURSIVE);
        MoveList searched = {0};
        Problem problem;
        EXPECT(RESTRICTED_SOLVER.fits(&puzzle) &&
               search_shortest(&puzzle, NULL, &searched, &problem));
        EXPECT(plan->standing == STANDING_OPTIMAL && mpz_cmp_ui(plan->length, searched.count) == 0);
        plan_free(plan);
        plan = plan_new_replay(&puzzle, &searched, (Ruling){0});
        EXPECT(plan->standing == STANDING_UNRATED);
        plan_free(plan);
    }
    const Variant others[] = {
        {"", "", "", "", never_leaving_b, .permits = CLASSIC->permits},
        {"", "", "", "", CLASSIC->links, .permits = only_onto_the_other_parity}};
    for (int i = 0; i < LENGTH(others); i++) {
        Puzzle puzzle = puzzle_standard(&others[i], 3, 5);
        ck_assert(!RESTRICTED_SOLVER.fits(&puzzle));
    }
}
END_TEST

START_TEST(ternary_gives_the_linear_moves_also_after_far_seeks)
{
    static const int DISCS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 64, 1000};
    Random random = {3};
    mpz_t made;
    mpz_init(made);
    for (int i = 0; i < LENGTH(DISCS); i++) {
        Puzzle puzzle = towers(LINEAR, 3, DISCS[i], 2 * _i, 2 - 2 * _i);
        Plan *plans[] = {solved(&puzzle, TERNARY), solved(&puzzle, RECURSIVE)};
        Cursor cursors[2];
        cursor_init(&cursors[0], plans[0]);
        cursor_init(&cursors[1], plans[1]);
        expect_same_moves(&cursors[0], &cursors[1], 20000);
        for (int seek = 0; seek < 40; seek++) {
            random_up_to(&random, plans[0]->length, made);
            if (seek % 2) { // just before a large disc moves
                mpz_ui_pow_ui(made, 3, (unsigned long)random_between(&random, 0, DISCS[i] - 1));
                mpz_mul_ui(made, made, 1 + seek / 2 % 2);
                mpz_sub_ui(made, made, 1);
            }
            cursor_seek(&cursors[0], made);
            cursor_seek(&cursors[1], made);
            expect_same_moves(&cursors[0], &cursors[1], 30);
        }
        for (int j = 0; j < 2; j++) {
            cursor_destroy(&cursors[j]);
            plan_free(plans[j]);
        }
    }
    mpz_clear(made);
}
END_TEST

static long cost_by_recurrence(int discs, int spares, int parked) // NOLINT(misc-no-recursion)
{
    if (discs == 1 || spares == 1)
        return (1L << discs) - 1;
    if (parked)
        return 2 * cost_by_recurrence(parked, spares, 0) +
               cost_by_recurrence(discs - parked, spares - 1, 0);
    long least = LONG_MAX;
    for (int k = 1; k < discs; k++)
        least = (long)fmin((double)least, (double)cost_by_recurrence(discs, spares, k));
    return least;
}

START_TEST(any_split_is_legal_and_as_long_as_the_recurrence_says)
{
    Problem problem;
    for (int discs = 1; discs <= 12; discs++) {
        Puzzle puzzle = towers(CLASSIC, _i, discs, discs % 2, _i - 1);
        for (int parked = 1; parked < discs; parked++) {
            Plan *plan = plan_new_split(&puzzle, parked, &problem);
            long cost = cost_by_recurrence(discs, _i - 2, parked);
            oracle_expect_solution(plan);
            EXPECT(mpz_cmp_si(plan->length, cost) == 0 &&
                   plan_expand(plan, &plan->root).part[0].high == parked);
            EXPECT((plan->standing == STANDING_UNRATED) ==
                   (cost > cost_by_recurrence(discs, _i - 2, 0)));
            plan_free(plan);
        }
        EXPECT(!plan_new_split(&puzzle, discs, &problem) && strstr(problem.text, "--split"));
    }
}
END_TEST

TCase *solver_tests(void)
{
    TCase *tests = tcase_create("solvers");
    tcase_add_loop_test(tests, each_variant_is_legal_and_shortest_between_all_needles, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, frame_stewart_equals_brute_force_on_small_puzzles, 4, 8);
    tcase_add_test(tests, splits_follow_the_recurrence_scanned_in_full);
    tcase_add_test(tests, frame_stewart_is_legal_and_keeps_to_its_peaks);
    tcase_add_loop_test(tests, any_two_positions_are_joined_by_a_shortest_path, 1, 6);
    tcase_add_loop_test(tests, each_rule_gives_the_recursive_moves_also_after_a_seek, OLIVE,
                        TERNARY);
    tcase_add_loop_test(tests, ternary_gives_the_linear_moves_also_after_far_seeks, 0, 2);
    tcase_add_loop_test(tests, any_split_is_legal_and_as_long_as_the_recurrence_says, 4, 8);
    tcase_add_loop_test(tests, a_seek_to_k_equals_k_steps, 0, SAMPLE_PLANS);
    tcase_add_loop_test(tests, a_stream_gives_exactly_the_cursors_moves, 0, SAMPLE_PLANS);
    tcase_add_test(tests, a_new_variant_is_claimed_only_where_the_method_holds);
    return tests;
}
