#include "base/formula_signs.h"

#include "base/language.h"
#include "base/memory.h"

#include <ctype.h>

// clang-format off
static const Sign SIGNS[] = {
    // TRANSLATORS: a voice says these in a formula, as in "n plus 1".
    {" + ", "+", ROLE_BINARY, MESSAGE("plus")},
    {" - − ", "−", ROLE_BINARY, MESSAGE("minus")},
    {" = ", "=", ROLE_RELATION, MESSAGE("equals")},
    {" ( ", "(", ROLE_OPENING, NULL}, {" ) ", ")", ROLE_CLOSING, NULL}, {" , ", ",", ROLE_COMMA, NULL},
    {" \\times × ", "×", ROLE_BINARY, MESSAGE("times")},
    {" \\cdot · ", "·", ROLE_BINARY, MESSAGE("times")},
    {" * \\ast \\star ", "*", ROLE_BINARY, MESSAGE("times")},
    {" \\div ÷ ", "÷", ROLE_BINARY, MESSAGE("divided by")},
    {" / ", "/", ROLE_PLAIN, MESSAGE("divided by")},
    {" < \\lt ", "<", ROLE_RELATION, MESSAGE("is less than")},
    {" > \\gt ", ">", ROLE_RELATION, MESSAGE("is greater than")},
    {" \\le \\leq \\leqslant ≤ ", "≤", ROLE_RELATION, MESSAGE("is at most")},
    {" \\ge \\geq \\geqslant ≥ ", "≥", ROLE_RELATION, MESSAGE("is at least")},
    {" \\ne \\neq ≠ ", "≠", ROLE_RELATION, MESSAGE("is not")},
    {" \\approx ≈ ", "≈", ROLE_RELATION, MESSAGE("is about")},
    {" ! ", "!", ROLE_CLOSING, MESSAGE("factorial")},
    {" \\dots \\ldots \\dotsc … ", "…", ROLE_PLAIN, MESSAGE("and so on")},
    {" \\cdots \\dotsb ", "···", ROLE_PLAIN, MESSAGE("and so on")},
    {" \\vdots ", "⋮", ROLE_PLAIN, MESSAGE("and so on")},
    {" \\ddots ", "⋱", ROLE_PLAIN, MESSAGE("and so on")},
    {" \\sum ∑ ", "∑", ROLE_LARGE, MESSAGE("the sum")},
    {" \\prod ∏ ", "∏", ROLE_LARGE, MESSAGE("the product")},
    {" \\int ∫ ", "∫", ROLE_LARGE, MESSAGE("the integral")},
    {" \\min ", "min", ROLE_LIMIT, MESSAGE("the minimum")},
    {" \\max ", "max", ROLE_LIMIT, MESSAGE("the maximum")},
    {" \\lfloor ⌊ ", "⌊", ROLE_OPENING, MESSAGE("the floor of")},
    {" \\lceil ⌈ ", "⌈", ROLE_OPENING, MESSAGE("the ceiling of")},
    {" \\rfloor ⌋ ", "⌋", ROLE_CLOSING, NULL}, {" \\rceil ⌉ ", "⌉", ROLE_CLOSING, NULL},
    {" [ \\lbrack ", "[", ROLE_OPENING, NULL}, {" ] \\rbrack ", "]", ROLE_CLOSING, NULL},
    {" \\{ \\lbrace ", "{", ROLE_OPENING, NULL}, {" \\} \\rbrace ", "}", ROLE_CLOSING, NULL},
    {" \\langle ", "‹", ROLE_OPENING, NULL}, {" \\rangle ", "›", ROLE_CLOSING, NULL},
    {" | \\vert \\lvert \\rvert ", "|", ROLE_PLAIN, NULL}, {" \\| \\Vert ", "‖", ROLE_PLAIN, NULL},
    {" ; ", ";", ROLE_COMMA, NULL}, {" \\colon ", ":", ROLE_COMMA, NULL}, {" ' \\prime ", "′", ROLE_PLAIN, NULL},

    {" \\, \\: \\; \\thinspace ", " ", ROLE_SPACE, NULL}, {" ~ \\space \\enspace ", "  ", ROLE_SPACE, NULL},
    {" \\quad ", "      ", ROLE_SPACE, NULL}, {" \\qquad ", "            ", ROLE_SPACE, NULL},

    {" : ", ":", ROLE_RELATION, NULL}, {" \\mid ", "|", ROLE_RELATION, NULL}, {" \\sim ", "~", ROLE_RELATION, NULL},
    {" \\equiv ≡ ", "≡", ROLE_RELATION, NULL}, {" \\propto ", "∝", ROLE_RELATION, NULL},
    {" \\ll ", "≪", ROLE_RELATION, NULL}, {" \\gg ", "≫", ROLE_RELATION, NULL},
    {" \\in ∈ ", "∈", ROLE_RELATION, NULL}, {" \\notin ", "∉", ROLE_RELATION, NULL},
    {" \\subset ", "⊂", ROLE_RELATION, NULL}, {" \\subseteq ", "⊆", ROLE_RELATION, NULL},
    {" \\to \\rightarrow → ", "→", ROLE_RELATION, NULL}, {" \\gets \\leftarrow ← ", "←", ROLE_RELATION, NULL},
    {" \\longrightarrow ", "⟶", ROLE_RELATION, NULL}, {" \\mapsto ", "↦", ROLE_RELATION, NULL},
    {" \\leftrightarrow ", "↔", ROLE_RELATION, NULL}, {" \\Leftarrow ", "⇐", ROLE_RELATION, NULL},
    {" \\Rightarrow \\Longrightarrow \\implies ⇒ ", "⇒", ROLE_RELATION, NULL},
    {" \\Leftrightarrow \\Longleftrightarrow \\iff ⇔ ", "⇔", ROLE_RELATION, NULL},
    {" \\therefore ", "∴", ROLE_RELATION, NULL}, {" \\because ", "∵", ROLE_RELATION, NULL},
    {" \\pm ± ", "±", ROLE_BINARY, NULL}, {" \\mod \\bmod ", "mod", ROLE_BINARY, NULL},
    {" \\cup ", "∪", ROLE_BINARY, NULL}, {" \\cap ", "∩", ROLE_BINARY, NULL}, {" \\setminus ", "\\", ROLE_BINARY, NULL},
    {" \\land \\wedge ", "∧", ROLE_BINARY, NULL}, {" \\lor \\vee ", "∨", ROLE_BINARY, NULL},
    {" \\oplus ", "⊕", ROLE_BINARY, NULL}, {" \\circ ", "◦", ROLE_BINARY, NULL},
    {" \\neg \\lnot ", "¬", ROLE_PLAIN, NULL}, {" \\forall ", "∀", ROLE_PLAIN, NULL}, {" \\exists ", "∃", ROLE_PLAIN, NULL},
    {" \\infty ", "∞", ROLE_PLAIN, NULL}, {" \\partial ", "∂", ROLE_PLAIN, NULL}, {" \\ell ", "ℓ", ROLE_PLAIN, NULL},
    {" \\emptyset \\varnothing ", "∅", ROLE_PLAIN, NULL}, {" \\checkmark ", "✓", ROLE_PLAIN, NULL},
    {" \\square \\Box ", "□", ROLE_PLAIN, NULL}, {" \\blacksquare ", "■", ROLE_PLAIN, NULL},
    {" \\lim ", "lim", ROLE_LIMIT, NULL}, {" \\top \\intercal ", "T", ROLE_PLAIN, NULL},
};

