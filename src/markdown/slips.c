#include "markdown/slips.h"

#include "base/spelling.h"
#include "markdown/line.h"
#include "markdown/shell_words.h"

#include <ctype.h>
#include <string.h>

static bool has_flags(const char *arguments)
{
    const char *flag = arguments ? arguments + strspn(arguments, " \t") : "";
    return *flag == '-' && (flag[1] == '-' || isalpha((unsigned char)flag[1]));
}

const char *slip_in_prose(const char *line, const char *document)
{
    const char *tick = line > document && line[-1] == '`' ? strchr(line, '`') : NULL;
    bool is_in_sentence = tick && !strchr("\n", tick[strspn(tick, "` ")]);
    if (*line != '#' && !is_in_sentence && has_flags(shell_words_find_arguments(line)))
        return MESSAGE(
            "this command is in no code block, so it is shown as words; put it between two "
            "lines of ```");
    unsigned char after_marks = (unsigned char)line[strspn(line, "#")];
    if (*line == '#' && !tick && !(line > document && line[-1] == '\\') &&
        (after_marks >= 0x80 || isalpha(after_marks)))
        return MESSAGE("a heading needs a plain space after its #, so this is shown as words");
    if ((line == document || line[-1] == '\n') &&
        (strncmp(line, "Note: ", 6) == 0 || strncmp(line, "Notes: ", 7) == 0))
        return MESSAGE(
            "this is shown to everyone; for a speaker's note put Note: alone on a line, and for "
            "prose write **Note:**");
    bool is_table = (line == document || line[-1] == '\n') && line_is_under_header(line);
    return is_table ? MESSAGE("a table needs an empty line before it, so this is shown as words")
                    : NULL;
}

const char *slip_in_code(const char *code)
{
    code += strspn(code, "$ \t\n");
    Phrase word = phrase("%.*s", (int)strcspn(code, " \n"), code);
    Spelling spelling = {.typed = word.text};
    spelling_consider(&spelling, "hanoi");
    return spelling.best && has_flags(code + strlen(word.text))
               ? MESSAGE("a command starts with hanoi; this may be misspelt, and is shown as code")
               : NULL;
}

const char *slips_find_command(const char *code)
{
    const char *arguments = shell_words_find_arguments(code);
    unsigned char first = arguments ? (unsigned char)arguments[strspn(arguments, " \t")] : 0;
    return isalnum(first) || (first && strchr(":=([_", first)) ? NULL : arguments;
}

static bool starts_with_any(const char *text, const char *const *starts)
{
    for (; *starts; starts++)
        if (phrase_starts(text, *starts))
            return true;
    return false;
}

const char *slip_of_other_markup(const char *at, bool starts_line)
{
    static const char *const BLOCKS[] = {
        "!!! ", "??? ", "???+ ", ":::", "[[_TOC_]]", "[TOC]", "=== \"", NULL};
    static const char *const SPANS[] = {"{:", "{% ", "{%-", "{{ ", "{{<", "{{%", "{#", "{.", NULL};
    static const char *const TEX[] = {"\\(",     "\\begin{", "\\frac{", "\\sum_", "\\times ",
                                      "\\cdot ", "\\le ",    "\\leq ",  NULL};
    bool is_pause = strncmp(at, "--", 2) == 0 && line_is_blank(at + 2);
    if ((starts_line && (is_pause || starts_with_any(at, BLOCKS))) ||
        (*at == '{' && starts_with_any(at, SPANS) && at[2] != '.'))
        return MESSAGE(
            "this is another site's markup, and no Markdown, so it is shown as it is written");
    if (*at == '\\' && (starts_with_any(at, TEX) ||
                        (starts_line && at[1] == '[' && !isdigit((unsigned char)at[2]))))
        return MESSAGE(
            "this is shown as words; a formula stands between two $ that touch it, or between "
            "$$");
    return NULL;
}

const char *slip_in_language(const char *language)
{
    return phrase_lists(" mermaid plantuml dot graphviz tikz ", language, strlen(language))
               ? MESSAGE(
                     "a diagram is not drawn, so this is shown as its source; save it as a picture")
               : NULL;
}
