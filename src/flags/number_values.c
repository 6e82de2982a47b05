#include "flags/number_values.h"

#include "base/number.h"
#include "puzzle/move_mark.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool keep(const Flag *flag, Digits *field, const char *text, const char *wanted,
                 Problem *problem)
{
    if ((size_t)snprintf(field->text, sizeof field->text, "%s", text) >= sizeof field->text)
        wanted = MESSAGE("fewer digits");
    return !wanted || values_refuse(flag, text, wanted, problem);
}

// NAN if it is no number, and −infinity for zero.
static double log2_of(bool (*parse)(mpq_t, const char *), const char *text)
{
    RATIO(value);
    return !parse(value, text) ? NAN : mpq_sgn(value) ? number_log2_ratio(value) : -INFINITY;
}

static bool read_speed(const Flag *flag, void *field, const char *text, Problem *problem)
{
    bool is_valid = log2_of(number_parse, text) > log2(0.01 - 1e-12);
    return keep(flag, field, text,
                is_valid ? NULL : MESSAGE("moves a second from 0.01 up, such as 0.5 or 1e15"),
                problem);
}

// The limits are wide enough for any tempo that the keys can reach, and narrow enough for Digits.
static bool read_tempo(const Flag *flag, void *field, const char *text, Problem *problem)
{
    double log = log2_of(number_parse, text);
    return keep(flag, field, text,
                log > -400 && log < 1700 ? NULL : MESSAGE("a number above zero, such as 0.5 or 8"),
                problem);
}

static bool read_duration(const Flag *flag, void *field, const char *text, Problem *problem)
{
    bool is_valid = isfinite(log2_of(number_parse_time, text));
    return keep(flag, field, text,
                is_valid ? NULL : MESSAGE("a time above zero, such as 20, 2.5, 90s, 2m or 1:30"),
                problem);
}

static bool read_hold(const Flag *flag, void *field, const char *text, Problem *problem)
{
    bool is_valid = !isnan(log2_of(number_parse_time, text));
    return keep(flag, field, text, is_valid ? NULL : MESSAGE("a time, such as 0, 2.5 or 1:30"),
                problem);
}

static bool read_mark(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return keep(flag, field, text,
                move_mark_is_valid(text)
                    ? NULL
                    : MESSAGE("a move number such as 12 or 1,000,000, or 0% to 100%"),
                problem);
}

static bool read_place(const Flag *flag, void *field, const char *text, Problem *problem)
{
    bool is_time = strchr(text, 's') != NULL;
    return is_time ? read_hold(flag, field, text, problem) : read_mark(flag, field, text, problem);
}

static void write_digits(const Flag *flag, const void *field, WordList *texts)
{
    const char *text = ((const Digits *)field)->text;
    if (*text)
        values_write_text(flag, &text, texts);
}

static bool read_scenes(const Flag *flag, void *field, const char *text, Problem *problem)
{
    SceneRange *range = field;
    const char *dash = strchr(text, '-');
    return (values_parse_whole(phrase("%.*s", (int)strcspn(text, "-"), text).text, flag->lowest,
                               flag->highest, &range->first) &&
            values_parse_whole(dash ? dash + 1 : text, range->first, flag->highest,
                               &range->last)) ||
           values_refuse(flag, text,
                         WORDING("{number}, or a range such as 3-5",
                                 values_range(flag->lowest, flag->highest).text)
                             .text,
                         problem);
}

static void write_scenes(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const SceneRange *range = field;
    if (range->first)
        word_list_add(
            texts,
            phrase(range->last > range->first ? "%d-%d" : "%d", range->first, range->last).text);
}

const ValueType SPEED_VALUE = {read_speed, write_digits, false};
const ValueType TEMPO_VALUE = {read_tempo, write_digits, false};
const ValueType DURATION_VALUE = {read_duration, write_digits, false};
const ValueType HOLD_VALUE = {read_hold, write_digits, false};
const ValueType MARK_VALUE = {read_mark, write_digits, false};
const ValueType PLACE_VALUE = {read_place, write_digits, false};
const ValueType SCENES_VALUE = {read_scenes, write_scenes, true};
