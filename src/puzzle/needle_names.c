#include "puzzle/needle_names.h"

#include "base/user_text.h"
#include "puzzle/position.h"

#include <string.h>

static_assert(2 * 4 * LONGEST_NEEDLE_NAME + 40 < sizeof(Phrase),
              "a move's sentence holds two names");

int needle_names_count(const char *names)
{
    int count = names != NULL;
    for (; names && *names; names++)
        count += *names == ',';
    return count;
}

Phrase needle_names_get(const char *names, int needle)
{
    for (; needle > 0; needle--)
        names += strcspn(names, ",") + 1;
    names += strspn(names, " ");
    int length = (int)strcspn(names, ",");
    while (length > 0 && names[length - 1] == ' ')
        length--;
    return phrase("%.*s", length, names);
}

static bool check_name(const char *names, int needle, Problem *problem)
{
    Phrase name = needle_names_get(names, needle);
    Problem reason;
    if (!*name.text)
        return COMPLAIN(problem, "name {number} is empty", NUMERAL(needle + 1));
    if (!problem_check_text(name.text, LONGEST_NEEDLE_NAME, &reason))
        return COMPLAIN(problem, "name {number} is {fault}", NUMERAL(needle + 1), reason.wording);
    if (strchr(name.text, '\n') || strcmp(user_text_visible(name.text).text, name.text) != 0)
        return COMPLAIN(problem,
                        "name {number} holds a control character, which would break lines of text",
                        NUMERAL(needle + 1));
    for (int other = 0; other < needle; other++)
        if (strcmp(needle_names_get(names, other).text, name.text) == 0)
            return COMPLAIN(problem, "{name} names two needles", phrase_quote(name.text).text);
    return true;
}

bool needle_names_check(const char *names, Problem *problem)
{
    int count = needle_names_count(names);
    if (count < MIN_NEEDLES || count > MAX_NEEDLES)
        return COMPLAIN(
            problem, "give a name for each of {least} to {most} needles, as in source,spare,target",
            NUMERAL(MIN_NEEDLES), NUMERAL(MAX_NEEDLES));
    for (int needle = 0; needle < count; needle++)
        if (!check_name(names, needle, problem))
            return false;
    return true;
}

bool needle_names_are_numbers(const char *names)
{
    return names && names[strspn(names, "0123456789, ")] == '\0';
}
