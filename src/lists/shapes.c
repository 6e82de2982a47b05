#include "lists/shapes.h"

#include "puzzle/position.h"

#include <stddef.h>

enum { LARGEST_NUMBER = (1 << 25) - 1 };

static const Columns OWN_CSV = {.disc = 2, .from = 3, .to = 4};

static const Token *token_at(const Record *record, int index)
{
    return index >= 0 && index < record->count ? &record->token[index] : NULL;
}

static bool is(const Record *record, int index, TokenKind kind)
{
    return token_at(record, index) && record->token[index].kind == kind;
}

static int find(const Record *record, TokenKind kind, int first)
{
    if (!(record->kinds >> kind & 1))
        return -1;
    for (int i = first; i < record->count; i++)
        if (record->token[i].kind == kind)
            return i;
    return -1;
}

bool record_has(const Record *record, TokenKind kind)
{
    return find(record, kind, 0) >= 0;
}

static bool has_foreign_words(const Record *record)
{
    return record_has(record, TOKEN_OTHER) || record_has(record, TOKEN_PROMPT) ||
           record_has(record, TOKEN_LETTER_PAIR);
}

static const Token *needle_at(const Record *record, int index)
{
    const Token *token = token_at(record, index);
    bool is_counted = is(record, index, TOKEN_NUMBER) &&
                      (is(record, index - 1, TOKEN_DISC) || is(record, index - 1, TOKEN_STEP));
    return token && token_can_be_needle(token) && !is_counted ? token : NULL;
}

// In "from source peg A" the label says more than the word.
static const Token *needle_after(const Record *record, int index)
{
    const Token *next = needle_at(record, index + 2);
    if (is(record, index + 1, TOKEN_PLACE) && next && next->kind == TOKEN_LABEL &&
        next->gap == GAP_SPACE)
        return next;
    return is(record, index + 1, TOKEN_NUMBER) ? token_at(record, index + 1)
                                               : needle_at(record, index + 1);
}

static unsigned at_most(uint32_t value, unsigned largest)
{
    return value < largest ? value : largest;
}

static void note_number(Candidate *candidate, const Token *token, NumberRole role)
{
    if (token && token->kind == TOKEN_NUMBER) {
        candidate->number = at_most(token->value, LARGEST_NUMBER);
        candidate->role = role;
    }
}

// A move between two needles, or half of one if either is missing or they are named unalike.
static Candidate between(const Record *record, Form form, const Token *from, const Token *to)
{
    Candidate candidate = {.line = record->line, .form = form};
    candidate.is_half = !from || !to || from->kind != to->kind;
    candidate.names = to && to->kind != TOKEN_NUMBER ? to->kind : from ? from->kind : TOKEN_NUMBER;
    if (!candidate.is_half) {
        candidate.from = at_most(from->value, UINT8_MAX);
        candidate.to = at_most(to->value, UINT8_MAX);
    }
    if (record_has(record, TOKEN_SWAP))
        candidate.kind = MOVE_SWAP;
    else if (record_has(record, TOKEN_VERB))
        candidate.kind = MOVE_PLAIN;
    return candidate;
}

static const Token *named_disc(const Record *record)
{
    for (int i = 0; (i = find(record, TOKEN_DISC, i)) >= 0; i++)
        if (is(record, i + 1, TOKEN_NUMBER))
            return &record->token[i + 1];
    return NULL;
}

// The last number before the needles, unless it is a step's or counts discs.
static const Token *leading_number(const Record *record, const Token *first_needle)
{
    for (int i = (int)(first_needle - record->token) - 1; i >= 0; i--)
        if (is(record, i, TOKEN_NUMBER) && !is(record, i - 1, TOKEN_STEP) &&
            !is(record, i + 1, TOKEN_DISCS))
            return &record->token[i];
    return NULL;
}

// Where the record says "discs" or "disc(s)" before its target, and names no one disc; or −1.
static int find_plural(const Record *record)
{
    int link = find(record, TOKEN_TO, 0);
    int end = link >= 0 && needle_after(record, link) ? link : record->count;
    for (int i = 0; i < end; i++) {
        bool has_s = is(record, i + 1, TOKEN_LABEL) &&
                     record->token[i + 1].value == FIRST_LOWER_CASE + 's' - 'a';
        if (is(record, i, TOKEN_DISCS) || (is(record, i, TOKEN_DISC) && has_s))
            return named_disc(record) ? -1 : i;
    }
    return -1;
}

static bool is_one(const Record *record, int index)
{
    return is(record, index, TOKEN_NUMBER) && record->token[index].value == 1;
}

