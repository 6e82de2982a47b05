#include "lists/candidates.h"

#include "base/memory.h"
#include "lists/brackets.h"
#include "lists/tokenizer.h"

#include <stdlib.h>

enum { LINE_KINDS = 251 };

struct CandidateReader {
    Tokenizer tokenizer;
    Candidates *candidates;
    const ListHints *hints;
    TokenKind previous;

    Record record;
    int field;
    Gap gap;
    bool began_in_brackets;
    bool follows_tower;  // the last word was "tower", and not after a needle
    bool follows_prompt; // a prompt or a whole move came before the record, on its line
    Brackets brackets;
    uint32_t opening_line;

    Columns columns;
    bool has_columns;
    unsigned last_unmarked;
    size_t text_lines_at_last; // when the last candidate was collected
    uint32_t alike[LINE_KINDS], first_alike[LINE_KINDS];
};

typedef struct CandidateReader Reader;

static void note_wordy_line(Reader *reader)
{
    Candidates *all = reader->candidates;
    const Record *record = &reader->record;
    size_t kind = (record->kinds * (size_t)MOST_TOKENS + (size_t)record->count) % LINE_KINDS;
    int words = 0;
    for (int i = 0; i < record->count; i++)
        words += token_is_unknown(&record->token[i]);
    if (words < 2)
        return;
    if (reader->alike[kind]++ == 0)
        reader->first_alike[kind] = record->line;
    if (reader->alike[kind] > all->alike_lines) {
        all->alike_lines = reader->alike[kind];
        all->first_alike_line = reader->first_alike[kind];
    }
}

static void collect(Reader *reader, Candidate candidate)
{
    Candidates *all = reader->candidates;
    if (candidate.form == FORM_NONE) {
        note_wordy_line(reader);
        return;
    }
    if (candidate.role == NUMBER_UNMARKED) {
        candidate.rises = candidate.number > reader->last_unmarked;
        reader->last_unmarked = candidate.number;
    }
    if (all->count > 0 && candidate.line > all->items[all->count - 1].line + 1)
        candidate.parting =
            all->lines_with_text > reader->text_lines_at_last + 1 ? PARTING_TEXT : PARTING_BLANK;
    reader->text_lines_at_last = all->lines_with_text;
    if (!candidate.is_half)
        candidate.pattern = patterns_note(&all->patterns, &reader->record, &candidate, all->count);
    all->items = memory_grow(all->items, &all->capacity, all->count + 1, sizeof candidate);
    all->items[all->count++] = candidate;
}

static Candidate look(const Reader *reader)
{
    Candidate candidate =
        shapes_read(&reader->record, reader->has_columns ? &reader->columns : NULL, reader->hints);
    if (candidate.form == FORM_BARE && reader->brackets.depth > 0)
        candidate.form = FORM_BRACKETED;
    return candidate;
}

// Two numbers among unknown words are too common to end a record.
static bool is_whole(Candidate candidate)
{
    return candidate_is_move(candidate) &&
           (candidate.form != FORM_ORDERED || candidate.names != TOKEN_NUMBER);
}

static void start_record(Reader *reader, bool follows_prompt)
{
    reader->record.count = 0;
    reader->field = 0;
    reader->gap = GAP_SPACE;
    reader->follows_tower = false;
    reader->follows_prompt = follows_prompt;
}

// Takes other languages' words for needles, if that makes a sentence whole.
static Candidate look_with_foreign_places(Reader *reader, Candidate usual)
{
    Record before = reader->record;
    place_words_take_foreign(&reader->record);
    Candidate candidate = look(reader);
    if (candidate_is_move(candidate) && candidate.form < FORM_BARE) {
        candidate.form = FORM_ORDERED; // which has to repeat, so that a heading is no move
        return candidate;
    }
    reader->record = before;
    return usual;
}

// An answer to a prompt, or a remark after a move, is not half of another.
static bool is_remark(const Reader *reader, Candidate candidate)
{
    const Record *record = &reader->record;
    return reader->follows_prompt && candidate.is_half && !record_has(record, TOKEN_FROM) &&
           (!record_has(record, TOKEN_TO) || record->token[0].kind == TOKEN_TO);
}

static void end_record(Reader *reader)
{
    const Record *record = &reader->record;
    Candidate candidate = look(reader);
    bool is_header = (!candidate_is_move(candidate) || candidate.form != FORM_WORDED) &&
                     shapes_read_header(record, &reader->columns);
    if (is_header)
        reader->has_columns = reader->tokenizer.is_in_table = true;
    if (!candidate_is_move(candidate) && !reader->has_columns && place_words_count(record) == 2)
        candidate = look_with_foreign_places(reader, candidate);
    place_words_note(&reader->candidates->place_words, record, candidate);
    if (!is_header && !is_remark(reader, candidate))
        collect(reader, candidate);
    start_record(reader, false);
}

