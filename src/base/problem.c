#include "base/problem.h"

#include "base/styled.h"
#include "base/user_text.h"

#include <stdarg.h>
#include <string.h>

// A message is OPEN, its English, each slot after a NEXT, and CLOSE.
enum { OPEN = '\x1C', NEXT = '\x1D', CLOSE = '\x1E' };
enum { MOST_SLOTS = 5, DEEPEST = 8 };

#define ADD(wording, ...) phrase_append((wording)->text, sizeof(Wording), __VA_ARGS__)

Wording wording_of(const char *const *message_and_slots)
{
    Wording wording = {""};
    for (const char *const *part = message_and_slots; *part; part++)
        ADD(&wording, "%c%s", part == message_and_slots ? OPEN : NEXT, *part);
    ADD(&wording, "%c", CLOSE);
    return wording;
}

void wording_add_choice(Phrase *to, const char *choice, int index, int count)
{
    if (index > 0 && index == count - 1) // TRANSLATORS: as in "a, b or c".
        phrase_add(to, " %s %s", WORDING("or").text, choice);
    else
        phrase_add(to, "%s%s", index > 0 ? ", " : "", choice);
}

static const char *spell_part(const Language *language, const char *at, int depth, Wording *out);

// These return where they stopped reading.
static const char *spell_message(const Language *language, const char *at, int depth, Wording *out)
{
    Wording message = {""};
    Wording slots[MOST_SLOTS];
    const char *texts[MOST_SLOTS + 1] = {NULL};
    at = spell_part(language, at, depth, &message);
    for (int i = 0; i < MOST_SLOTS && *at == NEXT; i++) {
        *slots[i].text = '\0';
        at = spell_part(language, at + 1, depth, &slots[i]);
        texts[i] = slots[i].text;
    }
    language_append(out->text, sizeof out->text, language, message.text, texts);
    return at + (*at == CLOSE);
}

// A user's text must not break the line or drive the terminal.
static const char *spell_part(const Language *language, const char *at, int depth, Wording *out)
{
    while (*at && !(depth > 0 && (*at == NEXT || *at == CLOSE))) {
        const char *first = at;
        int32_t character = user_text_next(&at);
        if (character == OPEN && depth < DEEPEST)
            at = spell_message(language, at, depth + 1, out);
        else if (user_text_is_control(character))
            ADD(out, "%c", character == '\t' ? ' ' : '?');
        else
            ADD(out, "%.*s", (int)(at - first), first);
    }
    return at;
}

// The line runs from right to left even if it starts with a file's name, and a flag's dashes stay
// to the left of its name.
static Wording mirrored(const char *text)
{
    Wording line = {""};
    ADD(&line, "%s", RIGHT_TO_LEFT_MARK);
    for (const char *flag = NULL; (flag = strstr(text, "--")); text = flag + strlen("--"))
        ADD(&line, "%.*s%s--", (int)(flag - text), text, LEFT_TO_RIGHT_MARK);
    ADD(&line, "%s", text);
    return line;
}

Wording wording_in(const Language *language, const char *wording)
{
    Wording line = {""};
    spell_part(language, wording, 0, &line);
    bool is_mirrored = user_text_has_right_to_left(language_name(language)) &&
                       user_text_has_right_to_left(line.text);
    return is_mirrored ? mirrored(line.text) : line;
}

bool problem_set(Problem *problem, const char *format, ...)
{
    Wording wording = {""};
    va_list arguments;
    va_start(arguments, format);
    phrase_append_list(wording.text, sizeof wording.text, format, arguments);
    va_end(arguments);
    *problem = (Problem){.text = ""};
    memcpy(problem->wording, wording.text, sizeof wording);
    memcpy(problem->text, wording_in(ENGLISH, wording.text).text, sizeof wording);
    return false;
}

void problem_place(Problem *problem, const char *page, int line)
{
    Wording place = WORDING("{file}, line {number}", page, NUMERAL(line));
    const char *flag = problem->flag;
    problem_set(problem, "%s: %s", place.text, problem->wording);
    problem->line = line;
    problem->reason = (int)strnlen(problem->wording, strlen(place.text) + strlen(": "));
    problem->flag = flag;
}

Phrase problem_explain(const Language *language, const Problem *problem)
{
    return phrase("%s", *problem->text ? wording_in(language, problem->wording).text : "");
}

bool problem_check_text(const char *text, int most_characters, Problem *problem)
{
    for (int count = 0; *text; count++) {
        int32_t character = user_text_next(&text);
        if (character < 0 || styled_is_mark(character))
            return COMPLAIN(problem, "not UTF-8 text");
        if (count == most_characters)
            return COMPLAIN(problem, "longer than the limit of {most} characters",
                            NUMERAL(most_characters));
    }
    return true;
}
