#include "puzzle/referee.h"

#include "puzzle/notation.h"

// A swap is written from its larger disc, so a wish that starts from the smaller is turned round.
static bool means_reversed_swap(const Variant *variant, MoveKind wished, int disc, int other)
{
    if (wished == MOVE_PLAIN || other < disc || variant->permits(other, disc) != MOVE_SWAP)
        return false;
    return wished == MOVE_SWAP || variant->permits(disc, other) == MOVE_NONE;
}

static Foul refusal(MoveKind wished, int disc, int other)
{
    if (wished == MOVE_SWAP)
        return FOUL_BAD_SWAP;
    return other != NO_DISC && other < disc ? FOUL_ON_SMALLER : FOUL_ALONE;
}

static Ruling judge_meeting(const Variant *variant, Move move, int other)
{
    if (means_reversed_swap(variant, move.kind, move.disc, other))
        return (Ruling){FOUL_NONE, move_make(MOVE_SWAP, other, move.to, move.from), move.disc};
    MoveKind permitted = variant->permits(move.disc, other);
    if (permitted == MOVE_NONE || (move.kind != MOVE_NONE && move.kind != permitted))
        return (Ruling){refusal(move.kind, move.disc, other), move, other};
    move.kind = permitted;
    return (Ruling){FOUL_NONE, move, other};
}

Ruling puzzle_judge(const Puzzle *puzzle, const Stacks *stacks, Move wish)
{
    Move move = move_make(wish.kind, NO_DISC, wish.from, wish.to);
    if (wish.from >= puzzle->needles || wish.to >= puzzle->needles)
        return (Ruling){FOUL_NO_SUCH_NEEDLE, move, NO_DISC};
    move.disc = stacks_top_disc(stacks, wish.from);
    int other = stacks_top_disc(stacks, wish.to);
    if (move.disc == NO_DISC)
        return (Ruling){FOUL_EMPTY_NEEDLE, move, other};
    if (wish.from == wish.to)
        return (Ruling){FOUL_SAME_NEEDLE, move, other};
    if (wish.disc != NO_DISC && wish.disc != move.disc)
        return (Ruling){FOUL_NOT_ON_TOP, move, wish.disc};
    Ruling ruling = judge_meeting(puzzle->variant, move, other);
    if (!puzzle_links(puzzle, ruling.move.from,
                      ruling.move.to)) // a swap goes its larger disc's way
        ruling.foul = FOUL_NO_LINK;
    // The face that is on top now will be beneath.
    if (ruling.foul == FOUL_NONE && stacks->kind.turns && other != NO_DISC &&
        stacks->faces_blue[wish.from] == stacks->faces_blue[wish.to])
        ruling.foul = stacks->faces_blue[wish.to] ? FOUL_BLUE_ON_BLUE : FOUL_RED_ON_RED;
    return ruling;
}

static Phrase explain_bad_swap(const Language *language, const Puzzle *puzzle, Ruling ruling)
{
    const Variant *variant = puzzle->variant;
    if (variant_moves_singly(variant))
        return SAY(language, "the {variant} variant has no swaps",
                   puzzle_variant_noun(language, variant));
    if (ruling.other_disc == NO_DISC)
        return SAY(language, "needle {needle} has no disc to swap",
                   puzzle_name(puzzle, ruling.move.to).text);
    return SAY(language, "discs {disc} and {other} cannot swap: they are not next in size",
               NUMERAL(ruling.move.disc), NUMERAL(ruling.other_disc));
}

Phrase puzzle_explain_foul(const Language *language, const Puzzle *puzzle, Ruling ruling)
{
    const Phrase names[] = {puzzle_name(puzzle, ruling.move.from),
                            puzzle_name(puzzle, ruling.move.to)};
    const char *from = names[0].text;
    const char *to = names[1].text;
    int disc = ruling.move.disc;
    switch (ruling.foul) {
    case FOUL_NO_SUCH_NEEDLE:
        return SAY(language, "there is no needle {needle}",
                   ruling.move.from >= puzzle->needles ? from : to);
    case FOUL_SAME_NEEDLE:
        return SAY(language, "disc {disc} is already on {needle}", NUMERAL(disc), from);
    case FOUL_EMPTY_NEEDLE:
        return SAY(language, "needle {needle} is empty", from);
    case FOUL_NOT_ON_TOP:
        return SAY(language, "the top disc on {needle} is {disc}, not {other}", from, NUMERAL(disc),
                   NUMERAL(ruling.other_disc));
    case FOUL_NO_LINK:
        return SAY(language, "{from} to {to} is not allowed: {rule}", from, to,
                   notation_links(language, puzzle).text);
    case FOUL_ON_SMALLER:
        return SAY(language, "disc {disc} cannot go on disc {other}", NUMERAL(disc),
                   NUMERAL(ruling.other_disc));
    case FOUL_ALONE:
        return SAY(language, "disc {disc} cannot move alone: it must swap with the next size",
                   NUMERAL(disc));
    case FOUL_BAD_SWAP:
        return explain_bad_swap(language, puzzle, ruling);
    case FOUL_RED_ON_RED:
        return phrase("%s", translate(language, "red cannot touch red"));
    case FOUL_BLUE_ON_BLUE:
        return phrase("%s", translate(language, "blue cannot touch blue"));
    case FOUL_NONE:
        break;
    }
    return phrase("the move is legal");
}
