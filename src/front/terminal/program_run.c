#include "front/terminal/program_run.h"

#include "platform/clock.h"
#include "platform/process.h"
#include "platform/system.h"
#include "show/list_file.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// In megabytes. The output may have a further kilobyte for each move of the solution.
enum { MOST_MEMORY = 4000, LEAST_OUTPUT = 50, MOST_OUTPUT = 2000 };

// An illegal move ends the run once a few more have followed, or nothing has for a second.
enum { MOVES_TO_BE_SURE = 3, LONGEST_ERROR = 200 };

typedef struct {
    PaneScript pane;
    FILE *file;
    Bytes output;
    size_t judged;   // bytes, at the last look
    int64_t changed; // on the clock
    bool has_rested; // and was judged then
} Watch;

static PaneScript pane_for(const Runner *runner, const Marking *marking)
{
    PaneScript pane = *runner->pane;
    pane.request.discs = marking->discs;
    return pane;
}

// A name must not be taken for an option, nor be looked for on the PATH.
static void add_argument(WordList *arguments, const char *form, const Marking *marking)
{
    Bytes word = {0};
    bytes_add_text(&word, "");
    for (const char *at = form; *at; at++) {
        if (phrase_starts(at, "{file}")) {
            bool is_mistakable =
                strchr("-@+", *marking->file) ||
                (arguments->count == 0 && at == form && !system_is_absolute(marking->file));
            bytes_add_text(&word, is_mistakable ? "./" : "");
            bytes_add_text(&word, marking->file);
            at = strchr(at, '}');
        } else if (phrase_starts(at, "{discs}")) {
            bytes_add_text(&word, phrase("%d", marking->discs).text);
            at = strchr(at, '}');
        } else {
            bytes_add(&word, at, 1);
        }
    }
    word_list_add(arguments, word.data);
    free(word.data);
}

static int most_output(const PaneScript *pane)
{
    Puzzle puzzle;
    Plan *plan = request_resolve(&pane->request, &puzzle, &(Problem){.text = ""})
                     ? plan_new_quick(&puzzle, 0, NULL)
                     : NULL;
    double megabytes = LEAST_OUTPUT + (plan ? mpz_get_d(plan->length) / 1000 : LEAST_OUTPUT);
    plan_free(plan);
    return (int)fmin(MOST_OUTPUT, megabytes);
}

// It looks whenever the output has grown fourfold, so that the looks together cost little.
static bool has_gone_wrong(void *data)
{
    Watch *watch = data;
    size_t before = watch->output.size;
    system_read_on(watch->file, &watch->output);
    if (watch->output.size > before)
        watch->changed = clock_now();
    bool rests = clock_now() - watch->changed > NANOSECONDS_PER_SECOND;
    bool is_due = watch->output.size > 4 * watch->judged || (rests && !watch->has_rested);
    watch->has_rested = rests;
    if (!is_due || watch->output.size == 0 || watch->pane.hints.last)
        return false;
    watch->judged = watch->output.size;
    Reading reading;
    bool is_wrong = list_file_mark_output(&watch->pane, watch->output, true, &reading,
                                          &(Problem){.text = ""}) &&
                    reading.rest.count >= (rests ? 1 : MOVES_TO_BE_SURE);
    reading_destroy(&reading);
    return is_wrong;
}

// Java's trace ends in its frames, and those are indented.
static Phrase last_line_of(const char *errors)
{
    const char *last = "";
    for (const char *line = errors; *line; line += strcspn(line, "\n"), line += *line == '\n')
        if (!strchr("\r\n", line[strspn(line, " \t")]) && (*line != '\t' || !*last))
            last = line + strspn(line, " \t");
    return phrase("%.*s", (int)fmin(LONGEST_ERROR, (double)strcspn(last, "\r\n")), last);
}

static void note_end(Marking *marking, const ProcessEnd *end)
{
    if (*end->excess.text) {
        marking->verdict = VERDICT_TIMEOUT;
        marking->mishap = phrase("stopped, since %s", end->excess.text);
    } else if (end->death || end->exit_code != 0) {
        Phrase error = last_line_of(end->output);
        marking->verdict = VERDICT_CRASHED;
        marking->mishap =
            end->signal
                ? phrase("crashed with signal %d, %s", end->signal, end->death)
                : phrase(end->death ? "crashed with exit code %#x" : "crashed with exit code %u",
                         (unsigned)end->exit_code);
        if (*error.text)
            phrase_add(&marking->mishap, " (%s)", error.text);
    }
}

// NULL after a problem.
static Process *start(Runner *runner, Marking *marking, Watch *watch)
{
    WordList arguments = {0};
    add_argument(&arguments, *runner->command.words, marking);
    for (size_t i = 1; i < runner->command.count; i++)
        add_argument(&arguments, runner->command.words[i], marking);
    ProcessLimits limits = {runner->seconds, most_output(&watch->pane), MOST_MEMORY,
                            .is_enough = has_gone_wrong, .data = watch};
    pthread_mutex_lock(&runner->starting);
    watch->file = system_scratch_file();
    Process *process =
        watch->file ? process_start((const char *const *)arguments.words, watch->file, limits)
                    : NULL;
    if (!process)
        problem_set(&marking->message, "%s: cannot run %s: %s", marking->file,
                    phrase_quote(*arguments.words).text, strerror(errno));
    pthread_mutex_unlock(&runner->starting);
    word_list_destroy(&arguments);
    return process;
}

static void read_output(const PaneScript *pane, Marking *marking, Bytes output)
{
    Problem reason;
    marking->is_read =
        list_file_mark_output(pane, output, *marking->mishap.text, &marking->reading, &reason);
    if (!marking->is_read && !*marking->message.text)
        problem_set(&marking->message, "%s, %d disc%s: %s", marking->file, marking->discs,
                    phrase_plural(marking->discs), reason.text);
}

Bytes program_run(Runner *runner, Marking *marking)
{
    Watch watch = {pane_for(runner, marking), .changed = clock_now()};
    Process *process = NULL;
    if (access(marking->file, F_OK) != 0)
        problem_set(&marking->message, "cannot open %s: %s", marking->file, strerror(errno));
    else
        process = start(runner, marking, &watch);
    if (process) {
        Phrase input = phrase("%d\n", marking->discs);
        process_write(process, input.text, strlen(input.text));
        ProcessEnd end = process_finish(process);
        note_end(marking, &end);
        free(end.output);
        system_read_on(watch.file, &watch.output);
        read_output(&watch.pane, marking, watch.output);
    }
    if (watch.file)
        fclose(watch.file);
    if (!marking->is_read && !*marking->mishap.text)
        return watch.output;
    free(watch.output.data);
    return (Bytes){0};
}

void program_run_read_like(const Runner *runner, Marking *marking, Bytes output,
                           const Reading *other)
{
    PaneScript pane = pane_for(runner, marking);
    pane.hints.field_count = 0;
    pane.hints.pattern_count = other->pattern_count;
    for (int i = 0; i < other->pattern_count; i++)
        pane.hints.patterns[i] = other->patterns[i].text;
    reading_destroy(&marking->reading);
    read_output(&pane, marking, output);
}
