#include "lists/doubts.h"

#include "base/hash.h"

#include <string.h>

enum { FEWEST_TELLING_MOVES = 3, MOST_LINES_ROUND_ONE_MOVE = 3 };

static Phrase quote_line(const Case *found, uint32_t line)
{
    const char *at = found->text.start;
    for (; line > 1 && strchr(at, '\n'); line--)
        at = strchr(at, '\n') + 1;
    at += strspn(at, " \t");
    return phrase_quote(phrase("%.*s", (int)strcspn(at, "\n"), at).text);
}

static bool refuse_line(uint32_t line, Problem *problem)
{
    return COMPLAIN(problem,
                    "line {line} may be a move or a remark; write it like the other moves, start "
                    "it with #, or say what a move looks like with --pattern",
                    NUMERAL(line));
}

static bool refuse_stray(const Case *found, const Entry *stray, const Entry *first,
                         Problem *problem)
{
    if (stray->kind == ENTRY_OPEN_END)
        return COMPLAIN(problem,
                        "the list that opens on line {line} is cut short: on line {last} its moves "
                        "end, and its bracket has not closed",
                        NUMERAL(first->line), NUMERAL(stray->line));
    if (stray->kind != ENTRY_BROKEN)
        return refuse_line(stray->line, problem);
    return COMPLAIN(problem,
                    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message
                    "line {line} is not a whole move like {pattern}: it says {text}; mend it, "
                    "start it with #, or if it has another name for a needle give --labels",
                    NUMERAL(stray->line),
                    phrase_quote(found->style->patterns.items[first->pattern].text.text).text,
                    quote_line(found, stray->line).text);
}

// A move that comes again in other words may be an echo of it.
static bool check_within(const Case *found, const Selection *moves, Problem *problem)
{
    for (const Entry *entry = moves->first; entry < moves->end; entry++) {
        if (entry->kind != ENTRY_MOVE)
            return refuse_stray(found, entry, moves->first, problem);
        if (entry > moves->first &&
            (entry->has_prompt ||
             (found->style->source == STYLE_GUESSED && entry->pattern != entry[-1].pattern &&
              entry->from == entry[-1].from && entry->to == entry[-1].to &&
              entry->is_swap == entry[-1].is_swap)))
            return refuse_line(entry->line, problem);
    }
    return true;
}

// A line just before or after the list may name two needles if it states the task: from where the
// moves begin, to anywhere. Even then it must not be the move that the list lacks.
static bool check_beside(const Case *found, const Selection *moves, const Entry *stray,
                         const Reading *reading, Problem *problem)
{
    if (moves->first->list || !stray->touches_moves || stray->list || stray->kind == ENTRY_MOVE ||
        (stray->kind == ENTRY_STRAY && reading->legal.count > 0) ||
        (reading->illegal_line && stray->line > reading->illegal_line))
        return true;
    if (stray->kind != ENTRY_OTHER_MOVE)
        return refuse_stray(found, stray, moves->first, problem);
    if (stray->is_numbered != moves->first->is_numbered)
        return true;
    Selection with = {stray < moves->first ? stray : moves->first,
                      stray < moves->first ? moves->end : stray + 1, .added = stray};
    bool states_task =
        stray->from == moves->first->from || stray->from == NAME_SOURCE || stray->from == 0;
    return (states_task && (reading_is_solved(reading) || !runs_try(found, with, NULL))) ||
           refuse_line(stray->line, problem);
}

static bool check_rival(const Case *found, const Selection *moves, Problem *problem)
{
    const Style *style = found->style;
    uint64_t from = 0;
    uint64_t to = 0;
    size_t count = 0;
    Entry move;
    for (const Entry *at = moves->first; selection_next(moves, &at, &move); count++) {
        from = hash_word(from, move.from + 1U);
        to = hash_word(to, move.to + 1U);
    }
    size_t least =
        moves->first->list || count < 2 * (size_t)FEWEST_TELLING_MOVES ? count : (count + 1) / 2;
    least = moves->first->list && count < FEWEST_TELLING_MOVES ? 1 : least;
    if ((style->rival.count < least && !style->rival.is_listed_later) ||
        (style->rival.from == from && style->rival.to == to))
        return true;
    return COMPLAIN(problem,
                    "there are moves like those on line {line}, and others like those on line "
                    "{other}; keep only one list, or say what a move looks like with --pattern",
                    NUMERAL(moves->first->line), NUMERAL(style->rival.line));
}

// One line makes no pattern, so it may be all that could be read of a longer text.
static bool check_lone_move(const Case *found, const Selection *moves, Problem *problem)
{
    const Style *style = found->style;
    size_t others = found->ledger->skipped_lines - found->ledger->displays;
    bool is_plain = !(style->unsure_patterns & 1) || moves->first->disc == 1;
    if (!(style->lone_patterns & 1) || request_discs(&found->request->puzzle) == 1 ||
        (is_plain && found->ledger->moves >= FEWEST_TELLING_MOVES))
        return true;
    return found->ledger->skipped_lines <= found->ledger->displays ||
           (is_plain && others <= MOST_LINES_ROUND_ONE_MOVE) ||
           COMPLAIN(problem,
                    "line {line} looks like a move, but the list may be among the other lines; "
                    "name its needles with --labels, or say what a move looks like with --pattern",
                    NUMERAL(moves->first->line));
}

