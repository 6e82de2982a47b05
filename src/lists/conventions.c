#include "lists/conventions.h"

#include "base/memory.h"

#include <string.h>

// Step numbers rise nearly every time. Disc numbers rise no more than half the time.
static bool settle_unmarked(Conventions *conventions, const Candidates *all, Problem *problem)
{
    size_t unmarked = 0;
    size_t rises = 0;
    bool varies = false;
    for (size_t i = 0; i < all->count; i++) {
        Candidate candidate = all->items[i];
        bool is_bare_numbers = candidate.names == TOKEN_NUMBER && candidate.form >= FORM_BARE;
        if (is_bare_numbers && candidate.role != all->items[0].role)
            return problem_set(problem,
                               "lines %u and %u hold different counts of numbers, so "
                               "one of them is not a whole move",
                               all->items[0].line, candidate.line);
        unmarked += candidate.role == NUMBER_UNMARKED;
        rises += i > 0 && candidate.rises;
        varies |= candidate.number != all->items[0].number;
    }
    bool starts_as_discs_do = all->items[0].number <= 1;
    bool mostly_rises = all->count == 1 ? starts_as_discs_do : 3 * rises > 2 * (all->count - 1);
    // In a sentence, one that never changes is a count: "move 1 disc", "move 2 of 7".
    bool is_count = !varies && all->items[0].form < FORM_BARE;
    conventions->unmarked_are_discs = unmarked == all->count && !mostly_rises && !is_count;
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

static void note_extremes(Conventions *conventions, Candidate candidate)
{
    int lowest = candidate.from < candidate.to ? candidate.from : candidate.to;
    if (lowest < conventions->lowest_name)
        conventions->lowest_name = lowest;
    if (candidate_highest_name(candidate) > conventions->highest_name)
        conventions->highest_name = candidate_highest_name(candidate);
    conventions->has_swaps |= candidate.kind == MOVE_SWAP;
    if (names_a_disc(conventions, candidate) && candidate.number == 0)
        conventions->first_disc = 0;
}

static int needle_named(const Conventions *conventions, int name)
{
    if (conventions->names == TOKEN_NUMBER)
        return name - (conventions->lowest_name > 0);
    if (conventions->names == TOKEN_PLACE)
        return name % PLACE_SOURCE;
    return conventions->is_lower_case ? label_upper(name) : name;
}

static bool uses_only(const Candidates *moves, const char *letters)
{
    for (size_t i = 0; i < moves->count; i++)
        if (!strstr(letters, label_letter(label_upper(moves->items[i].from))) ||
            !strstr(letters, label_letter(label_upper(moves->items[i].to))))
            return false;
    return true;
}

// Textbooks also letter their three needles in these ways. As labels they would start off A.
static void read_as_initials(Conventions *conventions, const Candidates *moves)
{
    static const char *const INITIALS[] = {"SAD", "STD", "SHD", "SID", "SAT",
                                           "LMR", "LCR", "XYZ", "PQR"};
    const char *first = label_letter(label_upper(moves->items[0].from));
    for (int i = 0; i < LENGTH(INITIALS) && !conventions->initials; i++)
        if (INITIALS[i][0] == first[0] && uses_only(moves, INITIALS[i]))
            conventions->initials = INITIALS[i];
    for (int needle = 0; conventions->initials && needle < 3; needle++) {
        int name = conventions->initials[needle] - 'A';
        conventions->needle[name] = conventions->needle[FIRST_LOWER_CASE + name] = needle;
    }
}

static bool check_ranges(Conventions *conventions, const Candidates *all, Problem *problem)
{
    for (size_t i = 0; i < all->count; i++) {
        Candidate candidate = all->items[i];
        Move wish = conventions_wish(conventions, candidate);
        int highest = wish.from > wish.to ? wish.from : wish.to;
        if (highest > conventions->highest_needle)
            conventions->highest_needle = highest;
        if (highest >= MAX_NEEDLES)
            return problem_set(problem,
                               "line %u names a needle that is negative or beyond the limit of %d",
                               candidate.line, MAX_NEEDLES);
        if (disc_of(conventions, candidate) > MAX_DISCS)
            return problem_set(problem,
                               "line %u names a disc that is negative or beyond the limit of %d",
                               candidate.line, MAX_DISCS);
    }
    return true;
}

bool conventions_settle(Conventions *conventions, const Candidates *moves, const Request *request,
                        Problem *problem)
{
    *conventions =
        (Conventions){.names = moves->items[0].names, .lowest_name = UINT8_MAX, .first_disc = 1};
    if (!settle_unmarked(conventions, moves, problem))
        return false;
    for (size_t i = 0; i < moves->count; i++)
        note_extremes(conventions, moves->items[i]);
    // A tower that really starts on a lower-case needle may never visit an upper-case one.
    bool starts_on_lower_case =
        request->needles > FIRST_LOWER_CASE &&
        position_highest_needle(&request->from.position) >= FIRST_LOWER_CASE;
    conventions->is_lower_case = conventions->names == TOKEN_LABEL && !starts_on_lower_case &&
                                 conventions->lowest_name >= FIRST_LOWER_CASE &&
                                 conventions->highest_name < FIRST_GREEK;
    for (int name = 0; name <= UINT8_MAX; name++)
        conventions->needle[name] = needle_named(conventions, name);
    if (conventions->names == TOKEN_LABEL && request->needles <= 3 &&
        request->from.position.discs == 0)
        read_as_initials(conventions, moves);
    return check_ranges(conventions, moves, problem);
}

void conventions_fit_puzzle(Conventions *conventions, const Puzzle *puzzle)
{
    if (conventions->names != TOKEN_PLACE || !puzzle_is_tower_to_tower(puzzle))
        return;
    int source = conventions->needle[PLACE_SOURCE] = position_tower_needle(&puzzle->start);
    int goal = conventions->needle[PLACE_GOAL] = position_tower_needle(&puzzle->goal);
    int spare = 0;
    while (spare == source || spare == goal)
        spare++;
    conventions->needle[PLACE_SPARE] = spare;
}

Move conventions_wish(const Conventions *conventions, Candidate candidate)
{
    return move_make(candidate.kind, disc_of(conventions, candidate),
                     conventions->needle[candidate.from], conventions->needle[candidate.to]);
}
