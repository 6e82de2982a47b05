#include "player/commands/puzzle_commands.h"

#include "base/bounds.h"
#include "player/change/opened_list.h"
#include "player/change/variations.h"
#include "puzzle/notation.h"
#include "puzzle/shuffle.h"
#include "stage/describe.h"

static const struct {
    const char *label;
    PuzzleEdit *edit;
} RACES[RACE_CHOICES] = {{MESSAGE("Against one more needle"), puzzle_edit_needles},
                         {MESSAGE("Against one more disc"), puzzle_edit_discs},
                         {MESSAGE("Against the next variant"), puzzle_edit_next_variant},
                         {MESSAGE("End the race"), NULL}};

static const Plan *first_plan(const Player *player)
{
    return player_scene(player)->panes[0]->plan;
}

void change_discs(Player *player, Argument argument)
{
    variation_by_edit(player, puzzle_edit_discs, argument.direction);
}

void change_needles(Player *player, Argument argument)
{
    variation_by_edit(player, puzzle_edit_needles, argument.direction);
}

// A variant with too many positions to search must not bar the way to those after it.
static bool edit_to_solvable_variant(Puzzle *puzzle, int direction, Problem *problem)
{
    for (int step = 1; step < VARIANT_COUNT; step++) {
        Puzzle other = *puzzle;
        puzzle_edit_next_variant(&other, step * direction, problem);
        Plan *plan = plan_new(&other, &ALGORITHMS[RECURSIVE], problem);
        bool is_solvable =
            plan && (plan->is_complete || search_bits(&other) <= UNASKED_SEARCH_BITS);
        plan_free(plan);
        if (is_solvable)
            return puzzle_edit_next_variant(puzzle, step * direction, problem);
    }
    return puzzle_edit_next_variant(puzzle, direction, problem);
}

void change_to_next_variant(Player *player, Argument argument)
{
    variation_by_edit(player, edit_to_solvable_variant, argument.direction);
}

void change_variant(Player *player, Argument argument)
{
    variation_by_edit(player, puzzle_edit_variant, argument.choice);
}

void change_to_next_algorithm(Player *player, IGNORED Argument argument)
{
    variation_of_algorithm(player, NULL);
}

void change_algorithm(Player *player, Argument argument)
{
    variation_of_algorithm(player, &ALGORITHMS[argument.choice]);
}

void change_by_shuffling(Player *player, IGNORED Argument argument)
{
    player->settings.seed = player->settings.seed % LARGEST_SEED + 1;
    variation_by_edit(player, puzzle_edit_shuffle, player->settings.seed);
}

void change_race(Player *player, Argument argument)
{
    variation_of_race(player, RACES[argument.choice].edit);
}

void change_to_other_puzzle(Player *player, IGNORED Argument argument)
{
    opened_list_show_its_puzzle(player);
}

void change_describe_other_puzzle(const Player *player, IGNORED Argument argument,
                                  Description *description)
{
    const char *path = player->other_puzzle.path;
    description->is_absent = !path || player_scene(player)->script.panes[0].list_path != path;
}

void change_to_short_way(Player *player, IGNORED Argument argument)
{
    variation_in_haste(player);
}

void change_describe_short_way(const Player *player, IGNORED Argument argument,
                               Description *description)
{
    description->is_absent = !player_has_long_way(player);
}

// False for a replay, which keeps its puzzle.
static bool may_vary(const Player *player, Problem *problem)
{
    const Scene *scene = player_scene(player);
    for (int i = 0; i < scene->pane_count && player->activity == WATCHING; i++)
        if (scene->panes[i]->plan->kind == PLAN_REPLAYED)
            return COMPLAIN(problem, "a replay keeps the puzzle and the moves of its list");
    return true;
}

static void try_edit(const Player *player, PuzzleEdit *edit, int direction,
                     Description *description)
{
    Puzzle puzzle = variation_latest(player)->panes[0]->plan->puzzle;
    if (may_vary(player, &description->hindrance))
        edit(&puzzle, direction, &description->hindrance);
}

void change_describe_discs(const Player *player, Argument argument, Description *description)
{
    const Position *start = &first_plan(player)->puzzle.start;
    description->label = notation_discs(player_language(player), position_pieces(start));
    try_edit(player, puzzle_edit_discs, argument.direction, description);
}

void change_describe_needles(const Player *player, Argument argument, Description *description)
{
    description->label =
        notation_needles(player_language(player), first_plan(player)->puzzle.needles);
    try_edit(player, puzzle_edit_needles, argument.direction, description);
}

void change_describe_variant(const Player *player, IGNORED Argument argument,
                             Description *description)
{
    description->label =
        phrase("%s", translate(player_language(player), first_plan(player)->puzzle.variant->title));
    may_vary(player, &description->hindrance);
}

void change_describe_variants(const Player *player, Argument argument, Description *description)
{
    description->label =
        phrase("%s", translate(player_language(player), VARIANTS[argument.choice].title));
    description->is_on = first_plan(player)->puzzle.variant == &VARIANTS[argument.choice];
}

