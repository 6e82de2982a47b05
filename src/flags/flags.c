#include "flags/flags.h"

#include "base/memory.h"
#include "base/spelling.h"
#include "flags/direction_values.h"
#include "flags/look_values.h"
#include "flags/number_values.h"
#include "flags/puzzle_values.h"
#include "puzzle/shuffle.h"

#include <string.h>

enum {
    WINDOWS = MODE_WINDOW | MODE_PLAY | MODE_DIALOGUE,
    RECORDINGS = MODE_VIDEO | MODE_STILL,
    SCENES = WINDOWS | RECORDINGS,
    PICTURES = SCENES | MODE_SHEET,
    ANIMATED = MODE_WINDOW | MODE_DIALOGUE,
    RUNS = WINDOWS | MODE_VIDEO, // a game can be handed to the solver
    SOLUTIONS = PICTURES | MODE_TEXT | MODE_COUNT,
    ALL = SOLUTIONS | MODE_SPLITS | MODE_CHECK,
    LISTS = (SOLUTIONS & ~MODE_DIALOGUE) | MODE_CHECK,
    UNASKED = ~MODE_DIALOGUE, // for what the dialogue asks about itself
};

#define FIELD(name) .field = offsetof(Options, name)
#define PANE_FIELD(name) .is_per_pane = true, .field = offsetof(PaneScript, name)

#define CHOICES(rows, count, other_name)                                                           \
    .choices = {(rows), sizeof *(rows), (count), (other_name), 0}

static const char *const PARTS[PART_COUNT] = {
    [PART_TITLE] = "title",       [PART_MOVE] = "move",         [PART_COUNTER] = "counter",
    [PART_TIMELINE] = "timeline", [PART_ROUTE] = "route",       [PART_LANES] = "lanes",
    [PART_LABELS] = "labels",     [PART_NUMBERS] = "numbers",   [PART_BLUR] = "blur",
    [PART_STAGE] = "stage",       [PART_CONTROLS] = "controls", [PART_CAPTIONS] = "captions",
    [PART_TRAIL] = "trail",       [PART_SHADOWS] = "shadows",   [PART_FINISH] = "finish"};
static const char *const FIELDS[FIELD_COUNT] = {"step", "disc", "from", "to"};
static const char *const CODE_LANGUAGES[CODE_LANGUAGE_COUNT] = {"python", "java", "c"};
static const char *const TEXT_FORMATS[] = {"plain", "csv", "json"};

const char *const GROUP_TITLES[GROUP_COUNT] = {
    "Puzzle",     "Picture",
    "Teaching",   "Words and colours",
    "Pace",       "Where a window opens",
    "Move lists", "Mode (one at most; with none, a window opens)"};

