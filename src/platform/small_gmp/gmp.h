// Stands for GMP's header in the ports, which use mini-gmp. It adds what that lacks.
#pragma once

#include <math.h>
#include <mini-gmp.h>
#include <mini-mpq.h>
#include <stdarg.h>

#define FOR_EACH_NUMBER(name, Pointer, action)                                                     \
    static inline void name(Pointer number, ...)                                                   \
    {                                                                                              \
        va_list rest;                                                                              \
        va_start(rest, number);                                                                    \
        for (; number; number = va_arg(rest, Pointer))                                             \
            action(number);                                                                        \
        va_end(rest);                                                                              \
    }

FOR_EACH_NUMBER(mpz_inits, mpz_ptr, mpz_init)
FOR_EACH_NUMBER(mpz_clears, mpz_ptr, mpz_clear)
FOR_EACH_NUMBER(mpq_inits, mpq_ptr, mpq_init)
FOR_EACH_NUMBER(mpq_clears, mpq_ptr, mpq_clear)

static inline double mpz_get_d_2exp(long *exponent, const mpz_t value)
{
    *exponent = mpz_sgn(value) ? (long)mpz_sizeinbase(value, 2) : 0;
    long dropped = *exponent > 64 ? *exponent - 64 : 0;
    mpz_t top;
    mpz_init(top);
    mpz_tdiv_q_2exp(top, value, (mp_bitcnt_t)dropped);
    double mantissa = ldexp(mpz_get_d(top), (int)(dropped - *exponent));
    mpz_clear(top);
    return mantissa;
}
