#include "lists/records.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_MEMBER = 512 }; // bytes
enum { MOST_VALUES_IN_PIECE = 6, MOST_VALUES_BEFORE_ROW = 3 };

Records records_open(Span text, const Lexer *lexer, const Patterns *patterns)
{
    return (Records){lexer, patterns, text, .line = 1};
}

static bool opens(char c)
{
    return c == '[' || c == '(' || c == '{';
}

static bool closes(char c)
{
    return c == ']' || c == ')' || c == '}';
}

// But not in "disc #1", "disc # 1", a spreadsheet's "#REF!," or a web address.
static bool starts_comment(const char *at)
{
    if (*at == '/')
        return at[1] == '/' && at[-1] != ':';
    if (*at != '#' || isdigit((unsigned char)at[1]) || isalnum((unsigned char)at[-1]))
        return false;
    char after = at[1 + strcspn(at + 1, " \n,;#")];
    return after != ',' && after != ';' &&
           !(at[1] == ' ' && isdigit((unsigned char)at[2]) && at[-1] == ' ' &&
             islower((unsigned char)at[-2]) && islower((unsigned char)at[-3]));
}

// Passes over comments, line ends and any of `others`.
static const char *skip(const char *at, const char *others, uint32_t *line)
{
    while (*at && (*at == '\n' || strchr(others, *at) || starts_comment(at))) {
        *line += *at == '\n';
        at += starts_comment(at) ? strcspn(at, "\n") : 1;
    }
    return at;
}

// The end of the bracket that opens here, or NULL if that is not near.
static const char *end_of_group(const char *at)
{
    int depth = 0;
    for (const char *c = at; *c && c < at + LONGEST_MEMBER; c++)
        if ((depth += opens(*c) - closes(*c)) == 0)
            return c + 1;
    return NULL;
}

// As in [[3, 2], [1], []]: three stacks or more, with each disc once.
static bool is_position(const char *at)
{
    const char *end = end_of_group(at);
    uint64_t discs = 0;
    int stacks = -1;
    for (; end && at < end; at++) {
        unsigned disc = 0;
        const char *digits = at;
        for (; isdigit((unsigned char)*at); at++)
            disc = (10 * disc + (unsigned)(*at - '0')) % 64;
        if ((at > digits && (disc == 0 || discs >> disc & 1)) || isalpha((unsigned char)*at))
            return false;
        discs |= (uint64_t)(at > digits) << disc;
        stacks += opens(*at);
    }
    return stacks >= MIN_NEEDLES && ((discs + 2) & discs) == 0;
}

static bool starts_list(const char *at)
{
    bool is_call = *at == '(' && isalnum((unsigned char)at[-1]);
    const char *member = opens(*at) && !is_call ? skip(at + 1, " \t", &(uint32_t){0}) : "";
    return opens(*member) && !is_position(at);
}

static bool take_member(Records *records, Record *record)
{
    const char *at = records->rest.start = skip(records->rest.start, " \t,;", &records->line);
    const char *end = opens(*at) ? end_of_group(at) : NULL;
    *record = (Record){{at, end ? end : at}, records->line, records->list, .breaks_list = !end};
    records->rest.start = end ? end : at + closes(*at);
    records->list = end ? records->list : 0;
    for (const char *c = at; c < record->text.end; c++)
        records->line += *c == '\n';
    return !closes(*at);
}

static bool repeats(const Token *tokens, int first, int last, int period)
{
    for (int i = first; i + period <= last; i++)
        if (tokens[i].mask != tokens[i + period].mask)
            return false;
    return true;
}

// Each piece must be able to be a move, and it must be plain where one ends: "1 2 1 3" is no row.
static bool is_row(const Sentence *sentence, const int *values, int count, int each)
{
    const Token *tokens = sentence->tokens;
    if (count < 2 * each || (count % each && !sentence->is_cut) ||
        !repeats(tokens, values[0], values[count - 1], values[each] - values[0]))
        return false;
    int numbers = 0;
    int places = 0;
    for (int i = 0; i < each; i++) {
        numbers += tokens[values[i]].kind == TOKEN_NUMBER;
        places += tokens[values[i]].kind == TOKEN_NAME && tokens[values[i]].value >= NAME_LEFT;
    }
    bool is_uniform = repeats(tokens, values[0], values[count - 1], values[1] - values[0]);
    return !(is_uniform && (numbers > 0 || sentence->has_words)) &&
           (numbers >= 2 || places >= 2 || each - numbers - places >= 2);
}

