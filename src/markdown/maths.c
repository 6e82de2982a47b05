#include "markdown/maths.h"

#include "base/user_text.h"

#include <ctype.h>
#include <string.h>

// Each is "\name=sign". An underscore stands for a space, which a power or an index goes without.
static const char SIGNS[] =
    "\\alpha=α\\beta=β\\gamma=γ\\delta=δ\\epsilon=ε\\varepsilon=ε\\zeta=ζ\\eta=η\\theta=θ\\iota=ι"
    "\\kappa=κ\\lambda=λ\\mu=μ\\nu=ν\\xi=ξ\\omicron=ο\\pi=π\\rho=ρ\\sigma=σ\\tau=τ\\upsilon=υ"
    "\\phi=φ\\varphi=φ\\chi=χ\\psi=ψ\\omega=ω\\Gamma=Γ\\Delta=Δ\\Theta=Θ\\Lambda=Λ\\Xi=Ξ\\Pi=Π"
    "\\Sigma=Σ\\Upsilon=Υ\\Phi=Φ\\Psi=Ψ\\Omega=Ω"
    "\\le=_≤_\\leq=_≤_\\ge=_≥_\\geq=_≥_\\ne=_≠_\\neq=_≠_\\lt=_<_\\gt=_>_\\approx=_≈_\\sim=_~_"
    "\\equiv=_≡_\\in=_∈_\\to=_→_\\rightarrow=_→_\\leftarrow=_←_\\gets=_←_\\leftrightarrow=_↔_"
    "\\Rightarrow=_⇒_\\implies=_⇒_\\Leftrightarrow=_⇔_\\iff=_⇔_\\times=_×_\\cdot=_·_\\div=_÷_"
    "\\pm=±\\infty=∞\\sum=∑\\prod=∏\\int=∫\\partial=∂\\dots=…\\ldots=…\\cdots=…\\prime=′"
    "\\lfloor=⌊\\rfloor=⌋\\lceil=⌈\\rceil=⌉\\mid=_|_\\left=\\right=\\displaystyle="
    "\\log=log\\ln=ln\\lg=lg\\exp=exp\\min=min\\max=max\\lim=lim\\gcd=gcd\\sin=sin\\cos=cos\\tan="
    "tan"
    "\\mod=_mod_\\bmod=_mod_\\quad=_\\qquad=_\\,=_\\;=_\\:=_\\ "
    "=_\\!=\\{={\\}=}\\%=%\\$=$\\#=#\\&=&";

enum { DEEPEST = 32 }; // groups within groups

typedef struct {
    Prose *prose;
    const char *at;
    bool is_among_right_to_left;
    int depth;
} Formula;

static bool add_sign(const Formula *formula, Emphasis emphasis, const char *sign, size_t size)
{
    if (formula->is_among_right_to_left)
        prose_add(formula->prose, emphasis, LEFT_TO_RIGHT_MARK, strlen(LEFT_TO_RIGHT_MARK));
    for (const char *end = sign + size, *first = sign; sign < end; first = sign) {
        bool is_space = user_text_next(&sign) == '_';
        prose_add(formula->prose, emphasis, is_space ? " " : first,
                  is_space && emphasis.rise ? 0 : (size_t)(sign - first));
    }
    return true;
}

static bool add_term(Formula *formula, Emphasis emphasis);

// Up to the closing brace, which it passes, or to the end.
static bool add_group(Formula *formula, Emphasis emphasis, char end) // NOLINT(misc-no-recursion)
{
    bool is_known = ++formula->depth <= DEEPEST;
    while (is_known && *formula->at != end)
        is_known = add_term(formula, emphasis);
    formula->at += is_known && end;
    formula->depth--;
    return is_known;
}

static bool add_words(Formula *formula, Emphasis emphasis)
{
    size_t size = strcspn(formula->at + 1, "{}\\");
    prose_add(formula->prose, emphasis, formula->at + 1, size);
    formula->at += size + 1;
    return *formula->at++ == '}';
}

static bool add_command(Formula *formula, Emphasis emphasis)
{
    int length = 1;
    while (isalpha((unsigned char)formula->at[length]))
        length++;
    length += length == 1 && formula->at[1];
    Phrase name = phrase("%.*s=", length, formula->at);
    formula->at += length;
    if (*formula->at == '{' && strstr("\\text=\\textrm=\\mathrm=\\operatorname=", name.text))
        return add_words(formula, emphasis);
    const char *sign = strstr(SIGNS, name.text);
    return sign && add_sign(formula, emphasis, sign + length + 1, strcspn(sign + length + 1, "\\"));
}

static bool add_term(Formula *formula, Emphasis emphasis) // NOLINT(misc-no-recursion)
{
    const char *first = formula->at;
    if (*first == '\\')
        return add_command(formula, emphasis);
    if (strchr("}&", *first))
        return false;
    user_text_next(&formula->at);
    if (*first == '{')
        return add_group(formula, emphasis, '}');
    if (*first == '^' || *first == '_') {
        bool is_level = !emphasis.rise;
        emphasis.rise = *first == '^' ? 1 : -1;
        formula->at += strspn(formula->at, " ");
        return is_level && add_term(formula, emphasis);
    }
    emphasis.is_italic = isalpha((unsigned char)*first);
    Phrase sign = *first == '-'            ? phrase("−")
                  : *first == '\''         ? phrase("′")
                  : strchr(" ~\n", *first) ? phrase("_")
                  : strchr("=<>", *first)  ? phrase("_%c_", *first)
                                           : phrase("%.*s", (int)(formula->at - first), first);
    return add_sign(formula, emphasis, sign.text, strlen(sign.text));
}

// Among such letters a formula is set in pieces of its own, which then keep their order.
static void mark_edge(const Formula *formula)
{
    if (formula->is_among_right_to_left)
        bytes_add_text(&formula->prose->text, styled_mark(formula->prose->emphasis).text);
}

bool maths_add(Prose *prose, Emphasis emphasis, const char *text)
{
    Prose before = *prose;
    Formula formula = {prose, text,
                       .is_among_right_to_left =
                           prose->text.size > 0 && user_text_has_right_to_left(prose->text.data)};
    emphasis.is_italic = false;
    mark_edge(&formula);
    if (add_group(&formula, emphasis, '\0')) {
        mark_edge(&formula);
        return true;
    }
    prose->text.size = before.text.size;
    prose->emphasis = before.emphasis;
    prose_add(prose, (Emphasis){.is_code = true}, text, strlen(text));
    return false;
}
