#include "markdown/maths.h"

#include "base/formula.h"
#include "base/user_text.h"
#include "markdown/line.h"

#include <ctype.h>
#include <stdlib.h>

enum { SHORTEST_PIECE = 24 }; // bytes of a long formula that stay together in a line

static bool starts_block(const char *line)
{
    line += strspn(line, " \t");
    size_t mark = isdigit((unsigned char)*line) ? strspn(line, "0123456789") + 1 : 1;
    return line_is_blank(line) || strchr("#|>`", *line) ||
           (strchr("-*.", line[mark - 1]) && line[mark] == ' ');
}

// As in Pandoc, a formula touches both its signs and no digit follows, so "$5 or $10" is none.
static const char *end_within_line(const char *opening, bool is_in_table)
{
    bool has_ticks = opening[1] == '`'; // as GitHub allows
    const char *end = opening + 1;
    for (; *end && *end != '$' && end - opening < LONGEST_IN_LINE; end++) {
        if ((*end == '`' && !has_ticks) || (*end == '|' && is_in_table) ||
            (*end == '\n' && starts_block(end + 1)))
            return NULL;
        end += *end == '\\' && end[1] && end[1] != '\n';
    }
    bool touches =
        *end == '$' && !isspace((unsigned char)opening[1]) && !isspace((unsigned char)end[-1]);
    return touches && !isdigit((unsigned char)end[1]) && (!has_ticks || end[-1] == '`') ? end + 1
                                                                                        : NULL;
}

// It may hold an empty line only if its opening stands alone, and never a heading or code.
static const char *end_of_display(const char *opening)
{
    const char *end = opening + 2;
    for (; *end && strncmp(end, "$$", 2) != 0 && end - opening < 4 * LONGEST_FORMULA; end++) {
        if (*end == '`' || (*end == '\n' && (end[1] == '#' || (line_is_blank(end + 1) &&
                                                               !line_is_blank(opening + 2)))))
            return NULL;
        end += *end == '\\' && end[1] && end[1] != '\n';
    }
    return *end == '$' && end[1] == '$' && end > opening + 2 ? end + 2 : NULL;
}

const char *maths_end(const char *opening, bool is_in_table)
{
    return opening[1] == '$' ? end_of_display(opening) : end_within_line(opening, is_in_table);
}

// On one line, without its signs, its comments, or the marks of a quotation round it.
static char *source_of(const char *written, bool is_quoted)
{
    size_t signs = *written != '$' ? 0 : strchr("$`", written[1]) ? 2 : 1;
    Prose source = {0};
    for (const char *at = written + signs, *end = written + strlen(written) - signs; at < end;) {
        const char *first = at;
        int32_t character = user_text_next(&at);
        if (character == '\n' && is_quoted)
            at += strspn(at, "> \t");
        if (character == '%' && first > written && first[-1] != '\\' &&
            memchr(at, '\n', (size_t)(end - at)))
            at = strchr(at, '\n');
        else
            prose_add(&source, (Emphasis){0}, character == '\n' ? " " : first,
                      character == '\n' ? 1 : (size_t)(at - first));
    }
    prose_take(&source);
    return source.text.data;
}

static Wording fault_of(const char *source, size_t length)
{
    Formula formula = formula_read(source, length);
    formula_destroy(&formula);
    return formula.fault;
}

// A line may end after a sign such as =, if what comes before and after that are formulas.
static size_t first_piece(const char *source)
{
    size_t length = strlen(source);
    for (size_t end = SHORTEST_PIECE;
         end + SHORTEST_PIECE / 2 < length && !strchr(source, '&') && !strstr(source, "\\\\");
         end++)
        if (strchr("=+", source[end - 1]) && !strchr("^_", source[end - 2]) &&
            !*fault_of(source, end).text && !*fault_of(source + end, length - end).text)
            return end;
    return length;
}

void maths_add(Builder *builder, const char *written)
{
    char *source = source_of(written, builder->open[ELEMENT_QUOTE]);
    bool is_displayed =
        (*written != '$' || written[1] == '$') && builder_has_room_for_block(builder);
    Wording fault = !is_displayed && strlen(source) > LONGEST_IN_LINE
                        ? WORDING("it is longer than {most} bytes", NUMERAL(LONGEST_IN_LINE))
                        : fault_of(source, strlen(source));
    if (*fault.text) {
        builder_warn(builder,
                     WORDING("this formula is shown as it is written, since {reason}", fault.text));
        builder_open(builder, ELEMENT_CODE);
        builder_add_text(builder, source);
        builder_close(builder, ELEMENT_CODE);
    } else if (is_displayed) {
        builder_add_display(builder, source);
    } else {
        for (const char *rest = source; *rest;) {
            size_t length = first_piece(rest);
            builder_add_formula(builder, rest, length);
            rest += length;
            builder_add_text(builder, *rest ? " " : "");
        }
    }
    free(source);
}
