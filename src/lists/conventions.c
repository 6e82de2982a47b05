#include "lists/conventions.h"

#include "base/memory.h"
#include "puzzle/needle_names.h"

#include <stdlib.h>
#include <string.h>

static bool mentions_disc(const ListHints *hints)
{
    for (int i = 0; i < hints->field_count; i++)
        if (hints->fields[i] == FIELD_DISC)
            return true;
    return false;
}

// Step numbers rise nearly every time. Disc numbers rise no more than half the time.
static bool settle_unmarked(Conventions *conventions, const Selection *moves,
                            const ListHints *hints, Problem *problem)
{
    Candidate first = selection_first(moves);
    size_t count = 0;
    size_t unmarked = 0;
    size_t rises = 0;
    bool varies = false;
    Candidate move;
    for (size_t at = 0; selection_next(moves, &at, &move); count++) {
        bool is_bare_numbers = move.names == TOKEN_NUMBER && move.form >= FORM_BARE;
        if ((is_bare_numbers && move.role != first.role) ||
            (move.names == TOKEN_NUMBER) != conventions->is_by_number)
            return problem_set(problem,
                               "lines %u and %u hold different counts of numbers, so one of them "
                               "is not a whole move",
                               first.line, move.line);
        unmarked += move.role == NUMBER_UNMARKED;
        rises += count > 0 && move.rises;
        varies |= move.number != first.number;
    }
    bool mostly_rises =
        count == 1 ? first.number <= 1 : 3 * rises > 2 * (count - 1) && moves->order == ORDER_USUAL;
    // In a sentence, one that never changes is a count: "move 1 disc", "move 2 of 7".
    bool is_count = !varies && first.form < FORM_BARE;
    conventions->unmarked_are_discs =
        unmarked == count &&
        (hints->field_count > 0 ? mentions_disc(hints) : !mostly_rises && !is_count);
    return true;
}

static bool names_a_disc(const Conventions *conventions, Candidate candidate)
{
    return candidate.role == NUMBER_DISC || conventions->unmarked_are_discs;
}

static int disc_of(const Conventions *conventions, Candidate candidate)
{
    return names_a_disc(conventions, candidate) ? candidate.number + 1 - conventions->first_disc
                                                : NO_DISC;
}

static void note_names(Conventions *conventions, const Selection *moves)
{
    Candidate move;
    for (size_t at = 0; selection_next(moves, &at, &move);) {
        conventions->is_used[move.from] = conventions->is_used[move.to] = true;
        conventions->has_swaps |= move.kind == MOVE_SWAP;
        if (names_a_disc(conventions, move) && move.number == 0)
            conventions->first_disc = 0;
    }
    for (int name = UINT8_MAX; name >= 0; name--) {
        bool is_place = !conventions->is_by_number && name >= PLACE_LEFT && name <= PLACE_GOAL;
        conventions->has_places |= conventions->is_used[name] && is_place;
        if (conventions->is_used[name] && !is_place) {
            conventions->lowest_name = name;
            conventions->highest_name =
                name > conventions->highest_name ? name : conventions->highest_name;
        }
    }
}

static int needle_numbered(const Conventions *conventions, const char *names, int number)
{
    if (!needle_names_are_numbers(names))
        return number - (conventions->lowest_name > 0);
    for (int needle = 0; needle < needle_names_count(names); needle++)
        if (strtol(needle_names_get(names, needle).text, NULL, 10) == number)
            return needle;
    return MAX_NEEDLES;
}

// The capitals of another alphabet stand in its own order. Two of them would leave the goal open.
static int needle_of_capital(const Conventions *conventions, int name)
{
    int before = 0;
    int all = 0;
    for (int other = FIRST_CAPITAL; other < FIRST_OWN_NAME; other++) {
        before += conventions->is_used[other] && other < name;
        all += conventions->is_used[other];
    }
    return all >= MIN_NEEDLES ? before : MAX_NEEDLES;
}

static int needle_named(const Conventions *conventions, const char *names, int name)
{
    if (conventions->is_by_number)
        return needle_numbered(conventions, names, name);
    if (name >= FIRST_CAPITAL)
        return name >= FIRST_OWN_NAME ? name - FIRST_OWN_NAME
                                      : needle_of_capital(conventions, name);
    if (name >= PLACE_LEFT)
        return (name - PLACE_LEFT) % 3;
    return conventions->is_lower_case ? label_upper(name) : name;
}

static bool uses_only(const Conventions *conventions, const char *letters)
{
    for (int name = 0; name <= UINT8_MAX; name++)
        if (conventions->is_used[name] &&
            (name >= MAX_NEEDLES || !strstr(letters, label_letter(label_upper(name)))))
            return false;
    return true;
}

