// NOLINTBEGIN(misc-no-recursion): terms hold terms, as far as DEEPEST_FORMULA
#include "base/formula.h"

#include "base/formula_signs.h"
#include "base/memory.h"
#include "base/user_text.h"

#include <ctype.h>
#include <stdlib.h>

static const char NAMES[] =
    " \\log \\ln \\lg \\exp \\sin \\cos \\tan \\gcd \\deg \\det \\arg \\Pr ";

// These change only sizes, spaces, colours and numbering. The second kind takes an argument.
static const char IGNORED[] =
    " \\! \\displaystyle \\textstyle \\limits \\nolimits \\nonumber \\notag \\hline \\rm \\bf "
    "\\big \\Big \\bigg \\Bigg \\bigl \\Bigl \\bigr \\Bigr \\biggl \\biggr \\middle \\small "
    "\\large \\Large \\LARGE \\huge \\Huge \\normalsize ";
static const char IGNORED_WITH_ARGUMENT[] = " \\label \\color \\textcolor \\phantom \\hspace ";

// What a row ends at.
static const char ENDS[] = " } & $ \\\\ \\cr \\newline \\right \\end ";

typedef struct {
    const char *text;
    size_t length;
} Token;

typedef struct {
    Formula *formula;
    const char *at, *end;
    int depth;
    bool is_upright, is_bold;
} Reader;

static bool is_in(const char *list, Token token)
{
    return phrase_lists(list, token.text, token.length);
}

static Phrase spelt(Token token)
{
    return phrase("%.*s", (int)token.length, token.text);
}

// Only the first fault is noted, and the rest of the formula is skipped.
static Term *fail(Reader *reader, Wording fault)
{
    if (!*reader->formula->fault.text)
        reader->formula->fault = fault;
    reader->at = reader->end;
    return NULL;
}

static bool goes_deeper(Reader *reader)
{
    if (++reader->depth > DEEPEST_FORMULA)
        fail(reader, WORDING("it is nested more than {most} deep", NUMERAL(DEEPEST_FORMULA)));
    return reader->depth <= DEEPEST_FORMULA;
}

// A command, or one character. It is empty at the end.
static Token peek(Reader *reader)
{
    while (reader->at < reader->end && *reader->at == ' ')
        reader->at++;
    const char *end = reader->at;
    if (end + 1 < reader->end && *end == '\\' && isalpha((unsigned char)*++end)) {
        while (end < reader->end && isalpha((unsigned char)*end))
            end++;
    } else if (end < reader->end) {
        user_text_next(&end);
    }
    return (Token){reader->at, (size_t)(end - reader->at)};
}

static Token take(Reader *reader)
{
    Token token = peek(reader);
    reader->at += token.length;
    return token;
}

static bool takes(Reader *reader, const char *list)
{
    return is_in(list, peek(reader)) && take(reader).length > 0;
}

static void expect(Reader *reader, const char *list)
{
    if (!takes(reader, list))
        fail(reader,
             WORDING("a {sign} is missing", phrase("%.*s", (int)strlen(list) - 2, list + 1).text));
}

// Up to a closing sign, which it passes.
static Token take_up_to(Reader *reader, char closing)
{
    Token token = {reader->at, 0};
    while (reader->at < reader->end && *reader->at != closing)
        token.length = (size_t)(++reader->at - token.text);
    expect(reader, (char[]){' ', closing, ' ', '\0'});
    return token;
}

static Token take_braced(Reader *reader)
{
    expect(reader, " { ");
    return take_up_to(reader, '}');
}

static Term *make(const Reader *reader, Term term)
{
    Term *made = memory_new(1, sizeof *made);
    *made = term;
    made->text = term.text ? term.text : "";
    made->made_before = reader->formula->last_made;
    return reader->formula->last_made = made;
}

static Term *make_sign(const Reader *reader, Role role, const char *text, size_t length)
{
    return make(reader, (Term){TERM_SIGN, role, text, (int)length, .is_bold = reader->is_bold});
}

static Term *make_with(const Reader *reader, TermKind kind, const char *text, Term *first,
                       Term *second)
{
    return make(reader, (Term){kind, .text = text, (int)strlen(text), .parts = {first, second}});
}

static Term *fence(const Reader *reader, const char *left, Term *within, const char *right)
{
    return make(
        reader,
        (Term){TERM_FENCED, .parts = {within, make_sign(reader, ROLE_OPENING, left, strlen(left)),
                                      make_sign(reader, ROLE_CLOSING, right, strlen(right))}});
}

