#include "flags/puzzle_values.h"

#include "lists/reading.h"
#include "puzzle/needle_names.h"
#include "puzzle/notation.h"

#include <stdlib.h>
#include <strings.h>

static bool read_position(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Problem reason;
    return request_parse_end(field, text, &reason) ||
           problem_set(problem, "--%s %s", flag->name, reason.wording);
}

static void write_position(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    char text[POSITION_TEXT_SIZE];
    if (position_text_write(text, &((const PuzzleEnd *)field)->position) > text)
        word_list_add(texts, text);
}

static bool read_links(const Flag *flag, void *field, const char *text, Problem *problem)
{
    LinksRequest *links = field;
    Problem reason;
    *links = (LinksRequest){.is_given = true};
    return strcasecmp(text, "all") == 0 || links_parse(&links->own, text, &reason) ||
           problem_set(problem, "--%s: %s", flag->name, reason.wording);
}

static void write_links(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const LinksRequest *links = field;
    Bytes text = {0};
    links_write(&links->own, false, &text);
    if (links->is_given)
        word_list_add(texts, text.data ? text.data : "all");
    free(text.data);
}

static bool read_labels(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Problem reason;
    *(const char **)field = text;
    return needle_names_check(text, &reason) ||
           problem_set(problem, "--%s: %s", flag->name, reason.wording);
}

static bool read_seed(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return WHOLE_VALUE.read(flag, &((Request *)field)->seed, text, problem);
}

static void write_seed(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Request *request = field;
    if (request->shuffles)
        word_list_add(texts, phrase("%d", request->seed).text);
}

static bool read_depth(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Depth *depth = field;
    depth->is_set = true;
    return WHOLE_VALUE.read(flag, &depth->levels, text, problem);
}

static void write_depth(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Depth *depth = field;
    if (depth->is_set)
        word_list_add(texts, phrase("%d", depth->levels).text);
}

static bool read_sizes(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Sizes *sizes = field;
    const char *rest = text;
    sizes->count = 0;
    for (Phrase item; values_next_item(&rest, &item); sizes->count++) {
        if (sizes->count == MOST_SIZES)
            return COMPLAIN(problem, "{flag} takes at most {most} sizes",
                            flag_dashed(flag->name).text, NUMERAL(MOST_SIZES));
        if (!WHOLE_VALUE.read(flag, &sizes->discs[sizes->count], item.text, problem))
            return false;
    }
    return sizes->count > 0 ||
           values_refuse(flag, text, MESSAGE("numbers of discs, such as 1,3,8"), problem);
}

static void write_sizes(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const Sizes *sizes = field;
    for (int i = 0; i < sizes->count; i++)
        values_add_item(texts, phrase("%d", sizes->discs[i]).text);
}

static bool read_fields(const Flag *flag, void *field, const char *text, Problem *problem)
{
    ListHints *hints = field;
    const unsigned needles = 1U << FIELD_FROM | 1U << FIELD_TO;
    unsigned seen = 0;
    const char *rest = text;
    hints->field_count = 0;
    for (Phrase item; values_next_item(&rest, &item);) {
        int index = FIELD_DISC;
        if (strcasecmp(item.text, "disk") != 0 && !values_choose(flag, item.text, &index, problem))
            return false;
        if (seen >> index & 1)
            return values_refuse(flag, text, MESSAGE("each field once at most"), problem);
        seen |= 1U << index;
        hints->fields[hints->field_count++] = (Field)index;
    }
    return (seen & needles) == needles ||
           values_refuse(flag, text, MESSAGE("both from and to, as in disc,from,to"), problem);
}

static void write_fields(const Flag *flag, const void *field, WordList *texts)
{
    const ListHints *hints = field;
    for (int i = 0; i < hints->field_count; i++)
        values_add_item(texts, flag_choice(flag, (int)hints->fields[i]));
}

static bool read_pattern(const Flag *flag, void *field, const char *text, Problem *problem)
{
    ListHints *hints = field;
    Problem reason;
    if (hints->pattern_count == MOST_PATTERNS)
        return COMPLAIN(problem, "{flag} is given more than {most} times, which is the limit",
                        flag_dashed(flag->name).text, NUMERAL(MOST_PATTERNS));
    hints->patterns[hints->pattern_count++] = text;
    return reading_accepts_pattern(text, &reason) ||
           problem_set(problem, "--%s %s %s", flag->name, phrase_quote(text).text, reason.wording);
}

static void write_patterns(const Flag *flag, const void *field, WordList *texts)
{
    const ListHints *hints = field;
    for (int i = 0; i < hints->pattern_count; i++)
        values_write_text(flag, &hints->patterns[i], texts);
}

const ValueType PATTERNS_VALUE = {read_pattern, write_patterns, false};
const ValueType POSITION_VALUE = {read_position, write_position, false};
const ValueType SIZES_VALUE = {read_sizes, write_sizes, true};
const ValueType LINKS_VALUE = {read_links, write_links, true};
const ValueType LABELS_VALUE = {read_labels, values_write_text, true};
const ValueType SEED_VALUE = {read_seed, write_seed, false};
const ValueType DEPTH_VALUE = {read_depth, write_depth, false};
const ValueType FIELDS_VALUE = {read_fields, write_fields, true};
