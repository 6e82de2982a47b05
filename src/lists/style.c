#include "lists/style.h"

#include "base/memory.h"
#include "lists/table_header.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Lexer *lexer;
    const ListHints *hints;
    Shapes shapes;
} Census;

// A shape that is a move.
typedef struct {
    const RecordShape *shape;
    Sentence sentence;
    Roles roles;
} Candidate;

static bool read_candidate(Candidate *candidate, const Census *census, const RecordShape *shape)
{
    candidate->shape = shape;
    sentence_read(&candidate->sentence, census->lexer, shape->first.text);
    return !shape_is_grid(shape) &&
           roles_find(&candidate->roles, shape, &candidate->sentence, census->hints);
}

static void add_pattern(Style *style, const Lexer *lexer, const char *text)
{
    patterns_add(&style->patterns, lexer, text, &(Problem){0});
}

// Our own output is not guessed at, so that it is read whatever its needles are called.
static bool is_ours(Style *style, Span text, const Lexer *lexer)
{
    static const char *const OURS[][3] = {
        {":Moving disc from ", "{step}:Moving disc from {from} to {to}",
         "{step}:Swapping discs on {from} and {to}"},
        {",move,", "{step},move,{disc},{from},{to},{*}", "{step},swap,{disc},{from},{to},{*}"},
    };
    text.start += *text.start == '#' ? strcspn(text.start, "\n") : 0;
    Phrase start = phrase("%s", text.start);
    for (int i = 0; i < LENGTH(OURS); i++) {
        if (!strstr(start.text, OURS[i][0]) &&
            !(i == 0 && strstr(start.text, ":Swapping discs on ")))
            continue;
        add_pattern(style, lexer, OURS[i][1]);
        add_pattern(style, lexer, OURS[i][2]);
        Records records = records_open(text, lexer, &style->patterns);
        Record record;
        style->header_line = phrase_starts(start.text, "move,kind,");
        for (int tries = 0; tries < 2 && records_next(&records, &record); tries++)
            if (record.is_matched)
                return true;
        style->header_line = 0;
        style->patterns.count = 0;
    }
    return false;
}

// The last header that the next row fits is the table's. But "source target" is a move, if the next
// row names its needles by words too.
static bool look_through(Census *census, Style *style, Span text, Problem *problem)
{
    Records records = records_open(text, census->lexer, &(Patterns){.count = 0});
    Patterns header = {.count = 0};
    Record heading = {.line = 0};
    Sentence sentence;
    for (Record record; records_next(&records, &record);) {
        sentence_read(&sentence, census->lexer, record.text);
        if (!shapes_add(&census->shapes, &record, &sentence))
            return COMPLAIN(problem,
                            "line {line}: too many different lines to find a list among; say what "
                            "a move looks like with --pattern",
                            NUMERAL(record.line));
        if (patterns_match(&header, census->lexer, record.text, &record.match) &&
            (record.match.is_numbered || record.match.values[FIELD_TO] < NAME_LEFT ||
             !patterns_match(&header, census->lexer, heading.text, &record.match))) {
            style->patterns = header;
            style->header_line = heading.line;
        }
        if (census->hints->field_count == 0 &&
            (sentence.names + sentence.numbers > 0 || sentence.meanings)) {
            table_header_read(&header, census->lexer, &sentence);
            heading = record;
        }
    }
    return true;
}

// The same sentence over and over is a legend or a remark, and counts once.
static size_t moves_in(const Candidate *candidate)
{
    bool varies = false;
    for (int i = 0; i < candidate->shape->column_count; i++)
        varies |= candidate->shape->columns[i].varies;
    if (candidate->sentence.meanings & MEANS_NOT_MADE)
        return 0;
    return varies || !(candidate->sentence.meanings & ~(MEANS_ARROW | MEANS_TO) ||
                       candidate->roles.naming == BY_PLACE)
               ? candidate->shape->count
               : 1;
}

// Between equals, the one that is more plainly a move.
static bool is_better(const Candidate *a, const Candidate *b)
{
    if (moves_in(a) != moves_in(b))
        return moves_in(a) > moves_in(b);
    if (a->roles.is_directed != b->roles.is_directed)
        return a->roles.is_directed;
    if ((a->roles.naming == BY_NUMBER) != (b->roles.naming == BY_NUMBER))
        return b->roles.naming == BY_NUMBER;
    return a->sentence.count <= b->sentence.count;
}

// The commonest shape of move, in bracketed lists or outside them. False if there is none.
static bool find_commonest(Candidate *best, const Census *census, bool is_listed)
{
    best->shape = NULL;
    Candidate other;
    for (size_t i = 0; i < census->shapes.count; i++) {
        const RecordShape *shape = &census->shapes.items[i];
        if ((shape->listed > 0) == is_listed && read_candidate(&other, census, shape) &&
            (!best->shape || is_better(&other, best)))
            *best = other;
    }
    return best->shape != NULL;
}

// Whether it has only the other's words, and those that any move may have. "Tower A" is a needle,
// but "tower" alone is the whole puzzle, and so says more.
static bool says_no_more(const Sentence *sentence, const Sentence *other)
{
    const unsigned telling = MEANS_UNKNOWN | MEANS_DISCS | MEANS_PROMPT | MEANS_NOT_MADE;
    for (const Token *token = sentence->tokens; token->kind != TOKEN_END; token++)
        if (!sentence_has(other, token) &&
            (token->meaning &
                 (sentence->meanings & MEANS_SWAP ? telling & ~MEANS_DISCS : telling) ||
             (token->meaning == MEANS_NEEDLE && !token_is_value(token + 1) &&
              !(token > sentence->tokens && token_is_value(token - 1)))))
            return false;
    return true;
}