// In the order of Unicode, from alpha on. A capital's name has a capital too.
static const char GREEK_NAMES[] = " alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho"
                                  " varsigma sigma tau upsilon phi chi psi omega ";
// clang-format on

const Sign *formula_sign(const char *written, size_t length)
{
    if (!*written || isalnum((unsigned char)*written)) // as most are
        return NULL;
    for (const Sign *sign = SIGNS; sign < SIGNS + LENGTH(SIGNS); sign++)
        if (phrase_lists(sign->written, written, length))
            return sign;
    return NULL;
}

const char *formula_greek(const char *name, size_t length)
{
    static const char SMALL[] = "αβγδεζηθικλμνξοπρςστυφχψω";
    static const char CAPITALS[] = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩ";
    size_t skipped = length > strlen("var") && phrase_starts(name, "var") ? strlen("var") : 0;
    bool is_capital = name[skipped] >= 'A' && name[skipped] <= 'Z';
    Phrase wanted =
        phrase(" %c%.*s ", name[skipped] | 0x20, (int)(length - skipped - 1), name + skipped + 1);
    const char *found = strstr(GREEK_NAMES, wanted.text);
    size_t place = 0;
    for (const char *at = GREEK_NAMES; found && at < found; at++)
        place += *at == ' ';
    return found ? (is_capital ? CAPITALS : SMALL) + place * GREEK_BYTES : NULL;
}