// Textbooks also letter their three needles in these ways. As labels they would start off A.
static void read_as_initials(Conventions *conventions, int first_name)
{
    static const char *const INITIALS[] = {"SAD", "STD", "SHD", "SID", "SAT",
                                           "LMR", "LCR", "XYZ", "PQR"};
    const char *first = label_letter(label_upper(first_name % MAX_NEEDLES));
    for (int i = 0; i < LENGTH(INITIALS) && !conventions->initials; i++)
        if (INITIALS[i][0] == first[0] && uses_only(conventions, INITIALS[i]))
            conventions->initials = INITIALS[i];
    for (int needle = 0; conventions->initials && needle < 3; needle++) {
        int name = conventions->initials[needle] - 'A';
        conventions->needle[name] = conventions->needle[FIRST_LOWER_CASE + name] = needle;
    }
}

static bool check_ranges(Conventions *conventions, const Selection *moves, Problem *problem)
{
    Candidate candidate;
    for (size_t at = 0; selection_next(moves, &at, &candidate);) {
        Move wish = conventions_wish(conventions, candidate);
        int highest = wish.from > wish.to ? wish.from : wish.to;
        if (highest > conventions->highest_needle)
            conventions->highest_needle = highest;
        if (highest >= MAX_NEEDLES)
            return problem_set(problem,
                               "line %u names a needle that is negative, beyond the limit of %d or "
                               "unknown; --labels names the needles",
                               candidate.line, MAX_NEEDLES);
        if (disc_of(conventions, candidate) > MAX_DISCS)
            return problem_set(problem,
                               "line %u names a disc that is negative or beyond the limit of %d",
                               candidate.line, MAX_DISCS);
    }
    return true;
}

bool conventions_settle(Conventions *conventions, const Selection *moves,
                        const ListRequest *request, Problem *problem)
{
    const Request *puzzle = &request->puzzle;
    Candidate first = selection_first(moves);
    *conventions = (Conventions){.is_by_number = first.names == TOKEN_NUMBER, .first_disc = 1};
    if (!settle_unmarked(conventions, moves, &request->hints, problem))
        return false;
    note_names(conventions, moves);
    // A tower that really starts on a lower-case needle may never visit an upper-case one.
    bool starts_on_lower_case = puzzle->needles > FIRST_LOWER_CASE &&
                                position_highest_needle(&puzzle->from.position) >= FIRST_LOWER_CASE;
    conventions->is_lower_case = !conventions->is_by_number && !starts_on_lower_case &&
                                 conventions->lowest_name >= FIRST_LOWER_CASE &&
                                 conventions->highest_name < FIRST_GREEK;
    for (int name = 0; name <= UINT8_MAX; name++)
        conventions->needle[name] = conventions->is_used[name]
                                        ? needle_named(conventions, puzzle->names, name)
                                        : MAX_NEEDLES;
    if (!conventions->is_by_number && puzzle->needles <= 3 && puzzle->from.position.discs == 0)
        read_as_initials(conventions, first.from);
    return check_ranges(conventions, moves, problem);
}

// Words may have synonyms, but a letter or a user's own name has its needle to itself.
static bool names_are_distinct(const Conventions *conventions, Problem *problem)
{
    for (int name = MAX_NEEDLES; name <= UINT8_MAX && !conventions->is_by_number; name++)
        for (int other = 0; other < name && conventions->is_used[name]; other++)
            if (conventions->is_used[other] &&
                conventions->needle[other] == conventions->needle[name] &&
                !(other >= PLACE_LEFT && name <= PLACE_GOAL))
                return problem_set(
                    problem,
                    "the list names needles in two ways; use one way, or name them with --labels");
    return true;
}

bool conventions_fit_puzzle(Conventions *conventions, const Puzzle *puzzle, Problem *problem)
{
    if (!conventions->has_places || !puzzle_is_tower_to_tower(puzzle))
        return names_are_distinct(conventions, problem);
    int source = conventions->needle[PLACE_SOURCE] = position_tower_needle(&puzzle->start);
    int goal = conventions->needle[PLACE_GOAL] = position_tower_needle(&puzzle->goal);
    int spare = 0;
    while (spare == source || spare == goal)
        spare++;
    conventions->needle[PLACE_SPARE] = spare;
    return names_are_distinct(conventions, problem);
}

Move conventions_wish(const Conventions *conventions, Candidate candidate)
{
    return move_make(candidate.kind, disc_of(conventions, candidate),
                     conventions->needle[candidate.from], conventions->needle[candidate.to]);
}
