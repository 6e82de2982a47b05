// Tells a list's moves from the headings, totals and displays that only look like moves.
#include "lists/candidates.h"
#include "solve/move_list.h"

// What most of the list is like.
typedef struct {
    unsigned forms; // a bit for each form that is surely a move here
    TokenKind names;
    int highest_name;
    size_t first, last, count;              // of the sure moves
    bool displays_numbers, displays_labels; // bare, among its sentences, to show the needles
} Style;

typedef enum { KEEP, SKIP, REFUSE_HALF, REFUSE_NAMES, REFUSE_DOUBT } Fate;

static bool is_bare(Candidate candidate)
{
    return candidate.form == FORM_BARE || candidate.form == FORM_BRACKETED;
}

static bool is_sure(const Style *style, Candidate candidate)
{
    return !candidate.is_half && (style->forms >> candidate.form & 1);
}

// A lone "Moving from A to C" above or below a list of pairs is its heading.
static void demote_heading(Candidate *candidate, size_t *by_form)
{
    size_t pairs = by_form[FORM_BARE] + by_form[FORM_BRACKETED] + by_form[FORM_JOINED];
    if (candidate->form == FORM_WORDED && candidate->kind == MOVE_PLAIN &&
        candidate->role != NUMBER_DISC && by_form[FORM_WORDED] == 1 && pairs >= 3) {
        candidate->form = FORM_LOOSE;
        by_form[FORM_WORDED] = 0;
    }
}

static unsigned surest_forms(Candidates *all)
{
    size_t by_form[FORM_COUNT] = {0};
    Candidate *worded = NULL;
    size_t before_worded = 0;
    size_t whole = 0;
    for (size_t i = 0; i < all->count; i++) {
        Candidate *candidate = &all->items[i];
        if (candidate->form == FORM_WORDED) {
            worded = candidate;
            before_worded = whole;
        }
        by_form[candidate->form] += !candidate->is_half;
        whole += !candidate->is_half;
    }
    if (worded && (before_worded == 0 || before_worded == whole - 1))
        demote_heading(worded, by_form);
    if (by_form[FORM_WORDED] > 0)
        return 1U << FORM_WORDED;
    if (by_form[FORM_BARE] + by_form[FORM_BRACKETED] > by_form[FORM_LOOSE] / 2)
        return 1U << FORM_BARE | 1U << FORM_BRACKETED;
    return by_form[FORM_JOINED] > by_form[FORM_LOOSE] ? 1U << FORM_JOINED : 1U << FORM_LOOSE;
}

// Displays of the needles differ in length, so many of their lines cannot be moves.
static void find_displays(Style *style, const Candidates *all)
{
    size_t halves[TOKEN_PLACE + 1] = {0};
    if (style->forms >> FORM_BARE & 1)
        return;
    for (size_t i = style->first; i < style->last; i++)
        halves[all->items[i].names] += is_bare(all->items[i]) && all->items[i].is_half;
    style->displays_labels = halves[TOKEN_LABEL] >= 2;
    style->displays_numbers =
        all->has_displays || halves[TOKEN_NUMBER] > 0 || style->displays_labels;
}

static Style style_of(Candidates *all)
{
    Style style = {.forms = surest_forms(all)};
    size_t by_names[TOKEN_PLACE + 1] = {0};
    for (size_t i = 0; i < all->count; i++) {
        Candidate candidate = all->items[i];
        if (!is_sure(&style, candidate))
            continue;
        style.first = style.count++ == 0 ? i : style.first;
        style.last = i;
        if (++by_names[candidate.names] >= by_names[style.names])
            style.names = candidate.names;
        if (candidate_highest_name(candidate) > style.highest_name)
            style.highest_name = candidate_highest_name(candidate);
    }
    find_displays(&style, all);
    return style;
}

static Fate fate_of_bare(const Style *style, Candidate candidate, size_t index)
{
    bool is_outside = index < style->first || index > style->last;
    if (candidate.names == TOKEN_NUMBER ? style->displays_numbers
                                        : style->displays_labels && candidate.is_half)
        return SKIP;
    if (candidate.names != style->names)
        return candidate.is_half || index == 0 ||
                       (is_outside && !is_sure(style, candidate) && style->count > 1)
                   ? SKIP
                   : REFUSE_NAMES;
    if (!candidate.is_half)
        return KEEP;
    bool is_count = candidate.names == TOKEN_NUMBER && candidate.role == NUMBER_UNMARKED &&
                    (index < style->first || (is_outside && candidate.number == style->count));
    return is_count ? SKIP : REFUSE_HALF;
}

// Whether it names two of the needles that the sure moves use, as "AC" may and "OK" does not.
static bool names_known_needles(const Style *style, Candidate candidate)
{
    return candidate.names == style->names && candidate.from != candidate.to &&
           candidate_highest_name(candidate) <= style->highest_name;
}

static Fate fate_of(const Style *style, Candidate candidate, size_t index)
{
    if (is_bare(candidate))
        return fate_of_bare(style, candidate, index);
    bool is_outside = index < style->first || index > style->last;
    if (candidate.is_half)
        return is_outside && !names_known_needles(style, candidate) ? SKIP : REFUSE_HALF;
    if (!is_sure(style, candidate) && candidate.form == FORM_LOOSE)
        return is_outside ? SKIP : REFUSE_DOUBT;
    if (!is_sure(style, candidate) && !names_known_needles(style, candidate))
        return SKIP;
    return candidate.names == style->names ? KEEP : REFUSE_NAMES;
}

static bool refuse_names(const Style *style, Candidate candidate, Problem *problem)
{
    static const char *const WAYS[] = {"numbers", "letters", "words"};
    return problem_set(problem,
                       "line %u names needles by %s, but the rest of the list by %s; use one way",
                       candidate.line, WAYS[candidate.names], WAYS[style->names]);
}

static bool refuse_empty(const Candidates *all, Problem *problem)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].role == NUMBER_NONE)
            return candidates_refuse_half(all->items[i], problem);
    return problem_set(problem, "no moves found in %zu line%s; write them like 'A to C' or '1 3'",
                       all->lines_with_text, phrase_plural((long long)all->lines_with_text));
}

bool candidates_keep_true_moves(Candidates *candidates, Problem *problem)
{
    Style style = style_of(candidates);
    if (style.count == 0)
        return refuse_empty(candidates, problem);
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        Candidate candidate = candidates->items[i];
        Fate fate = fate_of(&style, candidate, i);
        if (fate == REFUSE_HALF)
            return candidates_refuse_half(candidate, problem);
        if (fate == REFUSE_NAMES)
            return refuse_names(&style, candidate, problem);
        if (fate == REFUSE_DOUBT)
            return problem_set(problem,
                               "line %u may be a move or a remark; write it like the other moves, "
                               "or start it with #",
                               candidate.line);
        if (fate == KEEP)
            candidates->items[kept++] = candidate;
    }
    candidates->count = kept;
    return kept <= MAX_LISTED_MOVES || candidates_refuse_too_many(problem);
}
