#include "player/game/way_back.h"

#include "base/number.h"

#include <string.h>

enum { UNNAMED = UINT8_MAX };

// Names each needle of one position after the needle that has its discs in the other. False if that
// contradicts a name that was given before.
static bool match_needles(const Position *own, const Position *other, uint8_t *names,
                          bool *is_taken)
{
    for (int disc = 1; disc <= own->discs; disc++) {
        uint8_t *name = &names[own->needle[disc]];
        uint8_t wanted = other->needle[disc];
        if (*name != wanted && (*name != UNNAMED || is_taken[wanted]))
            return false;
        *name = wanted;
        is_taken[wanted] = true;
    }
    return true;
}

// Fills in what each needle of the plan's position is called in the game's. False unless they are
// the same but for the names of needles that the goal leaves empty.
static bool find_names(const Plan *plan, const mpz_t made, const Position *position, uint8_t *names)
{
    Cursor cursor;
    cursor_init(&cursor, plan);
    cursor_seek(&cursor, made);
    bool is_taken[MAX_NEEDLES] = {false};
    memset(names, UNNAMED, MAX_NEEDLES);
    bool agrees = match_needles(&plan->puzzle.goal, &plan->puzzle.goal, names, is_taken) &&
                  match_needles(&cursor.now.position, position, names, is_taken);
    for (int needle = 0, name = 0; needle < plan->puzzle.needles && agrees; needle++) {
        while (names[needle] == UNNAMED && is_taken[name])
            name++;
        names[needle] = names[needle] == UNNAMED ? (uint8_t)name++ : names[needle];
    }
    cursor_destroy(&cursor);
    return agrees;
}

// The game undoes so many moves, and goes on as the known plan does after `made`. NULL if it would
// not be there.
static Plan *join(const HandPlay *play, const Puzzle *rest, size_t undone, const mpz_t made)
{
    const Game *game = play->hand.game;
    const Plan *known = play->known.plan;
    Position position = game->position;
    for (size_t i = 1; i <= undone; i++)
        position_apply(&position, move_reversed(game->history[game->made - i]));
    uint8_t names[MAX_NEEDLES];
    if (mpz_sgn(made) < 0 || mpz_cmp(made, known->length) > 0 ||
        !find_names(known, made, &position, names))
        return NULL;
    Legs legs = {0};
    for (size_t i = 1; i <= undone; i++) {
        Move move = game->history[game->made - i];
        legs_add(&legs, task_move(move.disc, move.to, move.from));
    }
    legs_add_rest(&legs, known, made, names);
    return plan_new_of_legs(rest, &legs, undone == 0 ? known->standing : STANDING_UNRATED);
}

// Frees the other.
static Plan *better_of(Plan *plan, Plan *other)
{
    int order = other ? mpz_cmp(other->length, plan->length) : 1;
    bool is_better = order < 0 || (order == 0 && other->standing > plan->standing);
    plan_free(is_better ? plan : other);
    return is_better ? other : plan;
}

// Where the game stands on the known way, either its count of moves tells, or the moves that are
// left.
Plan *way_back_improve(const HandPlay *play, Plan *grouped)
{
    const Guide *known = &play->known;
    if (!known->plan)
        return grouped;
    Puzzle rest = grouped->puzzle;
    size_t moves = play->hand.game->made;
    WHOLE(made);
    mpz_sub(made, known->plan->length, grouped->length);
    Plan *best = better_of(grouped, join(play, &rest, 0, made));
    for (size_t undone = 0; undone <= moves; undone++) {
        mpz_add_ui(made, known->made, moves - undone);
        Plan *joined = join(play, &rest, undone, made);
        if (joined)
            return better_of(best, joined);
    }
    return best;
}
