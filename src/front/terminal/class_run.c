#include "front/terminal/class_run.h"

#include "base/memory.h"
#include "base/number.h"
#include "front/terminal/program_run.h"
#include "front/terminal/progress.h"
#include "markdown/shell_words.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_SECONDS = 10, MOST_THREADS = 64 };

typedef struct {
    Marking marking;
    Bytes output; // that could not be read
    bool is_over;
} Run;

// A file's runs stand together.
typedef struct {
    Runner runner;
    Run *runs;
    size_t count, begun, over;
    pthread_mutex_t lock; // of those two, and of each run's end
    pthread_cond_t ended;
} Class;

static void *work(void *data)
{
    Class *class = data;
    pthread_mutex_lock(&class->lock);
    while (class->begun < class->count) {
        Run *run = &class->runs[class->begun++];
        pthread_mutex_unlock(&class->lock);
        run->output = program_run(&class->runner, &run->marking);
        pthread_mutex_lock(&class->lock);
        run->is_over = true;
        class->over++;
        pthread_cond_signal(&class->ended);
    }
    pthread_mutex_unlock(&class->lock);
    return NULL;
}

static void await_runs(Class *class, const Run *runs, int count, Progress *progress)
{
    pthread_mutex_lock(&class->lock);
    for (const Run *run = runs; run < runs + count; run++) {
        while (!run->is_over) {
            progress_update(progress, (double)class->over / (double)class->count, 0);
            pthread_cond_wait(&class->ended, &class->lock);
        }
    }
    pthread_mutex_unlock(&class->lock);
    progress_end(progress);
}

// Only a run that was right shows what its program's lines mean, and the longest shows it best.
static void read_alike(const Runner *runner, Run *runs, int count)
{
    const Reading *model = NULL;
    for (const Run *run = runs; run < runs + count; run++) {
        const Reading *reading = &run->marking.reading;
        if (run->marking.is_read && reading_is_solved(reading) &&
            (!model || reading->legal.count > model->legal.count))
            model = reading;
    }
    for (Run *run = runs; run < runs + count && model; run++)
        if (run->output.size > 0)
            program_run_read_like(runner, &run->marking, run->output, model);
}

static bool read_command(const Options *options, WordList *command, Problem *problem)
{
    if (!shell_words_of_flag("--run", options->runner, command, problem))
        return false;
    return options->files_to_check.count == 1 || strstr(options->runner, "{file}") ||
           problem_set(problem,
                       "--run needs {file} where each file's name goes, as in 'python3 {file}'");
}

static bool find_sizes(const Options *options, Sizes *sizes, Problem *problem)
{
    Request request = options->script.panes[0].request;
    Puzzle puzzle;
    *sizes = options->sizes;
    if (sizes->count == 0)
        sizes->discs[sizes->count++] =
            request_discs(&request) ? request_discs(&request) : DEFAULT_DISCS;
    for (int i = 0; i < sizes->count; i++) {
        request.discs = sizes->discs[i];
        if (!request_resolve(&request, &puzzle, problem))
            return false;
    }
    return true;
}

static void mark_in_order(Class *class, int sizes, bool is_quiet, MarkingTaker *take, void *data)
{
    Progress progress = progress_begin("Running", is_quiet);
    for (Run *runs = class->runs; runs < class->runs + class->count; runs += sizes) {
        await_runs(class, runs, sizes, &progress);
        read_alike(&class->runner, runs, sizes);
        for (Run *run = runs; run < runs + sizes; run++) {
            take(data, &run->marking);
            marking_destroy(&run->marking);
            free(run->output.data);
        }
    }
}

bool class_run(const Options *options, MarkingTaker *take, void *data, Problem *problem)
{
    RATIO(seconds);
    Class class = {
        {.pane = options->script.panes,
         number_parse_time(seconds, options->timeout.text) ? mpq_get_d(seconds) : USUAL_SECONDS,
         PTHREAD_MUTEX_INITIALIZER},
        .lock = PTHREAD_MUTEX_INITIALIZER,
        PTHREAD_COND_INITIALIZER};
    Sizes sizes;
    if (!find_sizes(options, &sizes, problem) ||
        !read_command(options, &class.runner.command, problem)) {
        word_list_destroy(&class.runner.command);
        return false;
    }
    class.count = options->files_to_check.count * (size_t)sizes.count;
    class.runs = memory_new(class.count, sizeof *class.runs);
    for (size_t i = 0; i < class.count; i++) {
        class.runs[i].marking.file = options->files_to_check.words[i / (size_t)sizes.count];
        class.runs[i].marking.discs = sizes.discs[i % (size_t)sizes.count];
    }
    pthread_t threads[MOST_THREADS];
    int started = 0;
    while (started < system_cores() && started < MOST_THREADS &&
           pthread_create(&threads[started], NULL, work, &class) == 0)
        started++;
    if (started == 0)
        work(&class);
    mark_in_order(&class, sizes.count, options->quiet, take, data);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    free(class.runs);
    word_list_destroy(&class.runner.command);
    return true;
}
