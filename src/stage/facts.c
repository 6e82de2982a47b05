#include "stage/facts.h"

#include "base/memory.h"
#include "puzzle/notation.h"

#include <string.h>

typedef Phrase Fact(const PaneView *pane);

static Phrase needles(const PaneView *pane)
{
    return phrase("%d needles", pane->puzzle->needles);
}

static Phrase discs(const PaneView *pane)
{
    int count = puzzle_discs(pane->puzzle);
    return phrase("%d disc%s", count, phrase_plural(count));
}

static Phrase variant(const PaneView *pane)
{
    return phrase("%s", pane->puzzle->variant->title);
}

static Phrase end_in_words(const Position *end)
{
    int needle = position_tower_needle(end);
    return needle == NO_NEEDLE ? notation_short_position(end, 1, end->discs, 12)
                               : phrase("%s", label_letter(needle));
}

// The usual ends go without saying.
static Phrase ends(const PaneView *pane)
{
    const Puzzle *puzzle = pane->puzzle;
    if (position_tower_needle(&puzzle->start) == 0 &&
        position_tower_needle(&puzzle->goal) == puzzle->needles - 1)
        return (Phrase){""};
    return phrase("%s to %s", end_in_words(&puzzle->start).text, end_in_words(&puzzle->goal).text);
}

static Phrase method(const PaneView *pane)
{
    if (pane->plan && pane->plan->kind == PLAN_REPLAYED)
        return phrase("Replay");
    if (pane->plan && pane->plan->algorithm->rule)
        return phrase("%s", pane->plan->algorithm->title);
    return (Phrase){""};
}

static bool is_shared(const View *view, Fact *fact)
{
    for (int i = 1; i < view->pane_count; i++)
        if (strcmp(fact(&view->panes[i]).text, fact(view->panes).text) != 0)
            return false;
    return true;
}

static Phrase list_facts(const View *view, const PaneView *pane, bool shared)
{
    static Fact *const FACTS[] = {method, variant, needles, discs, ends};
    Phrase list = {""};
    for (int i = 0; i < LENGTH(FACTS); i++) {
        Phrase fact = FACTS[i](pane);
        bool is_usual = shared && FACTS[i] == variant && pane->puzzle->variant == CLASSIC;
        if (*fact.text && !is_usual && is_shared(view, FACTS[i]) == shared)
            phrase_add(&list, "%s%s", *list.text ? " · " : "", fact.text);
    }
    return list;
}

Phrase facts_in_common(const View *view)
{
    return list_facts(view, view->panes, true);
}

// A pane that has only the usual is named for its solution.
Phrase facts_of_pane(const View *view, const PaneView *pane)
{
    Phrase list = list_facts(view, pane, false);
    if (*list.text || !pane->plan)
        return list;
    return phrase("%s", pane->plan->standing == STANDING_OPTIMAL      ? "Shortest"
                        : pane->plan->standing == STANDING_BEST_KNOWN ? "Best known"
                                                                      : "Replay");
}
