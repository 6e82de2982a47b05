#include "show/move_mark.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/readable.h"

#include <stdlib.h>
#include <string.h>

bool move_mark_parse(MoveMark *mark, const char *text)
{
    size_t length = strlen(text);
    mark->text = text;
    mark->is_percent = length > 0 && text[length - 1] == '%';
    char *number = memory_copy_text(text, length - mark->is_percent);
    bool valid = number_parse(mark->value, number) &&
                 (!mark->is_percent || mpq_cmp_ui(mark->value, 100, 1) <= 0);
    free(number);
    return valid;
}

bool move_mark_resolve(const MoveMark *mark, const char *name, const mpz_t length, mpq_t point,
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