void change_describe_algorithm(const Player *player, IGNORED Argument argument,
                               Description *description)
{
    const Plan *plan = first_plan(player);
    description->label =
        phrase("%s", translate(player_language(player),
                               plan->kind == PLAN_REPLAYED ? "Replay" : plan->algorithm->title));
    may_vary(player, &description->hindrance);
}

// Only the first algorithm solves every puzzle, and the others are quick to plan.
void change_describe_algorithms(const Player *player, Argument argument, Description *description)
{
    const Plan *plan = first_plan(player);
    description->label =
        phrase("%s", translate(player_language(player), ALGORITHMS[argument.choice].title));
    description->is_on = plan->algorithm == &ALGORITHMS[argument.choice];
    if (may_vary(player, &description->hindrance) && argument.choice != RECURSIVE)
        plan_free(plan_new(&plan->puzzle, &ALGORITHMS[argument.choice], &description->hindrance));
}

void change_describe_races(const Player *player, Argument argument, Description *description)
{
    int panes = player_scene(player)->pane_count;
    description->label =
        phrase("%s", translate(player_language(player), RACES[argument.choice].label));
    if (argument.choice == RACE_END && panes == 1)
        COMPLAIN(&description->hindrance, "there is no race");
    else if (argument.choice != RACE_END && panes == MAX_PANES)
        COMPLAIN(&description->hindrance, "a race has at most {most} panes", NUMERAL(MAX_PANES));
    else
        may_vary(player, &description->hindrance);
}

// With no depth yet, one deeper starts from the top, and one less from the bottom.
static bool next_depth(const Player *player, int direction, Depth *depth, Problem *problem)
{
    const Scene *scene = player_scene(player);
    int full = 0;
    for (int i = 0; i < scene->pane_count; i++) {
        if (!plan_check_tasks(scene->panes[i]->plan, WORDING("this").text, problem))
            return false;
        full = greater(full, steps_full_depth(scene->panes[i]->plan));
    }
    int levels = scene->script.depth.is_set ? lesser(scene->script.depth.levels, full)
                 : direction > 0            ? 0
                                            : full;
    *depth = (Depth){true, .levels = levels + direction};
    return (depth->levels >= 0 || COMPLAIN(problem, "the whole task is one step")) &&
           (depth->levels <= full || COMPLAIN(problem, "that is the deepest level"));
}

void change_depth(Player *player, Argument argument)
{
    Depth depth = {0};
    next_depth(player, argument.direction, &depth, &(Problem){.text = ""});
    variation_of_depth(player, depth);
}

void change_describe_depth(const Player *player, Argument argument, Description *description)
{
    Depth depth = player_scene(player)->script.depth;
    description->label =
        depth.is_set ? SAY(player_language(player), "Depth {levels}", NUMERAL(depth.levels))
                     : phrase("%s", translate(player_language(player), "Depth: every move"));
    if (next_depth(player, argument.direction, &depth, &description->hindrance))
        may_vary(player, &description->hindrance);
}

// A trace is of the program, so it brings that on.
void change_tracing(Player *player, IGNORED Argument argument)
{
    Script *script = &player_scene(player)->script;
    script->look.panels[PANEL_CODE] |= !script->depth.traces;
    variation_of_depth(player, (Depth){.traces = !script->depth.traces});
}

void change_describe_tracing(const Player *player, IGNORED Argument argument,
                             Description *description)
{
    const Scene *scene = player_scene(player);
    description->is_on = scene->script.depth.traces;
    if (description->is_on ||
        plan_check_tasks(scene_plan(scene), WORDING("this").text, &description->hindrance))
        may_vary(player, &description->hindrance);
}

static int split_of(const Plan *plan)
{
    return plan->chosen_split ? plan->chosen_split : plan->best_split;
}

// Each pane that has a choice, and can go further, does.
static bool next_splits(const Player *player, int direction, int *splits, Problem *problem)
{
    const Scene *scene = player_scene(player);
    bool changes = false;
    for (int i = 0; i < scene->pane_count; i++) {
        const Plan *plan = scene->panes[i]->plan;
        int next = split_of(plan) + direction;
        bool is_possible = plan_has_splits(plan) && next >= 1 && next < puzzle_discs(&plan->puzzle);
        splits[i] = is_possible ? next : plan->chosen_split;
        changes |= is_possible;
    }
    return changes ||
           COMPLAIN(problem,
                    plan_has_splits(first_plan(player))
                        ? MESSAGE("at least one disc is parked, and at least one is not")
                        : MESSAGE("only a whole classic tower on 4 or more needles has a choice"));
}

void change_split(Player *player, Argument argument)
{
    int splits[MAX_PANES];
    next_splits(player, argument.direction, splits, &(Problem){.text = ""});
    variation_of_splits(player, splits);
}

void change_describe_split(const Player *player, Argument argument, Description *description)
{
    int splits[MAX_PANES];
    description->is_absent = !plan_has_splits(first_plan(player));
    description->label = describe_split(player_language(player), split_of(first_plan(player)));
    if (next_splits(player, argument.direction, splits, &description->hindrance))
        may_vary(player, &description->hindrance);
}
