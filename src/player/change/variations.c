#include "player/change/variations.h"

#include "show/plans.h"

const Scene *variation_latest(const Player *player)
{
    const Change *change = &player->change;
    return change->extent == VARIATION && change->handing == HAND_AS_BEFORE ? change->scene
                                                                            : player_scene(player);
}

// A page's words are about its own puzzle.
Change variation_to_other_puzzle(const Player *player, Script *script, Plan *const *plans)
{
    Change change = {VARIATION, .handing = HAND_AS_BEFORE};
    script->is_wordless |= show_has_document(&player->page.show);
    if (show_has_document(&player->page.show)) {
        change.notice =
            notice_of(ABOUT_STAGE, TONE_PLAIN,
                      player->front.has_no_keys ? MESSAGE("this is not the lesson’s own puzzle")
                                                : MESSAGE("PageDown brings the scene back"));
        change.notice.way_out = WAY_OUT_SCENE;
    }
    change.scene = scene_open(script, plans);
    return change;
}

// What a viewer has switched on is never a reason to refuse a change.
static bool make_plans(Player *player, Script *script, Plan **plans)
{
    Problem problem;
    script->is_lenient = true;
    if (plans_make(script, plans, &problem))
        return true;
    player_tell_problem(player, TONE_BAD, &problem);
    return false;
}

static void try_other_puzzle(Player *player, Script *script)
{
    Plan *plans[MAX_PANES];
    if (make_plans(player, script, plans))
        change_begin(player, variation_to_other_puzzle(player, script, plans));
}

static void try_same_moves(Player *player, Script *script)
{
    Plan *plans[MAX_PANES];
    if (make_plans(player, script, plans))
        change_begin(player, (Change){VARIATION, .scene = scene_open(script, plans),
                                      .start = START_AS_BEFORE});
}

// A pane beyond the scene's starts as a copy of the last.
static void edit_panes(Player *player, const Scene *scene, int count, int first_edited,
                       PuzzleEdit *edit, int direction)
{
    Script script = scene->script;
    script.pane_count = count;
    for (int i = 0; i < count; i++) {
        Puzzle puzzle = puzzle_restarted(&scene->panes[i - (i == scene->pane_count)]->plan->puzzle);
        Problem problem;
        if (edit && i >= first_edited && !edit(&puzzle, direction, &problem)) {
            player_tell_problem(player, TONE_BAD, &problem);
            return;
        }
        if (i == scene->pane_count)
            script.panes[i] = (PaneScript){.algorithm = &ALGORITHMS[RECURSIVE]};
        script_set_puzzle(&script, i, &puzzle);
    }
    try_other_puzzle(player, &script);
}

void variation_by_edit(Player *player, PuzzleEdit *edit, int direction)
{
    const Scene *scene = variation_latest(player);
    edit_panes(player, scene, scene->pane_count, 0, edit, direction);
}

void variation_of_race(Player *player, PuzzleEdit *edit)
{
    const Scene *scene = player_scene(player);
    edit_panes(player, scene, edit ? scene->pane_count + 1 : 1, scene->pane_count, edit, 1);
}

// If no other suits the puzzle, it is the very next, which then says why not.
static const Algorithm *algorithm_after(const Plan *plan)
{
    Problem unused;
    for (int step = 1; step < ALGORITHM_COUNT; step++) {
        const Algorithm *next =
            &ALGORITHMS[(plan->algorithm - ALGORITHMS + step) % ALGORITHM_COUNT];
        if (algorithm_fits(next, &plan->puzzle, &unused))
            return next;
    }
    return &ALGORITHMS[(plan->algorithm - ALGORITHMS + 1) % ALGORITHM_COUNT];
}

void variation_of_algorithm(Player *player, const Algorithm *algorithm)
{
    const Scene *scene = player_scene(player);
    Script script = scene->script;
    for (int i = 0; i < script.pane_count; i++)
        script.panes[i].algorithm = algorithm ? algorithm : algorithm_after(scene->panes[i]->plan);
    try_same_moves(player, &script);
}

void variation_of_splits(Player *player, const int *splits)
{
    Script script = player_scene(player)->script;
    for (int i = 0; i < script.pane_count; i++)
        script.panes[i].split = splits[i];
    script_forget_moves(&script);
    try_other_puzzle(player, &script);
}

void variation_of_depth(Player *player, Depth depth)
{
    Script script = player_scene(player)->script;
    script.depth = depth;
    try_same_moves(player, &script);
}

// The plans are shared, since a list may have come from a pipe.
void variation_in_haste(Player *player)
{
    const Scene *scene = player_scene(player);
    Script script = scene->script;
    script.pace = pace_request_hurried(&script.pace);
    script.place.tempo = player->choices.tempo = (Digits){""};
    Plan *plans[MAX_PANES];
    for (int i = 0; i < scene->pane_count; i++)
        plans[i] = plan_share(scene->panes[i]->plan);
    change_begin(player, (Change){VARIATION, .scene = scene_open(&script, plans),
                                  .start = START_AS_BEFORE, .going = GO_PLAYING});
}

Script variation_script_for(const Player *player, const Puzzle *puzzle)
{
    Script script = player_scene(player)->script;
    script.pane_count = 1;
    script.panes[0] = (PaneScript){.algorithm = &ALGORITHMS[RECURSIVE]};
    script_set_puzzle(&script, 0, puzzle);
    return script;
}

Plan *variation_plan_for_game(Script *script, const Puzzle *puzzle)
{
    Plan *plan = plan_new(puzzle, &ALGORITHMS[GROUPS], &(Problem){.text = ""});
    if (plan && !plan->is_complete && search_bits(puzzle) > UNASKED_SEARCH_BITS) {
        plan_free(plan);
        return NULL;
    }
    script->panes[0].algorithm = plan ? plan->algorithm : script->panes[0].algorithm;
    return plan;
}

// A puzzle that is too large to solve from the game's start can still be played.
static Change to_puzzle_of_game(const Player *player, Puzzle puzzle)
{
    puzzle.names = player_scene(player)->script.panes[0].request.names;
    Script script = variation_script_for(player, &puzzle);
    Plan *plan = variation_plan_for_game(&script, &puzzle);
    script.panes[0].moves = plan ? NULL : "";
    plan = plan ? plan : plan_new_replay(&puzzle, &(MoveList){0}, (Ruling){0});
    return variation_to_other_puzzle(player, &script, &plan);
}

// A challenge's scene could not show the solution of a game that is none.
void variation_for_game(Player *player, KeptGame *kept, const char *file)
{
    const Scene *scene = player_scene(player);
    const Game *game = &kept->game;
    bool has_its_scene = scene->pane_count == 1 &&
                         puzzle_equal(&game->puzzle, &scene_plan(scene)->puzzle) &&
                         (game->is_challenge || !script_is_challenge(&scene->script));
    Change change =
        has_its_scene ? (Change){.extent = SAME_SCENE} : to_puzzle_of_game(player, game->puzzle);
    change.handing = HAND_OFF;
    change.game = kept;
    change.file = file;
    change_begin(player, change);
}