static Term *read_term(Reader *reader, bool is_argument);
static Term *read_row(Reader *reader, const char *other_end);
static Term *read_grid(Reader *reader, Token alignment);

static Term *read_argument(Reader *reader)
{
    return peek(reader).length == 0 || is_in(ENDS, peek(reader))
               ? fail(reader, WORDING("an argument is missing"))
               : read_term(reader, true);
}

static Term *read_fraction(Reader *reader, Token command)
{
    bool is_binomial = command.text[command.length - 1] == 'm';
    Term *upper = read_argument(reader);
    Term *fraction =
        make_with(reader, TERM_FRACTION, is_binomial ? "" : "/", upper, read_argument(reader));
    fraction->is_large = command.text[1] == 'd';
    return is_binomial ? fence(reader, "(", fraction, ")") : fraction;
}

static Term *read_root(Reader *reader, Token command)
{
    (void)command;
    Term *order = takes(reader, " [ ") ? read_row(reader, " ] ") : NULL;
    if (order)
        expect(reader, " ] ");
    return make_with(reader, TERM_ROOT, "", read_argument(reader), order);
}

static Term *read_bracket(Reader *reader)
{
    return takes(reader, " . ") ? make_sign(reader, ROLE_PLAIN, "", 0) : read_argument(reader);
}

static Term *read_fenced(Reader *reader, Token command)
{
    (void)command;
    Term *left = read_bracket(reader);
    Term *within = read_row(reader, " ");
    expect(reader, " \\right ");
    return make(reader, (Term){TERM_FENCED, .parts = {within, left, read_bracket(reader)}});
}

// Within words, $ returns to maths, and a backslash only keeps a sign from meaning anything.
static Term *read_words(Reader *reader, Token command)
{
    Term *row = make_with(reader, TERM_ROW, "", NULL, NULL);
    takes(reader, " * ");
    expect(reader, " { ");
    for (Term **next = row->parts; reader->at < reader->end && *reader->at != '}';
         next = &(*next)->next) {
        if (*reader->at == '$') {
            reader->at++;
            *next = read_row(reader, " ");
            expect(reader, " $ ");
            continue;
        }
        if (*reader->at == '{' || (*reader->at == '\\' && isalpha((unsigned char)reader->at[1])))
            return fail(reader, WORDING("{command} may hold only words", spelt(command).text));
        reader->at += *reader->at == '\\' && reader->at + 1 < reader->end;
        const char *first = reader->at++;
        while (reader->at < reader->end && !strchr("{}$\\", *reader->at))
            reader->at++;
        *next = make_sign(reader, ROLE_PLAIN, first, (size_t)(reader->at - first));
        (*next)->is_bold |= is_in(" \\textbf ", command);
        (*next)->is_italic = is_in(" \\textit \\emph ", command);
    }
    expect(reader, " } ");
    row->role = is_in(" \\operatorname ", command) ? ROLE_NAME : ROLE_PLAIN;
    return row;
}

static Term *read_number_of_line(Reader *reader, Token command)
{
    Term *space = make_sign(reader, ROLE_SPACE, "      ", strlen("      "));
    space->next = fence(reader, "(", read_words(reader, command), ")");
    return make_with(reader, TERM_ROW, "", space, NULL);
}

// Letters for sets, such as N, are bold.
static Term *read_styled(Reader *reader, Token command)
{
    Reader outer = *reader;
    reader->is_upright |= !is_in(" \\mathit \\mathcal \\boldsymbol \\bm ", command);
    reader->is_bold |= is_in(" \\mathbf \\mathbb \\boldsymbol \\bm ", command);
    Term *term = read_argument(reader);
    reader->is_upright = outer.is_upright;
    reader->is_bold = outer.is_bold;
    return term;
}

static Term *read_marked(Reader *reader, Token command)
{
    const char *mark = is_in(" \\boxed ", command)                    ? "#"
                       : is_in(" \\underline \\underbrace ", command) ? "_"
                       : is_in(" \\hat \\widehat ", command)          ? "ˆ"
                       : is_in(" \\tilde \\widetilde ", command)      ? "˜"
                                                                      : "^";
    Term *marked = make_with(reader, TERM_MARKED, mark, read_argument(reader), NULL);
    marked->role = is_in(" \\underbrace \\overbrace ", command) ? ROLE_LIMIT : ROLE_PLAIN;
    return marked;
}