static Form form_of_words(const Record *record)
{
    bool speaks_of_moving = record_has(record, TOKEN_VERB) || record_has(record, TOKEN_DISC) ||
                            record_has(record, TOKEN_SWAP);
    return speaks_of_moving || !has_foreign_words(record) ? FORM_WORDED : FORM_LOOSE;
}

// "Move disc" or "Move disc from", and no more.
static bool is_cut_short(const Record *record)
{
    return is(record, 0, TOKEN_VERB) && is(record, 1, TOKEN_DISC) && record->token[1].field == 0 &&
           record->count == 2 + is(record, 2, TOKEN_FROM);
}

// What a sentence is when it does not name two needles: half a move, doubtful, or prose.
static Form form_of_fragment(const Record *record, const Token *from, const Token *to)
{
    bool has_both_words = record_has(record, TOKEN_FROM) && record_has(record, TOKEN_TO);
    if (!has_foreign_words(record))
        return from || to || named_disc(record) || is_cut_short(record) ? FORM_WORDED : FORM_NONE;
    if (form_of_words(record) == FORM_LOOSE || !has_both_words)
        return FORM_NONE;
    return from || to || named_disc(record) ? FORM_WORDED : FORM_LOOSE;
}

// "Move disc 1 from A to C", "to C from A", "A -> C", "C <- A".
static Candidate read_sentence(const Record *record)
{
    int link = find(record, TOKEN_TO, 0);
    while (link >= 0 && !needle_after(record, link) && find(record, TOKEN_TO, link + 1) >= 0)
        link = find(record, TOKEN_TO, link + 1);
    int from_word = find(record, TOKEN_FROM, 0);
    int back = link < 0 ? find(record, TOKEN_BACK_ARROW, 0) : -1;
    const Token *from =
        from_word >= 0 ? needle_after(record, from_word) : needle_at(record, link - 1);
    const Token *to = link >= 0 ? needle_after(record, link) : NULL;
    if (back >= 0) {
        from = needle_after(record, back);
        to = needle_at(record, back - 1);
    }
    Form form = from && to ? form_of_words(record) : form_of_fragment(record, from, to);
    Candidate candidate = between(record, form, from, to);
    if (from && to)
        note_number(&candidate, leading_number(record, from < to ? from : to), NUMBER_UNMARKED);
    note_number(&candidate, named_disc(record), NUMBER_DISC);
    return candidate;
}

// "Swapping discs on A and C", "A <-> C": the needles are the last two names.
static Candidate read_swap(const Record *record)
{
    int last = record->count - 1;
    const Token *to = needle_at(record, last);
    const Token *from = needle_at(record, last - 1 - is(record, last - 1, TOKEN_SWAP) -
                                              is(record, last - 1, TOKEN_TO));
    bool is_heading = (!from && !to) || (has_foreign_words(record) && !(from && to));
    return between(record, is_heading ? FORM_NONE : FORM_WORDED, from, to);
}

// The only token in a field, or NULL.
static const Token *field(const Record *record, int column)
{
    const Token *found = NULL;
    for (int i = 0; i < record->count; i++) {
        if (record->token[i].field != column || record->token[i].kind == TOKEN_DISC)
            continue;
        if (found)
            return NULL;
        found = &record->token[i];
    }
    return found;
}

static Candidate read_row(const Record *record, const Columns *columns)
{
    const Token *from = field(record, columns->from);
    const Token *to = field(record, columns->to);
    from = from && from->kind <= TOKEN_PLACE ? from : NULL;
    to = to && to->kind <= TOKEN_PLACE ? to : NULL;
    bool is_total = !(from && to) && (record_has(record, TOKEN_PROMPT) ||
                                      (record->count == 1 && is(record, 0, TOKEN_NUMBER)));
    Candidate candidate =
        between(record, (from || to) && !is_total ? FORM_WORDED : FORM_NONE, from, to);
    note_number(&candidate, field(record, columns->disc), NUMBER_DISC);
    return candidate;
}

static bool is_place(const Record *record, int index, Place place)
{
    return is(record, index, TOKEN_PLACE) && record->token[index].value == place;
}

// "source: A, target: C".
static bool is_keyed(const Record *record, int last)
{
    return is_place(record, last - 3, PLACE_SOURCE) && is_place(record, last - 1, PLACE_GOAL) &&
           !is(record, last, TOKEN_PLACE);
}

