#include "lists/ledger.h"

#include "base/memory.h"
#include "solve/move_list.h"

enum { LONGEST_MOVE = 400 }; // bytes, at the end of a line that starts with a prompt

typedef struct {
    Ledger *ledger;
    const Lexer *lexer;
    const Style *style;
    Sentence models[MOST_PATTERNS]; // the first move of each pattern that has been used
    Record waiting;                 // the last record before the first move
    bool is_parted, follows_move;
    int step;
    uint32_t text_line, move_line; // the last of each
} Clerk;

static Entry *add_entry(Ledger *ledger, Entry entry)
{
    ledger->entries =
        memory_grow(ledger->entries, &ledger->capacity, ledger->count + 1, sizeof entry);
    ledger->entries[ledger->count] = entry;
    return &ledger->entries[ledger->count++];
}

static uint8_t small(int value)
{
    return value == NO_VALUE               ? NO_NAME
           : value < 0 || value >= NO_NAME ? NO_NAME - 1
                                           : (uint8_t)value;
}

static bool is_like_a_model(const Clerk *clerk, const Sentence *sentence,
                            bool (*is_like)(const Sentence *, const Sentence *))
{
    for (int i = 0; i < MOST_PATTERNS; i++)
        if (clerk->ledger->used_patterns >> i & 1 && is_like(sentence, &clerk->models[i]))
            return true;
    return false;
}

// Whether it names a needle, and has half of the model's words and arrows. If the model has none,
// naming two needles is enough, and so is starting with a bracket as the model does.
static bool shares_wording(const Sentence *sentence, const Sentence *model)
{
    int wording = 0;
    int shared = 0;
    for (const Token *word = model->tokens; word->kind != TOKEN_END; word++) {
        wording += word->meaning != 0;
        shared += word->meaning && sentence_has(sentence, word);
    }
    int needles = model->names >= 2 ? sentence->names : sentence->numbers;
    bool is_action = token_is_mark(model->tokens, "(") && token_is_mark(sentence->tokens, "(");
    return is_action || (wording > 0 ? needles > 0 && 2 * shared >= wording : needles >= 2);
}

// Whether it is a broken move and no heading: it starts with a needle as the model does, or has all
// the model's words, if some of those are unusual.
static bool is_worded_like(const Sentence *sentence, const Sentence *model)
{
    bool has_all = model->meanings & MEANS_UNKNOWN;
    for (const Token *word = model->tokens; word->kind != TOKEN_END; word++)
        has_all &= !word->meaning || sentence_has(sentence, word);
    return has_all || (model->tokens->kind == TOKEN_NAME && sentence->tokens->kind == TOKEN_NAME);
}

static bool has_meanings(const Sentence *sentence, const Sentence *model)
{
    return model->meanings && !sentence->meanings;
}

// A row of a drawing such as "3 0 1". Only moves with arrows or words could be told from it.
static bool is_row_of_grid(const Clerk *clerk, const Sentence *sentence)
{
    return sentence_is_row_of_numbers(sentence) &&
           (clerk->style->has_grid || (clerk->style->source == STYLE_STATED &&
                                       is_like_a_model(clerk, sentence, has_meanings)));
}

// "A B C" under a drawing of the needles, a count of the moves, or a display that is only known
// for one beside the moves: "B" for an empty needle, or "1: 3 2".
static bool is_label(const Clerk *clerk, const Sentence *sentence)
{
    const Token *tokens = sentence->tokens;
    if (sentence->count == 1 && sentence->numbers == 1)
        return clerk->ledger->moves == 0 || !is_like_a_model(clerk, sentence, sentence_is_near);
    if (!sentence->meanings && sentence->names == 0 && token_is_mark(&tokens[1], ":"))
        return clerk->style->is_worded || clerk->style->roles.is_directed;
    bool is_in_order = sentence->count >= MIN_NEEDLES || clerk->ledger->displays > 0;
    for (int i = 0; i < sentence->count; i++)
        is_in_order &= token_is_value(&tokens[i]) && tokens[i].value == tokens->value + i;
    return is_in_order;
}

// Two numbers in a sentence are a move only if something points from one to the other.
static bool read_other_move(const Record *record, const Sentence *sentence, Entry *entry)
{
    RecordShape shape;
    Roles roles;
    if (!shape_of(&shape, record, sentence) ||
        !roles_find(&roles, &shape, sentence, &(ListHints){.last = false}))
        return false;
    entry->from = small(shape.columns[roles.from].first);
    entry->to = small(shape.columns[roles.to].first);
    entry->is_numbered = roles.naming == BY_NUMBER;
    return roles.is_directed || roles.naming == BY_CAPITAL || roles.naming == BY_LABEL ||
           (!sentence->has_words && !entry->is_numbered);
}

static bool is_broken_move(const Clerk *clerk, const Record *record, const Sentence *sentence)
{
    bool ends_row = record->is_in_row && record->line == clerk->move_line;
    return patterns_match_partly(&clerk->style->patterns, clerk->lexer, record->text) ||
           patterns_match_but_for_names(&clerk->style->patterns, clerk->lexer, record->text) ||
           is_like_a_model(clerk, sentence, sentence_is_near) ||
           (ends_row && sentence->names + sentence->numbers > 0);
}

