#include "puzzle/label.h"

#include <string.h>

// clang-format off
static const char LETTERS[MAX_NEEDLES][3] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "α", "β", "γ", "δ", "ε", "ζ", "η", "θ", "ι", "κ", "λ", "μ",
    "ν", "ξ", "ο", "π", "ρ", "σ", "τ", "υ", "φ", "χ", "ψ", "ω",
};

static const char *const GREEK_NAMES[MAX_NEEDLES - FIRST_GREEK] = {
    "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta",
    "iota", "kappa", "lambda", "mu", "nu", "xi", "omicron", "pi",
    "rho", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega",
};
// clang-format on

const char *label_letter(int needle)
{
    return LETTERS[needle];
}

const char *label_name(int needle)
{
    return needle < FIRST_GREEK ? LETTERS[needle] : GREEK_NAMES[needle - FIRST_GREEK];
}

int label_find(const char *text)
{
    const char *rest = text;
    int needle = label_scan(&rest);
    if (*rest == '\0')
        return needle;
    for (needle = FIRST_GREEK; needle < MAX_NEEDLES; needle++)
        if (strcmp(text, label_name(needle)) == 0)
            return needle;
    return NO_NEEDLE;
}

int label_scan(const char **text)
{
    for (int needle = 0; needle < MAX_NEEDLES; needle++) {
        const char *letter = LETTERS[needle];
        if ((*text)[0] == letter[0] && (!letter[1] || (*text)[1] == letter[1])) {
            *text += strlen(letter);
            return needle;
        }
    }
    return NO_NEEDLE;
}

int label_upper(int needle)
{
    return needle >= FIRST_LOWER_CASE && needle < FIRST_GREEK ? needle - FIRST_LOWER_CASE : needle;
}
