#include "lists/conventions.h"

#include "base/memory.h"
#include "puzzle/needle_names.h"

#include <stdlib.h>
#include <string.h>

static bool note_values(Conventions *conventions, const Selection *moves, Problem *problem)
{
    Entry move;
    for (const Entry *at = moves->first; selection_next(moves, &at, &move);) {
        conventions->first = conventions->first.line ? conventions->first : move;
        if (move.is_numbered != conventions->first.is_numbered)
            return COMPLAIN(
                problem,
                move.is_numbered
                    ? MESSAGE("line {line} names needles by numbers, and line {other} does not")
                    : MESSAGE("line {line} names needles by letters, and line {other} does not"),
                NUMERAL(move.line), NUMERAL(conventions->first.line));
        if (move.disc == -1 || move.disc > MAX_DISCS)
            return COMPLAIN(
                problem, "line {line} names a disc that is negative or beyond the limit of {most}",
                NUMERAL(move.line), NUMERAL(MAX_DISCS));
        if (move.is_numbered &&
            (move.to > MAX_NEEDLES || (move.from > MAX_NEEDLES && move.from != NO_NAME)) &&
            !conventions->far_line)
            conventions->far_line = move.line;
        conventions->is_used[move.from] = conventions->is_used[move.to] = true;
        conventions->has_swaps |= move.is_swap;
        conventions->sourceless_line =
            move.from == NO_NAME ? move.line : conventions->sourceless_line;
        conventions->lowest_disc = move.disc == 0 ? 0 : conventions->lowest_disc;
        conventions->highest_disc =
            move.disc > conventions->highest_disc ? move.disc : conventions->highest_disc;
    }
    conventions->is_used[NO_NAME] = false;
    return true;
}

static int count_used(const Conventions *conventions, int first, int end)
{
    int count = 0;
    for (int name = first; name < end; name++)
        count += conventions->is_used[name];
    return count;
}

static int needle_numbered(const Conventions *conventions, const char *names, int number)
{
    if (!needle_names_are_numbers(names))
        return number - conventions->first_number;
    for (int needle = 0; needle < needle_names_count(names); needle++)
        if (strtol(needle_names_get(names, needle).text, NULL, 10) == number)
            return needle;
    return MAX_NEEDLES;
}

// The capitals of another alphabet stand in its own order. Two of them would leave the goal open.
static int needle_named(const Conventions *conventions, int name)
{
    if (name >= FIRST_LABEL)
        return name - FIRST_LABEL;
    if (name >= FIRST_CAPITAL)
        return count_used(conventions, FIRST_CAPITAL, FIRST_LABEL) < MIN_NEEDLES
                   ? MAX_NEEDLES
                   : count_used(conventions, FIRST_CAPITAL, name);
    if (name >= NAME_LEFT)
        return (name - NAME_LEFT) % MIN_NEEDLES;
    return conventions->is_lower_case ? label_upper(name) : name;
}

// Textbooks also letter their three needles in these ways. With two of the letters, the list must
// start on the first.
static void read_as_initials(Conventions *conventions)
{
    static const char *const INITIALS[] = {"SAD", "STD", "SHD", "SID", "SAT",
                                           "OAD", "LMR", "LCR", "XYZ", "PQR"};
    int used = count_used(conventions, 0, NO_NAME);
    int shift = conventions->is_lower_case ? FIRST_LOWER_CASE - 'A' : -'A';
    for (int i = 0; i < LENGTH(INITIALS) && !conventions->initials; i++) {
        int found = 0;
        for (int needle = 0; needle < MIN_NEEDLES; needle++)
            found += conventions->is_used[INITIALS[i][needle] + shift];
        if (found == used &&
            (used == MIN_NEEDLES || conventions->first.from == *INITIALS[i] + shift))
            conventions->initials = INITIALS[i];
    }
    for (int needle = 0; conventions->initials && needle < MIN_NEEDLES; needle++)
        conventions->needle[conventions->initials[needle] + shift] = (uint8_t)needle;
}