static bool has_length_of_solution(const Reading *reading)
{
    int discs = puzzle_discs(&reading->puzzle);
    return discs < 32 && reading->legal.count + reading->rest.count == ((size_t)1 << discs) - 1;
}

// The first or the last move may be a heading, an example or a summary, if it is not written like
// the rest. So may all the moves of a pattern with words of its own.
static bool check_without(const Case *found, const Selection *moves, const Reading *reading,
                          Problem *problem)
{
    const Style *style = found->style;
    const Entry *first = moves->first;
    const Entry *last = moves->end - 1;
    size_t legal = 0;
    bool is_bare =
        first->is_numbered && !style->is_worded && !style->roles.is_directed && !first->list;
    if (is_bare && reading->legal.count == 0 &&
        (first->to > MIN_NEEDLES ||
         (first->disc + 1 == first->from && first->from + 1 == first->to)))
        return refuse_line(first->line, problem); // "3 7" may be counts, and "1 2 3" labels
    if ((first->has_prompt || style->lone_patterns >> first->pattern & 1) &&
        (runs_try(found, (Selection){first + 1, .end = moves->end}, &legal) >=
             FEWEST_TELLING_MOVES ||
         (first->has_prompt && !first->has_sure_prompt && legal > reading->legal.count &&
          !has_length_of_solution(reading))))
        return refuse_line(first->line, problem);
    if (style->lone_patterns >> last->pattern & 1 &&
        runs_try(found, (Selection){first, .end = last}, NULL) >= FEWEST_TELLING_MOVES)
        return refuse_line(last->line, problem);
    for (const Entry *entry = first; entry < moves->end && style->unsure_patterns > 1; entry++)
        if (style->unsure_patterns >> entry->pattern & 1)
            return !runs_try(found, (Selection){first, moves->end, .dropped_patterns = 1}, NULL) ||
                   refuse_line(entry->line, problem);
    return true;
}

static bool may_be_meant(Way way, const Style *style, const Entry *first)
{
    const Roles *roles = &style->roles;
    bool is_triple = first->is_numbered && roles->guesses_disc && !roles->is_directed;
    const bool answers[WAY_COUNT] = {
        [AS_REVERSED] = style->is_worded && !roles->is_directed,
        [AS_WITHOUT_DISC] = roles->guesses_disc && (style->is_worded || roles->is_directed),
        [AS_LARGEST_FIRST] = first->disc > 1,
        [AS_FROM_TO_DISC] = is_triple,
        [AS_FROM_DISC_TO] = is_triple,
        [AS_DISC_AND_TO] = first->is_numbered && first->disc == NO_VALUE,
    };
    return answers[way];
}

// Another order of the values need only get further. Any other way must make every move legal.
// The refusal names no way, since a wrong program also does better if it is misread.
static bool check_other_ways(const Case *found, const Selection *moves, const Reading *reading,
                             Problem *problem)
{
    Selection other = *moves;
    for (other.way = AS_READ + 1; other.way < WAY_COUNT; other.way++) {
        if (!may_be_meant(other.way, found->style, moves->first))
            continue;
        size_t legal = 0;
        size_t enough =
            reading->legal.count +
            (other.way < AS_WITHOUT_DISC || !reading->rest.count ? 1 : reading->rest.count);
        if ((runs_try(found, other, &legal) || legal >= enough) && legal >= FEWEST_TELLING_MOVES)
            return COMPLAIN(problem,
                            "line {line} says {text}, and it is not clear what its values mean; "
                            "see what its author meant, and say so with --fields or --pattern",
                            NUMERAL(moves->first->line),
                            quote_line(found, moves->first->line).text);
    }
    return true;
}

bool doubts_settle(const Case *found, const Selection *moves, const Reading *reading,
                   Problem *problem)
{
    const Entry *entries = found->ledger->entries;
    bool is_guessed = found->style->source == STYLE_GUESSED;
    if (!check_lone_move(found, moves, problem) || !check_within(found, moves, problem) ||
        (moves->first > entries &&
         !check_beside(found, moves, moves->first - 1, reading, problem)) ||
        (moves->end < entries + found->ledger->count &&
         !check_beside(found, moves, moves->end, reading, problem)) ||
        !check_rival(found, moves, problem))
        return false;
    return reading_is_solved(reading) || (check_without(found, moves, reading, problem) &&
                                          (!is_guessed || found->request->hints.field_count > 0 ||
                                           check_other_ways(found, moves, reading, problem)));
}
