#include "lists/reading.h"

#include "base/memory.h"
#include "lists/doubts.h"
#include "lists/plain_text.h"
#include "lists/stated_discs.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Span text;
    Lexer lexer;
    Style style;
    Ledger ledger;
} ListReader;

static uint32_t line_at(Span text, const char *at)
{
    uint32_t line = 1;
    for (const char *c = text.start; (c = memchr(c, '\n', (size_t)(at - c))); c++)
        line++;
    return line;
}

// Says what the text seems to hold instead.
static bool refuse_empty(const ListReader *reader, Problem *problem)
{
    const Ledger *ledger = &reader->ledger;
    if (ledger->displays > 1)
        return COMPLAIN(problem, "the text shows positions and not moves; print each move");
    if (reader->style.source == STYLE_STATED)
        return COMPLAIN(problem,
                        "no line matches --pattern; needles with names of their own need --labels");
    uint32_t lines = line_at(reader->text, reader->text.end) - (reader->text.end[-1] == '\n');
    return COMPLAIN(problem,
                    "{reason}: no source is named with a target. If needles have other names, give "
                    "--labels; --pattern says what a move looks like",
                    WORDING(lines == 1 ? MESSAGE("no moves found in 1 line")
                                       : MESSAGE("no moves found in {count} lines"),
                            NUMERAL(lines))
                        .text);
}

// Without its base case a program solves a smaller tower, and only its heading shows that.
static bool check_discs(const ListReader *reader, const Selection *moves, const Reading *reading,
                        Problem *problem)
{
    const Entry *before = moves->first;
    while (before > reader->ledger.entries && before[-1].kind != ENTRY_MOVE)
        before--;
    uint32_t first_line = before > reader->ledger.entries ? before[-1].line + 1 : 1;
    StatedDiscs stated =
        stated_discs_find(reader->text, &reader->lexer, first_line,
                          moves->first->line + moves->first->has_prompt, reading->legal.count);
    if (stated.discs <= puzzle_discs(&reading->puzzle))
        stated = stated_discs_find(reader->text, &reader->lexer, moves->end[-1].line + 1,
                                   UINT32_MAX, reading->legal.count);
    return stated.discs <= puzzle_discs(&reading->puzzle) ||
           COMPLAIN(problem,
                    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message
                    "line {line} speaks of {stated} discs, but the list moves only {moved}; say "
                    "which is meant with --discs",
                    NUMERAL(stated.line), NUMERAL(stated.discs),
                    NUMERAL(puzzle_discs(&reading->puzzle)));
}

static void note_source(Reading *reading, const ListReader *reader, const Selection *moves)
{
    ListSource *source = &reading->source;
    size_t size = (size_t)(reader->text.end - reader->text.start);
    transcript_take(&source->transcript, reader->text.start, size);
    size_t capacity = 0;
    Entry move;
    for (const Entry *at = moves->first; selection_next(moves, &at, &move) &&
                                         move.line <= source->transcript.lines &&
                                         source->count < LONGEST_TRANSCRIPT;) {
        source->lines = memory_grow(source->lines, &capacity, source->count + 1, sizeof move.line);
        source->lines[source->count++] = move.line;
    }
    reading->skipped_lines = reader->ledger.skipped_lines;
    for (int i = 0; i < MOST_PATTERNS; i++)
        if (reader->ledger.used_patterns >> i & 1)
            reading->patterns[reading->pattern_count++] = reader->style.patterns.items[i].text;
}

// Whatever comes after the puzzle is solved is struck from the ledger. True if that was anything.
static bool end_at_goal(Ledger *ledger, const Style *style, const ListRequest *request)
{
    Reading reading = {0};
    trial_play(&reading, &(Selection){ledger->entries, .end = ledger->entries + ledger->count},
               style, request, &(Problem){.text = ""});
    size_t moves = reading.solved_after;
    reading_destroy(&reading);
    if (moves == 0 || moves == ledger->moves)
        return false;
    ledger->moves = moves;
    for (ledger->count = 0; moves > 0; ledger->count++)
        moves -= ledger->entries[ledger->count].kind == ENTRY_MOVE;
    return true;
}

static bool judge(Reading *reading, ListReader *reader, const ListRequest *request,
                  Problem *problem)
{
    Ledger *ledger = &reader->ledger;
    if (!style_find(&reader->style, reader->text, &reader->lexer, &request->hints, problem))
        return false;
    ledger_fill(ledger, reader->text, &reader->lexer, &reader->style);
    bool goes_on =
        request->is_cut_short && ledger->moves > 0 && end_at_goal(ledger, &reader->style, request);
    // Where such an output was cut is chance, so nothing that begins after the goal is a rival.
    if (goes_on && reader->style.rival.line > ledger->entries[ledger->count - 1].line)
        memset(&reader->style.rival, 0, sizeof reader->style.rival);
    Case found = {ledger, &reader->style, request, reader->text};
    Selection moves = {ledger->entries, .end = ledger->entries};
    if (ledger->moves == 0 && request->may_be_empty &&
        ledger->skipped_lines <= request->is_saved_game)
        return trial_play(reading, &moves, &reader->style, request, problem);
    if (ledger->moves == 0 || (reader->style.is_bracketed_stack && ledger->displays > 1))
        return refuse_empty(reader, problem);
    if (!runs_choose(&found, &moves, reading, problem) ||
        !doubts_settle(&found, &moves, reading, problem) ||
        (reading_is_solved(reading) && !request_discs(&request->puzzle) &&
         !check_discs(reader, &moves, reading, problem)))
        return false;
    reading->is_hopeless = ledger->moves > MAX_LISTED_MOVES && !reading->illegal_line;
    reading->goes_on = goes_on;
    reading->is_cut_short = request->is_cut_short;
    note_source(reading, reader, &moves);
    return !reading->is_hopeless ||
           COMPLAIN(problem, "more than 20 million moves, which is the limit");
}

// Tokens look a little way back, so the text is given some line ends to start after.
bool reading_read(Reading *reading, Bytes *text, const ListRequest *request, Problem *problem)
{
    static const char MARGIN[] = "\n\n\n";
    *reading = (Reading){0};
    size_t size = text->size;
    bytes_add_text(text, MARGIN);
    char *start = memmove(text->data + sizeof MARGIN - 1, text->data, size);
    memcpy(text->data, MARGIN, sizeof MARGIN - 1);
    Span span = {start, start + plain_text_make(start, size)};
    if (start + strlen(start) < span.end) {
        reading->is_hopeless = true;
        return COMPLAIN(problem,
                        "line {line}: this is not text; save the list as UTF-8 text or CSV",
                        NUMERAL(line_at(span, start + strlen(start))));
    }
    ListReader *reader = memory_new(1, sizeof *reader);
    reader->text = span;
    lexer_init(&reader->lexer, request->is_saved_game ? NULL : request->puzzle.names);
    bool is_understood = judge(reading, reader, request, problem);
    free(reader->ledger.entries);
    free(reader);
    return is_understood;
}

bool reading_accepts_pattern(const char *pattern, Problem *problem)
{
    ListReader *reader = memory_new(1, sizeof *reader);
    bool is_valid = patterns_add(&reader->style.patterns, &reader->lexer, pattern, problem);
    free(reader);
    return is_valid;
}
