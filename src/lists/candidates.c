#include "lists/candidates.h"

#include "base/memory.h"
#include "lists/tokenizer.h"
#include "solve/move_list.h"

#include <stdlib.h>

// Headings and totals may look like moves, so the exact limit is applied once they are gone.
enum { MOST_CANDIDATES = MAX_LISTED_MOVES + 1000 };

typedef struct {
    Tokenizer tokenizer;
    Candidates *candidates;
    Problem *problem;
    bool failed;

    TokenKind previous;
    Record record;
    int field;
    Gap gap;
    int depth;            // of brackets
    bool is_in_innermost; // the last bracket was an opening one
    bool follows_tower;   // the last word was "tower", and not after a needle
    bool follows_prompt;  // a prompt or a whole move came before the record, on its line

    Columns columns;
    bool has_columns;
    bool has_worded_moves;
    unsigned last_unmarked;
} Reader;

bool candidates_refuse_half(Candidate candidate, Problem *problem)
{
    return problem_set(problem,
                       "line %u is not a whole move: a move names two needles in the same way, "
                       "as in 'A to C' or '1 3'",
                       candidate.line);
}

bool candidates_refuse_too_many(Problem *problem)
{
    return problem_set(problem, "more than 20 million moves, which is the limit");
}

static void collect(Reader *reader, Candidate candidate)
{
    Candidates *all = reader->candidates;
    if (candidate.form == FORM_WORDED && candidate.is_half) {
        reader->failed = !candidates_refuse_half(candidate, reader->problem);
        return;
    }
    reader->has_worded_moves |= candidate.form == FORM_WORDED;
    // These would be sifted out later, but must not count towards the limit.
    bool is_display = candidate.form == FORM_BRACKETED && candidate.names == TOKEN_NUMBER &&
                      all->has_displays && reader->has_worded_moves;
    if (candidate.form == FORM_NONE || is_display)
        return;
    if (candidate.role == NUMBER_UNMARKED) {
        candidate.rises = candidate.number > reader->last_unmarked;
        reader->last_unmarked = candidate.number;
    }
    all->items = memory_grow(all->items, &all->capacity, all->count + 1, sizeof candidate);
    all->items[all->count++] = candidate;
    if (all->count > MOST_CANDIDATES)
        reader->failed = !candidates_refuse_too_many(reader->problem);
}

static Candidate look(const Reader *reader)
{
    Candidate candidate =
        shapes_read(&reader->record, reader->has_columns ? &reader->columns : NULL);
    if (candidate.form == FORM_BARE && reader->depth > 0)
        candidate.form = FORM_BRACKETED;
    return candidate;
}

static void start_record(Reader *reader, bool follows_prompt)
{
    reader->record.count = 0;
    reader->field = 0;
    reader->gap = GAP_SPACE;
    reader->follows_tower = false;
    reader->follows_prompt = follows_prompt;
}

static void end_record(Reader *reader)
{
    const Record *record = &reader->record;
    Candidate candidate = look(reader);
    // An answer to a prompt, or a remark after a move, is not half of another.
    bool is_remark = reader->follows_prompt && candidate.is_half && !record_has(record, TOKEN_TO) &&
                     !record_has(record, TOKEN_FROM);
    if (!candidate_is_move(candidate) || candidate.form != FORM_WORDED)
        if (shapes_read_header(record, &reader->columns)) {
            reader->has_columns = reader->tokenizer.is_in_table = true;
            is_remark = true;
        }
    if (!is_remark)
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
        if ((cut == 0 || at_separator) && candidate_is_move(look(reader)))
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
    if (record->count < 2 || next->gap == GAP_SPACE)
        return false;
    for (int i = 1; i < record->count; i++)
        if (record->token[i].gap >= next->gap)
            return false;
    Candidate candidate = look(reader);
    return candidate_is_move(candidate) &&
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
    }
    record->kinds |= 1U << token.kind;
    token.field = reader->field;
    reader->gap = GAP_SPACE;
    record->token[record->count++] = token;
}

static void read_word(Reader *reader, Token token)
{
    const Record *record = &reader->record;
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

static void read_close(Reader *reader)
{
    if (!reader->has_columns && candidate_is_move(look(reader))) {
        end_record(reader);
        reader->follows_prompt = reader->depth <= 1;
    }
    reader->depth -= reader->depth > 0;
    reader->is_in_innermost = false;
}

// A list printed with one item a line goes on until its inner bracket closes.
static void read_line_end(Reader *reader, bool is_last)
{
    if (reader->depth >= 2 && reader->is_in_innermost && !is_last)
        return;
    end_record(reader);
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
        reader->depth += reader->depth < MOST_TOKENS;
        reader->is_in_innermost = true;
        break;
    case TOKEN_CLOSE:
        reader->candidates->has_displays |= reader->previous == TOKEN_OPEN;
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

bool candidates_read(Candidates *candidates, FILE *file, Problem *problem)
{
    Reader *reader = memory_new(1, sizeof *reader);
    reader->candidates = candidates;
    reader->problem = problem;
    tokenizer_init(&reader->tokenizer, file, problem);
    for (Token token = {0}; token.kind != TOKEN_END && !reader->failed;) {
        token = tokenizer_next(&reader->tokenizer);
        reader->failed = reader->tokenizer.text.failed;
        if (!reader->failed)
            read_token(reader, token);
        reader->previous = token.kind;
    }
    bool succeeded = !reader->failed;
    tokenizer_destroy(&reader->tokenizer);
    free(reader);
    return succeeded;
}
