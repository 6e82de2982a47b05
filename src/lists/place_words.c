#include "lists/place_words.h"

// Even with two discs, two moves name each needle.
enum { FEWEST_MOVES_OF_A_NEEDLE = 2 };

int place_words_count(const Record *record)
{
    int count = 0;
    for (int i = 0; i < record->count; i++)
        count += record->token[i].kind == TOKEN_PLACE || record->token[i].may_be_place;
    return count;
}

void place_words_take_foreign(Record *record)
{
    for (int i = 0; i < record->count; i++)
        if (record->token[i].may_be_place)
            record->token[i].kind = TOKEN_PLACE;
    record->kinds |= 1U << TOKEN_PLACE;
}

void place_words_note(PlaceWords *words, const Record *record, Candidate candidate)
{
    if (candidate_is_move(candidate))
        words->of_length[record->count].has_moves |= candidate.names == TOKEN_PLACE;
    else if (place_words_count(record) > 0 && words->of_length[record->count].others++ == 0)
        words->of_length[record->count].first_other_line = record->line;
}

uint32_t place_words_suspect_line(const PlaceWords *words, Candidate move)
{
    for (int tokens = 2; tokens <= MOST_TOKENS; tokens++)
        if (words->of_length[tokens].others >= FEWEST_MOVES_OF_A_NEEDLE &&
            (words->of_length[tokens].has_moves || move.form != FORM_WORDED))
            return words->of_length[tokens].first_other_line;
    return 0;
}
