// Tells a list's moves from the prose, headings, totals and displays that only look like moves.
#include "lists/candidates.h"

#include <stdlib.h>

enum { FEWEST_PATTERNED = 3, MOST_EXTRA_WORDS = 2 };

typedef enum { FAMILY_WORDED, FAMILY_BARE, FAMILY_JOINED, FAMILY_ORDERED, FAMILY_COUNT } Family;

// What most of the list is like.
typedef struct {
    const Candidates *all;
    Family family;
    const Pattern *model; // the family's commonest
    bool is_patterned;    // as a program's output is, and a list in one's own words is not
    int highest_name;
    size_t first, last, count;              // of the sure moves
    bool displays_numbers, displays_labels; // bare, among its sentences, to show the needles
} Style;

typedef enum { KEEP, SKIP, DOUBT, REFUSE_HALF, REFUSE_NAMES } Fate;

static Family family_of(Candidate candidate)
{
    static const Family FAMILIES[FORM_COUNT] = {[FORM_BARE] = FAMILY_BARE,
                                                [FORM_BRACKETED] = FAMILY_BARE,
                                                [FORM_JOINED] = FAMILY_JOINED,
                                                [FORM_ORDERED] = FAMILY_ORDERED};
    return FAMILIES[candidate.form];
}

static bool is_by_number(Candidate candidate)
{
    return candidate.names == TOKEN_NUMBER;
}

// Repeated sentences and arrows say most, since displays and totals may outnumber the moves.
static size_t weight_of(const Pattern *pattern)
{
    Candidate sample = pattern->sample;
    if (sample.form == FORM_ORDERED)
        return !pattern_repeats(pattern)
                   ? 1
                   : pattern->count * (pattern->varies && !is_by_number(sample) ? 12 : 3);
    if (family_of(sample) != FAMILY_WORDED)
        return pattern->count * (sample.form == FORM_JOINED ? 4 : 5);
    if (!pattern_repeats(pattern))
        return sample.form == FORM_LOOSE ? 1 : pattern->unknown_words > MOST_EXTRA_WORDS ? 3 : 6;
    return pattern->count * 32;
}

static void choose_model(Style *style)
{
    size_t weights[FAMILY_COUNT] = {0};
    size_t repeated[FAMILY_COUNT] = {0};
    size_t sentences = 0; // that stand alone
    const Pattern *models[FAMILY_COUNT] = {0};
    for (const Pattern *pattern = style->all->patterns.items;
         pattern < style->all->patterns.items + MOST_PATTERNS; pattern++) {
        Family family = family_of(pattern->sample);
        if (pattern->count == 0)
            continue;
        bool is_remark = weight_of(pattern) == 1;
        weights[family] += is_remark ? !weights[family] : weight_of(pattern);
        repeated[family] += pattern_repeats(pattern) || family == FAMILY_BARE ? pattern->count : 0;
        sentences += !pattern_repeats(pattern) && pattern->sample.form == FORM_WORDED;
        if (!models[family] || weight_of(pattern) > weight_of(models[family]))
            models[family] = pattern;
    }
    for (Family family = 0; family < FAMILY_COUNT; family++)
        style->family = weights[family] > weights[style->family] ? family : style->family;
    style->model = models[style->family];
    style->is_patterned =
        style->family == FAMILY_WORDED
            ? repeated[FAMILY_WORDED] >= FEWEST_PATTERNED && repeated[FAMILY_WORDED] > sentences
            : repeated[style->family] >= FEWEST_PATTERNED - (style->family == FAMILY_ORDERED);
}

static bool is_sure(const Style *style, Candidate candidate)
{
    const Pattern *pattern = candidates_pattern(style->all, candidate);
    bool is_alike = is_by_number(candidate) == is_by_number(style->model->sample);
    if (candidate.is_half || pattern == style->model)
        return !candidate.is_half;
    if (family_of(candidate) == FAMILY_BARE || candidate.form == FORM_JOINED)
        return family_of(candidate) == style->family && is_alike;
    if (!pattern_repeats(pattern))
        return candidate.form == FORM_WORDED && style->family == FAMILY_WORDED &&
               !style->is_patterned &&
               pattern->unknown_words <= style->model->unknown_words + 3 * MOST_EXTRA_WORDS;
    // A second pattern may be in other words than the first. Numbers alone are too common for that.
    return is_alike &&
           (family_of(candidate) == style->family || (pattern->varies && !is_by_number(candidate)));
}