static Term *read_modulus(Reader *reader, Token command)
{
    (void)command;
    Term *name = make_sign(reader, ROLE_NAME, "mod", strlen("mod"));
    name->next = read_argument(reader);
    Term *whole = fence(reader, "(", make_with(reader, TERM_ROW, "", name, NULL), ")");
    whole->role = ROLE_RELATION;
    return whole;
}

static Term *read_environment(Reader *reader, Token command)
{
    static const struct {
        const char *names, *alignment, *left, *right;
    } ENVIRONMENTS[] = {{" aligned align align* split ", "=", "", ""},
                        {" eqnarray eqnarray* ", "rcl", "", ""},
                        {" gather gather* gathered equation equation* matrix array ", "c", "", ""},
                        {" cases dcases ", "l", "{", ""},
                        {" pmatrix ", "c", "(", ")"},
                        {" bmatrix ", "c", "[", "]"},
                        {" vmatrix ", "c", "|", "|"}};
    (void)command;
    Token name = take_braced(reader);
    int kind = 0;
    while (kind < LENGTH(ENVIRONMENTS) && !is_in(ENVIRONMENTS[kind].names, name))
        kind++;
    if (kind == LENGTH(ENVIRONMENTS))
        return fail(reader, WORDING("{command} is not known",
                                    phrase("\\begin{%s}", spelt(name).text).text));
    const char *alignment = ENVIRONMENTS[kind].alignment;
    Term *grid = read_grid(reader, is_in(" array ", name) ? take_braced(reader)
                                                          : (Token){alignment, strlen(alignment)});
    expect(reader, " \\end ");
    take_braced(reader);
    return *ENVIRONMENTS[kind].left
               ? fence(reader, ENVIRONMENTS[kind].left, grid, ENVIRONMENTS[kind].right)
               : grid;
}

static Term *read_group(Reader *reader, Token command)
{
    (void)command;
    Term *group = read_grid(reader, (Token){"c", 1});
    expect(reader, " } ");
    return group;
}

static const struct {
    const char *commands;
    Term *(*read)(Reader *reader, Token command);
} COMMANDS[] = {
    {" { ", read_group},
    {" \\frac \\dfrac \\tfrac \\cfrac \\binom \\dbinom \\tbinom ", read_fraction},
    {" \\sqrt ", read_root},
    {" \\left ", read_fenced},
    {" \\text \\textrm \\textbf \\textit \\texttt \\textsf \\emph \\mbox \\operatorname ",
     read_words},
    {" \\tag ", read_number_of_line},
    {" \\mathrm \\mathbf \\mathit \\mathsf \\mathtt \\mathcal \\mathbb \\boldsymbol \\bm ",
     read_styled},
    {" \\overline \\bar \\overbrace \\underline \\underbrace \\boxed \\hat \\widehat \\tilde "
     "\\widetilde ",
     read_marked},
    {" \\pmod ", read_modulus},
    {" \\begin ", read_environment},
};

// As in TeX, an argument with no braces is one digit.
static Term *read_character(Reader *reader, Token token, bool is_argument)
{
    while (!is_argument && isdigit((unsigned char)*token.text) && reader->at < reader->end &&
           (isdigit((unsigned char)*reader->at) ||
            (strchr(".,", *reader->at) && reader->at + 1 < reader->end &&
             isdigit((unsigned char)reader->at[1]) &&
             (*reader->at == '.' || strspn(reader->at + 1, "0123456789") == 3))))
        token.length = (size_t)(++reader->at - token.text);
    Term *term = make_sign(reader, ROLE_PLAIN, token.text, token.length);
    term->is_italic = isalpha((unsigned char)*token.text) && !reader->is_upright;
    return term;
}

static Term *read_sign(Reader *reader, Token token, bool is_argument)
{
    const Sign *sign = formula_sign(token.text, token.length);
    if (sign) {
        Term *term = make_sign(reader, sign->role, sign->shown, strlen(sign->shown));
        term->said = sign->said;
        return term;
    }
    if (*token.text != '\\')
        return read_character(reader, token, is_argument);
    Token name = {token.text + 1, token.length - 1};
    const char *greek = name.length > 1 ? formula_greek(name.text, name.length) : NULL;
    if (greek)
        return make_sign(reader, ROLE_PLAIN, greek, GREEK_BYTES);
    if (is_in(NAMES, token) || (name.length == 1 && strchr(" %$#&_", *name.text)))
        return make_sign(reader, name.length > 1 ? ROLE_NAME : ROLE_PLAIN, name.text, name.length);
    return fail(reader, WORDING("{command} is not known", spelt(token).text));
}

