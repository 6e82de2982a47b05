#include "player/game/hand.h"

#include "base/bounds.h"

#include <stdlib.h>
#include <string.h>

// In seconds.
static const double GLIDE_TIME = 0.3;
static const double ROUTE_TIME = 0.45;
static const double FOLLOW_TIME = 0.05;
static const double CELEBRATION_TIME = 1.8;

// Players go their own way, so any needle has room for a few discs. In a crowd of needles that
// would make every disc too thin for its number, and such a stack is pressed instead.
enum { PLAYERS_STACK = 3, CROWD = 48 };

// Empties the hand and shows the game's position at rest.
static void settle(Hand *hand)
{
    hand->is_dragging = false;
    hand->moment.position = hand->game->position;
    hand->moment.move = (Move){0};
    mpz_set_ui(hand->moment.made, hand->game->made);
    hand->fraction = 0;
    hand->view.piece = NO_DISC;
    hand->view.is_held = false;
    hand->view.was_refused = false;
    hand->view.celebration = 0;
    memset(hand->view.is_legal, 0, sizeof hand->view.is_legal);
}

void hand_init(Hand *hand, Game *game, const uint16_t *tallest)
{
    const Puzzle *puzzle = &game->puzzle;
    *hand = (Hand){game, .view.chosen = puzzle->start.needle[1]};
    moment_init(&hand->moment, &puzzle->start);
    int stack =
        puzzle->needles > CROWD ? 1 : lesser(position_pieces(&puzzle->start), PLAYERS_STACK);
    for (int needle = 0; needle < puzzle->needles; needle++)
        hand->tallest[needle] = (uint16_t)greater(tallest[needle], stack);
    settle(hand);
}

void hand_destroy(Hand *hand)
{
    moment_destroy(&hand->moment);
}

void hand_choose(Hand *hand, const Layout *layout, int right, int up)
{
    int row = layout_row_of(layout, hand->view.chosen) + up;
    int column = layout_column_of(layout, hand->view.chosen) + right;
    int nearest = MAX_NEEDLES;
    for (int needle = 0; needle < layout->needles; needle++) {
        int distance = abs(layout_column_of(layout, needle) - column);
        if (layout_row_of(layout, needle) == row && distance < nearest) {
            nearest = distance;
            hand->view.chosen = needle;
        }
    }
}

bool hand_lift(Hand *hand, const Layout *layout)
{
    settle(hand);
    int from = hand->view.chosen;
    Stacks stacks = stacks_of(&hand->game->position);
    if (stacks.top[from] == NO_DISC)
        return false;
    hand->view.piece = stacks.top[from];
    hand->view.is_held = true;
    hand->view.point = layout_top(layout, from, stacks.height[from]).centre;
    for (int to = 0; to < hand->game->puzzle.needles; to++)
        hand->view.is_legal[to] = game_judge(hand->game, from, to).foul == FOUL_NONE;
    return true;
}

// Animates a move that the game has just made.
static void animate(Hand *hand, Move move)
{
    settle(hand);
    position_apply(&hand->moment.position, move_reversed(move));
    hand->moment.move = move;
    if (move.from != move.to)
        hand->view.hint = (Move){0};
}

Ruling hand_drop(Hand *hand, int needle)
{
    int piece = hand->view.piece;
    int from = hand->game->position.needle[piece];
    Ruling ruling = game_judge(hand->game, from, needle == NO_NEEDLE ? from : needle);
    if (ruling.foul == FOUL_NONE)
        game_move(hand->game, ruling.move);
    animate(hand, ruling.foul == FOUL_NONE ? ruling.move
                                           : move_make(MOVE_PLAIN, ruling.move.disc, from, from));
    hand->view.piece = piece;
    hand->view.was_refused = ruling.foul != FOUL_NONE && ruling.foul != FOUL_SAME_NEEDLE;
    return ruling;
}

static bool animate_if_any(Hand *hand, Move move)
{
    if (move.kind != MOVE_NONE)
        animate(hand, move);
    return move.kind != MOVE_NONE;
}

bool hand_undo(Hand *hand)
{
    return animate_if_any(hand, game_undo(hand->game));
}

bool hand_redo(Hand *hand)
{
    return animate_if_any(hand, game_redo(hand->game));
}

// A held disc closes on the pointer, or on the skyway above the chosen needle.
static bool follow(Hand *hand, const Layout *layout, double seconds)
{
    Point aim = hand->is_dragging ? hand->pointer : layout_hover(layout, hand->view.chosen);
    bool is_far = point_distance(hand->view.point, aim) > 0.3;
    hand->view.point =
        is_far ? point_between(aim, hand->view.point, exp(-seconds / FOLLOW_TIME)) : aim;
    return is_far;
}

bool hand_advance(Hand *hand, const Layout *layout, double seconds)
{
    if (hand->view.is_held)
        return follow(hand, layout, seconds);
    if (hand->moment.move.kind == MOVE_NONE) {
        bool celebrates =
            hand->game->made > 0 && game_is_won(hand->game) && hand->view.celebration < 1;
        hand->view.celebration += celebrates ? seconds / CELEBRATION_TIME : 0;
        return celebrates;
    }
    bool glides = hand->view.piece != NO_DISC && !hand->view.was_refused;
    hand->fraction += seconds / (glides ? GLIDE_TIME : ROUTE_TIME);
    if (hand->fraction >= 1)
        settle(hand);
    return true;
}