// A second "to" or "from" begins another move on the same line. The first ends at the last
// separator, or failing that as soon as it is whole.
static void part_sentences(Reader *reader)
{
    Record *record = &reader->record;
    int total = record->count;
    int cut = 0;
    for (record->count = 2; record->count <= total; record->count++) {
        bool at_separator = record->count < total && record->token[record->count].gap != GAP_SPACE;
        if ((cut == 0 || at_separator) && is_whole(look(reader)))
            cut = record->count;
    }
    record->count = cut;
    if (cut > 0)
        end_record(reader);
    for (int i = cut; i < total; i++)
        record->token[record->count++] = record->token[i];
}

// "A C, A B" and "1,3; 1,2" hold several moves, but "1,1,3" is one.
static bool gap_ends_record(const Reader *reader, const Token *next)
{
    const Record *record = &reader->record;
    if (record->count == 1 && record->token[0].kind == TOKEN_LETTER_PAIR)
        return next->kind == TOKEN_LETTER_PAIR;
    bool is_keyed = record->count == 2 && record->token[0].ends_part && next->kind == TOKEN_PLACE;
    if (record->count < 2 || next->gap == GAP_SPACE || is_keyed)
        return false;
    for (int i = 1; i < record->count; i++)
        if (record->token[i].gap >= next->gap)
            return false;
    Candidate candidate = look(reader);
    return is_whole(candidate) && !(candidate.form == FORM_ORDERED && next->kind == TOKEN_NUMBER) &&
           (candidate.form != FORM_WORDED || candidate.kind == MOVE_SWAP);
}

static void add_token(Reader *reader, Token token)
{
    Record *record = &reader->record;
    token.gap = reader->gap;
    bool is_link = token.kind == TOKEN_TO || token.kind == TOKEN_FROM ||
                   token.kind == TOKEN_BACK_ARROW || token.kind == TOKEN_SWAP;
    if (record->count == MOST_TOKENS || (!reader->has_columns && gap_ends_record(reader, &token)))
        end_record(reader);
    else if (!reader->has_columns && is_link && record_has(record, token.kind))
        part_sentences(reader);
    if (record->count == 0) {
        record->line = reader->tokenizer.line;
        record->kinds = 0;
        reader->began_in_brackets = reader->brackets.depth > 0;
    }
    record->kinds |= 1U << token.kind;
    token.field = reader->field;
    reader->gap = GAP_SPACE;
    record->token[record->count++] = token;
}

static void read_word(Reader *reader, Token token)
{
    const Record *record = &reader->record;
    if (reader->brackets.is_in_innermost)
        brackets_note_value(&reader->brackets, token);
    if (reader->follows_tower && (token.kind == TOKEN_FROM || token.kind == TOKEN_VERB))
        add_token(reader, (Token){.kind = TOKEN_DISCS});
    reader->follows_tower =
        token.kind == TOKEN_TOWER &&
        (record->count == 0 || !token_can_be_needle(&record->token[record->count - 1]));
    if (token.kind != TOKEN_TOWER)
        add_token(reader, token);
}

// "Enter the number of discs" and "n" ask. "Solving for 3 discs" tells.
static bool is_prompt(const Reader *reader)
{
    const Record *record = &reader->record;
    if (record->count == 1 && record->token[0].kind == TOKEN_LABEL)
        return label_upper((int)record->token[0].value) == 'N' - 'A';
    bool asks = record_has(record, TOKEN_PROMPT) ||
                (record_has(record, TOKEN_DISCS) && !record_has(record, TOKEN_NUMBER));
    return asks && !record_has(record, TOKEN_SWAP) && look(reader).form != FORM_WORDED;
}

// A prompt has no newline after it, so a program's first move often shares its line.
static void read_colon(Reader *reader)
{
    Record *record = &reader->record;
    if (is_prompt(reader))
        start_record(reader, true);
    else if (record->count > 0)
        record->token[record->count - 1].ends_part = true;
}

// A display of the stacks is never a move, though its parts may look like some.
static void review_groups(Reader *reader)
{
    Candidates *all = reader->candidates;
    Brackets *brackets = &reader->brackets;
    all->has_displays |= brackets->has_empty_group && brackets->groups > 0;
    if (brackets_hold_a_display(brackets)) {
        all->has_displays = true;
        for (; all->count > brackets->line_first && all->items[all->count - 1].form >= FORM_ORDERED;
             all->count--)
            patterns_forget(&all->patterns, all->items[all->count - 1]);
        start_record(reader, false);
    }
    *brackets = (Brackets){.line_first = all->count};
}

static size_t count_bracketed_moves(const Reader *reader)
{
    const Candidates *all = reader->candidates;
    size_t count = 0;
    for (size_t i = reader->brackets.first; i < all->count; i++)
        count += !all->items[i].is_half &&
                 (all->items[i].form != FORM_ORDERED || reader->brackets.groups > 1);
    return count;
}

