#include "lists/doubts.h"

enum { MOST_PATTERNS_DROPPED = 4, FEWEST_MOVES_OF_A_RUN = 3 };

// Where the runs among some moves begin, as indices of candidates.
typedef struct {
    size_t count; // of moves
    size_t first, last;
    size_t breaks, second_run, last_run;
    const Candidate *inner_doubt; // the first between two moves
} Outline;

// A heading parts two runs, and so do a blank line and a change from one pattern to another.
static bool breaks_before(const Candidates *all, size_t index, size_t previous)
{
    const Candidate *item = &all->items[index];
    if (item->is_listed)
        return item->parting == PARTING_LIST;
    const Pattern *pattern = candidates_pattern(all, *item);
    const Pattern *before = candidates_pattern(all, all->items[previous]);
    return item->parting != PARTING_NONE || index > previous + 1 ||
           (pattern->first == index && before->last == previous && pattern->count > 2 &&
            before->count > 2);
}

static Outline outline_of(const Selection *moves)
{
    Outline outline = {0};
    const Candidate *doubt = NULL;
    for (size_t i = moves->first; i < moves->end; i++) {
        const Candidate *item = &moves->all->items[i];
        doubt = !doubt && item->is_doubted && outline.count > 0 ? item : doubt;
        if (!item->is_move)
            continue;
        if (outline.count++ == 0) {
            outline.first = i;
        } else if (breaks_before(moves->all, i, outline.last)) {
            outline.second_run = outline.breaks++ == 0 ? i : outline.second_run;
            outline.last_run = i;
        }
        outline.last = i;
        outline.inner_doubt = doubt;
    }
    return outline;
}

// The moves that it takes to solve the puzzle this way, or 0.
static size_t solves_in(Selection moves, const ListRequest *request)
{
    Reading reading = {0};
    Problem unused;
    bool is_solved = selection_first(&moves).line &&
                     trial_play(&reading, &moves, request, &unused) && reading_is_solved(&reading);
    size_t count = is_solved ? reading.legal.count : 0;
    reading_destroy(&reading);
    return count;
}

// Whether the moves are the last run over and over.
static bool repeats_last_run(const Selection *moves, const Outline *outline)
{
    Candidate move;
    Candidate echo;
    size_t again = outline->last_run;
    for (size_t at = 0; selection_next(moves, &at, &move);) {
        bool starts_run = at - 1 == outline->first || at - 1 == outline->second_run ||
                          at - 1 == outline->last_run || move.parting == PARTING_LIST;
        if (starts_run && at - 1 != outline->first && again <= outline->last)
            return false;
        again = starts_run ? outline->last_run : again;
        if (!selection_next(moves, &again, &echo) || move.from != echo.from || move.to != echo.to ||
            move.kind != echo.kind ||
            (move.is_listed && move.role == echo.role && move.number != echo.number))
            return false;
    }
    return true;
}

static bool choose_run(Selection *moves, const Outline *outline, const ListHints *hints,
                       Problem *problem)
{
    const Candidate *items = moves->all->items;
    if (!hints->last && !repeats_last_run(moves, outline))
        return problem_set(problem,
                           "there is more than one %s: one starts on line %u, and another on line "
                           "%u; keep only one, or add --last to judge the last",
                           items[outline->first].is_listed ? "list of moves" : "run",
                           items[outline->first].line, items[outline->second_run].line);
    moves->first = outline->last_run;
    return true;
}

// Breaks that come after every move or two are only the list's own layout.
static bool falls_into_runs(const Selection *moves, const Outline *outline,
                            const ListRequest *request)
{
    if (outline->breaks == 0 || outline->breaks * FEWEST_MOVES_OF_A_RUN > outline->count)
        return false;
    const Candidate *items = moves->all->items;
    Selection first = *moves;
    Selection last = *moves;
    first.end = outline->second_run;
    last.first = outline->last_run;
    bool starts_again = items[outline->last_run].from == items[outline->first].from;
    return (starts_again && (request->hints.last || repeats_last_run(moves, outline))) ||
           solves_in(first, request) >= FEWEST_MOVES_OF_A_RUN ||
           solves_in(last, request) >= FEWEST_MOVES_OF_A_RUN;
}

static bool refuse_line(Candidate candidate, Problem *problem)
{
    return problem_set(
        problem,
        "line %u may be a move or a remark; write it like the other moves, or start it with #",
        candidate.line);
}

// At either end, a lone sentence may have been taken for a move, or a move for a remark.
static bool check_ends(const Selection *moves, const Outline *outline, const ListRequest *request,
                       Problem *problem)
{
    const size_t ends[] = {outline->first - 1, outline->first, outline->last, outline->last + 1};
    for (int i = 0; i < 4; i++) {
        if (ends[i] < moves->first || ends[i] >= moves->end)
            continue;
        Selection other = *moves;
        const Candidate *item = other.flipped = &moves->all->items[ends[i]];
        bool stands_alone = item->is_move && candidates_pattern(moves->all, *item)->count < 2 &&
                            outline->count > FEWEST_MOVES_OF_A_RUN;
        bool may_label_needles = item->is_move && item->role == NUMBER_UNMARKED &&
                                 item->number + 1 == item->from && item->from + 1 == item->to;
        if (!item->is_half && (item->is_doubted || stands_alone || may_label_needles) &&
            solves_in(other, request) > 0)
            return refuse_line(*item, problem);
    }
    return true;
}

