#include "puzzle/request.h"

#include "puzzle/needle_names.h"
#include "puzzle/notation.h"
#include "puzzle/shuffle.h"
#include "puzzle/stacks.h"

#include <stddef.h>

bool request_parse_end(PuzzleEnd *end, const char *text, Problem *problem)
{
    int needle = label_find(text);
    end->is_label = needle != NO_NEEDLE;
    if (!end->is_label)
        return position_text_parse(&end->position, text, problem);
    end->position = position_tower(1, needle);
    return true;
}

static int discs_in(const Request *request, const PuzzleEnd *end)
{
    DiscKind kind = (request->variant ? request->variant : CLASSIC)->discs;
    return end->is_label ? 0 : kind_disc(kind, position_pieces(&end->position));
}

int request_needles(const Request *request)
{
    int linked = request->links.own.needles;
    if (request->needles || request->names || !linked)
        return request->needles ? request->needles : needle_names_count(request->names);
    return linked > MIN_NEEDLES ? linked : MIN_NEEDLES;
}

int request_discs(const Request *request)
{
    if (request->discs)
        return request->discs;
    int discs = discs_in(request, &request->from);
    return discs ? discs : discs_in(request, &request->to);
}

void request_fill(Request *request, const Request *other)
{
    if (!request_needles(request))
        request->needles = other->needles;
    if (!request->variant && !request->links.is_given)
        request->links = other->links;
    if (!request->variant)
        request->variant = other->variant;
    if (!request_discs(request))
        request->discs = other->discs;
}

// Why the colours of a typed position cannot be, or NULL.
static const char *fault_in_colours(const Position *position)
{
    DiscKind kind = position->kind;
    Stacks stacks = stacks_of(position);
    for (int piece = 1; piece <= position_pieces(position); piece++) {
        bool is_blue = position->is_blue[piece];
        if (is_blue && !kind.is_coloured)
            return kind.turns ? MESSAGE("{flag} has a dot, but a goal is reached either way up; "
                                        "leave the dots out")
                              : MESSAGE("{flag} has a dot, which marks a blue disc, but these "
                                        "discs have no colours");
        if (kind.is_paired && kind.is_coloured && piece % 2 &&
            is_blue == position->is_blue[piece + 1])
            return MESSAGE("{flag} needs a red and a blue disc of each size; put a dot after the "
                           "blue one, as in "
                           "AA.BB.");
        if (kind.turns && is_blue != stacks.faces_blue[position->needle[piece]])
            return MESSAGE(
                "{flag} has like colours touching; give all of a needle's discs a dot, or none");
    }
    return NULL;
}

// Replaces the default in `position` with what `flag` asked for, if anything.
static bool resolve_end(Position *position, const PuzzleEnd *end, const char *flag, int needles,
                        Problem *problem)
{
    int pieces = position_pieces(position);
    if (end->position.discs == 0)
        return true;
    if (!end->is_label && position_pieces(&end->position) != pieces)
        return COMPLAIN(
            problem,
            position->kind.is_paired
                ? MESSAGE("{flag} places {placed} discs, but the puzzle has {count}, two of each "
                          "size; make them agree")
                : MESSAGE(
                      "{flag} places {placed} discs, but the puzzle has {count}; make them agree"),
            flag, NUMERAL(position_pieces(&end->position)), NUMERAL(pieces));
    *position = position_tower_of(position->kind, position->discs, 0);
    for (int piece = 1; piece <= pieces; piece++) {
        int written = end->position.needle[end->is_label ? 1 : piece];
        int needle = needles <= FIRST_LOWER_CASE ? label_upper(written) : written;
        if (needle >= needles)
            return COMPLAIN(problem,
                            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message
                            "{flag} names needle {needle}, but the {count} needles are A to "
                            "{last}; use one of those or raise --needles",
                            flag, label_name(written), NUMERAL(needles), label_name(needles - 1));
        position->needle[piece] = (uint8_t)needle;
        position->is_blue[piece] = (end->is_label ? position : &end->position)->is_blue[piece];
    }
    for (int disc = 1; disc <= position->discs; disc++)
        position_order_pair(position, disc);
    const char *fault = fault_in_colours(position);
    return !fault || COMPLAIN(problem, fault, flag);
}

