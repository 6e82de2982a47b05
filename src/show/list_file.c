#include "show/list_file.h"

#include "base/bounds.h"
#include "flags/saved_game.h"
#include "platform/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// A program that never ends is judged on so many bytes, if an illegal move is among them. The first
// looks need the number of discs, and a flood of further moves.
enum { FIRST_LOOK = 256 << 10, LAST_LOOK = 64 << 20, LOOK_GROWTH = 16, FLOOD = 1000 };

static const char ADVICE_TO_RUN[] =
    "this is a program, and not its moves; run it with a command such as --run 'python3 {file}'";

typedef enum { FOR_PLAYING, FOR_MARKING, FOR_MARKING_SO_FAR } Purpose;

// No more than the ends need.
static int usual_needles(const Request *request)
{
    int needles = MIN_NEEDLES;
    const Position *ends[] = {&request->from.position, &request->to.position};
    for (int i = 0; i < 2; i++)
        needles = greater(needles, label_upper(position_highest_needle(ends[i])) + 1);
    return needles;
}

// A header's positions are of no use to a tower of another height.
static void follow_header(Request *request, const Request *header, bool takes_only_counts)
{
    request_fill(request, header);
    if (takes_only_counts || request_discs(request) != request_discs(header))
        return;
    request->from = request->from.position.discs ? request->from : header->from;
    request->to = request->to.position.discs ? request->to : header->to;
    request->restart = request->restart.position.discs ? request->restart : header->restart;
}

static bool read_bytes(const PaneScript *pane, Purpose purpose, Bytes bytes, Reading *reading,
                       Problem *problem)
{
    Bytes text = unicode_to_utf8(bytes.data, bytes.size);
    if (!text.data)
        return COMPLAIN(problem, "more than 2 GB of text, which is the limit");
    if (purpose == FOR_MARKING && strncmp(text.data, "#!", 2) == 0) {
        free(text.data);
        return problem_set(problem, "%s", ADVICE_TO_RUN);
    }
    ListRequest request = {pane->request, pane->hints, .may_be_empty = pane->moves != NULL,
                           .is_cut_short = purpose == FOR_MARKING_SO_FAR};
    bool is_set = purpose != FOR_PLAYING && request_is_chosen(&pane->request);
    if (is_set && !request.puzzle.variant)
        request.puzzle.variant = CLASSIC;
    request.has_usual_needles = is_set && !request_needles(&request.puzzle);
    if (request.has_usual_needles)
        request.puzzle.needles = usual_needles(&request.puzzle);
    Request header;
    Header kind = saved_game_read_header(text.data, &header);
    if (kind == HEADER_WHOLE) {
        request.is_saved_game = request.may_be_empty = true;
        follow_header(&request.puzzle, &header, is_set);
    }
    bool is_read =
        kind == HEADER_DAMAGED
            ? COMPLAIN(problem,
                       "the first line is a saved game's, but is damaged; mend it or remove it")
            : reading_read(reading, &text, &request, problem);
    reading->source.is_saved_game = request.is_saved_game;
    reading->source.is_challenge = request.is_saved_game && header.is_challenge;
    free(text.data);
    return is_read;
}

static bool read_file(const PaneScript *pane, Purpose purpose, FILE *file, Reading *reading,
                      Problem *problem)
{
    struct stat facts;
    bool may_be_endless = fstat(fileno(file), &facts) != 0 || !S_ISREG(facts.st_mode);
    Bytes bytes = {0};
    int error = EFBIG;
    bool is_read = false;
    for (size_t look = request_discs(&pane->request) ? FIRST_LOOK : LAST_LOOK;
         may_be_endless && look <= LAST_LOOK && (error = bytes_read(&bytes, file, look)) == EFBIG;
         look *= LOOK_GROWTH) {
        is_read = read_bytes(pane, purpose, bytes, reading, problem) &&
                  reading->rest.count > (look < LAST_LOOK ? FLOOD : 1) && !pane->hints.last;
        reading->is_cut_short = true;
        if (is_read || reading->is_hopeless) {
            free(bytes.data);
            return is_read;
        }
        reading_destroy(reading);
    }
    if (error == EFBIG)
        error = bytes_read(&bytes, file, LARGEST_DECODED);
    if (error == EFBIG)
        COMPLAIN(problem, "more than 2 GB of text, which is the limit");
    else if (error)
        COMPLAIN(problem, "cannot be read: {reason}", strerror(error));
    else
        is_read = read_bytes(pane, purpose, bytes, reading, problem);
    free(bytes.data);
    return is_read;
}

