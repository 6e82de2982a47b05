// Makes a change ready.
#include "player/change/change.h"

#include "base/bounds.h"
#include "platform/system.h"
#include "player/change/apply.h"
#include "show/plans.h"

#include <stdlib.h>
#include <string.h>

void change_cancel(Change *change)
{
    scene_close(change->scene);
    page_close(&change->page);
    kept_game_free(change->game);
    *change = (Change){.extent = NO_CHANGE};
}

// The scene with the same title, nearest to the same place, or else the one in that place.
static int matching_scene(const Show *show, const Show *old)
{
    const char *title = old->scripts[old->current].words.title;
    int best = -1;
    for (int i = 0; i < show->scene_count && title; i++)
        if (show->scripts[i].words.title && strcmp(show->scripts[i].words.title, title) == 0 &&
            (best < 0 || abs(i - old->current) < abs(best - old->current)))
            best = i;
    return best >= 0 ? best : lesser(old->current, show->scene_count - 1);
}

// NULL after a problem.
static Scene *open_view(const Script *view, const Script *own, Problem *problem)
{
    if (own->kind != SCENE_PUZZLE && request_is_chosen(&view->panes[0].request)) {
        COMPLAIN(problem, "--changed gives a puzzle, but that scene is a card or a slide");
        return NULL;
    }
    Script script = script_changed_to(own, view);
    Plan *plans[MAX_PANES];
    return plans_make(&script, plans, problem) ? scene_open(&script, plans) : NULL;
}

// A page has to be measured before any of its scenes can be chosen. False after a problem.
static bool open_scene(const Player *player, Change *change, const Show *show, Problem *problem)
{
    if (change->extent == OTHER_PAGE && change->start == START_AS_BEFORE)
        change->index = matching_scene(show, &player->page.show);
    if (change->view)
        change->scene = open_view(change->view, &show->scripts[change->index], problem);
    else if (change->extent >= OTHER_SCENE && change->index != show->current)
        change->scene = show_open_scene(show, change->index);
    if (change->scene)
        scene_poll_briefly(change->scene);
    return change->scene || !change->view;
}

static SolverState prepare(Player *player, Change *change, Problem *problem)
{
    Show *show = change->extent == OTHER_PAGE ? &change->page.show : &player->page.show;
    SolverState state = show_poll(show, problem);
    if (state != SOLVER_READY)
        return state;
    if (!change->scene && !open_scene(player, change, show, problem))
        return SOLVER_FAILED;
    if (!change->scene)
        return SOLVER_READY;
    state = scene_poll(change->scene, problem);
    if (state != SOLVER_READY)
        return state;
    if (change->extent == VARIATION)
        script_take_look(&change->scene->script, &player_scene(player)->script);
    return show_cue(show, change->index, change->scene, problem) ? SOLVER_READY : SOLVER_FAILED;
}

static void refuse(Player *player, const Change *change, const Problem *problem)
{
    if (change->extent == OTHER_PAGE) {
        player_refuse_page(player, problem);
    } else if (player->activity == WAITING) {
        player->problem = *problem;
        player->has_quit = true;
    } else {
        player_tell_problem(player, TONE_BAD, problem);
    }
}

static void poll_one(Player *player, Change *change)
{
    Problem problem;
    SolverState state = SOLVER_PREPARING;
    if (change->extent == NO_CHANGE ||
        (state = prepare(player, change, &problem)) == SOLVER_PREPARING)
        return;
    if (state == SOLVER_FAILED)
        refuse(player, change, &problem);
    else
        change_apply(player, change);
    if (state == SOLVER_READY && change->extent == OTHER_PAGE)
        change_cancel(&player->change);
    change_cancel(change);
    system_return_memory();
}

void change_poll(Player *player)
{
    poll_one(player, &player->change);
    poll_one(player, &player->next_page);
}

// Whatever is done in the page that is on must not lose the one that is coming.
void change_begin(Player *player, Change change)
{
    Change *slot = change.extent == OTHER_PAGE ? &player->next_page : &player->change;
    change_cancel(slot);
    *slot = change;
    if (change.extent <= VARIATION)
        slot->index = player->page.show.current;
    Scene *first = change.extent == OTHER_PAGE ? show_scene(&slot->page.show) : change.scene;
    scene_poll_briefly(first ? first : player_scene(player));
    poll_one(player, slot);
}
