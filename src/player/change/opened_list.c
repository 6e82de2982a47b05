#include "player/change/opened_list.h"

#include "player/change/variations.h"
#include "puzzle/notation.h"
#include "show/plans.h"

#include <string.h>

// Bare of the flags of any earlier list. NULL after a problem.
static Plan *read_list(Script *script, const char *path, const ListRequest *told, Problem *problem)
{
    script->panes[0] =
        (PaneScript){told->puzzle, &ALGORITHMS[RECURSIVE], .list_path = path, .hints = told->hints};
    script->pane_count = 1;
    script_forget_moves(script);
    script->is_lenient = true;
    Plan *plans[MAX_PANES];
    return plans_make(script, plans, problem) ? plans[0] : NULL;
}

// A solved challenge has been handed in, and its teacher wants to see how it was played.
static bool is_game_to_resume(const Player *player, const Plan *own)
{
    bool is_handed_in =
        own->source.is_challenge && plan_ends_solved(own) && !player_is_set_a_challenge(player);
    return own->source.is_saved_game && own->illegal_move.foul == FOUL_NONE && !is_handed_in &&
           player_may_play(player, &own->puzzle, own->source.is_challenge);
}

// `own` is the list on its own puzzle, or NULL if it cannot be read so.
static bool replay(Player *player, OpenedList list, const Plan *own, const Request *chosen,
                   Problem *problem)
{
    Script script = player_scene(player)->script;
    ListRequest request = list.told;
    if (chosen && !request_is_chosen(&request.puzzle) && !request.puzzle.names)
        request.puzzle = *chosen;
    Plan *plan = read_list(&script, list.path, &request, problem);
    if (!plan)
        return false;
    player->other_puzzle = (OpenedList){0};
    if (own && plan_ends_solved(own) && !plan_ends_solved(plan)) {
        list.name =
            notation_puzzle(player_language(player), &own->puzzle, own->source.is_challenge);
        player->other_puzzle = list;
    }
    Change change = variation_to_other_puzzle(player, &script, &plan);
    change.going = GO_PLAYING;
    change.handing = HAND_OFF;
    change.file = list.path;
    change_begin(player, change);
    return true;
}

// What the viewer has told of the list's puzzle takes the place of `chosen`, which may be NULL.
static bool open_list(Player *player, OpenedList list, const Request *chosen, Problem *problem)
{
    notices_pass_over(&player->notices);
    if (player->activity == READING)
        return COMPLAIN(problem, "go to a scene with a puzzle, and then open the list again");
    if (player->activity == WAITING)
        return COMPLAIN(problem, "wait for the search to end, and then open the list again");
    list.path = word_list_add(&player->dropped, list.path);
    Script script = player_scene(player)->script;
    Plan *own = read_list(&script, list.path, &list.told, problem);
    bool is_open = true;
    if (own && is_game_to_resume(player, own))
        variation_for_game(player,
                           kept_game_of_list(&own->puzzle, &own->list, own->source.is_challenge),
                           list.path);
    else if (player_is_set_a_challenge(player))
        is_open = COMPLAIN(problem, "a challenge takes only its own saved games");
    else
        is_open = replay(player, list, own, chosen, problem);
    plan_free(own);
    return is_open;
}

bool player_open_list(Player *player, const char *path, const ListRequest *told, Problem *refusal)
{
    return open_list(player, (OpenedList){path, .told = *told}, &player->chosen_puzzle, refusal);
}

// It takes the place of whatever was said of the file before.
static void tell_refusal(Player *player, const char *path, const Problem *refusal)
{
    Phrase reason = problem_explain(player_language(player), refusal);
    bool names_file = strstr(reason.text, path) != NULL;
    player_notify(
        player, notice_of_mistake(ABOUT_STAGE,
                                  names_file ? reason.text : phrase_capitalised(reason.text).text));
}

void opened_list_bring_on(Player *player, const char *path)
{
    Problem refusal;
    if (!player_open_list(player, path, &(ListRequest){0}, &refusal))
        tell_refusal(player, path, &refusal);
}

void opened_list_show_its_puzzle(Player *player)
{
    Problem refusal;
    OpenedList list = player->other_puzzle;
    if (!open_list(player, list, NULL, &refusal))
        tell_refusal(player, list.path, &refusal);
}
