#include "markdown/cues.h"

#include "base/memory.h"
#include "base/user_text.h"
#include "flags/flags.h"
#include "puzzle/move_mark.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char SPACES[] = " \t\n";
static const char SAY_CUE[] = "say:";

// All is cut from a copy of the comment.
typedef struct {
    const char *move, *speech;
    Direction direction;
    int count; // of the clauses that were cues
} Clauses;

static char *trimmed(char *text)
{
    text += strspn(text, SPACES);
    for (size_t length = strlen(text); length > 0 && strchr(SPACES, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

static bool read_move(Clauses *clauses, const char *value, Problem *problem)
{
    bool is_first = !clauses->move;
    clauses->move = value;
    return (is_first || COMPLAIN(problem, "at is given twice")) &&
           (move_mark_is_valid(value) || strcmp(value, "end") == 0 ||
            COMPLAIN(problem, "at {value} is not valid; give a move's number, or end",
                     phrase_quote(value).text));
}

static bool read_aspect(Clauses *clauses, Aspect aspect, const char *value, Problem *problem)
{
    const Flag *flag = flag_named(aspect_name(aspect));
    if (clauses->direction.gives[aspect])
        return COMPLAIN(problem, "{cue} is given twice", flag->name);
    return flag->type->read(flag, &clauses->direction, value, problem);
}

// A remark such as "focus on the recursion" is no slip, so then the problem stays empty.
static bool read_clause(Clauses *clauses, char *clause, Problem *problem)
{
    size_t length = strcspn(clause, " \t\n:");
    Phrase name = phrase("%.*s", (int)length, clause);
    const char *value = trimmed(clause + length + (clause[length] == ':'));
    Aspect aspect = 0;
    while (aspect < ASPECT_COUNT && strcasecmp(name.text, aspect_name(aspect)) != 0)
        aspect++;
    if (aspect == ASPECT_COUNT && strcasecmp(name.text, "at") != 0)
        return clauses->count > 0 &&
               COMPLAIN(problem, "{word} is none of at, focus, camera, tilt and say:",
                        phrase_quote(name.text).text);
    bool is_read = aspect == ASPECT_COUNT ? read_move(clauses, value, problem)
                                          : read_aspect(clauses, aspect, value, problem);
    if (!is_read && clauses->count == 0 && strpbrk(value, SPACES))
        *problem->text = '\0';
    clauses->count += is_read;
    return is_read;
}

static bool read_speech(Clauses *clauses, char *words, Problem *problem)
{
    for (char *at = words; (at = strpbrk(at, "\t\n"));)
        *at = ' ';
    clauses->speech = trimmed(words);
    clauses->count++;
    Problem reason;
    return problem_check_text(clauses->speech, MOST_USER_CHARACTERS, &reason) ||
           COMPLAIN(problem, "the text of say: is {fault}", reason.wording);
}

static bool read_clauses(Clauses *clauses, char *text, Problem *problem)
{
    while (*(text += strspn(text, "; \t\n"))) {
        if (strncasecmp(text, SAY_CUE, strlen(SAY_CUE)) == 0)
            return read_speech(clauses, text + strlen(SAY_CUE), problem);
        char *clause = text;
        text += strcspn(text, ";");
        if (*text)
            *text++ = '\0';
        if (!read_clause(clauses, clause, problem))
            return false;
    }
    return clauses->count > 0;
}

static const Direction *keep_direction(Outline *outline, const Direction *direction)
{
    outline->directions = memory_grow(outline->directions, &outline->direction_capacity,
                                      outline->direction_count + 1, sizeof(Direction *));
    return outline->directions[outline->direction_count++] =
               memcpy(memory_new(1, sizeof *direction), direction, sizeof *direction);
}

bool cues_read(Cue *cue, const char *comment, Outline *outline, Problem *slip)
{
    Bytes text = {0};
    bytes_add_text(&text, comment);
    Clauses clauses = {0};
    *slip->text = '\0';
    bool is_cue = read_clauses(&clauses, text.data, slip);
    if (is_cue && clauses.move)
        cue->move = word_list_add(&outline->texts, clauses.move);
    if (is_cue && clauses.speech)
        cue->speech = word_list_add(&outline->texts, clauses.speech);
    const Direction *kept = NULL;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT && is_cue; aspect++) {
        if (!clauses.direction.gives[aspect])
            continue;
        kept = kept ? kept : keep_direction(outline, &clauses.direction);
        cue->directions[aspect] = kept;
    }
    free(text.data);
    return is_cue;
}

bool cues_clash(const Cue *one, const Cue *other)
{
    bool clash = (one->move && other->move) || (one->speech && other->speech);
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        clash |= one->directions[aspect] && other->directions[aspect];
    return clash;
}

void cues_merge(Cue *cue, const Cue *more)
{
    cue->move = more->move ? more->move : cue->move;
    cue->speech = more->speech ? more->speech : cue->speech;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (more->directions[aspect])
            cue->directions[aspect] = more->directions[aspect];
}
