#include "puzzle/move_mark.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/readable.h"

#include <stdlib.h>
#include <string.h>

static bool parse(const char *mark, mpq_t value)
{
    const char *percent = strchr(mark, '%');
    char *number = memory_copy_text(mark, strcspn(mark, "%"));
    bool is_valid = number_parse(value, number) &&
                    (!percent || (!percent[1] && mpq_cmp_ui(value, 100, 1) <= 0));
    free(number);
    return is_valid;
}

bool move_mark_is_valid(const char *mark)
{
    RATIO(value);
    return parse(mark, value);
}

bool move_mark_resolve(const char *mark, const char *name, const mpz_t length, mpq_t point,
                       Problem *problem)
{
    parse(mark, point);
    if (strchr(mark, '%')) {
        // Always a whole move, so that it means the same in text and in pictures.
        mpz_mul(mpq_numref(point), mpq_numref(point), length);
        mpz_mul_ui(mpq_denref(point), mpq_denref(point), 100);
        number_floor(mpq_numref(point), point);
        mpz_set_ui(mpq_denref(point), 1);
    }
    if (mpq_cmp_z(point, length) <= 0)
        return true;
    return COMPLAIN(problem,
                    mpz_cmp_ui(length, 1) == 0
                        ? MESSAGE("{flag} {move} is past the end: the solution has 1 move")
                        : MESSAGE("{flag} {move} is past the end: the solution has {count} moves"),
                    name, phrase_quote(mark).text, readable_count(ENGLISH, length, 30).text);
}
