#include "app/options.h"

#include "base/number.h"
#include "base/readable.h"

#include <stdlib.h>
#include <string.h>

void options_init(Options *options)
{
    *options =
        (Options){.mode = MODE_WINDOW, .algorithm = &ALGORITHMS[RECURSIVE], .look.theme = THEMES};
    mpq_inits(options->speed, options->duration, options->start.value, options->stop.value, NULL);
}

void options_destroy(Options *options)
{
    mpq_clears(options->speed, options->duration, options->start.value, options->stop.value, NULL);
}

bool mark_parse(Mark *mark, const char *text)
{
    size_t length = strlen(text);
    mark->text = text;
    mark->is_percent = length > 0 && text[length - 1] == '%';
    char *number = strndup(text, length - mark->is_percent);
    bool valid = number && number_parse(mark->value, number) &&
                 (!mark->is_percent || mpq_cmp_ui(mark->value, 100, 1) <= 0);
    free(number);
    return valid;
}

bool mark_resolve(const Mark *mark, const char *name, const mpz_t length, mpq_t point,
                  Problem *problem)
{
    mpq_set(point, mark->value);
    if (mark->is_percent) {
        // Always a whole move, so that it means the same in text and in pictures.
        mpz_mul(mpq_numref(point), mpq_numref(point), length);
        mpz_mul_ui(mpq_denref(point), mpq_denref(point), 100);
        number_floor(mpq_numref(point), point);
        mpz_set_ui(mpq_denref(point), 1);
    }
    if (mpq_cmp_z(point, length) <= 0)
        return true;
    return problem_set(problem, "%s %s is past the end: the solution has %s", name,
                       phrase_quote(mark->text).text, readable_moves(length, 30).text);
}

bool options_clip(const Options *options, const mpz_t length, mpq_t start, mpq_t stop,
                  Problem *problem)
{
    mpq_set_z(stop, length);
    if (!mark_resolve(&options->start, "--start", length, start, problem) ||
        (options->stop.text && !mark_resolve(&options->stop, "--stop", length, stop, problem)))
        return false;
    if (mpq_cmp(start, stop) <= 0)
        return true;
    return problem_set(problem, "--start %s comes after --stop %s; swap them",
                       phrase_quote(options->start.text).text,
                       phrase_quote(options->stop.text).text);
}

void options_speed(const Options *options, mpq_t speed)
{
    if (mpq_sgn(options->speed) > 0)
        mpq_set(speed, options->speed);
    else
        mpq_set_ui(speed, options->look.fast ? 3 : 1, 1);
}