// As a link writes a game: "A C, b alpha, A <-> B".
static bool has_only_letters(const char *moves)
{
    for (const char *at = moves; *at; at += *at == ',') {
        int names = 0;
        for (size_t length = 0; (length = strcspn(at += strspn(at, " "), ", ")) > 0; at += length) {
            Phrase word = phrase("%.*s", (int)length, at);
            bool is_name = label_find(word.text) != NO_NEEDLE;
            if (!is_name && strcmp(word.text, "<->") != 0)
                return false;
            names += is_name;
        }
        if (names != 2)
            return false;
    }
    return *moves;
}

// Moves in our own form need no guess, which could take the needle a for a word. The pieces of a
// row must be alike, and a swap is not like a move. So in both cases each move gets a line.
static bool read_moves(PaneScript pane, Purpose purpose, Reading *reading, Problem *problem)
{
    Bytes text = {0};
    bytes_add_text(&text, pane.moves);
    ListHints *hints = &pane.hints;
    bool is_ours = has_only_letters(text.data) && !pane.request.names && !hints->field_count &&
                   !hints->pattern_count;
    if (is_ours) {
        hints->patterns[hints->pattern_count++] = "{from} {to}";
        hints->patterns[hints->pattern_count++] = "{from} <-> {to}";
    }
    bool has_swaps = strstr(text.data, "<->") && !strchr(text.data, '\n');
    for (char *at = text.data; (is_ours || has_swaps) && (at = strchr(at, ','));)
        *at = '\n';
    bool is_read = read_bytes(&pane, purpose, text, reading, problem);
    free(text.data);
    return is_read;
}

static bool fetch(const PaneScript *pane, Purpose purpose, Reading *reading, Problem *problem)
{
    *reading = (Reading){0};
    Problem reason;
    if (pane->moves)
        return read_moves(*pane, purpose, reading, &reason) ||
               problem_set(problem, "--moves: %s", reason.wording);
    bool is_piped = strcmp(pane->list_path, "-") == 0;
    const char *name = is_piped ? "standard input" : pane->list_path;
    FILE *file = is_piped ? stdin : fopen(pane->list_path, "rb");
    if (!file)
        return COMPLAIN(problem, "cannot open {file}: {reason}", name, strerror(errno));
    bool is_read = read_file(pane, purpose, file, reading, &reason);
    if (!is_piped)
        fclose(file);
    return is_read || COMPLAIN(problem, "{file}: {reason}", name, reason.wording);
}

bool list_file_read(const PaneScript *pane, Reading *reading, Problem *problem)
{
    return fetch(pane, FOR_PLAYING, reading, problem);
}

static bool is_program(const char *path)
{
    static const char ENDINGS[] =
        " .py .c .cc .cpp .cxx .java .js .mjs .ts .cs .go .rs .rb .kt .swift .hs .ml .pl .php .lua"
        " .r .m .jl .scala .dart .pas .rkt .scm .lisp .sh .ipynb .class .jar .exe ";
    Phrase ending = phrase_lowered(strrchr(path, '.') ? strrchr(path, '.') : "none");
    return phrase_lists(ENDINGS, ending.text, strlen(ending.text));
}

bool list_file_mark(const PaneScript *pane, Reading *reading, Problem *problem)
{
    *reading = (Reading){0};
    if (is_program(pane->list_path))
        return problem_set(problem, "%s: %s", pane->list_path, ADVICE_TO_RUN);
    return fetch(pane, FOR_MARKING, reading, problem);
}

bool list_file_mark_output(const PaneScript *pane, Bytes output, bool is_cut_short,
                           Reading *reading, Problem *problem)
{
    *reading = (Reading){0};
    while (is_cut_short && output.size > 0 && output.data[output.size - 1] != '\n')
        output.size--;
    return output.size > 0 ? read_bytes(pane, is_cut_short ? FOR_MARKING_SO_FAR : FOR_MARKING,
                                        output, reading, problem)
                           : COMPLAIN(problem, "it printed nothing");
}
