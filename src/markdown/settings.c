#include "markdown/settings.h"

#include "markdown/line.h"

#include <ctype.h>
#include <string.h>

static bool is_rule(const char *line, const char *rule)
{
    return strncmp(line, rule, 3) == 0 && line_is_blank(line + 3);
}

// What follows "key:" or "key =", as YAML and TOML have it, or NULL.
static const char *value_on(const char *line)
{
    const char *end = line;
    while (isalnum((unsigned char)*end) || *end & 0x80 || (*end && strchr("_-.$\"", *end)))
        end++;
    const char *sign = end + strspn(end, " \t");
    return end > line && (*sign == ':' || *sign == '=') ? sign + 1 + strspn(sign + 1, " \t") : NULL;
}

// "Note: read this", "n = 3" and an address are prose.
static bool is_plainly_setting(const char *line)
{
    const char *after_key = line + strcspn(line, ": \t\n");
    return value_on(line) && (islower((unsigned char)*line) || *line == '_') && *after_key == ':' &&
           strchr(" \t\n", after_key[1]);
}

static bool goes_on_with_setting(const char *line)
{
    return line_is_blank(line) || strchr(" \t#-[]{}", *line);
}

// The rule that closes the top block, or NULL. A page may also open with a plain rule and a
// heading.
static char *end_of_top_block(const char *opening)
{
    char *line = line_after(opening);
    bool has_comment = *line == '#';
    while (*line == '#')
        line = line_after(line);
    if (has_comment ? !(*opening == '+' ? value_on(line) != NULL : is_plainly_setting(line))
                    : line_is_blank(line))
        return NULL;
    bool has_setting = false;
    for (; *line && !is_rule(line, opening) && !is_rule(line, "..."); line = line_after(line))
        has_setting |= value_on(line) != NULL;
    return *line && (has_setting || line == line_after(opening)) ? line : NULL;
}

// After the top of a page, `---` mostly parts slides. So there a block counts only if each of its
// lines is plainly a setting.
static char *end_of_later_block(const char *opening)
{
    char *line = line_after(opening);
    for (bool is_apart = true; *line && !is_rule(line, opening); line = line_after(line)) {
        bool is_nested =
            line != line_after(opening) && (line_is_blank(line) || strchr(" \t", *line));
        if (!is_plainly_setting(line) && !is_nested && (is_apart || !goes_on_with_setting(line)))
            return NULL;
        is_apart = line_is_blank(line);
    }
    return *line && line != line_after(opening) ? line : NULL;
}

static Phrase unquoted(const char *value)
{
    int length = (int)strcspn(value, "\n");
    while (length > 0 && strchr(" \t", value[length - 1]))
        length--;
    bool is_quoted = length > 1 && strchr("\"'", *value) && value[length - 1] == *value;
    return phrase("%.*s", length - 2 * is_quoted, value + is_quoted);
}

static bool is_key(const char *line, const char *key)
{
    return phrase_starts(line, key) && strchr(":= \t", line[strlen(key)]);
}

static void read_top_line(const char *line, int number, Settings *settings, Warnings *warnings)
{
    const char *value = value_on(line);
    if (!value && !goes_on_with_setting(line))
        warnings_add(warnings, number,
                     WORDING("this stands among the settings, so it is not shown: {text}",
                             unquoted(line).text));
    if (value && is_key(line, "title"))
        settings->title = unquoted(value);
    if (value && is_key(line, "lang") &&
        !(settings->language = language_find(unquoted(value).text)))
        warnings_add(warnings, number,
                     WORDING("the picture's own words are not translated into {language}; --lang "
                             "list names the languages",
                             phrase_quote(unquoted(value).text).text));
}

Settings settings_take(char *text, Warnings *warnings)
{
    Settings settings = {.language = NULL};
    const char *top = text + strspn(text, " \t\n");
    const char *fence = NULL;
    char *end = NULL; // of the block that the line is in
    bool is_top = false;
    bool follows_prose = false; // which a rule would make a heading
    int number = 1;
    for (char *line = text; *line; line = line_after(line), number++) {
        if (end) {
            if (is_top && line < end)
                read_top_line(line, number, &settings, warnings);
            end = line == end ? NULL : end;
            memset(line, ' ', strcspn(line, "\n"));
        } else if (!(fence = line_fence_after(line, fence)) && !follows_prose) {
            char *rule = line + strspn(line, " \t");
            is_top = rule == top && (is_rule(rule, "---") || is_rule(rule, "+++"));
            end = is_top                 ? end_of_top_block(rule)
                  : is_rule(line, "---") ? end_of_later_block(line)
                                         : NULL;
            memset(rule, '-', end ? 3 : 0);
        }
        follows_prose = !line_is_blank(line) && !strchr("#`~", *line);
    }
    return settings;
}
