#include "lists/shapes.h"

#include "lists/slots.h"

static const Columns OWN_CSV = {.disc = 2, .from = 3, .to = 4};

// In "from source peg A" the label says more than the word.
static const Token *needle_after(const Record *record, int index)
{
    const Token *next = record_needle(record, index + 2);
    if (record_is(record, index + 1, TOKEN_PLACE) && next && next->kind == TOKEN_LABEL &&
        next->gap == GAP_SPACE)
        return next;
    return record_is(record, index + 1, TOKEN_NUMBER) ? record_token(record, index + 1)
                                                      : record_needle(record, index + 1);
}

// Where the record says "discs" or "disc(s)" before its target, and names no one disc; or −1.
static int find_plural(const Record *record)
{
    if (!(record->kinds & (1U << TOKEN_DISC | 1U << TOKEN_DISCS)))
        return -1;
    int link = record_find(record, TOKEN_TO, 0);
    int end = link >= 0 && needle_after(record, link) ? link : record->count;
    for (int i = 0; i < end; i++) {
        bool has_s = record_is(record, i + 1, TOKEN_LABEL) &&
                     record->token[i + 1].value == FIRST_LOWER_CASE + 's' - 'a';
        if (record_is(record, i, TOKEN_DISCS) || (record_is(record, i, TOKEN_DISC) && has_s))
            return record_named_disc(record) ? -1 : i;
    }
    return -1;
}

static bool is_one(const Record *record, int index)
{
    return record_is(record, index, TOKEN_NUMBER) && record->token[index].value == 1;
}

static Form form_of_words(const Record *record)
{
    bool speaks_of_moving = record_has(record, TOKEN_VERB) || record_has(record, TOKEN_DISC) ||
                            record_has(record, TOKEN_SWAP);
    return speaks_of_moving || !record_has_foreign_words(record) ? FORM_WORDED : FORM_LOOSE;
}

// "Move disc" or "Move disc from", and no more.
static bool is_cut_short(const Record *record)
{
    return record_is(record, 0, TOKEN_VERB) && record_is(record, 1, TOKEN_DISC) &&
           record->token[1].field == 0 && record->count == 2 + record_is(record, 2, TOKEN_FROM);
}

// What a sentence is when it does not name two needles: half a move, doubtful, or prose.
static Form form_of_fragment(const Record *record, const Token *from, const Token *to)
{
    bool has_both_words = record_has(record, TOKEN_FROM) && record_has(record, TOKEN_TO);
    if (!record_has_foreign_words(record))
        return from || to || record_named_disc(record) || is_cut_short(record) ? FORM_WORDED
                                                                               : FORM_NONE;
    if (form_of_words(record) == FORM_LOOSE || !has_both_words)
        return FORM_NONE;
    return from || to || record_named_disc(record) ? FORM_WORDED : FORM_LOOSE;
}

// "Move disc 1 from A to C", "to C from A", "A -> C", "C <- A".
static Candidate read_sentence(const Record *record)
{
    int link = record_find(record, TOKEN_TO, 0);
    while (link >= 0 && !needle_after(record, link) && record_find(record, TOKEN_TO, link + 1) >= 0)
        link = record_find(record, TOKEN_TO, link + 1);
    int from_word = record_find(record, TOKEN_FROM, 0);
    int back = link < 0 ? record_find(record, TOKEN_BACK_ARROW, 0) : -1;
    const Token *from =
        from_word >= 0 ? needle_after(record, from_word) : record_needle(record, link - 1);
    const Token *to = link >= 0 ? needle_after(record, link) : NULL;
    if (back >= 0) {
        from = needle_after(record, back);
        to = record_needle(record, back - 1);
    }
    Form form = from && to ? form_of_words(record) : form_of_fragment(record, from, to);
    Candidate candidate = candidate_between(record, form, from, to);
    if (from && to)
        candidate_note_number(&candidate, record_leading_number(record, from < to ? from : to),
                              NUMBER_UNMARKED);
    candidate_note_number(&candidate, record_named_disc(record), NUMBER_DISC);
    return candidate;
}

// "Swapping discs on A and C", "A <-> C": the needles are the last two names.
static Candidate read_swap(const Record *record)
{
    int last = record->count - 1;
    const Token *to = record_needle(record, last);
    const Token *from = record_needle(record, last - 1 - record_is(record, last - 1, TOKEN_SWAP) -
                                                  record_is(record, last - 1, TOKEN_TO));
    bool is_heading = (!from && !to) || (record_has_foreign_words(record) && !(from && to));
    return candidate_between(record, is_heading ? FORM_NONE : FORM_WORDED, from, to);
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
                                      (record->count == 1 && record_is(record, 0, TOKEN_NUMBER)));
    Candidate candidate =
        candidate_between(record, (from || to) && !is_total ? FORM_WORDED : FORM_NONE, from, to);
    candidate_note_number(&candidate, field(record, columns->disc), NUMBER_DISC);
    return candidate;
}

static bool is_place(const Record *record, int index, Place place)
{
    return record_is(record, index, TOKEN_PLACE) && record->token[index].value == place;
}