static void close_outermost(Reader *reader)
{
    Candidates *all = reader->candidates;
    if (count_bracketed_moves(reader) < 2 || brackets_hold_a_display(&reader->brackets))
        return;
    all->has_lists = true;
    for (size_t i = reader->brackets.first; i < all->count; i++) {
        all->items[i].is_listed = true;
        all->items[i].parting = i == reader->brackets.first ? PARTING_LIST : PARTING_NONE;
    }
    reader->brackets = (Brackets){.line_first = all->count};
}

// Words that lead up to a list are no part of its first move, and a display is none of the last.
static void read_open(Reader *reader, bool is_round)
{
    Brackets *brackets = &reader->brackets;
    Candidate candidate = look(reader);
    if (brackets->depth == 1 && reader->previous == TOKEN_OPEN)
        start_record(reader, false);
    else if (!is_round && !reader->has_columns && candidate_is_move(candidate) &&
             candidate.form < FORM_BARE && brackets->depth == 0)
        end_record(reader);
    if (brackets->depth == 0) {
        brackets->first = reader->candidates->count;
        brackets->line_first = brackets->groups == 0 ? brackets->first : brackets->line_first;
        reader->opening_line = reader->tokenizer.line;
    }

    brackets_open_group(brackets);
}

static void read_close(Reader *reader)
{
    Brackets *brackets = &reader->brackets;
    Candidate candidate = look(reader);
    bool is_item = reader->began_in_brackets && brackets->is_in_innermost && brackets->depth >= 2 &&
                   candidate.form != FORM_NONE;
    if (!reader->has_columns && (is_whole(candidate) || is_item)) {
        reader->follows_prompt &= !is_item;
        end_record(reader);
        reader->follows_prompt = brackets->depth <= 1;
    }
    brackets->groups += brackets->is_in_innermost;

    brackets->has_empty_group |= reader->previous == TOKEN_OPEN;
    brackets->is_in_innermost = false;
    if (brackets->depth > 0 && --brackets->depth == 0)
        close_outermost(reader);
}

// A list printed with one item a line goes on until its inner bracket closes. A lone bracket in
// prose is forgotten at the end of its line.
static void read_line_end(Reader *reader, bool is_last)
{
    Brackets *brackets = &reader->brackets;
    if (brackets->depth >= 2 && brackets->is_in_innermost && !is_last)
        return;
    bool was_open =
        brackets->depth > 0 && brackets->groups > 0 && !brackets_hold_a_display(brackets);
    if (is_last && was_open && count_bracketed_moves(reader) > 0)
        reader->candidates->cut_line = reader->opening_line;
    if (!brackets_hold_a_display(brackets) || look(reader).form < FORM_ORDERED)
        end_record(reader);
    bool is_stray = brackets->depth == 1 && brackets->groups == 0 &&
                    reader->previous < TOKEN_SEPARATOR &&
                    reader->opening_line == reader->tokenizer.line;
    if (brackets->groups > 0 ? brackets->depth == 0 : is_stray)
        review_groups(reader);
    reader->candidates->lines_with_text += reader->tokenizer.line_has_text;
    reader->tokenizer.line_has_text = false;
}

static void read_token(Reader *reader, Token token)
{
    switch (token.kind) {
    case TOKEN_SEPARATOR:
        reader->field += reader->field < MOST_TOKENS;
        reader->gap = token.value > reader->gap ? token.value : reader->gap;
        break;
    case TOKEN_COLON:
        read_colon(reader);
        break;
    case TOKEN_OPEN:
        read_open(reader, token.value);
        break;
    case TOKEN_CLOSE:
        read_close(reader);
        break;
    case TOKEN_NEWLINE:
    case TOKEN_END:
        read_line_end(reader, token.kind == TOKEN_END);
        break;
    default:
        read_word(reader, token);
    }
}

CandidateReader *candidates_open(Candidates *all, FILE *file, const ListRequest *request,
                                 Transcript *transcript, Problem *problem)
{
    Reader *reader = memory_new(1, sizeof *reader);
    reader->candidates = all;
    reader->hints = &request->hints;
    tokenizer_init(&reader->tokenizer, file, request->puzzle.names, transcript, problem);
    return reader;
}

void candidates_close(CandidateReader *reader)
{
    tokenizer_destroy(&reader->tokenizer);
    free(reader);
}

TextState candidates_read(CandidateReader *reader, size_t most)
{
    while (reader->candidates->count <= most) {
        Token token = tokenizer_next(&reader->tokenizer);
        if (reader->tokenizer.text.failed)
            return TEXT_HAS_FAILED;
        read_token(reader, token);
        reader->previous = token.kind;
        if (token.kind == TOKEN_END)
            return TEXT_HAS_ENDED;
    }
    return TEXT_GOES_ON;
}
