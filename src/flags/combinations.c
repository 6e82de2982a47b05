#include "flags/combinations.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "puzzle/shuffle.h"
#include "render/format.h"

#include <string.h>

static unsigned panes_given(const Given *given, const char *name)
{
    return given->panes[flag_named(name) - FLAGS];
}

static Phrase modes_in_words(unsigned modes)
{
    static const char *const NAMES[] = {MESSAGE("the window"),
                                        "--play",
                                        "--interactive",
                                        MESSAGE("a recorded video"),
                                        MESSAGE("a still"),
                                        "--text",
                                        "--count",
                                        "--splits",
                                        "--check",
                                        MESSAGE("a --sheet in .pdf, .svg or .png")};
    Phrase list = {""};
    for (int bit = 0, index = 0; bit < LENGTH(NAMES); bit++)
        if (modes >> bit & 1)
            wording_add_choice(&list, WORDING(NAMES[bit]).text, index++, __builtin_popcount(modes));
    return list;
}

static bool check_modes(const Given *given, unsigned mode, Problem *problem)
{
    Phrase name = panes_given(given, "ways")       ? phrase("--ways")
                  : panes_given(given, "farthest") ? phrase("--farthest")
                                                   : modes_in_words(mode);
    for (int i = 0; i < FLAG_COUNT; i++)
        if (given->panes[i] && FLAGS[i].applies_to && !(FLAGS[i].applies_to & mode))
            return COMPLAIN(problem, "{flag} does not apply to {mode}; it works with {modes}",
                            flag_dashed(FLAGS[i].name).text, name.text,
                            modes_in_words(FLAGS[i].applies_to).text);
    return true;
}

static bool check_conflicts(const Given *given, Problem *problem)
{
    static const char *const CONFLICTS[][3] = {
        // The third, if there is one, lets them agree.
        {"speed", "duration", "ramp"},
        {"loop", "exit"},
        {"trace", "depth"},
        {"replay", "algorithm"},
        {"moves", "algorithm"},
        {"moves", "replay"},
        {"bare", "explain", "lenient"},
        {"bare", "graph", "lenient"},
        {"bare", "code", "lenient"},
        {"bare", "tree", "lenient"},
        {"bare", "growth", "lenient"},
        {"bare", "digits", "lenient"},
        {"split", "replay"},
        {"split", "moves"},
        {"split", "play"},
        {"challenge", "split"},
        {"challenge", "start"},
        {"challenge", "stop"},
        {"any-goal", "to"},
        {"shuffle", "from"},
        {"shuffle", "replay"},
        {"shuffle", "moves"},
        {"quiet", "progress"},
        {"play", "versus"},
        {"pattern", "fields"},
        {"sizes", "discs"},
        {"ways", "count"},
        {"ways", "farthest"},
        {"farthest", "count"},
        {"farthest", "to"},
    };
    for (int i = 0; i < LENGTH(CONFLICTS); i++)
        if (panes_given(given, CONFLICTS[i][0]) & panes_given(given, CONFLICTS[i][1]) &&
            !(CONFLICTS[i][2] && panes_given(given, CONFLICTS[i][2])))
            return COMPLAIN(problem, "{flag} and {other} contradict each other; give only one",
                            flag_dashed(CONFLICTS[i][0]).text, flag_dashed(CONFLICTS[i][1]).text);
    return true;
}

static bool check_show(const Given *given, const Options *options, Problem *problem)
{
    for (int i = 0; i < FLAG_COUNT && options->show; i++)
        if (given->panes[i] && !(flag_reach(&FLAGS[i]) & REACH_COMMAND_LINE))
            return COMPLAIN(problem,
                            "{flag} does not go with --show; it belongs in a scene's own command",
                            flag_dashed(FLAGS[i].name).text);
    if (options->show && options->sheet)
        return COMPLAIN(
            problem,
            "--sheet is for one puzzle; without it, a show's .pdf has a slide for each scene");
    if (options->scenes.last > options->scenes.first && options->outputs.count == 0)
        return COMPLAIN(problem, "--scene takes a range only with -o; a window opens at one scene");
    static const char *const OF_A_SHOW[] = {"scene", "root", "notes"};
    for (int i = 0; i < LENGTH(OF_A_SHOW) && !options->show; i++)
        if (panes_given(given, OF_A_SHOW[i]))
            return COMPLAIN(problem, "{flag} needs a --show", flag_dashed(OF_A_SHOW[i]).text);
    return true;
}

// Like any flag, --sound, --speak and --transparent need apply to only one of the outputs.
static bool check_outputs(const Options *options, Problem *problem)
{
    bool can_sound = !(options->mode & MODE_VIDEO);
    bool has_subtitles = false;
    const char *silent = ".gif";
    bool has_alpha = options->outputs.count == 0;
    for (size_t i = 0; i < options->outputs.count; i++) {
        const Format *format = format_for(options->outputs.words[i]);
        can_sound |= format->sound_encoder != NULL;
        has_subtitles |= format->subtitles != NO_SUBTITLES;
        silent = format->is_numbered ? MESSAGE("numbered frames") : silent;
        has_alpha |= format->has_alpha;
    }
    if (options->script.look.transparent && !has_alpha)
        return COMPLAIN(
            problem,
            "--transparent does not work for {ending}; use .png, .svg, .pdf, .webm or .mov",
            format_for(options->outputs.words[0])->ending);
    if (options->sheet && options->script.look.hidden[PART_STAGE])
        return COMPLAIN(problem, "--sheet and --hide stage contradict each other; give only one");
    if (options->speaker && !options->show && options->script.words.caption_count == 0)
        return COMPLAIN(problem, "--speak needs words; give a --show or a --caption");
    return can_sound || has_subtitles || !(options->script.sound || options->speaker) ||
           COMPLAIN(problem, "{flag} does not work for {ending}; use .mp4, .webm or .mov",
                    flag_dashed(options->speaker ? "speak" : "sound").text, WORDING(silent).text);
}

