#include "base/readable.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY + DAY / 4 };

// Three significant digits: mantissa × 10^exponent, with 1 ≤ mantissa < 10.
typedef struct {
    double mantissa;
    long exponent;
} Scientific;

static Scientific scientific(const mpz_t value)
{
    double power = number_log2(value) * log10(2);
    Scientific result = {round(pow(10, power - floor(power)) * 100) / 100, lround(floor(power))};
    return result.mantissa < 10 ? result : (Scientific){1, result.exponent + 1};
}

Phrase readable_superscript(long number)
{
    static const char *const DIGITS[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    Phrase digits = phrase("%ld", number);
    Phrase result = {""};
    for (const char *digit = digits.text; *digit; digit++)
        phrase_add(&result, "%s", DIGITS[*digit - '0']);
    return result;
}

static Phrase count_with(const mpz_t count, int most_digits, const char *separator)
{
    Digits digits = number_digits(count);
    int length = (int)strlen(digits.text);
    if (length > most_digits) {
        Scientific value = scientific(count);
        return phrase("%.2f × 10%s", value.mantissa, readable_superscript(value.exponent).text);
    }
    int first_group = (length - 1) % 3 + 1;
    Phrase result = phrase("%.*s", first_group, digits.text);
    for (int at = first_group; at < length; at += 3)
        phrase_add(&result, "%s%.3s", separator, digits.text + at);
    return result;
}

Phrase readable_count(const mpz_t count, int most_digits)
{
    return count_with(count, most_digits, ",");
}

Phrase readable_digits(const mpz_t count, int most_digits)
{
    return count_with(count, most_digits, "");
}

Phrase readable_moves(const mpz_t count, int most_digits)
{
    return phrase("%s move%s", readable_count(count, most_digits).text,
                  mpz_cmp_ui(count, 1) == 0 ? "" : "s");
}

Phrase readable_speed(const mpq_t per_second, const char *noun)
{
    if (mpq_cmp_ui(per_second, 100, 1) < 0) {
        Phrase rate = phrase("%.3g", mpq_get_d(per_second));
        return phrase("%s %s%s/s", rate.text, noun, strcmp(rate.text, "1") == 0 ? "" : "s");
    }
    mpz_t rate;
    mpz_init(rate);
    number_round(rate, per_second);
    Phrase result = phrase("%s %ss/s", readable_count(rate, 9).text, noun);
    mpz_clear(rate);
    return result;
}

static Phrase years_in_words(const mpz_t years)
{
    static const char *const NAMES[] = {"million", "billion", "trillion", "quadrillion"};
    Scientific value = scientific(years);
    long name = value.exponent / 3 - 2;
    if (name < 0 || name >= LENGTH(NAMES))
        return phrase("%s years", readable_count(years, 6).text);
    return phrase("%.3g %s years", value.mantissa * pow(10, (double)(value.exponent % 3)),
                  NAMES[name]);
}

static Phrase two_units(long large, const char *large_unit, long small, const char *small_unit)
{
    if (small == 0)
        return phrase("%ld %s", large, large_unit);
    return phrase("%ld %s %ld %s", large, large_unit, small, small_unit);
}

static Phrase short_time(long seconds)
{
    if (seconds < MINUTE)
        return phrase("%ld s", seconds);
    if (seconds < HOUR)
        return two_units(seconds / MINUTE, "min", seconds % MINUTE, "s");
    if (seconds < 3L * HOUR && seconds % HOUR < MINUTE) // or 2 h 1 s would pass for 2 h
        return two_units(seconds / HOUR, "h", seconds % HOUR, "s");
    if (seconds < 2L * DAY)
        return two_units(seconds / HOUR, "h", seconds % HOUR / MINUTE, "min");
    return phrase("%ld days", (seconds + DAY / 2) / DAY);
}

Phrase readable_time(const mpq_t seconds)
{
    mpz_t time;
    mpz_init(time);
    mpz_cdiv_q(time, mpq_numref(seconds), mpq_denref(seconds));
    Phrase result;
    if (mpz_cmp_ui(time, 2UL * YEAR) < 0) {
        result = short_time(mpz_get_si(time));
    } else {
        mpz_add_ui(time, time, YEAR / 2);
        mpz_fdiv_q_ui(time, time, YEAR);
        result = years_in_words(time);
    }
    mpz_clear(time);
    return result;
}