static bool resolve_links(Puzzle *puzzle, const Links *links, Problem *problem)
{
    if (links->needles > puzzle->needles)
        return COMPLAIN(problem,
                        "--links names needle {needle}, but the {count} needles are A to {last}",
                        label_name(links->needles - 1), NUMERAL(puzzle->needles),
                        label_name(puzzle->needles - 1));
    if (links->needles && puzzle->variant->links != CLASSIC->links)
        return COMPLAIN(problem,
                        "--links and --variant {variant} both say where discs may go; leave one "
                        "out, or undo the first with --links all",
                        puzzle->variant->name);
    puzzle->links = *links;
    return true;
}

bool request_resolve(const Request *request, Puzzle *puzzle, Problem *problem)
{
    int needles = request_needles(request) ? request_needles(request) : MIN_NEEDLES;
    int discs = request_discs(request) ? request_discs(request) : DEFAULT_DISCS;
    if (discs > MAX_DISCS)
        return COMPLAIN(problem, "the position has more than {most} discs", NUMERAL(MAX_DISCS));
    *puzzle = puzzle_standard(request->variant ? request->variant : CLASSIC, needles, discs);
    puzzle->names = request->names;
    if (request->names && !puzzle_has_names(puzzle))
        return COMPLAIN(
            problem, "--labels names {names} needles, but the puzzle has {count}; make them agree",
            NUMERAL(needle_names_count(request->names)), NUMERAL(needles));
    if (!resolve_links(puzzle, &request->links.own, problem))
        return false;
    if (request->restart.position.discs)
        puzzle->restart = puzzle->start;
    Problem reason;
    if (!resolve_end(&puzzle->restart, &request->restart, "--restart", needles, &reason) ||
        !resolve_end(&puzzle->start, &request->from, "--from", needles, &reason) ||
        !resolve_end(&puzzle->goal, &request->to, "--to", needles, &reason))
        return request->names
                   ? COMPLAIN(problem,
                              "{reason} (positions use letters, and not the names of --labels)",
                              reason.wording)
                   : problem_set(problem, "%s", reason.wording);
    if (request->shuffles && request->from.position.discs == 0)
        puzzle_shuffle(puzzle, request->seed);
    return true;
}

// `usual` may be NULL.
static PuzzleEnd end_of(const Position *position, const Position *usual, const PuzzleEnd *inherited)
{
    if (!position->discs ||
        (usual && position_equal(position, usual) && !inherited->position.discs))
        return (PuzzleEnd){0};
    int needle = position_label(position);
    return (PuzzleEnd){needle == NO_NEEDLE ? *position : position_tower(1, needle),
                       needle != NO_NEEDLE};
}

Request request_of(const Puzzle *puzzle, const Request *inherited)
{
    const Position *restart = puzzle->restart.discs || !inherited->restart.position.discs
                                  ? &puzzle->restart
                                  : &puzzle->start;
    Puzzle usual = puzzle_standard(puzzle->variant, puzzle->needles, puzzle_discs(puzzle));
    return (Request){puzzle->variant != CLASSIC || inherited->variant ? puzzle->variant : NULL,
                     puzzle->needles,
                     puzzle_discs(puzzle),
                     end_of(&puzzle->start, &usual.start, &inherited->from),
                     end_of(&puzzle->goal, &usual.goal, &inherited->to),
                     .names = puzzle->names,
                     end_of(restart, NULL, &inherited->restart),
                     .links = {puzzle->links, puzzle->links.needles || inherited->links.is_given}};
}

bool request_is_chosen(const Request *request)
{
    return request->variant || request->needles || request->discs || request->from.position.discs ||
           request->to.position.discs || request->shuffles || request->links.is_given;
}
