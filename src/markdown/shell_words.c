#include "markdown/shell_words.h"

#include "base/bytes.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char STRAIGHT_QUOTE[] = MESSAGE("a straight \""),
                  STRAIGHT_APOSTROPHE[] = MESSAGE("a straight '");

// What a word processor puts in place of what a shell takes.
static const struct {
    const char *text, *name, *remedy;
    bool is_wrong_within_word;
} LOOKALIKES[] = {
    {"“", MESSAGE("curly quote"), STRAIGHT_QUOTE, true},
    {"”", MESSAGE("curly quote"), STRAIGHT_QUOTE, true},
    {"„", MESSAGE("curly quote"), STRAIGHT_QUOTE, true},
    {"‘", MESSAGE("curly quote"), STRAIGHT_APOSTROPHE, false},
    {"’", MESSAGE("curly quote"), STRAIGHT_APOSTROPHE, false},
    {"—", MESSAGE("long dash"), MESSAGE("- or --"), false},
    {"–", MESSAGE("long dash"), MESSAGE("- or --"), false},
    {"−", MESSAGE("long dash"), MESSAGE("- or --"), false},
    {"\u00A0", MESSAGE("no-break space"), MESSAGE("a plain space"), true},
};

static const char *skip_comments(const char *text)
{
    for (text += strspn(text, " \t\n"); *text == '#'; text += strspn(text, " \t\n"))
        text += strcspn(text, "\n");
    return text;
}

// What follows a word, in any letter case, or NULL.
static const char *after_word(const char *text, const char *word)
{
    const char *end = text + strnlen(text, strlen(word));
    return strncasecmp(text, word, strlen(word)) == 0 &&
                   (strchr(" \t\n\\;|&<>", *end) || phrase_starts(end, "\u00A0"))
               ? end
               : NULL;
}

const char *shell_words_find_arguments(const char *text)
{
    text = skip_comments(text);
    if (*text && strchr("$%>", *text))
        text += 1 + strspn(text + 1, " \t");
    for (size_t i = strcspn(text, " \t\n"); i > 0; i--) {
        if (text[i - 1] == '/') {
            text += i;
            break;
        }
    }
    const char *dev = after_word(text, "dev");
    if (dev)
        return after_word(dev + strspn(dev, " \t"), "run");
    return after_word(text, "hanoi") ? after_word(text, "hanoi") : after_word(text, "hanoi.exe");
}

typedef struct {
    const char *at;
    int *line;
    Bytes word; // its data is NULL between words
    Problem *problem;
} Splitter;

// False, and why, if the text starts with a sign that only looks like a shell's.
static bool check_sign(const char *text, bool starts_word, Problem *problem)
{
    for (int i = 0; i < LENGTH(LOOKALIKES); i++)
        if (phrase_starts(text, LOOKALIKES[i].text) &&
            (starts_word || LOOKALIKES[i].is_wrong_within_word))
            return COMPLAIN(problem, "the command has a {kind} ({sign}); type {remedy} instead",
                            WORDING(LOOKALIKES[i].name).text, LOOKALIKES[i].text,
                            WORDING(LOOKALIKES[i].remedy).text);
    return true;
}

// Spaces after the backslash cannot be seen, so they are forgiven.
static bool skip_continuation(Splitter *splitter)
{
    const char *end =
        *splitter->at == '\\' ? splitter->at + 1 + strspn(splitter->at + 1, " \t") : "";
    if (*end != '\n')
        return false;
    splitter->at = end + 1;
    ++*splitter->line;
    return true;
}

static bool take_quoted(Splitter *splitter)
{
    const char *opening = splitter->at++;
    int first_line = *splitter->line;
    bytes_add(&splitter->word, "", 0);
    while (*splitter->at && *splitter->at != *opening) {
        if (*opening == '"' && skip_continuation(splitter))
            continue;
        const char *at = splitter->at;
        splitter->at += *opening == '"' && *at == '\\' && at[1] && strchr("\"\\$`", at[1]);
        *splitter->line += *splitter->at == '\n';
        bytes_add(&splitter->word, splitter->at++, 1);
    }
    if (*splitter->at++)
        return true;
    *splitter->line = first_line;
    const char *curly = strstr(opening, *opening == '"' ? "”" : "’");
    return (!curly || check_sign(curly, true, splitter->problem)) &&
           COMPLAIN(splitter->problem, "the command has a {quote} that is never closed",
                    phrase("%c", *opening).text);
}

static bool take_character(Splitter *splitter)
{
    const Bytes *word = &splitter->word;
    bool starts_word = !word->data || word->size == 0 || strcmp(word->data, "-") == 0 ||
                       word->data[word->size - 1] == '=';
    if (*splitter->at == '"' || *splitter->at == '\'')
        return take_quoted(splitter);
    if (!check_sign(splitter->at, starts_word, splitter->problem))
        return false;
    if (strchr("|&;<>()", *splitter->at))
        return COMPLAIN(
            splitter->problem,
            "no shell runs the command, so {sign} cannot stand in it; quote it if it is text",
            phrase("%c", *splitter->at).text);
    splitter->at += *splitter->at == '\\' && splitter->at[1];
    bytes_add(&splitter->word, splitter->at++, 1);
    return true;
}

static bool take_words(Splitter *splitter, WordList *words)
{
    for (;;) {
        if (skip_continuation(splitter))
            continue;
        if (*splitter->at == '#' && !splitter->word.data)
            splitter->at += strcspn(splitter->at, "\n");
        if (!strchr(" \t\n", *splitter->at)) {
            if (!take_character(splitter))
                return false;
            continue;
        }
        if (splitter->word.data)
            word_list_add(words, splitter->word.data);
        free(splitter->word.data);
        splitter->word = (Bytes){0};
        if (strchr("\n", *splitter->at))
            return true;
        splitter->at++;
    }
}

bool shell_words_split(const char *text, WordList *words, int *line, Problem *problem)
{
    Splitter splitter = {text, line, .problem = problem};
    bool is_whole = take_words(&splitter, words);
    free(splitter.word.data);
    const char *rest = is_whole ? skip_comments(splitter.at) : "";
    if (!*rest)
        return is_whole;
    for (const char *at = splitter.at; at < rest; at++)
        *line += *at == '\n';
    return COMPLAIN(
        problem,
        shell_words_find_arguments(rest)
            ? MESSAGE("a scene has only one command; start another with a heading")
            : MESSAGE(
                  "the command has already ended; to continue a line, end it with a backslash"));
}

bool shell_words_of_flag(const char *flag, const char *command, WordList *words, Problem *problem)
{
    Problem cause = {.text = "it names no program"};
    return (shell_words_split(command, words, &(int){0}, &cause) && words->count > 0) ||
           problem_set(problem, "%s %s is not valid: %s", flag, phrase_quote(command).text,
                       cause.text);
}
