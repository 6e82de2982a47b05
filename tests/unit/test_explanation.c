#include "oracle.h"
#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "stage/panels/graph_map.h"

static const char *const PUZZLES[] = {
    "-d 5",
    "-d 3 --variant cyclic",
    "-d 3 --variant linear",
    "-d 6 --variant swapping",
    "--from ACBBA --to CCAAB",
    "--from ACC --to CAA",
    "-n 4 -d 8",
    "-n 8 -d 11",
    "-d 4 --algorithm olive",
    "-d 4 --algorithm idle-peg",
    "-d 4 --algorithm iterative",
    "-d 4 --algorithm binary",
};
enum { PUZZLES_WITH_TASKS = 8 };

// What the task says of its discs at one end must be what the solution has there.
static void expect_end(Cursor *probe, const Task *task, TaskEnd end, const mpz_t made)
{
    cursor_seek(probe, made);
    Position claimed = probe->now.position;
    position_place(&claimed, task->low, task->high, MAX_NEEDLES);
    plan_place(probe->plan, task, end, &claimed);
    EXPECT(position_equal(&claimed, &probe->now.position));
    EXPECT(claimed.needle[task->high] == (end == TASK_BEFORE ? task->from : task->to));
}

START_TEST(each_listed_task_says_what_its_discs_really_do)
{
    Rig *rig = rig_open(PUZZLES[_i]);
    const Plan *plan = rig->view.panes[0].plan;
    Cursor cursor;
    Cursor probe;
    cursor_init(&probe, plan);
    mpz_t at;
    mpz_init(at);
    for (cursor_init(&cursor, plan); cursor.now.move.kind != MOVE_NONE; cursor_step(&cursor)) {
        const Trail *trail = &cursor.now.trail;
        EXPECT(trail->depth > 0);
        for (int depth = 0; depth < trail->depth; depth++) {
            const Task *task = &trail->level[depth].task;
            EXPECT(cursor.now.move.disc >= task->low && cursor.now.move.disc <= task->high);
            trail_progress(trail, plan, depth, at);
            mpz_sub(at, cursor.now.made, at);
            expect_end(&probe, task, TASK_BEFORE, at);
            mpz_add(at, at, plan_task_length(plan, task));
            expect_end(&probe, task, TASK_AFTER, at);
        }
    }
    mpz_clear(at);
    cursor_destroy(&probe);
    cursor_destroy(&cursor);
    rig_close(rig);
}
END_TEST

START_TEST(the_thimble_is_never_on_a_needle_in_use)
{
    for (int pair = 0; pair < 9; pair++) {
        Puzzle puzzle = towers(CLASSIC, 3, _i, pair / 3, pair % 3);
        Plan *plan = solved(&puzzle, RECURSIVE); // the moves come from another algorithm
        Cursor cursor;
        cursor_init(&cursor, plan);
        EXPECT(algorithm_thimble(&puzzle, cursor.now.made) == pair / 3);
        for (Move move; (move = cursor.now.move).kind != MOVE_NONE;) {
            cursor_step(&cursor);
            int thimble = algorithm_thimble(&puzzle, cursor.now.made);
            EXPECT(thimble != move.from && thimble != move.to);
        }
        cursor_destroy(&cursor);
        plan_free(plan);
    }
}
END_TEST

static bool is_edge(const GraphMap *map, int from, int to)
{
    uint16_t neighbours[MAX_NEIGHBOURS];
    int found = 0;
    for (int i = graph_map_neighbours(map, from, neighbours); i-- > 0;)
        found += neighbours[i] == to;
    return found == 1;
}

START_TEST(the_graphs_edges_are_the_legal_moves)
{
    for (int needles = 3; needles <= MAX_GRAPH_NEEDLES; needles++) {
        Puzzle puzzle = puzzle_standard(&VARIANTS[_i], needles, needles == 3 ? 4 : 3);
        GraphMap map = graph_map_make(&puzzle, puzzle_discs(&puzzle), (Rect){0});
        for (int from = 0; from < graph_map_nodes(&map); from++) {
            puzzle.start = oracle_position(&puzzle, from);
            EXPECT(graph_map_node(&map, &puzzle.start) == from);
            int *distance = oracle_distances(&puzzle);
            for (int to = 0; to < graph_map_nodes(&map); to++)
                EXPECT(is_edge(&map, from, to) == (distance[to] == 1));
            free(distance);
        }
    }
}
END_TEST