// "Moves:" may, but a row in the middle of a sentence is an aside.
static bool may_lead_row(const Token *tokens, int count)
{
    bool is_open = true;
    for (int i = 0; i < count; i++)
        is_open = tokens[i].kind != TOKEN_WORD && (is_open || token_is_mark(&tokens[i], ":=?"));
    return is_open;
}

// Returns where the first piece of a row begins, or NULL. What stands between two pieces leads the
// second as far as it also leads the first.
static const char *find_row(Records *records, Span text)
{
    Sentence sentence;
    sentence_read(&sentence, records->lexer, text);
    const Token *tokens = sentence.tokens;
    int values[MOST_TOKENS];
    int count = 0;
    for (int i = 0; i < sentence.count; i++)
        if (token_is_value(&tokens[i]))
            values[count++] = i;
    for (int skipped = 0; skipped <= MOST_VALUES_BEFORE_ROW && count >= 4 + 2 * skipped;
         skipped++) {
        for (int each = 2; each <= MOST_VALUES_IN_PIECE; each++) {
            const int *row = values + skipped;
            if (count - skipped < (skipped ? 3 : 2) * each ||
                !is_row(&sentence, row, count - skipped, each) || sentence_is_display(&sentence))
                continue;
            int period = row[each] - row[0];
            int first = row[0];
            while (first > 0 && first + period - 1 > row[each - 1] &&
                   tokens[first - 1].mask == tokens[first + period - 1].mask)
                first--;
            if (!may_lead_row(tokens, first))
                return NULL;
            records->tokens_in_piece = period;
            records->has_pairs = tokens[row[0]].end == tokens[row[1]].start;
            return tokens[first].start;
        }
    }
    return NULL;
}

// The last piece has no separator after it, and may have a closing bracket instead.
static void take_piece(Records *records, Record *record)
{
    Span *row = &records->row;
    Span text = *row;
    int depth = 0;
    for (int i = 0; i < records->tokens_in_piece; i++) {
        Token token = records->has_pairs ? token_take_name(records->lexer, row)
                                         : token_take(records->lexer, row);
        depth += token.kind == TOKEN_MARK ? opens(*token.start) - closes(*token.start) : 0;
        text.end = depth >= 0 ? row->start : text.end;
    }
    *record = (Record){span_trimmed(text), records->line, .is_in_row = true};
}

// The rest of the line, or as far as a comment or a list, or up to a row.
static void take_line(Records *records, Record *record)
{
    const char *start = records->rest.start;
    const char *end = start + strcspn(start, "\n#/[({");
    while (*end && *end != '\n' && !starts_comment(end) && !starts_list(end))
        end += 1 + strcspn(end + 1, "\n#/[({");
    *record = (Record){span_trimmed((Span){start, end}), .line = records->line};
    records->list = opens(*end) ? ++records->lists : 0;
    records->rest.start = end + opens(*end);
    record->is_matched =
        patterns_match(records->patterns, records->lexer, record->text, &record->match);
    const char *row = record->is_matched || records->list ? NULL : find_row(records, record->text);
    if (!row)
        return;
    records->row = (Span){row, record->text.end};
    record->text = span_trimmed((Span){start, row});
}

// A label may hold anything, even what would start a comment.
static bool take_matching_line(Records *records, Record *record)
{
    const char *start = records->rest.start;
    if (records->lexer->label_count == 0 || start[-1] != '\n')
        return false;
    *record = (Record){{start, start + strcspn(start, "\n")}, .line = records->line};
    record->is_matched =
        patterns_match(records->patterns, records->lexer, record->text, &record->match);
    records->rest.start = record->is_matched ? record->text.end : start;
    return record->is_matched;
}

static bool take_any(Records *records, Record *record)
{
    if (records->row.start < records->row.end) {
        take_piece(records, record);
    } else if (records->list) {
        return take_member(records, record);
    } else {
        for (const char **at = &records->rest.start; **at == '\n' || starts_comment(*at);
             *at += **at == '\n') {
            records->comment_lines += **at != '\n' && records->line > records->last_line;
            *at += strcspn(*at, "\n");
            records->line += **at == '\n';
        }
        if (!take_matching_line(records, record))
            take_line(records, record);
    }
    return record->text.start < record->text.end;
}

bool records_next(Records *records, Record *record)
{
    while (*records->rest.start || records->list || records->row.start < records->row.end) {
        if (!take_any(records, record))
            continue;
        record->follows_gap = record->line > records->last_line + 1;
        records->last_line = records->line;
        record->is_matched = record->is_matched || patterns_match(records->patterns, records->lexer,
                                                                  record->text, &record->match);
        return true;
    }
    return false;
}
