#include "player/scene_change.h"

void scene_change_cancel(Player *player)
{
    scene_close(player->pending.scene);
    player->pending.scene = NULL;
}

static bool is_from_here(Purpose purpose)
{
    return purpose == FOR_HINT || purpose == FOR_HANDING_BACK;
}

void scene_change_cancel_from_here(Player *player)
{
    if (is_from_here(player->pending.purpose))
        scene_change_cancel(player);
}

void scene_change_begin_hand_play(Player *player)
{
    playhead_pause(player_playhead(player));
    player->hand_play = hand_play_new(player_scene(player));
    player->input.grip = GRIP_NONE;
}

static void end_hand_play(Player *player)
{
    if (!player->hand_play)
        return;
    scene_change_cancel_from_here(player);
    hand_play_free(player->hand_play);
    player->hand_play = NULL;
    notice_dismiss(&player->notice);
}

static void put_on(Player *player, Scene *scene)
{
    show_replace_scene(&player->show, scene);
    player->input.grip = GRIP_NONE;
}

// A pause outlasts the change, and so does playing by hand.
static void show_new_puzzle(Player *player, Scene *scene)
{
    const Playhead *old = player_playhead(player);
    bool plays =
        old->course.motion == PLAYHEAD_PLAYING || (old->has_run_out && mpq_sgn(old->at) > 0);
    bool by_hand = player->hand_play != NULL;
    end_hand_play(player);
    scene_inherit(scene, player_scene(player), INHERIT_PACE_REQUEST);
    put_on(player, scene);
    if (by_hand)
        scene_change_begin_hand_play(player);
    else if (plays)
        playhead_play(&scene->playhead);
}

// `scene` is the player's own, or the one that the game found.
static void hand_back(Player *player, Scene *scene, const mpz_t made)
{
    if (scene != player_scene(player)) {
        player->hand_play->found_scene = NULL;
        scene_inherit(scene, player_scene(player), INHERIT_SPEED);
    }
    scene->playhead.reversed = false;
    playhead_seek_move(&scene->playhead, made);
    end_hand_play(player);
    if (scene != player_scene(player))
        put_on(player, scene);
    if (!playhead_has_finished(&scene->playhead))
        playhead_play(&scene->playhead);
    player->frames.is_lagging = !scene_sync_briefly(scene, player->frames.rate);
}

void scene_change_rejoin(Player *player)
{
    hand_back(player, player_scene(player), player->hand_play->rejoin);
}

// False if the game is on no guide's way.
static bool follow_guide(Player *player, Purpose purpose)
{
    HandPlay *play = player->hand_play;
    if (purpose == FOR_HINT)
        return hand_play_show_hint(play);
    mpz_t made;
    mpz_init(made);
    const Guide *guide = hand_play_bearing(play, made).guide;
    if (guide)
        hand_back(player, guide == &play->known ? player_scene(player) : play->found_scene, made);
    mpz_clear(made);
    return guide != NULL;
}

static void use_scene(Player *player, Scene *scene, Purpose purpose)
{
    if (is_from_here(purpose)) {
        hand_play_take_solution(player->hand_play, scene);
        follow_guide(player, purpose);
        return;
    }
    if (purpose == FOR_NEW_PUZZLE) {
        show_new_puzzle(player, scene);
    } else {
        end_hand_play(player);
        scene_inherit(scene, player_scene(player), INHERIT_PLACE);
        put_on(player, scene);
    }
    player->frames.is_lagging = !scene_sync_briefly(scene, player->frames.rate);
}

void scene_change_poll(Player *player)
{
    Problem problem;
    Pending pending = player->pending;
    if (!pending.scene || scene_poll(pending.scene, &problem) == SOLVER_PREPARING)
        return;
    player->pending.scene = NULL;
    if (pending.scene->is_ready) {
        use_scene(player, pending.scene, pending.purpose);
        return;
    }
    notice_post(&player->notice, TONE_BAD, problem.text);
    scene_close(pending.scene);
    if (is_from_here(pending.purpose))
        player->hand_play->offers_return = true;
}

static void solve(Player *player, Plan *const *plans, Purpose purpose)
{
    scene_change_cancel(player);
    player->pending = (Pending){scene_open(player_scene(player)->script, plans), purpose};
    notice_dismiss(&player->notice);
    scene_poll_briefly(player->pending.scene);
    scene_change_poll(player);
}

void scene_change_solve_from_here(Player *player, Purpose purpose)
{
    if (follow_guide(player, purpose))
        return;
    const Game *game = &player->hand_play->hand.game;
    Puzzle puzzle = game->puzzle;
    puzzle.start = game->position;
    Problem problem;
    Plan *plan = plan_new(&puzzle, &ALGORITHMS[RECURSIVE], &problem);
    if (plan) {
        solve(player, &plan, purpose);
    } else {
        player->hand_play->offers_return = true;
        notice_dismiss(&player->notice);
    }
}

// With no edit, it is the algorithm that changes. Quick presses add up, even while the last one's
// search is still running.
static Plan *changed_plan(const Player *player, int index, PuzzleEdit *edit, int direction,
                          Problem *problem)
{
    const Pane *pane = player_scene(player)->panes[index];
    if (pane->plan->kind == PLAN_REPLAYED) {
        problem_set(problem, "a replay keeps the puzzle and the moves of its list");
        return NULL;
    }
    const Algorithm *algorithm = pane->plan->algorithm;
    if (!edit)
        return plan_new(&pane->plan->puzzle,
                        &ALGORITHMS[(algorithm - ALGORITHMS + 1) % ALGORITHM_COUNT], problem);
    bool is_changing = player->pending.scene && player->pending.purpose == FOR_NEW_PUZZLE;
    Puzzle puzzle =
        is_changing ? player->pending.scene->panes[index]->plan->puzzle : pane->plan->puzzle;
    if (!is_changing)
        puzzle.start = pane->true_start;
    return edit(&puzzle, direction, problem) ? plan_new(&puzzle, algorithm, problem) : NULL;
}

void scene_change_puzzle(Player *player, PuzzleEdit *edit, int direction)
{
    Plan *plans[MAX_PANES] = {0};
    Problem problem;
    for (int i = 0; i < player_scene(player)->pane_count; i++) {
        plans[i] = changed_plan(player, i, edit, direction, &problem);
        if (!plans[i]) {
            while (i-- > 0)
                plan_free(plans[i]);
            notice_post(&player->notice, TONE_BAD, problem.text);
            return;
        }
    }
    solve(player, plans, edit ? FOR_NEW_PUZZLE : FOR_NEW_ALGORITHM);
}

void scene_change_algorithm(Player *player)
{
    scene_change_puzzle(player, NULL, 0);
}