START_TEST(each_step_of_the_path_is_an_edge_at_any_size)
{
    static const int DISCS[] = {1, 2, 5, 7, 8, 64};
    for (int i = 0; i < LENGTH(DISCS); i++) {
        Puzzle puzzle = puzzle_standard(&VARIANTS[_i], 3, DISCS[i]);
        Plan *plan = solved(&puzzle, RECURSIVE);
        Survey survey;
        survey_init(&survey, plan, NULL);
        GraphMap map = graph_map_make(&puzzle, survey.graph_discs, (Rect){0});
        Cursor cursor;
        cursor_init(&cursor, plan);
        int node = 0;
        for (const PathEdge *edge = survey.path; edge < survey.path + survey.path_count; edge++) {
            EXPECT(edge->from == node && is_edge(&map, edge->from, edge->to));
            cursor_seek(&cursor, edge->made);
            EXPECT(graph_map_node(&map, &cursor.now.position) == edge->from);
            cursor_step(&cursor);
            EXPECT(graph_map_node(&map, &cursor.now.position) == edge->to);
            node = edge->to;
        }
        ck_assert_int_eq(node, graph_map_nodes(&map) - 1);
        cursor_destroy(&cursor);
        survey_destroy(&survey);
        plan_free(plan);
    }
}
END_TEST

// Distinct points of a triangular lattice, joined only to nearest neighbours, leave no crossing.
START_TEST(the_classic_graph_is_sierpinskis_triangle)
{
    GraphMap map =
        graph_map_make(&(Puzzle){CLASSIC, .needles = 3}, 5, (Rect){0, 0, 31, 15.5 * sqrt(3)});
    for (int a = 0; a < graph_map_nodes(&map); a++) {
        for (int b = 0; b < a; b++) {
            double distance = point_distance(graph_map_point(&map, a), graph_map_point(&map, b));
            EXPECT(distance > 0.999 && is_edge(&map, a, b) == (distance < 1.001));
        }
    }
}
END_TEST

static void paint(Rig *rig)
{
    rig->view.controls = NULL;
    rig->view.panes[0].is_resting = false;
    rig->view.panes[0].finish = 0;
    rig_paint(rig);
}

START_TEST(the_panels_after_a_seek_equal_those_after_playing_there)
{
    Phrase flags = phrase("%s --size 800x500 --explain%s", PUZZLES[_i],
                          strstr(PUZZLES[_i], "-n ") ? "" : " --graph");
    Rig *playing = rig_open(flags.text);
    Rig *seeking = rig_open(phrase("%s --paused", flags.text).text);
    while (!playhead_has_finished(player_playhead(playing->player))) {
        rig_settle(playing, 0.75);
        playhead_seek(player_playhead(seeking->player), player_playhead(playing->player)->at);
        rig_settle(seeking, 0);
        paint(playing);
        paint(seeking);
        EXPECT(have_same_pixels(&playing->painter, &seeking->painter));
    }
    rig_close(seeking);
    rig_close(playing);
}
END_TEST

START_TEST(the_panel_gives_reasons_in_each_algorithms_terms)
{
    static const char *const CASES[][2] = {
        {"-n 4 -d 8", "park 4 on B: 9 + 15 + 9 = 33"},
        {"-d 5 --variant swapping --start 10.5", "AAAA → CBBB"},
        {"-d 5 --variant swapping --start 10.5", "ACBAB"},
        {"-d 64 --start 2^63", "CB⁶³"},
        {"-d 64 --start 0.5", "more tasks"},
        {"-d 3 --algorithm olive --start 1", "Forced move"},
        {"-d 3 --algorithm idle-peg", "Thimble to B"},
        {"-d 4 --algorithm iterative --start 2", "Pair 3"},
        {"-d 4 --algorithm binary --start 3", "Bit 3 turns on"},
    };
    for (int i = 0; i < LENGTH(CASES); i++) {
        Rig *rig = rig_open(phrase("--paused --explain %s", CASES[i][0]).text);
        ck_assert_msg(rig_shows(rig, CASES[i][1]), "%s", CASES[i][1]);
        rig_close(rig);
    }
}
END_TEST

TCase *explanation_tests(void)
{
    TCase *tests = tcase_create("explanation");
    tcase_add_loop_test(tests, each_listed_task_says_what_its_discs_really_do, 0,
                        PUZZLES_WITH_TASKS);
    tcase_add_loop_test(tests, the_thimble_is_never_on_a_needle_in_use, 1, 7);
    int plain = 0; // only they have a graph
    while (kind_is_plain(VARIANTS[plain].discs))
        plain++;
    tcase_add_loop_test(tests, the_graphs_edges_are_the_legal_moves, 0, plain);
    tcase_add_loop_test(tests, each_step_of_the_path_is_an_edge_at_any_size, 0, plain);
    tcase_add_test(tests, the_classic_graph_is_sierpinskis_triangle);
    tcase_add_loop_test(tests, the_panels_after_a_seek_equal_those_after_playing_there, 0,
                        LENGTH(PUZZLES));
    tcase_add_test(tests, the_panel_gives_reasons_in_each_algorithms_terms);
    return tests;
}
