// Throws random events at the window's logic. The sanitizers see leaks and races.
#include "monkey.h"
#include "oracle.h"

#include "base/memory.h"
#include "base/number.h"
#include "player/commands/puzzle_commands.h"
#include "player/commands/window_commands.h"
#include "player/input/widgets.h"

static const char *const STARTS[] = {
    "--changed --challenge -d 3",
    "-d 4 --labels x,y,z",
    "-n 8 -d 5 --loop",
    "-d 64 --duration 5 --explain --ramp --clock --hold 0.5 --caption a --caption b",
    "-d 3 --play --variant swapping",
    "--from ACBB --to CCAA --start 1.5",
    "-n 70 -d 150 --speed 40",
    "-d 1 --to A",
    "-d 5 --explain --versus -d 4 --variant cyclic --versus -n 4",
    "-n 4 -d 16 --play",
    "--show recursion --sound",
    "--show variants",
    "-d 7 --depth 2 --code --tree --growth",
};

// Runs are short, so that no puzzle has time to grow slow.
enum { EVENTS_PER_RUN = 1000 };
enum { RUNS = ROUNDS(12, 100, 250), MOST_RUNS = 1000 };

static void expect_legal_game(const Hand *hand)
{
    const Game *game = hand->game;
    Position position = game->puzzle.start;
    for (size_t i = 0; i < game->made; i++) {
        EXPECT(oracle_is_legal(&game->puzzle, &position, game->history[i]));
        position_apply(&position, game->history[i]);
    }
    Position shown = hand->moment.position;
    position_apply(&shown, hand->moment.move);
    EXPECT(position_equal(&position, &game->position) && position_equal(&position, &shown));
}

static void expect_true_moment(const Pane *pane, const Playhead *playhead)
{
    const Moment *moment = &pane->moment;
    Cursor truth;
    cursor_init(&truth, pane->plan);
    number_floor(truth.now.made, playhead->at);
    EXPECT(mpq_sgn(playhead->at) >= 0 && mpq_cmp(playhead->at, playhead->length) <= 0);
    // While rushing, the moment is that of the last whole frame.
    EXPECT(playhead_outruns(playhead, pane->orders.frame_rate) ||
           mpz_cmp(moment->step, mpz_cmp(truth.now.made, steps_count(pane->plan)) < 0
                                     ? truth.now.made
                                     : steps_count(pane->plan)) == 0);
    cursor_seek(&truth, moment->made);
    EXPECT(position_equal(&moment->position, &truth.now.position));
    if (moment->leaps)
        EXPECT(task_equal(&moment->task, &truth.now.trail.level[moment->trail.depth].task));
    else
        EXPECT(moment->event.kind != EVENT_NONE || moments_equal(moment, &truth.now));
    EXPECT(moment->move.kind == MOVE_NONE || !moment_is_plain(moment) ||
           oracle_is_legal(&pane->plan->puzzle, &moment->position, moment->move));
    cursor_destroy(&truth);
}

static void expect_true_moments(const Player *player)
{
    Scene *scene = player_scene(player);
    scene_await_sync(scene, player->front.frame_rate);
    for (int i = 0; i < scene->pane_count; i++)
        expect_true_moment(scene->panes[i], &scene->playhead);
}

static void show_frame(Rig *rig, Random *random)
{
    rig_frame(rig, random_between(random, 0, 9) ? 0.016 : 0.7);
    const Drawing *drawing = &rig->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++)
        EXPECT(isfinite(shape->box.x + shape->box.y + shape->box.w + shape->box.h + shape->size));
    if (random_between(random, 0, 49) == 0)
        rig_paint(rig);
    if (player_is_by_hand(rig->player))
        expect_legal_game(&rig->player->play.hand);
    else if (random_between(random, 0, 1)) // otherwise the next events find the ring unsettled
        expect_true_moments(rig->player);
}

static void throw_events(const char *flags, Random *random, Coverage *coverage)
{
    Rig *rig = rig_open(flags);
    for (int i = 0; i < EVENTS_PER_RUN; i++) {
        bool has_new_menu = monkey_act(rig, random, coverage);
        if (random_between(random, 0, has_new_menu ? 1 : 29) == 0)
            show_frame(rig, random);
    }
    rig_close(rig);
}

// COMMAND_COUNT if every one has run.
static int first_not_run(const Coverage *coverage)
{
    int i = 0;
    while (i < COMMAND_COUNT && (coverage->has_run[i] || COMMANDS[i].button.home == MENU_GAMES ||
                                 COMMANDS[i].action == window_open_dialog ||
                                 COMMANDS[i].action == change_to_other_puzzle))
        i++;
    return i;
}

// What an event does depends on whether a search has ended, so a rare command may take more runs.
START_TEST(random_events_keep_the_position_legal_and_true)
{
    Random random = {10};
    Coverage coverage = {{false}};
    bool is_thorough = RUNS > LENGTH(STARTS);
    for (int run = 0;
         run < RUNS || (is_thorough && run < MOST_RUNS && first_not_run(&coverage) < COMMAND_COUNT);
         run++)
        throw_events(STARTS[run % LENGTH(STARTS)], &random, &coverage);
    ck_assert_msg(!is_thorough || first_not_run(&coverage) == COMMAND_COUNT,
                  "command %d was never run", first_not_run(&coverage));
}
END_TEST

TCase *event_tests(void)
{
    TCase *tests = tcase_create("events");
    tcase_add_test(tests, random_events_keep_the_position_legal_and_true);
    return tests;
}
