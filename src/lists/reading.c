// Finds the puzzle that a list is meant for, and plays the list on it.
#include "lists/reading.h"

#include "lists/conventions.h"

#include <stdlib.h>

static void infer(Reading *reading, Phrase what)
{
    phrase_add(&reading->inferred, "%s%s", *reading->inferred.text ? ", " : "", what.text);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

static int count_needles(const Conventions *conventions, const Request *request)
{
    int highest = conventions->highest_needle;
    const Position *ends[] = {&request->from.position, &request->to.position};
    for (int i = 0; i < 2; i++) {
        int needle = position_highest_needle(ends[i]);
        highest = larger(highest, highest < FIRST_LOWER_CASE ? label_upper(needle) : needle);
    }
    return larger(MIN_NEEDLES, highest + 1);
}

// The largest disc that the list names or, played on the tallest tower, takes hold of.
static int count_discs(const Puzzle *tallest, const Conventions *conventions, const Candidates *all)
{
    Stacks stacks = stacks_of(&tallest->start);
    int discs = 1;
    for (size_t i = 0; i < all->count; i++) {
        Move wish = conventions_wish(conventions, all->items[i]);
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

static bool settle_puzzle(Reading *reading, Conventions *conventions, const Candidates *all,
                          Request request, Problem *problem)
{
    if (!request.variant && conventions->has_swaps) {
        request.variant = SWAPPING;
        infer(reading, phrase("the variant"));
    }
    if (!request_needles(&request)) {
        request.needles = count_needles(conventions, &request);
        infer(reading, phrase("%d needles", request.needles));
    }
    if (!request_discs(&request)) {
        request.discs = MAX_DISCS;
        if (!request_resolve(&request, &reading->puzzle, problem))
            return false;
        conventions_fit_puzzle(conventions, &reading->puzzle);
        request.discs = count_discs(&reading->puzzle, conventions, all);
        infer(reading, phrase("%d disc%s", request.discs, phrase_plural(request.discs)));
    }
    return request_resolve(&request, &reading->puzzle, problem);
}

static void report_conventions(Reading *reading, const Conventions *conventions, Candidate first)
{
    if (conventions->names == TOKEN_NUMBER)
        infer(reading, phrase("needles numbered from %d", conventions->lowest_name > 0));
    if (conventions->names == TOKEN_PLACE)
        infer(reading, phrase("needles named by words"));
    if (conventions->initials)
        infer(reading, phrase("%s means ABC", conventions->initials));
    else if (conventions->is_lower_case)
        infer(reading, phrase("a means A"));
    if (first.role == NUMBER_UNMARKED && first.form != FORM_WORDED)
        infer(reading, phrase("the extra number is the %s",
                              conventions->unmarked_are_discs ? "disc" : "step"));
    if (conventions->first_disc == 0)
        infer(reading, phrase("discs numbered from 0"));
}

static void play(Reading *reading, const Conventions *conventions, const Candidates *all)
{
    const Puzzle *puzzle = &reading->puzzle;
    Stacks stacks = stacks_of(&puzzle->start);
    reading->end = puzzle->start;
    for (size_t i = 0; i < all->count; i++) {
        Ruling ruling = puzzle_judge(puzzle, &stacks, conventions_wish(conventions, all->items[i]));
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

static size_t count_skipped(const Candidates *all)
{
    size_t lines_with_moves = 0;
    for (size_t i = 0; i < all->count; i++)
        lines_with_moves += i == 0 || all->items[i].line != all->items[i - 1].line;
    return all->lines_with_text > lines_with_moves ? all->lines_with_text - lines_with_moves : 0;
}

bool reading_read(Reading *reading, FILE *file, const Request *request, Problem *problem)
{
    *reading = (Reading){0};
    Candidates all = {0};
    Conventions conventions;
    bool understood = candidates_read(&all, file, problem) &&
                      candidates_keep_true_moves(&all, problem) &&
                      conventions_settle(&conventions, &all, request, problem) &&
                      settle_puzzle(reading, &conventions, &all, *request, problem);
    if (understood) {
        conventions_fit_puzzle(&conventions, &reading->puzzle);
        report_conventions(reading, &conventions, all.items[0]);
        reading->skipped_lines = count_skipped(&all);
        play(reading, &conventions, &all);
    }
    free(all.items);
    return understood;
}