const Flag FLAGS[] = {
    {GROUP_PUZZLE, 'n', "needles", "N", "the needles, 3 to 76; default 3", ALL &UNASKED,
     &WHOLE_VALUE, PANE_FIELD(request.needles), MIN_NEEDLES, MAX_NEEDLES, .alias = "pegs"},
    {GROUP_PUZZLE, 'd', "discs", "N",
     "the discs, 1 to 1000; default 6, or a position's length. A pair counts as one", ALL &UNASKED,
     &WHOLE_VALUE, PANE_FIELD(request.discs), 1, MAX_DISCS, .alias = "disks"},
    {GROUP_PUZZLE, 0, "variant", "NAME", "the rules", ALL, &ROW_VALUE, PANE_FIELD(request.variant),
     .choices = {VARIANTS, sizeof *VARIANTS, VARIANT_COUNT, "bicolor", VARIANT_COUNT - 1}},
    {GROUP_PUZZLE, 0, "links", "LINKS",
     "the only ways that a disc may go, as in AB,BC,C-A: AB is one way, C-A both", ALL &UNASKED,
     &LINKS_VALUE, PANE_FIELD(request.links)},
    {GROUP_PUZZLE, 0, "algorithm", "NAME", "the method", ALL & ~MODE_CHECK, &ROW_VALUE,
     PANE_FIELD(algorithm), CHOICES(ALGORITHMS, METHOD_COUNT, "frame-stewart")},
    {GROUP_PUZZLE, 0, "split", "K", "on 4 or more needles: park K discs first, whatever is best",
     SOLUTIONS & ~MODE_PLAY &UNASKED, &WHOLE_VALUE, PANE_FIELD(split), 1, MAX_DISCS - 1},
    {GROUP_PUZZLE, 0, "from", "POSITION",
     "a needle such as B, or each disc's needle from the largest, such as ACBB; default A",
     ALL &UNASKED, &POSITION_VALUE, PANE_FIELD(request.from)},
    {GROUP_PUZZLE, 0, "to", "POSITION", "the goal, likewise; default the last needle", ALL &UNASKED,
     &POSITION_VALUE, PANE_FIELD(request.to)},
    {GROUP_PUZZLE, 0, "replay", "FILE", "take the moves from a list; - is standard input",
     SOLUTIONS &UNASKED, &FILE_VALUE, PANE_FIELD(list_path)},
    {GROUP_PUZZLE, 0, "moves", "MOVES", "a short list in place of a file, such as 'A C, A B, C B'",
     SOLUTIONS &UNASKED, &TEXT_VALUE, PANE_FIELD(moves)},
    {GROUP_PUZZLE, 0, "shuffle", NULL, "start from a random position", SOLUTIONS &UNASKED,
     &SWITCH_VALUE, PANE_FIELD(request.shuffles)},
    {GROUP_PUZZLE, 0, "seed", "N", "with --shuffle: the same number gives the same position",
     SOLUTIONS &UNASKED, &SEED_VALUE, PANE_FIELD(request), 0, LARGEST_SEED},
    {GROUP_PUZZLE, 0, "versus", NULL,
     "race a further pane, up to 4 in all: the first pane's puzzle, changed by the puzzle flags "
     "that follow",
     MODE_WINDOW | RECORDINGS | MODE_COUNT, .opens_pane = true},

    {GROUP_PICTURE, 'c', "columns", "N",
     "needles in a row, not counting the last; default whatever draws the discs largest",
     PICTURES &UNASKED, &WHOLE_VALUE, PANE_FIELD(style.columns), 1, UNLIMITED},
    {GROUP_PICTURE, 'f', "fast", NULL, "fly in straight lines", PICTURES &UNASKED, &SWITCH_VALUE,
     PANE_FIELD(style.fast)},
    {GROUP_PICTURE, 0, "camera", "WHAT",
     "all; follow, which frames the task under way; needles such as A,D or A-H; discs such as "
     "1-3; or a zoom and its centre in per cent, such as 3x,25,80",
     SCENES, &CAMERA_VALUE, FIELD(script.direction)},
    {GROUP_PICTURE, 0, "tilt", "DEGREES",
     "how far above the shelves the eye is, 0 to 40; default auto, which is up to 15", PICTURES,
     &TILT_VALUE, FIELD(script.direction)},
    {GROUP_PICTURE, 0, "focus", "LIST",
     "discs and needles that stand out while the rest recede, such as 1-4,8 or B; default none",
     PICTURES, &FOCUS_VALUE, FIELD(script.direction)},
    {GROUP_PICTURE, 0, "size", "WxH",
     "160x120 to 7680x4320; default 1280x720, or 1920x1080 for a recording and 960x540 for a GIF",
     PICTURES, &SIZE_VALUE, FIELD(size), .reach = REACH_COMMAND_LINE},
    {GROUP_PICTURE, 0, "fullscreen", NULL, "fill the screen", WINDOWS, &SWITCH_VALUE,
     FIELD(fullscreen), .reach = REACH_COMMAND_LINE},
    {GROUP_PICTURE, 0, "present", NULL,
     "fill the screen, hide the controls, and step with PageDown and PageUp", WINDOWS,
     &SWITCH_VALUE, FIELD(presents), .reach = REACH_COMMAND_LINE},
    {GROUP_PICTURE, 0, "screen", "N", "the screen that the window opens on, from 1", WINDOWS,
     &WHOLE_VALUE, FIELD(screen), 1, 64, .reach = REACH_COMMAND_LINE},
    {GROUP_PICTURE, 0, "clock", NULL, "show how long the moves so far would take at one a second",
     SCENES, &SWITCH_VALUE, FIELD(script.look.clock)},
    {GROUP_PICTURE, 0, "hide", "LIST", "leave out any of", PICTURES, &PARTS_VALUE,
     FIELD(script.look.hidden), CHOICES(PARTS, PART_COUNT, NULL)},
    {GROUP_PICTURE, 0, "bare", NULL, "draw only needles, labels and discs", PICTURES, &SWITCH_VALUE,
     FIELD(script.look.bare)},
    {GROUP_PICTURE, 0, "transparent", NULL, "leave out the background (all but .mp4 and .gif)",
     RECORDINGS | MODE_SHEET, &SWITCH_VALUE, FIELD(script.look.transparent),
     .reach = REACH_COMMAND_LINE},

    {GROUP_TEACHING, 0, "show", "FILE",
     "present a Markdown page or a built-in lesson, or with -o make its film or its .pdf slides; "
     "--show list names the lessons",
     MODE_WINDOW | RECORDINGS, &FILE_VALUE, FIELD(show), .reach = REACH_COMMAND_LINE},
    {GROUP_TEACHING, 0, "scene", "N",
     "with --show: open at this scene; with -o, record only it, or a range such as 3-5",
     MODE_WINDOW | RECORDINGS, &SCENES_VALUE, FIELD(scenes), 1, MOST_SCENES,
     .reach = REACH_COMMAND_LINE},
    {GROUP_TEACHING, 0, "notes", NULL,
     "with --show: a second window, with the speaker's notes and what comes next", MODE_WINDOW,
     &SWITCH_VALUE, FIELD(has_notes), .reach = REACH_COMMAND_LINE},
    {GROUP_TEACHING, 0, "root", "DIR",
     "let a page use files under DIR, besides those under its own folder", MODE_WINDOW | RECORDINGS,
     &FOLDER_VALUE, FIELD(root), .reach = REACH_COMMAND_LINE},
    {GROUP_TEACHING, 0, "explain", NULL, "show why each move is made", SCENES, &SWITCH_VALUE,
     FIELD(script.look.panels[PANEL_EXPLANATION])},
    {GROUP_TEACHING, 0, "graph", NULL, "show the graph of all positions (3 to 5 needles)", SCENES,
     &SWITCH_VALUE, FIELD(script.look.panels[PANEL_GRAPH])},
    {GROUP_TEACHING, 0, "code", NULL, "show the program, with its live line", SCENES, &SWITCH_VALUE,
     FIELD(script.look.panels[PANEL_CODE])},
    {GROUP_TEACHING, 0, "code-language", "NAME", "the language of that program", SCENES,
     &INDEX_VALUE, FIELD(script.look.code_language),
     CHOICES(CODE_LANGUAGES, CODE_LANGUAGE_COUNT, NULL)},
    {GROUP_TEACHING, 0, "tree", NULL, "show the tree of calls", SCENES, &SWITCH_VALUE,
     FIELD(script.look.panels[PANEL_TREE])},
    {GROUP_TEACHING, 0, "growth", NULL, "chart the moves against the discs", SCENES, &SWITCH_VALUE,
     FIELD(script.look.panels[PANEL_GROWTH])},
    {GROUP_TEACHING, 0, "digits", NULL,
     "show the move's number with a digit for each disc (classic or linear, 3 needles)", SCENES,
     &SWITCH_VALUE, FIELD(script.look.panels[PANEL_DIGITS])},
    {GROUP_TEACHING, 0, "depth", "N",
     "show N levels of the recursion, 0 to 64; each deeper task moves as one block",
     PICTURES & ~MODE_DIALOGUE, &DEPTH_VALUE, FIELD(script.depth), 0, MAX_DEPTH},
    {GROUP_TEACHING, 0, "trace", NULL,
     "make each call, line and return of the program a step of its own", SCENES & ~MODE_DIALOGUE,
     &SWITCH_VALUE, FIELD(script.depth.traces)},
    {GROUP_TEACHING, 0, "sheet", NULL,
     "with -o and .pdf, .svg or .png: every position from --start to --stop, in a grid", MODE_SHEET,
     &SWITCH_VALUE, FIELD(sheet), .reach = REACH_COMMAND_LINE},
    {GROUP_TEACHING, 0, "blank", NULL,
     "with --sheet: a worksheet, with only the start and the goal filled in", MODE_SHEET,
     &SWITCH_VALUE, FIELD(is_blank), .reach = REACH_COMMAND_LINE},

    {GROUP_WORDS, 0, "title", "TEXT", "in place of the usual heading", PICTURES, &TITLE_VALUE,
     FIELD(script.words.title)},
    {GROUP_WORDS, 0, "caption", "TEXT",
     "a line under the stage, or a sheet's instructions; given again, the captions follow each "
     "other",
     PICTURES, &CAPTIONS_VALUE, FIELD(script.words)},
    {GROUP_WORDS, 0, "speak", "COMMAND",
     "a program that speaks the captions, from standard input to standard output, such as "
     "'espeak-ng --stdout'",
     RUNS, &TEXT_VALUE, FIELD(speaker), .reach = REACH_COMMAND_LINE},
    {GROUP_WORDS, 0, "labels", "LIST", "a name for each needle, such as source,spare,target",
     SOLUTIONS | MODE_CHECK, &LABELS_VALUE, PANE_FIELD(request.names)},
    {GROUP_WORDS, 0, "lang", "CODE",
     "the language of the picture and the lessons, such as es; --lang list names them. A window's "
     "default is your own, and a recording's is en",
     PICTURES, &LANGUAGE_VALUE, FIELD(script.look.language)},
    {GROUP_WORDS, 0, "theme", "NAME", "the colours", PICTURES, &ROW_VALUE, FIELD(script.look.theme),
     CHOICES(THEMES, THEME_COUNT, NULL)},
    {GROUP_WORDS, 0, "material", "NAME",
     "what things are made of; the paper and contrast themes choose flat", PICTURES, &ROW_VALUE,
     FIELD(script.look.material), CHOICES(MATERIALS, MATERIAL_COUNT, NULL)},
    {GROUP_WORDS, 0, "colors", "LIST", "for the discs, from the smallest, such as f44,fc0,29b6f6",
     PICTURES, &RAMP_VALUE, FIELD(script.look.ramp), .alias = "colours"},
    {GROUP_WORDS, 0, "background", "RGB", "a colour such as 1b2a49; the lettering adapts to it",
     PICTURES, &COLOUR_VALUE, FIELD(script.look.background)},
    {GROUP_WORDS, 0, "accent", "RGB", "the colour of whatever is lit, such as the timeline",
     PICTURES, &COLOUR_VALUE, FIELD(script.look.accent)},
    {GROUP_WORDS, 0, "font", "FILE", "a font to try before the built-in and the installed ones",
     PICTURES, &FILE_VALUE, FIELD(script.look.font_path)},
    {GROUP_WORDS, 0, "logo", "FILE", "a PNG, JPEG, GIF or SVG picture for a corner of every frame",
     SCENES, &FILE_VALUE, FIELD(script.look.logo_path)},
    {GROUP_WORDS, 0, "text-scale", "X", "0.5 to 3; default 1", PICTURES, &SCALE_VALUE,
     FIELD(script.look.text_scale)},

    {GROUP_PACE, 0, "speed", "RATE",
     "moves a second, from 0.01 up, such as 0.5 or 1e15; default 1, or 3 with --fast", RUNS,
     &SPEED_VALUE, FIELD(script.pace.speed)},
    {GROUP_PACE, 0, "duration", "TIME", "fit the run to 20, 2.5, 90s, 2m or 1:30", RUNS,
     &DURATION_VALUE, FIELD(script.pace.duration)},
    {GROUP_PACE, 0, "ramp", NULL,
     "with --duration: begin and end at the usual speed, and speed up in between", RUNS,
     &SWITCH_VALUE, FIELD(script.pace.ramp)},
    {GROUP_PACE, 0, "hold", "TIME",
     "the rest before the first move and after the last; default 0, or up to 1 in a recording, and "
     "3 with --camera follow",
     RUNS, &HOLD_VALUE, FIELD(script.pace.hold)},
    {GROUP_PACE, 0, "start", "K",
     "begin after move K, such as 1,000,000, 2^63 or 50%; in pictures 12.5 is halfway through "
     "move 13",
     PICTURES | MODE_TEXT, &MARK_VALUE, FIELD(script.pace.start)},
    {GROUP_PACE, 0, "stop", "K", "end after move K", ANIMATED | MODE_VIDEO | MODE_SHEET | MODE_TEXT,
     &MARK_VALUE, FIELD(script.pace.stop)},

    {GROUP_PACE, 0, "loop", NULL, "repeat; a recording leads back into its own start", RUNS,
     &SWITCH_VALUE, FIELD(script.pace.loop)},
    {GROUP_PACE, 0, "sound", NULL,
     "a note for each landing, in the window and in .mp4, .webm and .mov", WINDOWS | MODE_VIDEO,
     &SWITCH_VALUE, FIELD(script.sound), .reach = REACH_BOTH},
    {GROUP_PACE, 0, "exit", NULL, "close the window at the end", WINDOWS, &SWITCH_VALUE,
     FIELD(exit_at_end), .reach = REACH_COMMAND_LINE},
    {GROUP_PACE, 'q', "quiet", NULL, "show no progress", ALL, &SWITCH_VALUE, FIELD(quiet),
     .reach = REACH_COMMAND_LINE},
    {GROUP_PACE, 0, "progress", NULL, "show a video's progress even when that is not to a terminal",
     MODE_VIDEO, &SWITCH_VALUE, FIELD(progress), .reach = REACH_COMMAND_LINE},

    {GROUP_PLACE, 0, "paused", NULL, "open paused", ANIMATED, &SWITCH_VALUE,
     FIELD(script.place.is_paused)},
    {GROUP_PLACE, 0, "at", "K",
     "open after move K, or at a time such as 2.5s; --start and --stop stay as they are", ANIMATED,
     &PLACE_VALUE, FIELD(script.place.at)},
    {GROUP_PLACE, 0, "at-caption", "N",
     "where a page's paused scene has several captions for one step: open at this one", ANIMATED,
     &WHOLE_VALUE, FIELD(script.place.caption), 1, MOST_CAPTIONS},
    {GROUP_PLACE, 0, "reverse", NULL, "play backwards", ANIMATED, &SWITCH_VALUE,
     FIELD(script.place.is_reversed)},
    {GROUP_PLACE, 0, "tempo", "X", "play X times as fast, as the up and down keys do", WINDOWS,
     &TEMPO_VALUE, FIELD(script.place.tempo)},
    {GROUP_PLACE, 0, "restart", "POSITION", "where Start again goes; default --from",
     MODE_WINDOW | MODE_PLAY, &POSITION_VALUE, PANE_FIELD(request.restart)},
    {GROUP_PLACE, 0, "lenient", NULL,
     "let panels, a depth, a split and labels that do not suit the puzzle wait for one that they "
     "do",
     SCENES, &SWITCH_VALUE, FIELD(script.is_lenient)},
    {GROUP_PLACE, 0, "changed", NULL,
     "open the first scene as the flags that follow describe it, and not as its page has it",
     MODE_WINDOW, .opens_view = true, .reach = REACH_COMMAND_LINE},
    {GROUP_PLACE, 0, "wordless", NULL,
     "after --changed: leave out the scene's title and captions, which are about another puzzle",
     WINDOWS, &SWITCH_VALUE, FIELD(script.is_wordless)},

    {GROUP_LISTS, 0, "run", "COMMAND",
     "with --check: run each file by this command, such as 'python3 {file} {discs}', and judge "
     "what it prints; the discs are also its input",
     MODE_CHECK, &TEXT_VALUE, FIELD(runner), .reach = REACH_COMMAND_LINE},
    {GROUP_LISTS, 0, "sizes", "LIST", "with --run: the numbers of discs to try, such as 1,3,8",
     MODE_CHECK, &SIZES_VALUE, FIELD(sizes), 1, MAX_DISCS, .reach = REACH_COMMAND_LINE},
    {GROUP_LISTS, 0, "timeout", "TIME", "with --run: the time for each run; default 10 s",
     MODE_CHECK, &DURATION_VALUE, FIELD(timeout), .reach = REACH_COMMAND_LINE},
    {GROUP_LISTS, 0, "shortest", NULL, "with --check: a longer solution than need be fails",
     MODE_CHECK, &SWITCH_VALUE, FIELD(shortest), .reach = REACH_COMMAND_LINE},
    {GROUP_LISTS, 0, "any-goal", NULL, "a whole tower on any other needle counts", LISTS,
     &SWITCH_VALUE, PANE_FIELD(hints.any_goal)},
    {GROUP_LISTS, 0, "last", NULL, "of several lists or runs, take the last", LISTS, &SWITCH_VALUE,
     PANE_FIELD(hints.last)},
    {GROUP_LISTS, 0, "pattern", "TEXT",
     "what a move looks like, such as 'Disc {disc}: {from} => {to}', with {step} for any number "
     "and {*} for anything; may be given again",
     LISTS, &PATTERNS_VALUE, PANE_FIELD(hints)},
    {GROUP_LISTS, 0, "fields", "LIST", "what the values of each move mean, in order", LISTS,
     &FIELDS_VALUE, PANE_FIELD(hints), CHOICES(FIELDS, FIELD_COUNT, NULL)},
    {GROUP_LISTS, 0, "verbose", NULL, "with --check: list the lines that were skipped", MODE_CHECK,
     &SWITCH_VALUE, FIELD(verbose), .reach = REACH_COMMAND_LINE},

    {GROUP_MODE, 't', "text", NULL, "print the moves", .chooses = MODE_TEXT},
    {GROUP_MODE, 0, "format", "NAME", "with --text, or with --check, which alone has json",
     MODE_TEXT | MODE_CHECK, &INDEX_VALUE, FIELD(text_format),
     CHOICES(TEXT_FORMATS, LENGTH(TEXT_FORMATS), NULL)},
    {GROUP_MODE, 0, "count", NULL, "print the number of moves", .chooses = MODE_COUNT},
    {GROUP_MODE, 0, "ways", NULL, "print the number of shortest solutions", 0, &SWITCH_VALUE,
     FIELD(asks_ways), .chooses = MODE_COUNT},
    {GROUP_MODE, 0, "farthest", NULL,
     "print the greatest distance from the start, how many positions lie at it, and one of them", 0,
     &SWITCH_VALUE, FIELD(asks_farthest), .chooses = MODE_COUNT},
    {GROUP_MODE, 0, "splits", NULL, "print the Frame-Stewart cost of every split",
     .chooses = MODE_SPLITS},
    {GROUP_MODE, 'o', "record", "FILE",
     "write .mp4, .webm, .mov, .gif, numbered frames such as frame-%04d.png, a .png, .svg or .pdf "
     "still, or .srt or .vtt subtitles; given "
     "again, each file is written",
     0, &OUTPUTS_VALUE, FIELD(outputs), .chooses = MODE_VIDEO},
    {GROUP_MODE, 0, "fps", "N",
     "with --record: frames a second, up to 240; default 60, or 25 for a GIF", MODE_VIDEO,
     &WHOLE_VALUE, FIELD(fps), 1, 240},
    {GROUP_MODE, 'i', "interactive", NULL, "ask for the puzzle", .chooses = MODE_DIALOGUE},
    {GROUP_MODE, 0, "play", NULL, "move the discs yourself", 0, &SWITCH_VALUE,
     FIELD(script.place.is_by_hand), .chooses = MODE_PLAY, .reach = REACH_SCENE},
    {GROUP_MODE, 0, "challenge", NULL, "like --play, with no hint, solver or change of puzzle", 0,
     &SWITCH_VALUE, PANE_FIELD(request.is_challenge), .chooses = MODE_PLAY, .reach = REACH_SCENE},
    {GROUP_MODE, 0, "check", "FILE", "judge a move list, or several; - is standard input", 0,
     &FILES_VALUE, FIELD(files_to_check), .chooses = MODE_CHECK},
    {GROUP_MODE, 'h', "help", NULL, "show this help", .chooses = MODE_HELP},
    {GROUP_MODE, 'V', "version", NULL, "show the version", .chooses = MODE_VERSION},
};
const int FLAG_COUNT = LENGTH(FLAGS);