static EntryKind kind_of_stray(const Clerk *clerk, const Record *record, const Sentence *sentence,
                               Entry *entry)
{
    if (record->list)
        return record->breaks_list ? ENTRY_OPEN_END : ENTRY_BROKEN;
    if (sentence_is_display(sentence) || is_label(clerk, sentence) ||
        is_row_of_grid(clerk, sentence))
        return ENTRY_NONE;
    if (sentence->count == 1 && (size_t)sentence->tokens->value == clerk->ledger->moves)
        return ENTRY_STRAY; // a total, if it comes last
    if (is_broken_move(clerk, record, sentence))
        return ENTRY_BROKEN;
    if (clerk->style->source == STYLE_STATED)
        return ENTRY_NONE;
    if (read_other_move(record, sentence, entry))
        return is_like_a_model(clerk, sentence, is_worded_like) ? ENTRY_BROKEN : ENTRY_OTHER_MOVE;
    return is_like_a_model(clerk, sentence, shares_wording) ? ENTRY_STRAY : ENTRY_NONE;
}

static void note_stray(Clerk *clerk, const Record *record, const Sentence *sentence,
                       bool touches_moves)
{
    Entry entry = {record->line, NO_VALUE, .list = (uint16_t)record->list,
                   .touches_moves = touches_moves};
    entry.kind = kind_of_stray(clerk, record, sentence, &entry);
    if (entry.kind != ENTRY_NONE)
        add_entry(clerk->ledger, entry);
}

static Entry *note_move(Clerk *clerk, const Record *record)
{
    Ledger *ledger = clerk->ledger;
    const Match *match = &record->match;
    if (!(ledger->used_patterns >> match->pattern & 1))
        sentence_read(&clerk->models[match->pattern], clerk->lexer, record->text);
    ledger->used_patterns |= 1U << match->pattern;
    if (ledger->moves == 0 && clerk->waiting.line && !clerk->waiting.list) {
        Sentence sentence;
        sentence_read(&sentence, clerk->lexer, clerk->waiting.text);
        note_stray(clerk, &clerk->waiting, &sentence, true);
    } else if (ledger->count > 0 &&
               ledger->entries[ledger->count - 1].line == clerk->waiting.line) {
        ledger->entries[ledger->count - 1].touches_moves = true;
    }
    int disc = match->values[FIELD_DISC];
    int step = match->values[FIELD_STEP];
    Entry entry = {record->line,
                   (int16_t)(disc > MAX_DISCS ? MAX_DISCS + 1 : disc),
                   small(match->values[FIELD_FROM]),
                   small(match->values[FIELD_TO]),
                   (uint16_t)record->list,
                   ENTRY_MOVE,
                   (unsigned)match->pattern,
                   match->is_numbered,
                   clerk->style->patterns.items[match->pattern].is_swap,
                   .is_parted = clerk->is_parted || record->follows_gap || step < clerk->step};
    ledger->moves++;
    ledger->skipped_lines -= record->line != clerk->move_line;
    clerk->move_line = record->line;
    clerk->step = step;
    clerk->is_parted = false;
    clerk->follows_move = true;
    return add_entry(ledger, entry);
}

// A program's first move may share its line with a question, since the answer was not echoed. That
// ends in a mark, a number or "discs", and is no example.
static bool note_move_after_prompt(Clerk *clerk, Record record)
{
    unsigned meanings = 0;
    Span rest = record.text;
    for (Token last; (last = token_take(clerk->lexer, &rest)).kind != TOKEN_END;) {
        meanings |= last.meaning | (token_is_mark(&last, "?") ? MEANS_PROMPT : 0);
        bool is_sure = meanings & (MEANS_PROMPT | MEANS_DISCS);
        bool may_end = token_is_mark(&last, ":?") || last.meaning == MEANS_DISCS ||
                       (meanings && (last.kind != TOKEN_WORD || *last.start & 0x80));
        if (!may_end || meanings & MEANS_NOT_MADE || rest.end - rest.start > LONGEST_MOVE ||
            !patterns_match(&clerk->style->patterns, clerk->lexer, rest, &record.match))
            continue;
        record.text = rest;
        Entry *entry = note_move(clerk, &record);
        entry->is_parted = entry->has_prompt = true;
        entry->has_sure_prompt = is_sure;
        return true;
    }
    return false;
}

static void note_other(Clerk *clerk, const Record *record)
{
    Sentence sentence;
    sentence_read(&sentence, clerk->lexer, record->text);
    bool is_display = sentence_is_display(&sentence);
    if (!is_display && !record->list && !clerk->style->is_listed &&
        note_move_after_prompt(clerk, *record))
        return;
    clerk->ledger->displays += is_display || is_row_of_grid(clerk, &sentence);
    if (clerk->ledger->moves > 0 || record->list)
        note_stray(clerk, record, &sentence, clerk->follows_move);
    clerk->waiting = *record;
    clerk->is_parted = true;
    clerk->follows_move = false;
}

void ledger_fill(Ledger *ledger, Span text, const Lexer *lexer, const Style *style)
{
    Clerk clerk = {ledger, lexer, style, .step = NO_VALUE};
    Records records = records_open(text, lexer, &style->patterns);
    for (Record record; ledger->moves <= MAX_LISTED_MOVES && records_next(&records, &record);) {
        ledger->skipped_lines += record.line != clerk.text_line && !record.breaks_list;
        clerk.text_line = record.breaks_list ? clerk.text_line : record.line;
        if (record.line == style->header_line)
            clerk.waiting.line = 0;
        else if (record.is_matched)
            note_move(&clerk, &record);
        else
            note_other(&clerk, &record);
    }
    ledger->skipped_lines += records.comment_lines;
}