// One of the patterns may trace the program's calls, and not be moves.
static bool check_patterns(const Selection *moves, const Outline *outline,
                           const ListRequest *request, Problem *problem)
{
    const Candidates *all = moves->all;
    Selection other = *moves;
    int tries = 0;
    for (other.dropped_pattern = 1;
         other.dropped_pattern < MOST_PATTERNS && tries < MOST_PATTERNS_DROPPED;
         other.dropped_pattern++) {
        const Pattern *pattern = &all->patterns.items[other.dropped_pattern];
        if (pattern->count == 0 || pattern->count >= outline->count ||
            pattern->first >= all->count || !all->items[pattern->first].is_move)
            continue;
        tries++;
        size_t count = solves_in(other, request);
        if (count >= FEWEST_MOVES_OF_A_RUN && count % 2 == 1)
            return refuse_line(pattern->sample, problem);
    }
    return true;
}

// Where only the order of a move's values says what they are, another order may be meant.
static bool check_order(const Reading *reading, const Selection *moves, const ListRequest *request,
                        Problem *problem)
{
    static const char *const FIELDS[ORDER_COUNT] = {"disc,from,to", "from,to,disc", "from,disc,to",
                                                    "to,from", "step,from,to"};
    Candidate first = selection_first(moves);
    bool has_words = first.form == FORM_ORDERED;
    if (request->hints.field_count > 0 || first.form == FORM_WORDED)
        return true;
    Selection other = *moves;
    for (other.order = ORDER_USUAL + 1; other.order < ORDER_COUNT; other.order++) {
        bool has_three = first.role == NUMBER_UNMARKED && first.names == TOKEN_NUMBER &&
                         first.form != FORM_LOOSE;
        bool applies = other.order == ORDER_NO_DISC    ? has_words || first.form == FORM_LOOSE
                       : other.order == ORDER_REVERSED ? has_words
                                                       : has_three;
        if (applies && solves_in(other, request) > 0)
            break;
    }
    bool is_nonsense = has_words && (reading->legal.count == 0 ||
                                     (first.names == TOKEN_NUMBER && reading->puzzle.needles > 3 &&
                                      !request_needles(&request->puzzle)));
    if (other.order == ORDER_COUNT && !is_nonsense)
        return true;
    return problem_set(problem,
                       "it is not clear what the values on line %u mean; say so with --fields, "
                       "such as --fields %s",
                       first.line, FIELDS[other.order % ORDER_COUNT]);
}

// If we know the words for only two needles, the moves that name the third pass for remarks. In
// brackets they run into the next move.
static bool check_third_name(const Selection *moves, Problem *problem)
{
    Candidate first = selection_first(moves);
    if (first.names != TOKEN_PLACE)
        return true;
    uint32_t suspect = place_words_suspect_line(&moves->all->place_words, first);
    Candidate move;
    for (size_t at = 0; selection_next(moves, &at, &move);) {
        if ((move.from != first.from && move.from != first.to) ||
            (move.to != first.from && move.to != first.to))
            return true;
        suspect = !suspect && move.is_listed && move.is_wordy ? move.line : suspect;
    }
    return !suspect || problem_set(problem,
                                   "line %u may name a needle by a word that is not known; name "
                                   "the needles with --labels",
                                   suspect);
}

// A sentence or two with no pattern may be all that we could read of a longer text.
static bool check_lone_moves(const Selection *moves, const Outline *outline,
                             const ListRequest *request, Problem *problem)
{
    const Candidates *all = moves->all;
    Candidate first = all->items[outline->first];
    const Pattern *pattern = candidates_pattern(all, first);
    bool names_smallest = first.role != NUMBER_NONE && first.number <= 1;
    if (outline->count >= FEWEST_MOVES_OF_A_RUN || pattern->count > 1 ||
        request_discs(&request->puzzle) == 1)
        return true;
    if (all->alike_lines >= FEWEST_MOVES_OF_A_RUN &&
        !(names_smallest && pattern->unknown_words == 0 && all->alike_lines % 3 == 0 &&
          all->has_displays))
        return problem_set(problem,
                           "line %u looks like a move, but the list may be the lines like line %u; "
                           "name their needles with --labels",
                           first.line, all->first_alike_line);
    bool is_plain = pattern->unknown_words == 0 ||
                    (first.form == FORM_WORDED && all->lines_with_text <= outline->count + 1 &&
                     pattern->unknown_words <= 2);
    return is_plain ||
           (names_smallest && (first.form == FORM_WORDED || all->patterns.count == 1)) ||
           refuse_line(first, problem);
}

bool doubts_judge(Reading *reading, Selection *moves, const ListRequest *request, Problem *problem)
{
    Outline outline = outline_of(moves);
    bool is_listed = moves->all->has_lists;
    if (is_listed && outline.breaks > 0)
        return choose_run(moves, &outline, &request->hints, problem) &&
               doubts_judge(reading, moves, request, problem);
    if (!check_third_name(moves, problem) || !check_lone_moves(moves, &outline, request, problem) ||
        !trial_play(reading, moves, request, problem))
        return false;
    // Without the moves of its larger discs, a list may pass for a long way with one disc.
    const Candidate *doubt = outline.inner_doubt;
    if (reading_is_solved(reading))
        return !doubt || puzzle_discs(&reading->puzzle) > 1 || refuse_line(*doubt, problem);
    if (falls_into_runs(moves, &outline, request)) {
        reading_destroy(reading);
        return choose_run(moves, &outline, &request->hints, problem) &&
               doubts_judge(reading, moves, request, problem);
    }
    if (doubt && (reading->illegal_line == 0 || doubt->line <= reading->illegal_line))
        return refuse_line(*doubt, problem);
    return (is_listed || (check_ends(moves, &outline, request, problem) &&
                          check_patterns(moves, &outline, request, problem))) &&
           check_order(reading, moves, request, problem);
}