// Without an arrow or "to", a move that has lost a value looks like one with fewer. A sentence
// before a list that has no words is its heading.
static bool is_written_alike(const Candidate *other, const Candidate *main)
{
    const Sentence *sentence = &other->sentence;
    bool is_worded = sentence->has_words;
    bool has_same_values = other->roles.naming == main->roles.naming &&
                           sentence->numbers == main->sentence.numbers &&
                           sentence->names == main->sentence.names;
    if ((other->shape->listed > 0) != (main->shape->listed > 0) ||
        (is_worded && !main->sentence.has_words &&
         other->shape->last_line < main->shape->first.line))
        return false;
    if (other->roles.is_directed && other->roles.naming != BY_SMALL_LETTER &&
        sentence->names <= main->sentence.names)
        return (other->roles.naming == BY_NUMBER) == (main->roles.naming == BY_NUMBER);
    return has_same_values &&
           (main->roles.naming != BY_NUMBER || is_worded || other->shape->listed > 0);
}

// A recursion may print its base case in one way and its step in another. The first is then every
// other move.
static bool is_step_between(const RecordShape *other, const RecordShape *main)
{
    return other->count + 1 == main->count && other->count > 1 &&
           other->first.line > main->first.line && other->last_line < main->last_line;
}

static void note_rival(Style *style, const Candidate *other, uint32_t first_line,
                       uint32_t last_line)
{
    const RecordShape *shape = other->shape;
    bool is_listed_later = shape->listed > 1 && shape->last_line > last_line;
    if ((shape->first.line > first_line && shape->last_line < last_line) ||
        style->rival.is_listed_later || (shape->count <= style->rival.count && !is_listed_later))
        return;
    style->rival.count = shape->count;
    style->rival.line = shape->first.line;
    style->rival.from = shape->columns[other->roles.from].hash;
    style->rival.to = shape->columns[other->roles.to].hash;
    style->rival.is_listed_later = is_listed_later;
}

static void adopt(Style *style, const Census *census, const Candidate *candidate)
{
    style->lone_patterns |= (unsigned)(moves_in(candidate) <= 1) << style->patterns.count;
    add_pattern(style, census->lexer,
                roles_pattern(&candidate->roles, candidate->shape, &candidate->sentence).text);
}

// Every other shape of move joins the list, is a rival to it, or lies within it and is accounted
// for later. `main` is NULL for a table.
static void place_others(Style *style, const Census *census, const Candidate *main)
{
    Candidate other;
    for (size_t i = 0; i < census->shapes.count; i++) {
        const RecordShape *shape = &census->shapes.items[i];
        if (patterns_match(&style->patterns, census->lexer, shape->first.text, &(Match){0}) ||
            !read_candidate(&other, census, shape))
            continue;
        bool is_alike = main && is_written_alike(&other, main);
        // One record cannot show that a number is the disc, but its like can.
        if (is_alike && main->roles.guesses_disc &&
            shape->column_count == main->shape->column_count && other.roles.to == main->roles.to)
            other.roles = main->roles;
        if (is_alike && says_no_more(&other.sentence, &main->sentence)) {
            adopt(style, census, &other);
        } else if (is_alike && is_step_between(shape, main->shape)) {
            style->unsure_patterns |= 1U << style->patterns.count;
            adopt(style, census, &other);
        } else {
            note_rival(style, &other,
                       main && !style->is_listed &&
                               !(shape->count >= main->shape->count && other.sentence.has_words)
                           ? main->shape->first.line
                           : UINT32_MAX,
                       main ? main->shape->last_line : style->header_line);
        }
    }
}

// A bracketed list is the answer, unless it is a short aside before a longer list of lines.
static void guess(Style *style, const Census *census)
{
    for (size_t i = 0; i < census->shapes.count; i++)
        style->has_grid |= shape_is_grid(&census->shapes.items[i]);
    Candidate listed;
    Candidate lines;
    bool has_list = find_commonest(&listed, census, true);
    bool has_lines = find_commonest(&lines, census, false);
    if (!has_list && !has_lines)
        return;
    style->is_listed = has_list && !(has_lines && 2 * listed.shape->count < lines.shape->count &&
                                     listed.shape->last_line < lines.shape->first.line);
    const Candidate *main = style->is_listed ? &listed : &lines;
    style->roles = main->roles;
    style->patterns.refuses_names = main->roles.naming == BY_NUMBER;
    style->patterns.refuses_numbers = main->roles.naming != BY_NUMBER;
    style->is_worded = main->sentence.has_words;
    style->is_bracketed_stack = !style->is_listed && !main->sentence.meanings &&
                                main->sentence.names == 0 &&
                                token_is_mark(main->sentence.tokens, "[");
    style->unsure_patterns =
        moves_in(main) <= 1 && !says_no_more(&main->sentence, &(Sentence){.count = 0});
    adopt(style, census, main);
    place_others(style, census, main);
}

bool style_find(Style *style, Span text, const Lexer *lexer, const ListHints *hints,
                Problem *problem)
{
    *style = (Style){.source = STYLE_STATED};
    for (int i = 0; i < hints->pattern_count; i++)
        add_pattern(style, lexer, hints->patterns[i]);
    if (hints->pattern_count > 0)
        return true;
    style->source = STYLE_OURS;
    if (hints->field_count == 0 && is_ours(style, text, lexer))
        return true;
    Census *census = memory_new(1, sizeof *census);
    census->lexer = lexer;
    census->hints = hints;
    bool is_counted = look_through(census, style, text, problem);
    style->source = style->patterns.count > 0 ? STYLE_TABLE : STYLE_GUESSED;
    if (style->source == STYLE_TABLE)
        place_others(style, census, NULL);
    else
        guess(style, census);
    free(census->shapes.items);
    free(census);
    return is_counted;
}
