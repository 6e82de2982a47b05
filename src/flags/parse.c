#include "flags/parse.h"

#include "flags/combinations.h"
#include "flags/flags.h"

#include <getopt.h>
#include <string.h>

// getopt_long reports a flag with no letter as this plus its index.
enum { FIRST_LONG_CODE = 256 };

// The flags of a command line, or those of the view that --changed opens.
typedef struct {
    Options *options;
    Given given;
    const Flag *mode_flag;
    const char *values[MOST_FLAGS]; // the last that each flag was given
} Taker;

typedef struct {
    struct option names[2 * MOST_FLAGS];
    Phrase letters;
    Taker whole, view;
} Parser;

static int code_of(const Flag *flag)
{
    return flag->letter ? flag->letter : FIRST_LONG_CODE + (int)(flag - FLAGS);
}

static const Flag *flag_with_code(int code)
{
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++)
        if (code_of(flag) == code)
            return flag;
    return NULL;
}

static void parser_init(Parser *parser)
{
    *parser = (Parser){.letters = {":"}};
    struct option *name = parser->names;
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        int argument = flag->value_name ? required_argument : no_argument;
        *name++ = (struct option){flag->name, argument, NULL, code_of(flag)};
        if (flag->alias)
            *name++ = (struct option){flag->alias, argument, NULL, code_of(flag)};
        if (flag->letter)
            phrase_add(&parser->letters, "%c%s", flag->letter, flag->value_name ? ":" : "");
    }
}

// "--speed or --splits". It is empty unless the name starts several flags.
static Phrase candidates_for(const char *name)
{
    const Flag *found[MOST_FLAGS];
    int count = 0;
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT && *name; flag++)
        if (phrase_starts(flag->name, name) || phrase_starts(flag->alias, name))
            found[count++] = flag;
    Phrase list = {""};
    for (int i = 0; i < count && count > 1; i++)
        wording_add_choice(
            &list,
            phrase("--%s", phrase_starts(found[i]->name, name) ? found[i]->name : found[i]->alias)
                .text,
            i, count);
    return list;
}

static bool refuse_unknown(const char *word, Problem *problem)
{
    Phrase name = phrase("%s", word + strspn(word, "-"));
    name.text[strcspn(name.text, "=")] = '\0';
    if (phrase_starts(word, "--") && *candidates_for(name.text).text)
        return COMPLAIN(problem, "{flag} could be {flags}; give more of its name",
                        flag_dashed(name.text).text, candidates_for(name.text).text);
    const char *nearest = flag_nearest(name.text);
    if (nearest)
        return COMPLAIN(problem, "unknown flag {word}; did you mean {flag}?",
                        phrase_quote(word).text, flag_dashed(nearest).text);
    return COMPLAIN(problem, "unknown flag {word}; hanoi --help lists them all",
                    phrase_quote(word).text);
}

// `word` is the last argument that getopt_long finished with.
static bool refuse_flag(int code, const char *word, Problem *problem)
{
    const Flag *flag = flag_with_code(optopt);
    if (flag && code == ':')
        return COMPLAIN(problem, "{flag} needs a value: {flag} {value}",
                        flag_dashed(flag->name).text, flag->value_name);
    if (flag)
        return COMPLAIN(problem, "{flag} takes no value", flag_dashed(flag->name).text);
    if (optopt)
        return refuse_unknown(phrase("-%c", optopt > ' ' && optopt <= '~' ? optopt : '?').text,
                              problem);
    return refuse_unknown(word, problem);
}

static bool open_pane(const Flag *flag, Script *script, Problem *problem)
{
    if (script->pane_count == MAX_PANES)
        return COMPLAIN(problem,
                        "a race has at most {most} panes, so give {flag} at most {times} times",
                        NUMERAL(MAX_PANES), flag_dashed(flag->name).text, NUMERAL(MAX_PANES - 1));
    script->panes[script->pane_count++] = script_further_pane(script);
    return true;
}

