#include "lists/runs.h"

enum { FEWEST_MOVES_OF_A_RUN = 3, LONGEST_QUOTATION = 64 };

size_t runs_try(const Case *found, Selection moves, size_t *legal)
{
    Reading reading = {0};
    bool is_solved = selection_next(&moves, &(const Entry *){moves.first}, &(Entry){0}) &&
                     trial_play(&reading, &moves, found->style, found->request, &(Problem){0}) &&
                     reading_is_solved(&reading);
    size_t count = reading.legal.count;
    reading_destroy(&reading);
    if (legal)
        *legal = count;
    return is_solved ? count : 0;
}

static Selection trimmed(const Entry *first, const Entry *end)
{
    while (first < end && first->kind != ENTRY_MOVE)
        first++;
    while (first < end && end[-1].kind != ENTRY_MOVE)
        end--;
    return (Selection){first, .end = end};
}

static bool begins(const Selection *a, const Selection *b)
{
    const Entry *places[] = {a->first, b->first};
    Entry move;
    Entry other;
    while (selection_next(a, &places[0], &move))
        if (!selection_next(b, &places[1], &other) || move.from != other.from ||
            move.to != other.to ||
            (move.disc != other.disc && move.disc != NO_VALUE && other.disc != NO_VALUE))
            return false;
    return true;
}

// Whether all of a list comes somewhere within a longer one.
static bool is_part_of(const Selection *part, const Selection *whole)
{
    for (Selection rest = *whole; rest.end - rest.first >= part->end - part->first; rest.first++)
        if (begins(part, &rest))
            return whole->end - whole->first > part->end - part->first;
    return false;
}

static bool refuse_several(const char *what, const Entry *one, const Entry *another,
                           bool would_last_help, Problem *problem)
{
    Wording several = WORDING(what, NUMERAL(one->line), NUMERAL(another->line));
    return COMPLAIN(problem,
                    would_last_help
                        ? MESSAGE("{reason}; keep only one, or add --last to judge the last")
                        : MESSAGE("{reason}; keep only one"),
                    several.text);
}

// The entries before `end` that are in one list, or between two.
static Selection group_before(const Entry *first, const Entry *end)
{
    const Entry *start = end;
    while (start > first && start[-1].list == end[-1].list)
        start--;
    return (Selection){start, .end = end};
}

// The last bracketed list is taken, with its strays. An earlier one that is the same, or is its
// beginning, is no rival. Moves outside brackets are a rival only if they are as many.
static bool choose_list(const Case *found, Selection *moves, Problem *problem)
{
    const Entry *first = found->ledger->entries;
    const Entry *end = first + found->ledger->count;
    Selection list = {end, .end = end};
    for (*moves = list; list.first == list.end || !list.first->list;
         list = trimmed(moves->first, moves->end))
        *moves = group_before(first, moves->first);
    for (Selection group = {end, .end = end}; group.first > first;) {
        group = group_before(first, group.first);
        Selection other = trimmed(group.first, group.end);
        bool competes = group.first->list ? !found->request->hints.last
                                          : other.end - other.first >= list.end - list.first ||
                                                list.end - list.first < FEWEST_MOVES_OF_A_RUN;
        if (group.first->list && !competes && list.end - list.first <= LONGEST_QUOTATION &&
            is_part_of(&list, &other) && !runs_try(found, list, NULL))
            return COMPLAIN(problem,
                            "the last list, on line {line}, may only quote a part of the one on "
                            "line {other}; keep only one",
                            NUMERAL(list.first->line), NUMERAL(other.first->line));
        if (competes && !begins(&other, &list))
            return refuse_several(MESSAGE("there is more than one list of moves: one starts on "
                                          "line {line}, and another on line {other}"),
                                  other.first < list.first ? other.first : list.first,
                                  other.first < list.first ? list.first : other.first,
                                  group.first->list != 0, problem);
    }
    return true;
}

// A parting is a heading or a blank line between moves. One after every move or two is only layout.
// Any other begins a new run if the list goes wrong just there, or if the rest is a solution by
// itself.
static const Entry *find_last_run(const Case *found, const Selection *moves, const Reading *reading,
                                  const Entry **second)
{
    const Entry *last = NULL;
    const Entry *stumble = NULL;
    size_t partings = 0;
    size_t count = 0;
    for (const Entry *entry = moves->first; entry < moves->end; entry++) {
        if (entry->kind != ENTRY_MOVE || count++ == 0 || !entry->is_parted)
            continue;
        partings++;
        last = entry->from == moves->first->from ? entry : last;
        *second = *second ? *second : last;
        stumble = reading->illegal_line && count == reading->legal.count + 1 ? last : stumble;
    }
    if (!last || (partings + 1) * FEWEST_MOVES_OF_A_RUN > count + 2)
        return NULL;
    bool is_run =
        found->request->hints.last || (stumble && stumble->line == reading->illegal_line) ||
        runs_try(found, (Selection){last, .end = moves->end}, NULL) >= FEWEST_MOVES_OF_A_RUN;
    return is_run ? last : NULL;
}

bool runs_choose(const Case *found, Selection *moves, Reading *reading, Problem *problem)
{
    const Ledger *ledger = found->ledger;
    *moves = trimmed(ledger->entries, ledger->entries + ledger->count);
    bool has_list = false;
    for (const Entry *entry = moves->first; entry < moves->end && !has_list; entry++)
        has_list = entry->kind == ENTRY_MOVE && entry->list;
    if ((has_list && !choose_list(found, moves, problem)) ||
        !trial_play(reading, moves, found->style, found->request, problem))
        return false;
    const Entry *second = NULL;
    const Entry *last = has_list || reading_is_solved(reading)
                            ? NULL
                            : find_last_run(found, moves, reading, &second);
    if (!last)
        return true;
    Selection run = {last, .end = moves->end};
    if (!found->request->hints.last &&
        (last != second || second - moves->first != run.end - run.first || !begins(&run, moves)))
        return refuse_several(MESSAGE("there is more than one run: one starts on line {line}, and "
                                      "another on line {other}"),
                              moves->first, second, true, problem);
    *moves = run;
    reading_destroy(reading);
    return trial_play(reading, moves, found->style, found->request, problem);
}