// NULL for one that shows nothing.
static Term *read_term(Reader *reader, bool is_argument)
{
    Token token = is_in(" ^ _ ", peek(reader)) && !is_argument ? (Token){"", 0} : take(reader);
    if (is_in(IGNORED_WITH_ARGUMENT, token))
        take_braced(reader);
    if (token.length == 0 || is_in(IGNORED, token) || is_in(IGNORED_WITH_ARGUMENT, token))
        return NULL;
    int command = 0;
    while (command < LENGTH(COMMANDS) && !is_in(COMMANDS[command].commands, token))
        command++;
    if (command == LENGTH(COMMANDS))
        return read_sign(reader, token, is_argument);
    if (!goes_deeper(reader))
        return NULL;
    Term *term = COMMANDS[command].read(reader, token);
    reader->depth--;
    return term;
}

static Term *read_scripts(Reader *reader, Term *base)
{
    while (takes(reader, " \\limits \\nolimits "))
        continue;
    if (!is_in(" ^ _ ", peek(reader)))
        return base;
    Term *scripts =
        make(reader, (Term){TERM_SCRIPTS, base ? base->role : ROLE_PLAIN, .parts = {base}});
    while (is_in(" ^ _ ", peek(reader))) {
        Term **part = &scripts->parts[*take(reader).text == '^' ? 2 : 1];
        *part = *part ? fail(reader, WORDING("a term has two powers or two indices"))
                      : read_argument(reader);
    }
    return scripts;
}

static Term *read_row(Reader *reader, const char *other_end)
{
    Term *row = make_with(reader, TERM_ROW, "", NULL, NULL);
    Term **next = row->parts;
    for (Token token;
         (token = peek(reader)).length > 0 && !is_in(ENDS, token) && !is_in(other_end, token);) {
        if (takes(reader, " \\choose \\over ")) {
            if (!goes_deeper(reader))
                return row;
            bool is_binomial = token.text[1] == 'c';
            Term *fraction = make_with(reader, TERM_FRACTION, is_binomial ? "" : "/", row,
                                       read_row(reader, other_end));
            reader->depth--;
            return make_with(reader, TERM_ROW, "",
                             is_binomial ? fence(reader, "(", fraction, ")") : fraction, NULL);
        }
        *next = read_scripts(reader, read_term(reader, false));
        next = *next ? &(*next)->next : next;
    }
    return row;
}

// One cell alone is no grid. A last line may be empty.
static Term *read_grid(Reader *reader, Token alignment)
{
    Term *grid = make(reader, (Term){TERM_GRID, .text = alignment.text, (int)alignment.length});
    for (Term **line = grid->parts;; line = &(*line)->next) {
        Term *cells = make_with(reader, TERM_ROW, "", read_row(reader, " "), NULL);
        for (Term *cell = cells->parts[0]; takes(reader, " & "); cell = cell->next)
            cell->next = read_row(reader, " ");
        bool goes_on = takes(reader, " \\\\ \\cr \\newline ");
        if (goes_on || line == grid->parts || cells->parts[0]->parts[0] || cells->parts[0]->next)
            *line = cells;
        if (!goes_on)
            break;
        if (reader->at + 1 < reader->end && *reader->at == '[' &&
            strchr("-.0123456789", reader->at[1]))
            take_up_to(reader, ']'); // more space
    }
    Term *first = grid->parts[0]->parts[0];
    return grid->parts[0]->next || first->next ? grid : first;
}

Formula formula_read(const char *source, size_t length)
{
    Formula formula = {.fault = {""}};
    Reader reader = {&formula, source, .end = source + length};
    if (length > LONGEST_FORMULA)
        fail(&reader, WORDING("it is longer than {most} bytes", NUMERAL(LONGEST_FORMULA)));
    Term *root = read_grid(&reader, (Token){memchr(source, '&', length) ? "=" : "c", 1});
    Token rest = peek(&reader);
    if (rest.length > 0)
        fail(&reader, WORDING("a {sign} closes nothing", spelt(rest).text));
    formula.root = *formula.fault.text ? NULL : root;
    return formula;
}

void formula_destroy(Formula *formula)
{
    for (Term *term = formula->last_made, *before = NULL; term; term = before) {
        before = term->made_before;
        free(term);
    }
}
// NOLINTEND(misc-no-recursion)