static bool take_flag(Taker *taker, const Flag *flag, const char *value, Problem *problem)
{
    Options *options = taker->options;
    int pane = options->script.pane_count - 1;
    unsigned panes = flag->is_per_pane ? 1U << pane : ~0U;
    if (taker->given.is_scene && !(flag_reach(flag) & REACH_SCENE))
        return COMPLAIN(problem,
                        "{flag} cannot stand in a page; it belongs on the real command line",
                        flag_dashed(flag->name).text);
    if (taker->given.panes[flag - FLAGS] & panes && flag->type && flag->type->is_given_once &&
        strcmp(value, taker->values[flag - FLAGS]) != 0)
        return COMPLAIN(
            problem,
            flag->is_per_pane
                ? MESSAGE("{flag} is given both {value} and {other}, and can take only one for "
                          "each pane")
                : MESSAGE("{flag} is given both {value} and {other}, and can take only one"),
            flag_dashed(flag->name).text, phrase_quote(taker->values[flag - FLAGS]).text,
            phrase_quote(value).text);
    taker->given.panes[flag - FLAGS] |= panes;
    taker->values[flag - FLAGS] = value;
    if (flag->applies_to && !(flag->applies_to & MODE_TEXT))
        options->drawing_flag = flag->name;
    if (flag->chooses) {
        if (taker->mode_flag && taker->mode_flag->chooses != flag->chooses &&
            flag->chooses < MODE_HELP)
            return COMPLAIN(problem, "{flag} and {other} are different modes; choose one",
                            flag_dashed(taker->mode_flag->name).text, flag_dashed(flag->name).text);
        taker->mode_flag = flag;
        options->mode = flag->chooses;
    }
    options->is_changed |= flag->opens_view;
    if (flag->opens_pane)
        return open_pane(flag, &options->script, problem);
    char *holder = flag->is_per_pane ? (char *)&options->script.panes[pane] : (char *)options;
    return !flag->type || flag->type->read(flag, holder + flag->field, value, problem);
}

// After --changed, whatever a scene can take is the view's.
static bool give_flag(Parser *parser, const Flag *flag, const char *value, Problem *problem)
{
    bool is_of_view = parser->whole.options->is_changed && flag_reach(flag) & REACH_SCENE;
    if (take_flag(is_of_view ? &parser->view : &parser->whole, flag, value, problem))
        return true;
    problem->flag = flag->name;
    return false;
}

// A language is the viewer's, wherever it stands.
static bool settle_view(Parser *parser, Problem *problem)
{
    Options *options = parser->whole.options;
    Options *view = parser->view.options;
    if (!combinations_settle(&parser->view.given, view, problem))
        return false;
    options->view = view->script;
    if (view->script.look.language)
        options->script.look.language = view->script.look.language;
    return true;
}

static bool parse(Parser *parser, int argc, char **argv, Problem *problem)
{
    Options *options = parser->whole.options;
    optind = 0; // starts afresh, in the GNU, BSD and MinGW libraries alike
    for (int code = 0;
         (code = getopt_long(argc, argv, parser->letters.text, parser->names, NULL)) != -1;) {
        const Flag *flag = flag_with_code(code);
        if (!flag)
            return refuse_flag(code, argv[optind - 1], problem);
        if (!give_flag(parser, flag, optarg, problem))
            return false;
        if (options->mode >= MODE_HELP)
            return true;
    }
    for (; optind < argc && parser->whole.mode_flag && options->mode == MODE_CHECK; optind++)
        if (!give_flag(parser, parser->whole.mode_flag, argv[optind], problem))
            return false;
    if (optind < argc)
        return COMPLAIN(problem, "unexpected {word}; every value follows a flag, as in --discs 8",
                        phrase_quote(argv[optind]).text);
    return combinations_settle(&parser->whole.given, options, problem) &&
           (!options->is_changed || settle_view(parser, problem));
}

static bool parse_afresh(Options *options, int argc, char **argv, bool is_scene, Problem *problem)
{
    Parser parser;
    parser_init(&parser);
    Options view = options_default();
    parser.whole = (Taker){options, .given.is_scene = is_scene};
    parser.view = (Taker){&view, .given.is_scene = true};
    return parse(&parser, argc, argv, problem);
}

bool parse_command_line(Options *options, int argc, char **argv, Problem *problem)
{
    return parse_afresh(options, argc, argv, false, problem);
}

bool parse_scene(Options *options, int argc, char **argv, Problem *problem)
{
    return parse_afresh(options, argc, argv, true, problem);
}
