// Tells a list's moves from the headings, totals and displays that only look like moves.
#include "lists/sightings.h"
#include "solve/move_list.h"

// What most of the list is like.
typedef struct {
    size_t by_form[FORM_COUNT]; // whole moves
    unsigned forms;             // a bit for each form that is surely a move here
    TokenKind names;
    size_t first, last, count; // of the sure moves
} Style;

typedef enum { KEEP, SKIP, REFUSE_HALF, REFUSE_NAMES } Fate;

static bool is_sure(const Style *style, Sighting sighting)
{
    return !sighting.is_half && (style->forms >> sighting.form & 1);
}

static unsigned surest_forms(const size_t *by_form)
{
    if (by_form[FORM_WORDED] > 0)
        return 1U << FORM_WORDED;
    if (by_form[FORM_BARE] + by_form[FORM_BRACKETED] > by_form[FORM_LOOSE] / 2)
        return 1U << FORM_BARE | 1U << FORM_BRACKETED;
    return by_form[FORM_JOINED] > by_form[FORM_LOOSE] ? 1U << FORM_JOINED : 1U << FORM_LOOSE;
}

static Style style_of(const Sightings *all)
{
    Style style = {0};
    for (size_t i = 0; i < all->count; i++)
        style.by_form[all->items[i].form] += !all->items[i].is_half;
    style.forms = surest_forms(style.by_form);
    size_t by_names[TOKEN_PLACE + 1] = {0};
    for (size_t i = 0; i < all->count; i++) {
        Sighting sighting = all->items[i];
        if (!is_sure(&style, sighting))
            continue;
        style.first = style.count++ == 0 ? i : style.first;
        style.last = i;
        if (++by_names[sighting.names] >= by_names[style.names])
            style.names = sighting.names;
    }
    return style;
}

static Fate fate_of_bare(const Style *style, Sighting sighting, size_t index)
{
    bool among_words = !(style->forms >> FORM_BARE & 1);
    if (among_words && (sighting.form == FORM_BRACKETED || sighting.names == TOKEN_NUMBER))
        return SKIP; // a display of the needles, or a count
    if (sighting.names != style->names)
        return sighting.is_half || among_words || index == 0 ? SKIP : REFUSE_NAMES;
    if (!sighting.is_half)
        return KEEP;
    bool is_count =
        sighting.names == TOKEN_NUMBER && sighting.role == NUMBER_UNMARKED &&
        (index < style->first || (index > style->last && sighting.number == style->count));
    return is_count ? SKIP : REFUSE_HALF;
}

static Fate fate_of(const Style *style, Sighting sighting, size_t index)
{
    if (sighting.form == FORM_BARE || sighting.form == FORM_BRACKETED)
        return fate_of_bare(style, sighting, index);
    bool is_outside = index < style->first || index > style->last;
    if (!is_sure(style, sighting) && (is_outside || sighting.form == FORM_JOINED))
        return SKIP;
    if (sighting.is_half)
        return REFUSE_HALF;
    return sighting.names == style->names ? KEEP : REFUSE_NAMES;
}

static bool refuse_names(const Style *style, Sighting sighting, Problem *problem)
{
    static const char *const WAYS[] = {"numbers", "letters", "words"};
    return problem_set(problem,
                       "line %u names needles by %s, but the rest of the list by %s; use one way",
                       sighting.line, WAYS[sighting.names], WAYS[style->names]);
}

static bool refuse_empty(const Sightings *all, Problem *problem)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].role == NUMBER_NONE)
            return sightings_refuse_half(all->items[i], problem);
    return problem_set(problem, "no moves found in %zu line%s; write them like 'A to C' or '1 3'",
                       all->lines_with_text, phrase_plural((long long)all->lines_with_text));
}

bool sightings_sift(Sightings *sightings, Problem *problem)
{
    Style style = style_of(sightings);
    if (style.count == 0)
        return refuse_empty(sightings, problem);
    size_t kept = 0;
    for (size_t i = 0; i < sightings->count; i++) {
        Sighting sighting = sightings->items[i];
        Fate fate = fate_of(&style, sighting, i);
        if (fate == REFUSE_HALF)
            return sightings_refuse_half(sighting, problem);
        if (fate == REFUSE_NAMES)
            return refuse_names(&style, sighting, problem);
        if (fate == KEEP)
            sightings->items[kept++] = sighting;
    }
    sightings->count = kept;
    return kept <= MAX_LISTED_MOVES || sightings_refuse_too_many(problem);
}
