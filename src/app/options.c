#include "app/options.h"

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