static_assert(LENGTH(FLAGS) <= MOST_FLAGS, "the parser notes which flags were given");

const Flag *flag_named(const char *name)
{
    const Flag *flag = FLAGS;
    while (strcmp(flag->name, name) != 0)
        flag++;
    return flag;
}

const char *flag_nearest(const char *name)
{
    Spelling spelling = {.typed = name};
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        spelling_consider(&spelling, flag->name);
        if (flag->alias)
            spelling_consider(&spelling, flag->alias);
    }
    return spelling.best;
}

Reach flag_reach(const Flag *flag)
{
    static const Reach REACHES[GROUP_COUNT] = {
        [GROUP_PUZZLE] = REACH_SCENE,  [GROUP_PICTURE] = REACH_BOTH,
        [GROUP_TEACHING] = REACH_BOTH, [GROUP_WORDS] = REACH_BOTH,
        [GROUP_PACE] = REACH_SCENE,    [GROUP_PLACE] = REACH_SCENE,
        [GROUP_LISTS] = REACH_SCENE,   [GROUP_MODE] = REACH_COMMAND_LINE};
    return flag->reach ? flag->reach : REACHES[flag->group];
}

Phrase flag_description(const Flag *flag)
{
    Phrase text = phrase("%s", flag->help);
    if (flag->choices.rows)
        phrase_add(&text, ": %s", wording_in(ENGLISH, values_choices(flag).text).text);
    if (flag->choices.rows && strcmp(flag->value_name, "LIST") != 0)
        phrase_add(&text, "; default %s", flag_choice(flag, 0));
    if (flag->alias)
        phrase_add(&text, " (also --%s)", flag->alias);
    return text;
}
