#include "lists/slots.h"

// How surely a token names a needle among unknown words. Small letters are often words themselves.
static int rank_as_name(const Record *record, int index)
{
    const Token *token = &record->token[index];
    uint32_t letter = token->value - FIRST_LOWER_CASE + 'a';
    if (token->kind != TOKEN_LABEL)
        return token->kind == TOKEN_PLACE ? 2 : token->kind == TOKEN_NUMBER ? 0 : -1;
    if (token->value >= FIRST_LOWER_CASE && token->value < MAX_NEEDLES)
        return letter <= 'd' || (letter >= 'x' && letter <= 'z') ? 1 : -1;
    return token->value == 'I' - 'A' ? -1 : token->value >= FIRST_OWN_NAME ? 4 : 3;
}

// The two tokens of the highest rank that has two. A third may be a word: "A" as an article at the
// start, or "a" between the other two. Of numbers, the last two are taken.
static bool find_needles(const Record *record, int *first, int *second)
{
    for (int rank = 4; rank >= 0; rank--) {
        int found[MOST_TOKENS];
        int count = 0;
        for (int i = 0; i < record->count; i++)
            if (rank_as_name(record, i) == rank && (rank > 0 || record_needle(record, i)))
                found[count++] = i;
        if (count < 2)
            continue;
        bool has_a_between =
            count == 3 && rank == 1 && record->token[found[1]].value == FIRST_LOWER_CASE;
        *first = found[has_a_between ? 0 : count - 2];
        *second = found[count - 1];
        return count == 2 || has_a_between ||
               (rank == 0 ? count <= 5
                          : count == 3 && found[0] == 0 && !token_can_be_needle(record->token + 1));
    }
    return false;
}

Candidate slots_read_in_order(const Record *record)
{
    int first = 0;
    int second = 0;
    if (!find_needles(record, &first, &second))
        return (Candidate){.form = FORM_NONE};
    int from_word = record_find(record, TOKEN_FROM, first);
    bool is_reversed =
        record_has(record, TOKEN_BACK_ARROW) ||
        (from_word >= 0 && from_word < second && record_find(record, TOKEN_TO, first) < 0);
    Candidate candidate =
        candidate_between(record, FORM_ORDERED, &record->token[is_reversed ? second : first],
                          &record->token[is_reversed ? first : second]);
    candidate.kind = MOVE_NONE;
    const Token *later = candidate.names == TOKEN_NUMBER
                             ? NULL
                             : record_token(record, record_find(record, TOKEN_NUMBER, first));
    candidate_note_number(&candidate, record_leading_number(record, &record->token[first]),
                          NUMBER_UNMARKED);
    if (later && (candidate.role == NUMBER_NONE || later < &record->token[second]))
        candidate_note_number(&candidate, later, NUMBER_UNMARKED);
    candidate_note_number(&candidate, record_named_disc(record), NUMBER_DISC);
    return candidate;
}

Candidate slots_read_fields(const Record *record, Candidate usual, const ListHints *hints)
{
    int needles[2] = {-1, -1};
    find_needles(record, &needles[0], &needles[1]);
    bool wants_numbers = hints->field_count > 2 || needles[0] < 0;
    const Token *values[FIELD_COUNT] = {0};
    int left = hints->field_count;
    int i = record->count - 1;
    for (; i >= 0 && left > 0; i--)
        if ((wants_numbers && record_is(record, i, TOKEN_NUMBER)) || i == needles[0] ||
            i == needles[1] || (usual.form == FORM_BARE && record->token[i].kind <= TOKEN_PLACE))
            values[hints->fields[--left]] = &record->token[i];
    Candidate candidate =
        candidate_between(record, usual.form, values[FIELD_FROM], values[FIELD_TO]);
    candidate.is_half |=
        left > 0 || (usual.form == FORM_BARE && i >= 0 && !record->token[i].ends_part &&
                     record->token[i].kind <= TOKEN_PLACE);
    candidate_note_number(&candidate, values[FIELD_DISC], NUMBER_DISC);
    return candidate.is_half && usual.is_half ? usual : candidate;
}