// Displays of the needles differ in length, so many of their lines cannot be moves.
static void find_displays(Style *style)
{
    const Candidates *all = style->all;
    size_t halves[2] = {0}; // by whether they are numbers
    if (style->family == FAMILY_BARE)
        return;
    for (size_t i = 0; i < all->count; i++)
        halves[is_by_number(all->items[i])] +=
            family_of(all->items[i]) == FAMILY_BARE && all->items[i].is_half &&
            (!is_by_number(all->items[i]) || (i > style->first && i < style->last));
    style->displays_labels = halves[false] >= 2;
    style->displays_numbers = all->has_displays || halves[true] > 0 || style->displays_labels;
}

static Style style_of(const Candidates *all)
{
    Style style = {.all = all};
    choose_model(&style);
    for (size_t i = 0; i < all->count && style.model; i++) {
        if (!is_sure(&style, all->items[i]))
            continue;
        style.first = style.count++ == 0 ? i : style.first;
        style.last = i;
        if (candidate_highest_name(all->items[i]) > style.highest_name)
            style.highest_name = candidate_highest_name(all->items[i]);
    }
    find_displays(&style);
    return style;
}

static bool is_outside(const Style *style, size_t index)
{
    return index < style->first || index > style->last;
}

// Whether it names two of the needles that the sure moves use, as "AC" may and "OK" does not.
static bool names_known_needles(const Style *style, Candidate candidate)
{
    return is_by_number(candidate) == is_by_number(style->model->sample) &&
           candidate.from != candidate.to &&
           candidate_highest_name(candidate) <= (style->highest_name > 3 ? style->highest_name : 3);
}

// "Source, Destination" above rows that name their needles in another way.
static bool is_header(const Candidates *all, size_t index)
{
    return index == 0 && all->count > 1 && all->items[0].names == TOKEN_PLACE &&
           all->items[1].names != TOKEN_PLACE;
}

static Fate fate_of_bare(const Style *style, Candidate candidate, size_t index)
{
    bool is_foreign_to_list = is_outside(style, index) && style->family != FAMILY_BARE;
    if (is_by_number(candidate) ? style->displays_numbers
                                : style->displays_labels && candidate.is_half)
        return SKIP;
    if (is_by_number(candidate) != is_by_number(style->model->sample))
        return candidate.is_half || index == 0 || (is_foreign_to_list && style->count > 1) ||
                       style->family == FAMILY_ORDERED
                   ? SKIP
                   : REFUSE_NAMES;
    // "h(n, a, b)" in a traceback, and "1 2 3" above the needles, only look like moves.
    bool is_stray =
        is_foreign_to_list && (candidate.form == FORM_BRACKETED
                                   ? !names_known_needles(style, candidate)
                                   : index < style->first && candidate.role == NUMBER_UNMARKED);
    if (!candidate.is_half)
        return is_stray || is_header(style->all, index) ? SKIP : KEEP;
    bool is_count = is_by_number(candidate) && candidate.role == NUMBER_UNMARKED &&
                    (index < style->first || (is_outside(style, index) &&
                                              candidate.number == candidate_number(style->count)));
    bool is_above =
        index < style->first && (candidate.is_row_of_labels || candidate.parting == PARTING_TEXT);
    return is_count || is_above || is_foreign_to_list ||
                   (is_outside(style, index) && candidate.parting == PARTING_TEXT)
               ? SKIP
               : REFUSE_HALF;
}

