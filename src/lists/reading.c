// Settles what a list's names and numbers mean, once for the whole list, and then plays it.
#include "lists/reading.h"

#include "lists/sightings.h"

#include <stdlib.h>

typedef struct {
    TokenKind names;
    int lowest_name, highest_name;
    bool is_lower_case; // and so means A, B, C
    bool unmarked_are_discs;
    int first_disc; // 0 or 1
    bool has_swaps;
} Conventions;

static void infer(Reading *reading, Phrase what)
{
    phrase_add(&reading->inferred, "%s%s", *reading->inferred.text ? ", " : "", what.text);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

// Step numbers rise nearly every time. Disc numbers rise no more than half the time.
static bool settle_unmarked(Conventions *conventions, const Sightings *all, Problem *problem)
{
    size_t unmarked = 0;
    size_t rises = 0;
    for (size_t i = 0; i < all->count; i++) {
        Sighting sighting = all->items[i];
        bool is_bare_numbers = sighting.names == TOKEN_NUMBER && sighting.form >= FORM_BARE;
        if (is_bare_numbers && sighting.role != all->items[0].role)
            return problem_set(problem,
                               "lines %u and %u hold different counts of numbers, so "
                               "one of them is not a whole move",
                               all->items[0].line, sighting.line);
        unmarked += sighting.role == NUMBER_UNMARKED;
        rises += i > 0 && sighting.rises;
    }
    bool starts_as_discs_do = all->items[0].number <= 1;
    bool mostly_rises = all->count == 1 ? starts_as_discs_do : 3 * rises > 2 * (all->count - 1);
    conventions->unmarked_are_discs = unmarked == all->count && !mostly_rises;
    return true;
}

static bool names_a_disc(const Conventions *conventions, Sighting sighting)
{
    return sighting.role == NUMBER_DISC || conventions->unmarked_are_discs;
}

static bool settle_conventions(Conventions *conventions, const Sightings *all,
                               const Request *request, Problem *problem)
{
    *conventions =
        (Conventions){.names = all->items[0].names, .lowest_name = UINT8_MAX, .first_disc = 1};
    if (!settle_unmarked(conventions, all, problem))
        return false;
    for (size_t i = 0; i < all->count; i++) {
        Sighting sighting = all->items[i];
        conventions->lowest_name =
            -larger(-conventions->lowest_name, larger(-sighting.from, -sighting.to));
        conventions->highest_name =
            larger(conventions->highest_name, larger(sighting.from, sighting.to));
        conventions->has_swaps |= sighting.kind == MOVE_SWAP;
        if (names_a_disc(conventions, sighting) && sighting.number == 0)
            conventions->first_disc = 0;
    }
    // A tower that really starts on a lower-case needle may never visit an upper-case one.
    bool starts_on_lower_case =
        request->needles > FIRST_LOWER_CASE &&
        position_highest_needle(&request->from.position) >= FIRST_LOWER_CASE;
    conventions->is_lower_case = conventions->names == TOKEN_LABEL && !starts_on_lower_case &&
                                 conventions->lowest_name >= FIRST_LOWER_CASE &&
                                 conventions->highest_name < FIRST_GREEK;
    return true;
}

// The needle that a letter, a number or "left" names.
static int needle_named(const Conventions *conventions, int name)
{
    if (conventions->names == TOKEN_NUMBER)
        return name - (conventions->lowest_name > 0);
    if (conventions->names == TOKEN_PLACE)
        return name % PLACE_SOURCE;
    return conventions->is_lower_case ? label_upper(name) : name;
}

// "Source" and "destination" follow the puzzle's own ends.
static int needle_in(const Puzzle *puzzle, const Conventions *conventions, int name)
{
    int source = position_tower_needle(&puzzle->start);
    int goal = position_tower_needle(&puzzle->goal);
    if (conventions->names != TOKEN_PLACE || name < PLACE_SOURCE || source == NO_NEEDLE ||
        goal == NO_NEEDLE)
        return needle_named(conventions, name);
    int spare = 0;
    while (spare == source || spare == goal)
        spare++;
    return name == PLACE_SOURCE ? source : name == PLACE_GOAL ? goal : spare;
}

static Move wish_of(const Puzzle *puzzle, const Conventions *conventions, Sighting sighting)
{
    int disc = names_a_disc(conventions, sighting) ? sighting.number + 1 - conventions->first_disc
                                                   : NO_DISC;
    return move_make(sighting.kind, disc, needle_in(puzzle, conventions, sighting.from),
                     needle_in(puzzle, conventions, sighting.to));
}

static bool check_ranges(const Conventions *conventions, const Sightings *all, Problem *problem)
{
    for (size_t i = 0; i < all->count; i++) {
        Sighting sighting = all->items[i];
        if (needle_named(conventions, larger(sighting.from, sighting.to)) >= MAX_NEEDLES)
            return problem_set(problem, "line %u names a needle beyond the limit of %d",
                               sighting.line, MAX_NEEDLES);
        if (names_a_disc(conventions, sighting) &&
            sighting.number + 1 - conventions->first_disc > MAX_DISCS)
            return problem_set(problem, "line %u names a disc beyond the limit of %d",
                               sighting.line, MAX_DISCS);
    }
    return true;
}

static int count_needles(const Conventions *conventions, const Request *request)
{
    int highest = conventions->names == TOKEN_PLACE
                      ? 0
                      : needle_named(conventions, conventions->highest_name);
    const Position *ends[] = {&request->from.position, &request->to.position};
    for (int i = 0; i < 2; i++) {
        int needle = position_highest_needle(ends[i]);
        highest = larger(highest, highest < FIRST_LOWER_CASE ? label_upper(needle) : needle);
    }
    return larger(MIN_NEEDLES, highest + 1);
}

// The largest disc that the list names or, played on the tallest tower, takes hold of.
static int count_discs(const Puzzle *tallest, const Conventions *conventions, const Sightings *all)
{
    Stacks stacks = stacks_of(&tallest->start);
    int discs = 1;
    for (size_t i = 0; i < all->count; i++) {
        Move wish = wish_of(tallest, conventions, all->items[i]);
        Ruling ruling =
            puzzle_judge(tallest, &stacks, move_make(wish.kind, NO_DISC, wish.from, wish.to));
        discs = larger(discs, wish.disc != NO_DISC ? wish.disc : ruling.move.disc);
        if (ruling.foul == FOUL_NONE)
            stacks_apply(&stacks, ruling.move);
        else if (ruling.move.disc != NO_DISC)
            stacks_apply(&stacks, move_make(MOVE_PLAIN, ruling.move.disc, wish.from, wish.to));
    }
    return discs;
}

static bool settle_puzzle(Reading *reading, const Conventions *conventions, const Sightings *all,
                          Request request, Problem *problem)
{
    if (!request.variant && conventions->has_swaps) {
        request.variant = SWAPPING;
        infer(reading, phrase("the variant"));
    }
    if (!request.needles) {
        request.needles = count_needles(conventions, &request);
        infer(reading, phrase("%d needles", request.needles));
    }
    if (!request_discs(&request)) {
        request.discs = MAX_DISCS;
        if (!request_resolve(&request, &reading->puzzle, problem))
            return false;
        request.discs = count_discs(&reading->puzzle, conventions, all);
        infer(reading, phrase("%d disc%s", request.discs, phrase_plural(request.discs)));
    }
    return request_resolve(&request, &reading->puzzle, problem);
}

static void report_conventions(Reading *reading, const Conventions *conventions, Sighting first)
{
    if (conventions->names == TOKEN_NUMBER)
        infer(reading, phrase("needles numbered from %d", conventions->lowest_name > 0));
    if (conventions->names == TOKEN_PLACE)
        infer(reading, phrase("needles named by words"));
    if (conventions->is_lower_case)
        infer(reading, phrase("a means A"));
    if (first.role == NUMBER_UNMARKED && first.form != FORM_WORDED)
        infer(reading, phrase("the extra number is the %s",
                              conventions->unmarked_are_discs ? "disc" : "step"));
    if (conventions->first_disc == 0)
        infer(reading, phrase("discs numbered from 0"));
}

static void play(Reading *reading, const Conventions *conventions, const Sightings *all)
{
    const Puzzle *puzzle = &reading->puzzle;
    Stacks stacks = stacks_of(&puzzle->start);
    reading->end = puzzle->start;
    for (size_t i = 0; i < all->count; i++) {
        Ruling ruling = puzzle_judge(puzzle, &stacks, wish_of(puzzle, conventions, all->items[i]));
        if (ruling.foul != FOUL_NONE) {
            reading->illegal_move = ruling;
            reading->illegal_line = all->items[i].line;
            return;
        }
        stacks_apply(&stacks, ruling.move);
        position_apply(&reading->end, ruling.move);
        move_list_add(&reading->legal, ruling.move);
    }
}

static size_t count_skipped(const Sightings *all)
{
    size_t lines_with_moves = 0;
    for (size_t i = 0; i < all->count; i++)
        lines_with_moves += i == 0 || all->items[i].line != all->items[i - 1].line;
    return all->lines_with_text > lines_with_moves ? all->lines_with_text - lines_with_moves : 0;
}

bool reading_read(Reading *reading, FILE *file, const Request *request, Problem *problem)
{
    *reading = (Reading){0};
    Sightings all = {0};
    Conventions conventions;
    bool understood = sightings_read(&all, file, problem) && sightings_sift(&all, problem) &&
                      settle_conventions(&conventions, &all, request, problem) &&
                      check_ranges(&conventions, &all, problem) &&
                      settle_puzzle(reading, &conventions, &all, *request, problem);
    if (understood) {
        report_conventions(reading, &conventions, all.items[0]);
        reading->skipped_lines = count_skipped(&all);
        play(reading, &conventions, &all);
    }
    free(all.items);
    return understood;
}