// Three letters such as F, A and T are more likely initials than three needles out of twenty.
static bool check_needles(Conventions *conventions, const Request *request, bool is_ours,
                          Problem *problem)
{
    for (int name = 0; name < NO_NAME; name++)
        if (conventions->is_used[name] && conventions->needle[name] > conventions->highest_needle)
            conventions->highest_needle = conventions->needle[name];
    if (conventions->highest_needle >= MAX_NEEDLES)
        return COMPLAIN(
            problem,
            "line {line} names a needle that is negative, beyond the limit of {most} or unknown; "
            "--labels names the needles",
            NUMERAL(conventions->far_line ? conventions->far_line : conventions->first.line),
            NUMERAL(MAX_NEEDLES));
    int known = request_needles(request) ? request_needles(request) : MIN_NEEDLES;
    bool has_other_ends = request->from.position.discs || request->to.position.discs;
    return is_ours || count_used(conventions, 0, NO_NAME) > MIN_NEEDLES ||
           conventions->highest_needle <= known || (has_other_ends && !request_needles(request)) ||
           COMPLAIN(problem,
                    "it is not clear in which order the needles of line {line} and on stand; name "
                    "them with --labels, or give --needles",
                    NUMERAL(conventions->first.line));
}

bool conventions_settle(Conventions *conventions, const Selection *moves, const Request *request,
                        bool is_ours, Problem *problem)
{
    *conventions = (Conventions){.lowest_disc = 1, .counts_down = moves->way == AS_LARGEST_FIRST};
    if (!note_values(conventions, moves, problem))
        return false;
    conventions->tells_swaps = is_ours || conventions->has_swaps;
    bool is_numbered = conventions->first.is_numbered;
    // A tower that really starts on a lower-case needle may never visit an upper-case one.
    bool starts_on_lower_case =
        request->needles > FIRST_LOWER_CASE &&
        position_highest_needle(&request->from.position) >= FIRST_LOWER_CASE;
    int lower_case = count_used(conventions, FIRST_LOWER_CASE, FIRST_GREEK);
    conventions->is_lower_case = !is_numbered && !starts_on_lower_case && lower_case > 0 &&
                                 lower_case == count_used(conventions, 0, MAX_NEEDLES);
    conventions->has_places = !is_numbered && count_used(conventions, NAME_LEFT, FIRST_CAPITAL) > 0;
    conventions->first_number = !conventions->is_used[0];
    for (int name = 0; name < NO_NAME; name++)
        if (conventions->is_used[name])
            conventions->needle[name] =
                (uint8_t)(is_numbered ? needle_numbered(conventions, request->names, name)
                                      : needle_named(conventions, name));
    if (!is_numbered && !is_ours && request->needles <= MIN_NEEDLES &&
        request->from.position.discs == 0)
        read_as_initials(conventions);
    return check_needles(conventions, request, is_ours, problem);
}

// Words may have synonyms, but a letter or a user's own name has its needle to itself.
static bool names_are_distinct(const Conventions *conventions, Problem *problem)
{
    for (int name = NAME_LEFT; name < NO_NAME && !conventions->first.is_numbered; name++)
        for (int other = 0; other < name && conventions->is_used[name]; other++)
            if (conventions->is_used[other] &&
                conventions->needle[other] == conventions->needle[name] &&
                !(other >= NAME_LEFT && name <= NAME_GOAL))
                return COMPLAIN(
                    problem,
                    "the list names needles in two ways; use one way, or name them with --labels");
    return true;
}

bool conventions_fit_puzzle(Conventions *conventions, const Puzzle *puzzle, Problem *problem)
{
    if (conventions->sourceless_line && puzzle->start.kind.is_paired)
        return COMPLAIN(
            problem,
            "line {line} does not say which needle the disc leaves, and there are two of each size",
            NUMERAL(conventions->sourceless_line));
    if (conventions->has_places && puzzle_is_tower_to_tower(puzzle)) {
        uint8_t source = conventions->needle[NAME_SOURCE] = puzzle->start.needle[1];
        uint8_t goal = conventions->needle[NAME_GOAL] = puzzle->goal.needle[1];
        uint8_t spare = 0;
        while (spare == source || spare == goal)
            spare++;
        conventions->needle[NAME_SPARE] = spare;
    }
    return names_are_distinct(conventions, problem);
}

Move conventions_wish(const Conventions *conventions, Entry move, const Position *position)
{
    int disc = move.disc == NO_VALUE      ? NO_DISC
               : conventions->counts_down ? conventions->highest_disc + 1 - move.disc
                                          : move.disc + 1 - conventions->lowest_disc;
    disc = disc > MAX_DISCS ? MAX_DISCS : disc;
    int from = move.from != NO_NAME
                   ? conventions->needle[move.from]
                   : position->needle[disc <= position->discs ? disc : position->discs];
    return move_make(move.is_swap               ? MOVE_SWAP
                     : conventions->tells_swaps ? MOVE_PLAIN
                                                : MOVE_NONE,
                     disc, from, conventions->needle[move.to]);
}