// Whether a sentence that stands alone is the list's own in slightly other words.
static bool is_like_model(const Style *style, Candidate candidate, size_t index)
{
    Candidate model = style->model->sample;
    const Pattern *pattern = candidates_pattern(style->all, candidate);
    int new_words = __builtin_popcountll(pattern->word_bits & ~style->model->word_bits);
    int extra_words =
        new_words > 0 ? new_words : abs(pattern->unknown_words - style->model->unknown_words);
    if (candidate.pattern == 0 || extra_words > MOST_EXTRA_WORDS ||
        (candidate.names == TOKEN_PLACE) != (model.names == TOKEN_PLACE))
        return false;
    if (candidate.form != FORM_WORDED)
        return !is_outside(style, index) && candidate.form == model.form &&
               candidate.role == model.role && candidate.role != NUMBER_NONE &&
               style->model->count < FEWEST_PATTERNED && names_known_needles(style, candidate);
    if (!is_outside(style, index))
        return candidate.role != NUMBER_NONE ||
               extra_words <= (model.role != NUMBER_DISC) * (1 + (model.kind == MOVE_PLAIN));
    const Candidate *later = &style->all->items[index + (index < style->first)];
    bool adjoins =
        later->parting < PARTING_TEXT &&
        (index < style->first ? index + MOST_EXTRA_WORDS >= style->first : later[-1].is_move);
    return adjoins && (style->family == FAMILY_WORDED
                           ? (candidate.role == NUMBER_DISC) == (model.role == NUMBER_DISC) &&
                                 (candidate.role == NUMBER_DISC ||
                                  extra_words <= (index > style->last && model.kind == MOVE_PLAIN))
                           : !style->is_patterned);
}

static Fate fate_of(const Style *style, Candidate candidate, size_t index)
{
    if (family_of(candidate) == FAMILY_BARE)
        return fate_of_bare(style, candidate, index);
    if (candidate.is_half)
        return candidate.is_wordy && is_outside(style, index) ? SKIP
               : candidate.is_wordy                           ? DOUBT
                                                              : REFUSE_HALF;
    if (is_sure(style, candidate) || is_like_model(style, candidate, index))
        return is_by_number(candidate) == is_by_number(style->model->sample) ? KEEP : REFUSE_NAMES;
    if (!names_known_needles(style, candidate) && candidate.form != FORM_WORDED)
        return SKIP;
    if (candidate.form == FORM_JOINED)
        return KEEP;
    return candidates_pattern(style->all, candidate)->leads_with_needles ? REFUSE_HALF : DOUBT;
}

static bool refuse_half(Candidate candidate, Problem *problem)
{
    return problem_set(problem,
                       "line %u is not a whole move: a move names two needles in the same way, as "
                       "in 'A to C' or '1 3'",
                       candidate.line);
}

static bool refuse_empty(const Candidates *all, Problem *problem)
{
    for (size_t i = 0; i < all->count && !all->has_displays; i++)
        if (all->items[i].role == NUMBER_NONE || all->items[i].form == FORM_WORDED)
            return refuse_half(all->items[i], problem);
    if (all->has_displays)
        return problem_set(
            problem, "the text shows positions and not moves; print each move, like 'A to C'");
    return problem_set(problem, "no moves found in %zu line%s; write them like 'A to C' or '1 3'%s",
                       all->lines_with_text, phrase_plural((long long)all->lines_with_text),
                       all->alike_lines > 1 ? ", or name the needles with --labels" : "");
}

// A list in brackets outranks all that stands round it.
static bool mark_lists(Candidates *all, Problem *problem)
{
    for (Candidate *item = all->items; item < all->items + all->count; item++) {
        item->is_move = item->is_listed;
        item->is_doubted = false;
        if (item->is_listed && item->is_half)
            return refuse_half(*item, problem);
    }
    return true;
}

bool candidates_mark_true_moves(Candidates *all, Problem *problem)
{
    static const char *const WAYS[] = {"numbers", "letters", "words"};
    if (all->has_lists)
        return mark_lists(all, problem);
    Style style = style_of(all);
    if (style.count == 0)
        return refuse_empty(all, problem);
    for (size_t i = 0; i < all->count; i++) {
        Candidate *item = &all->items[i];
        Fate fate = fate_of(&style, *item, i);
        if (fate == REFUSE_HALF)
            return refuse_half(*item, problem);
        if (fate == REFUSE_NAMES)
            return problem_set(
                problem, "line %u names needles by %s, but the rest of the list by %s; use one way",
                item->line, WAYS[item->names], WAYS[style.model->sample.names]);
        item->is_move = fate == KEEP;
        item->is_doubted = fate == DOUBT;
    }
    return true;
}