// Up to two numbers (step, disc) and then two needles; or two named needles and then the disc.
static Candidate read_bare(const Record *record)
{
    int last = record->count - 1;
    bool ends_with_disc = last >= 2 && is(record, last, TOKEN_NUMBER) &&
                          !is(record, last - 1, TOKEN_NUMBER) && needle_at(record, last - 1) &&
                          needle_at(record, last - 2) &&
                          record->token[last - 2].kind == record->token[last - 1].kind;
    bool keyed = is_keyed(record, last);
    int first = keyed ? last - 3 : last - 1 - ends_with_disc;
    Candidate candidate = between(record, FORM_BARE, needle_at(record, first + keyed),
                                  needle_at(record, last - ends_with_disc));
    int numbers = 0;
    for (int i = 0; i < first; i++) {
        numbers += is(record, i, TOKEN_NUMBER);
        if (is(record, i, TOKEN_LABEL) || is(record, i, TOKEN_PLACE)) {
            candidate.is_half = true;
            candidate.names = record->token[i].kind;
        }
    }
    candidate.is_half |= numbers > 2;
    if (!candidate.is_half)
        note_number(&candidate, leading_number(record, &record->token[first]), NUMBER_UNMARKED);
    if (ends_with_disc || last == 0)
        note_number(&candidate, &record->token[last], NUMBER_UNMARKED);
    note_number(&candidate, named_disc(record), NUMBER_DISC);
    // "A: 3 2 1" shows what a needle holds.
    bool is_display = record->token[0].kind != TOKEN_NUMBER && record->token[0].ends_part;
    if (candidate.is_half && (is_display || (!needle_at(record, last) && !named_disc(record))))
        candidate.form = FORM_NONE;
    return candidate;
}

static Candidate read_joined(const Record *record)
{
    uint32_t pair = record->token[record->count - 1].value;
    Candidate candidate =
        between(record, FORM_JOINED, &(Token){TOKEN_LABEL, .value = pair / MAX_NEEDLES},
                &(Token){TOKEN_LABEL, .value = pair % MAX_NEEDLES});
    note_number(&candidate, &record->token[0], NUMBER_UNMARKED);
    return candidate;
}

// "A C and then some words" is not plainly anything, so it counts as half a move.
static Candidate read_prose(const Record *record)
{
    int names = 0;
    while (needle_at(record, names) && record->token[names].kind != TOKEN_PLACE)
        names++;
    if (names < 2)
        return (Candidate){.form = FORM_NONE};
    Candidate candidate =
        between(record, FORM_LOOSE, &record->token[0], names == 2 ? &record->token[1] : NULL);
    candidate.is_half = true;
    return candidate;
}

static bool is_own_csv_row(const Record *record)
{
    return (is(record, 1, TOKEN_VERB) || is(record, 1, TOKEN_SWAP)) &&
           record->token[1].field == 1 && record->token[record->count - 1].field >= OWN_CSV.to;
}

Candidate shapes_read(const Record *record, const Columns *columns)
{
    if (record->count == 0)
        return (Candidate){.form = FORM_NONE};
    if (columns || is_own_csv_row(record))
        return read_row(record, columns ? columns : &OWN_CSV);
    if (record_has(record, TOKEN_SWAP))
        return read_swap(record);
    // "Move 3 discs from A to C" announces moves. "Move 1 discs" may be one, or announce one.
    int plural = find_plural(record);
    if (plural >= 0) {
        Candidate candidate = read_sentence(record);
        candidate.form =
            is_one(record, plural - 1) && candidate_is_move(candidate) ? FORM_LOOSE : FORM_NONE;
        return candidate;
    }
    if (record_has(record, TOKEN_TO) || record_has(record, TOKEN_FROM) ||
        record_has(record, TOKEN_BACK_ARROW))
        return read_sentence(record);
    if (is(record, record->count - 1, TOKEN_LETTER_PAIR) &&
        record->count == 1 + is(record, 0, TOKEN_NUMBER))
        return read_joined(record);
    if (has_foreign_words(record))
        return read_prose(record);
    Candidate candidate = read_bare(record);
    if (is_cut_short(record) ||
        (candidate.is_half && named_disc(record) && record_has(record, TOKEN_VERB)))
        candidate.form = FORM_WORDED;
    return candidate;
}

bool shapes_read_header(const Record *record, Columns *columns)
{
    Columns found = {-1, -1, -1};
    bool has_keyword = false;
    for (int i = 0; i < record->count; i++) {
        const Token *token = &record->token[i];
        if (token->kind == TOKEN_NUMBER || token->ends_part)
            return false;
        has_keyword |= token->kind != TOKEN_PLACE;
        if (token->kind == TOKEN_FROM || is_place(record, i, PLACE_SOURCE))
            found.from = token->field;
        if (token->kind == TOKEN_TO || is_place(record, i, PLACE_GOAL))
            found.to = token->field;
        if (token->kind == TOKEN_DISC && found.disc < 0)
            found.disc = token->field;
    }
    if (!has_keyword || found.from < 0 || found.to < 0 || found.from == found.to ||
        candidate_is_move(read_sentence(record)))
        return false;
    *columns = found;
    return true;
}