static bool check_lists(const Given *given, const Options *options, Problem *problem)
{
    bool has_list = options->mode == MODE_CHECK;
    bool has_hints = false;
    int piped = 0;
    for (const PaneScript *pane = options->script.panes;
         pane < options->script.panes + options->script.pane_count; pane++) {
        has_list |= pane_script_has_list(pane);
        piped += pane->list_path && strcmp(pane->list_path, "-") == 0;
        has_hints |= pane->hints.last || pane->hints.any_goal || pane->hints.field_count > 0 ||
                     pane->hints.pattern_count > 0;
    }
    if (piped > 1)
        return COMPLAIN(problem,
                        "only one pane can read standard input; save the other list as a file");
    if (has_hints && !has_list)
        return COMPLAIN(
            problem,
            "--last, --fields, --pattern and --any-goal need a list; give --check or --replay");
    if (!options->runner && (options->sizes.count > 0 || *options->timeout.text))
        return COMPLAIN(problem, "--sizes and --timeout need a --run");
    if (options->text_format == TEXT_JSON && options->mode != MODE_CHECK)
        return COMPLAIN(problem, "--format json works only with --check; give plain or csv");
    if (options->mode == MODE_PLAY && has_list && panes_given(given, "start"))
        return COMPLAIN(problem, "--play goes on from the end of a list, so leave out --start");
    return !options->verbose || options->text_format == TEXT_PLAIN ||
           COMPLAIN(problem, "--verbose works only with --format plain");
}

static bool check_values(const Script *script, Problem *problem)
{
    for (int i = 0; i < script->pane_count && script->pane_count > 1; i++)
        if (script->panes[i].request.is_challenge)
            return COMPLAIN(problem,
                            "--challenge and --versus contradict each other; give only one");
    if (script->pace.ramp && !*script->pace.duration.text)
        return COMPLAIN(problem, "--ramp needs a --duration to fit the run to");
    if (script->words.title && script->look.hidden[PART_TITLE])
        return COMPLAIN(problem, "--title and --hide title contradict each other; give only one");
    return true;
}

// A question is about the puzzle, and a number that is printed must be the shortest.
static bool check_methods(const Options *options, Problem *problem)
{
    for (const PaneScript *pane = options->script.panes;
         pane < options->script.panes + options->script.pane_count; pane++) {
        if ((options->asks_ways || options->asks_farthest) &&
            (pane_script_has_list(pane) || pane->split || pane->algorithm->rule))
            return COMPLAIN(
                problem,
                "{flag} is about the puzzle alone; leave out the list, the split or the algorithm",
                flag_dashed(options->asks_ways ? "ways" : "farthest").text);
        if (pane->algorithm == &ALGORITHMS[GROUPS] &&
            options->mode & (MODE_TEXT | MODE_COUNT | MODE_SPLITS))
            return COMPLAIN(problem, "--algorithm groups is only for pictures, which say that its "
                                     "way is not proved shortest");
        if (pane->algorithm == &ALGORITHMS[SEARCH] && pane->split)
            return COMPLAIN(problem,
                            "--algorithm search and --split contradict each other; give only one");
    }
    return true;
}

// One seed serves every pane that has none of its own, so that a race is fair.
static bool settle_seeds(const Given *given, Options *options, Problem *problem)
{
    unsigned seeded = panes_given(given, "seed");
    options->seed = options->seed ? options->seed : (int)(clock_now() % LARGEST_SEED);
    for (int i = 0; i < options->script.pane_count; i++) {
        Request *request = &options->script.panes[i].request;
        if (seeded >> i & 1 && !request->shuffles)
            return COMPLAIN(problem, "--seed needs --shuffle");
        if (!(seeded >> i & 1))
            request->seed = options->seed;
        options->seed = i == 0 ? request->seed : options->seed;
    }
    return true;
}

static void settle_outputs(const Given *given, Options *options)
{
    Mode figure = options->sheet ? MODE_SHEET : MODE_STILL;
    for (size_t i = 0; i < options->outputs.count; i++)
        options->mode =
            (i ? options->mode : 0) |
            (format_is_timed(format_for(options->outputs.words[i])) ? MODE_VIDEO : figure);
    if (options->sheet)
        options->sheet_theme =
            panes_given(given, "theme") ? options->script.look.theme : &THEMES[THEME_PAPER];
}

// A recording plays a scene that is for the hand, so that takes the flags of one that plays.
bool combinations_settle(const Given *given, Options *options, Problem *problem)
{
    settle_outputs(given, options);
    options->script.place.is_by_hand |= script_is_challenge(&options->script);
    return check_show(given, options, problem) && check_outputs(options, problem) &&
           check_modes(given, given->is_scene ? MODE_WINDOW : options->mode, problem) &&
           check_conflicts(given, problem) && check_values(&options->script, problem) &&
           check_lists(given, options, problem) && check_methods(options, problem) &&
           settle_seeds(given, options, problem);
}
