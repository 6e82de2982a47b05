#include "app/cli/parse.h"

#include "app/cli/flags.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/spelling.h"
#include "platform/clock.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

// getopt_long reports a flag with no letter as this plus its index.
enum { FIRST_LONG_CODE = 256 };

typedef struct {
    struct option *names; // owned, and so is each name
    size_t name_count, name_capacity;
    Phrase letters;
    unsigned given[MOST_FLAGS]; // a bit for each pane, or all bits for a flag of the whole picture
    const Flag *mode_flag;
    bool is_scene;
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

static bool starts_with(const char *name, const char *start, size_t length)
{
    return name && strncmp(name, start, length) == 0;
}

// Whether the start of a name meant this flag alone when the flag was new.
static bool was_unique(const Flag *flag, const char *name, size_t length)
{
    for (const Flag *other = FLAGS; other < FLAGS + FLAG_COUNT; other++)
        if (other != flag && other->generation <= flag->generation &&
            (starts_with(other->name, name, length) || starts_with(other->alias, name, length)))
            return false;
    return true;
}

// getopt_long prefers a whole name to any that it shortens, so each short form is listed as one.
static void add_names(Parser *parser, const Flag *flag, const char *name)
{
    size_t whole = strlen(name);
    for (size_t length = whole; length == whole || (length > 0 && was_unique(flag, name, length));
         length--) {
        parser->names = memory_grow(parser->names, &parser->name_capacity, parser->name_count + 2,
                                    sizeof *parser->names);
        parser->names[parser->name_count++] = (struct option){
            memory_copy_text(name, length), flag->value_name ? required_argument : no_argument,
            NULL, code_of(flag)};
        parser->names[parser->name_count] = (struct option){0};
    }
}

static void parser_init(Parser *parser)
{
    *parser = (Parser){.letters = {":"}};
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        add_names(parser, flag, flag->name);
        if (flag->alias)
            add_names(parser, flag, flag->alias);
        if (flag->letter)
            phrase_add(&parser->letters, "%c%s", flag->letter, flag->value_name ? ":" : "");
    }
}

static void parser_destroy(Parser *parser)
{
    for (size_t i = 0; i < parser->name_count; i++)
        free((char *)parser->names[i].name);
    free(parser->names);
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
    if (parser->is_scene && !(flag_reach(flag) & REACH_SCENE))
        return problem_set(problem,
                           "--%s cannot stand in a page; it belongs on the real command line",
                           flag->name);
    parser->given[flag - FLAGS] |= flag->is_per_pane ? 1U << (options->script.pane_count - 1) : ~0U;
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
        *(bool *)flag_field(flag, options) = true;
    return true;
}

static unsigned panes_given(const Parser *parser, const char *name)
{
    for (int i = 0; i < FLAG_COUNT; i++)
        if (strcmp(FLAGS[i].name, name) == 0)
            return parser->given[i];
    return 0;
}

static Phrase modes_in_words(unsigned modes)
{
    static const char *const NAMES[] = {"the window",    "--play",
                                        "--interactive", "a recorded video",
                                        "a still",       "--text",
                                        "--count",       "--splits",
                                        "--check",       "a --sheet in .pdf, .svg or .png"};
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
        {"speed", "duration"}, {"loop", "exit"},    {"replay", "algorithm"}, {"bare", "explain"},
        {"bare", "graph"},     {"bare", "code"},    {"bare", "tree"},        {"bare", "growth"},
        {"any-goal", "to"},    {"shuffle", "from"}, {"shuffle", "replay"},   {"quiet", "progress"},
        {"play", "versus"},    {"show", "sheet"},
    };
    for (int i = 0; i < LENGTH(CONFLICTS); i++)
        if (panes_given(parser, CONFLICTS[i][0]) & panes_given(parser, CONFLICTS[i][1]))
            return problem_set(problem, "--%s and --%s contradict each other; give only one",
                               CONFLICTS[i][0], CONFLICTS[i][1]);
    return true;
}

static bool check_show(const Parser *parser, const Options *options, Problem *problem)
{
    for (int i = 0; i < FLAG_COUNT && options->show; i++)
        if (parser->given[i] && !(flag_reach(&FLAGS[i]) & REACH_COMMAND_LINE))
            return problem_set(problem,
                               "--%s does not go with --show; it belongs in a scene's own command",
                               FLAGS[i].name);
    if (options->scene && !options->show)
        return problem_set(problem, "--scene needs a --show");
    if (options->show && options->mode == MODE_STILL && options->format->vector != VECTOR_PDF)
        return problem_set(problem, "a show becomes a video or a .pdf, and not a %s",
                           options->format->ending);
    return !options->script.sound || options->mode != MODE_VIDEO ||
           options->format->sound_encoder ||
           problem_set(problem, "--sound does not work for %s; use .mp4, .webm or .mov",
                       options->format->ending);
}