// "source: A, target: C".
static bool is_keyed(const Record *record, int last)
{
    return is_place(record, last - 3, PLACE_SOURCE) && is_place(record, last - 1, PLACE_GOAL) &&
           !record_is(record, last, TOKEN_PLACE);
}

// Up to two numbers (step, disc) and then two needles; or two named needles and then the disc.
static Candidate read_bare(const Record *record)
{
    int last = record->count - 1;
    bool ends_with_disc = last >= 2 && record_is(record, last, TOKEN_NUMBER) &&
                          !record_is(record, last - 1, TOKEN_NUMBER) &&
                          record_needle(record, last - 1) && record_needle(record, last - 2) &&
                          record->token[last - 2].kind == record->token[last - 1].kind;
    bool keyed = is_keyed(record, last);
    int first = keyed ? last - 3 : last - 1 - ends_with_disc;
    Candidate candidate = candidate_between(record, FORM_BARE, record_needle(record, first + keyed),
                                            record_needle(record, last - ends_with_disc));
    int numbers = 0;
    for (int i = 0; i < first; i++) {
        numbers += record_is(record, i, TOKEN_NUMBER);
        if (record_is(record, i, TOKEN_LABEL) || record_is(record, i, TOKEN_PLACE)) {
            candidate.is_half = true;
            candidate.names = record->token[i].kind;
        }
    }
    candidate.is_half |= numbers > 2;
    candidate.is_row_of_labels =
        last >= 2 && record->kinds == 1U << TOKEN_LABEL &&
        record->token[last].value == record->token[0].value + (unsigned)last;
    if (!candidate.is_half)
        candidate_note_number(&candidate, record_leading_number(record, &record->token[first]),
                              NUMBER_UNMARKED);
    if (ends_with_disc || last == 0)
        candidate_note_number(&candidate, &record->token[last], NUMBER_UNMARKED);
    candidate_note_number(&candidate, record_named_disc(record), NUMBER_DISC);
    // "A: 3 2 1" shows what a needle holds.
    bool is_display = record->token[0].kind != TOKEN_NUMBER && record->token[0].ends_part;
    if ((is_display && record_is(record, last, TOKEN_NUMBER) &&
         record->token[0].kind <= TOKEN_PLACE && !keyed && numbers >= first - 1))
        candidate.form = FORM_NONE;
    if (candidate.is_half &&
        (is_display || (!record_needle(record, last) && !record_named_disc(record))))
        candidate.form = FORM_NONE;
    return candidate;
}

static Candidate read_joined(const Record *record)
{
    uint32_t pair = record->token[record->count - 1].value;
    Candidate candidate =
        candidate_between(record, FORM_JOINED, &(Token){TOKEN_LABEL, .value = pair / MAX_NEEDLES},
                          &(Token){TOKEN_LABEL, .value = pair % MAX_NEEDLES});
    candidate_note_number(&candidate, &record->token[0], NUMBER_UNMARKED);
    return candidate;
}

static bool is_own_csv_row(const Record *record)
{
    return (record_is(record, 1, TOKEN_VERB) || record_is(record, 1, TOKEN_SWAP)) &&
           record->token[1].field == 1 && record->token[record->count - 1].field >= OWN_CSV.to;
}

static Candidate read_by_words(const Record *record, const Columns *columns)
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
    if (record_is(record, record->count - 1, TOKEN_LETTER_PAIR) &&
        record->count == 1 + record_is(record, 0, TOKEN_NUMBER))
        return read_joined(record);
    if (record_has_foreign_words(record))
        return (Candidate){.form = FORM_NONE};
    Candidate candidate = read_bare(record);
    if (is_cut_short(record) ||
        (candidate.is_half && record_named_disc(record) && record_has(record, TOKEN_VERB)))
        candidate.form = FORM_WORDED;
    return candidate;
}

// Many letters that no word explains are a formula or a program's text.
static bool is_cluttered(const Record *record)
{
    int letters = 0;
    for (int i = 0; i < record->count; i++)
        letters += record_is(record, i, TOKEN_LABEL) &&
                   record->token[i].value >= FIRST_LOWER_CASE &&
                   record->token[i].value < FIRST_GREEK;
    return letters > 4;
}

Candidate shapes_read(const Record *record, const Columns *columns, const ListHints *hints)
{
    Candidate candidate = read_by_words(record, columns);
    if (columns || record->count < 2 || is_own_csv_row(record))
        return candidate;
    if (record->count > 4 && is_cluttered(record))
        return (Candidate){.form = FORM_NONE};
    bool has_words = record_has_foreign_words(record) || record_has(record, TOKEN_TO);
    if (!candidate_is_move(candidate) && has_words && find_plural(record) < 0) {
        Candidate ordered = slots_read_in_order(record);
        bool is_surer =
            candidate.form == FORM_NONE || candidate.is_wordy || ordered.names != TOKEN_NUMBER;
        candidate = candidate_is_move(ordered) && is_surer ? ordered : candidate;
    }
    bool has_fields =
        hints->field_count > 0 && (candidate.form == FORM_BARE || candidate.form == FORM_ORDERED);
    return has_fields ? slots_read_fields(record, candidate, hints) : candidate;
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
