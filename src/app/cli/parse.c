#include "app/cli/parse.h"

#include "app/cli/flags.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"

#include <getopt.h>
#include <string.h>

// getopt_long reports a flag with no letter as this plus its index.
enum { FIRST_LONG_CODE = 256, MOST_FLAGS = 64 };

typedef struct {
    struct option names[2 * MOST_FLAGS];
    Phrase letters;
    bool given[MOST_FLAGS];
    const Flag *mode_flag;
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
    struct option *next = parser->names;
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        int value = flag->value_name ? required_argument : no_argument;
        *next++ = (struct option){flag->name, value, NULL, code_of(flag)};
        if (flag->alias)
            *next++ = (struct option){flag->alias, value, NULL, code_of(flag)};
        if (flag->letter)
            phrase_add(&parser->letters, "%c%s", flag->letter, flag->value_name ? ":" : "");
    }
}

static bool refuse_unknown(const char *word, Problem *problem)
{
    Phrase name = phrase("%s", word + strspn(word, "-"));
    name.text[strcspn(name.text, "=")] = '\0';
    Spelling spelling = {.typed = name.text};
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        spelling_consider(&spelling, flag->name);
        if (flag->alias)
            spelling_consider(&spelling, flag->alias);
    }
    if (spelling.best)
        return problem_set(problem, "unknown flag %s; did you mean --%s?", phrase_quote(word).text,
                           spelling.best);
    return problem_set(problem, "unknown flag %s; hanoi --help lists them all",
                       phrase_quote(word).text);
}

// `word` is the last argument that getopt_long finished with.
static bool refuse_flag(int code, const char *word, Problem *problem)
{
    const Flag *flag = flag_with_code(optopt);
    if (flag && code == ':')
        return problem_set(problem, "--%s needs a value: --%s %s", flag->name, flag->name,
                           flag->value_name);
    if (flag)
        return problem_set(problem, "--%s takes no value", flag->name);
    if (optopt)
        return refuse_unknown(phrase("-%c", optopt > ' ' && optopt <= '~' ? optopt : '?').text,
                              problem);
    return refuse_unknown(word, problem);
}

static bool take_flag(Parser *parser, const Flag *flag, Options *options, Problem *problem)
{
    parser->given[flag - FLAGS] = true;
    if (flag->applies_to && !(flag->applies_to & MODE_TEXT))
        options->drawing_flag = flag->name;
    if (flag->chooses) {
        if (parser->mode_flag && parser->mode_flag != flag && flag->chooses < MODE_HELP)
            return problem_set(problem, "--%s and --%s are different modes; choose one",
                               parser->mode_flag->name, flag->name);
        parser->mode_flag = flag;
        options->mode = flag->chooses;
    }
    if (flag->store)
        return flag->store(flag, options, optarg, problem);
    if (!flag->chooses)
        *((bool *)options + flag->field) = true;
    return true;
}

static bool was_given(const Parser *parser, const char *name)
{
    for (int i = 0; i < FLAG_COUNT; i++)
        if (strcmp(FLAGS[i].name, name) == 0)
            return parser->given[i];
    return false;
}

static Phrase modes_in_words(unsigned modes)
{
    static const char *const NAMES[] = {"the window",       "--play",       "--interactive",
                                        "a recorded video", "a .png still", "--text",
                                        "--count",          "--splits",     "--check"};
    Phrase list = {""};
    for (int bit = 0, index = 0; bit < LENGTH(NAMES); bit++)
        if (modes >> bit & 1)
            phrase_add_choice(&list, NAMES[bit], index++, __builtin_popcount(modes));
    return list;
}

static bool check_modes(const Parser *parser, Mode mode, Problem *problem)
{
    for (int i = 0; i < FLAG_COUNT; i++)
        if (parser->given[i] && FLAGS[i].applies_to && !(FLAGS[i].applies_to & mode))
            return problem_set(problem, "--%s does not apply to %s; it works with %s",
                               FLAGS[i].name, modes_in_words(mode).text,
                               modes_in_words(FLAGS[i].applies_to).text);
    return true;
}

static bool check_conflicts(const Parser *parser, Problem *problem)
{
    static const char *const CONFLICTS[][2] = {
        {"speed", "duration"}, {"loop", "exit"},  {"replay", "algorithm"},
        {"bare", "explain"},   {"bare", "graph"},
    };
    for (int i = 0; i < LENGTH(CONFLICTS); i++)
        if (was_given(parser, CONFLICTS[i][0]) && was_given(parser, CONFLICTS[i][1]))
            return problem_set(problem, "--%s and --%s contradict each other; give only one",
                               CONFLICTS[i][0], CONFLICTS[i][1]);
    return true;
}

bool parse_command_line(Options *options, int argc, char **argv, Problem *problem)
{
    Parser parser;
    parser_init(&parser);
    optind = 0; // starts afresh
    for (int code = 0;
         (code = getopt_long(argc, argv, parser.letters.text, parser.names, NULL)) != -1;) {
        const Flag *flag = flag_with_code(code);
        if (!flag)
            return refuse_flag(code, argv[optind - 1], problem);
        if (!take_flag(&parser, flag, options, problem))
            return false;
        if (options->mode >= MODE_HELP)
            return true;
    }
    if (optind < argc)
        return problem_set(problem, "unexpected %s; every value follows a flag, as in --discs 8",
                           phrase_quote(argv[optind]).text);
    return check_modes(&parser, options->mode, problem) && check_conflicts(&parser, problem);
}