static bool check_lists(const Parser *parser, const Options *options, Problem *problem)
{
    bool has_list = options->mode == MODE_CHECK;
    bool has_hints = false;
    for (const PaneScript *pane = options->script.panes;
         pane < options->script.panes + options->script.pane_count; pane++) {
        has_list |= pane->list_path != NULL;
        has_hints |= pane->hints.last || pane->hints.any_goal || pane->hints.field_count > 0;
    }
    if (has_hints && !has_list)
        return problem_set(problem,
                           "--last, --fields and --any-goal need a list; give --check or --replay");
    if (options->text_format == TEXT_JSON && options->mode != MODE_CHECK)
        return problem_set(problem, "--format json works only with --check; give plain or csv");
    if (options->mode == MODE_PLAY && has_list && panes_given(parser, "start"))
        return problem_set(problem, "--play goes on from the end of a list, so leave out --start");
    return !options->marks.verbose || options->text_format == TEXT_PLAIN ||
           problem_set(problem, "--verbose works only with --format plain");
}

static bool check_values(const Script *script, Problem *problem)
{
    if (script->pace.ramp && mpq_sgn(script->pace.duration) == 0)
        return problem_set(problem, "--ramp needs a --duration to fit the run to");
    if (script->look.title && script->look.hidden[PART_TITLE])
        return problem_set(problem,
                           "--title and --hide title contradict each other; give only one");
    return true;
}

// One seed serves every pane that has none of its own, so that a race is fair.
static bool settle_seeds(const Parser *parser, Options *options, Problem *problem)
{
    unsigned seeded = panes_given(parser, "seed");
    options->seed = (int)(clock_now() % LARGEST_SEED);
    for (int i = 0; i < options->script.pane_count; i++) {
        Request *request = &options->script.panes[i].request;
        if (seeded >> i & 1 && !request->shuffles)
            return problem_set(problem, "--seed needs --shuffle");
        if (!(seeded >> i & 1))
            request->seed = options->seed;
        options->seed = i == 0 ? request->seed : options->seed;
    }
    return true;
}

static void settle_sheet(const Parser *parser, Options *options)
{
    if (!options->sheet || options->mode != MODE_STILL)
        return;
    options->mode = MODE_SHEET;
    if (!panes_given(parser, "theme"))
        options->script.look.theme = &THEMES[THEME_PAPER];
}

static bool parse(Parser *parser, Options *options, int argc, char **argv, Problem *problem)
{
    options->program = argv[0];
    optind = 0; // starts afresh, in the GNU, BSD and MinGW libraries alike
    for (int code = 0;
         (code = getopt_long(argc, argv, parser->letters.text, parser->names, NULL)) != -1;) {
        const Flag *flag = flag_with_code(code);
        if (!flag)
            return refuse_flag(code, argv[optind - 1], problem);
        if (!take_flag(parser, flag, options, problem))
            return false;
        if (options->mode >= MODE_HELP)
            return true;
    }
    for (; optind < argc && parser->mode_flag && options->mode == MODE_CHECK; optind++)
        if (!parser->mode_flag->store(parser->mode_flag, options, argv[optind], problem))
            return false;
    if (optind < argc)
        return problem_set(problem, "unexpected %s; every value follows a flag, as in --discs 8",
                           phrase_quote(argv[optind]).text);
    settle_sheet(parser, options);
    options->script.by_hand = options->mode == MODE_PLAY;
    // A recording plays a scene that is for the hand, so that takes the flags of one that plays.
    return check_show(parser, options, problem) &&
           check_modes(parser, parser->is_scene ? MODE_WINDOW : options->mode, problem) &&
           check_conflicts(parser, problem) && check_values(&options->script, problem) &&
           check_lists(parser, options, problem) && settle_seeds(parser, options, problem);
}

static bool parse_afresh(Options *options, int argc, char **argv, bool is_scene, Problem *problem)
{
    Parser parser;
    parser_init(&parser);
    parser.is_scene = is_scene;
    bool is_valid = parse(&parser, options, argc, argv, problem);
    parser_destroy(&parser);
    return is_valid;
}

bool parse_command_line(Options *options, int argc, char **argv, Problem *problem)
{
    return parse_afresh(options, argc, argv, false, problem);
}

bool parse_scene(Options *options, int argc, char **argv, Problem *problem)
{
    return parse_afresh(options, argc, argv, true, problem);
}
