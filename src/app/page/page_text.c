#include "app/page/page_text.h"

#include "base/memory.h"
#include "base/user_text.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>

// Only a byte-order mark makes a page anything but UTF-8.
static void decode(Bytes *text)
{
    UErrorCode error = U_ZERO_ERROR;
    int32_t mark = 0;
    const char *encoding =
        ucnv_detectUnicodeSignature(text->data, (int32_t)text->size, &mark, &error);
    if (!encoding)
        return;
    Bytes decoded = {memory_new(3 * text->size + 1, 1), 0, 3 * text->size + 1};
    int32_t size = ucnv_convert("UTF-8", encoding, decoded.data, (int32_t)decoded.capacity,
                                text->data + mark, (int32_t)text->size - mark, &error);
    decoded.size = U_SUCCESS(error) ? (size_t)size : 0;
    free(text->data);
    *text = decoded;
}

// CR CR LF comes of converting a file twice.
static bool unify_line_ends(Bytes *text, int *line, Problem *problem)
{
    char *out = text->data;
    *line = 1;
    for (const char *in = out, *first = in; in < text->data + text->size; first = in) {
        int32_t character = user_text_next(&in);
        if (character <= 0)
            return problem_set(problem, "this is not UTF-8 text; save the page as UTF-8");
        if (character == '\r' && (*in == '\n' || (*in == '\r' && in[1] == '\n')))
            continue;
        if (character == '\r' || character == '\n') {
            *out++ = '\n';
            ++*line;
        } else {
            out = (char *)memmove(out, first, (size_t)(in - first)) + (in - first);
        }
    }
    *out = '\0';
    text->size = (size_t)(out - text->data);
    return true;
}

static bool is_rule(const char *line, const char *rule)
{
    return strncmp(line, rule, 3) == 0 && strchr("\n", line[3 + strspn(line + 3, " \t")]);
}

// A page may also open with a plain rule, but then a heading or a blank line follows.
static void blank_front_matter(char *text)
{
    text += strspn(text, " \t\n");
    const char *rule = is_rule(text, "+++") ? "+++" : "---";
    char *end = strchr(text, '\n');
    if (!is_rule(text, rule) || !end || strchr("#\n", end[1]))
        return;
    while (end && !is_rule(end + 1, rule) && !is_rule(end + 1, "..."))
        end = strchr(end + 1, '\n');
    for (; end && text < end + 4; text++)
        *text = *text == '\n' ? '\n' : ' ';
}

bool page_text_clean(Bytes *text, int *line, Problem *problem)
{
    decode(text);
    if (!unify_line_ends(text, line, problem))
        return false;
    blank_front_matter(text->data);
    return true;
}
