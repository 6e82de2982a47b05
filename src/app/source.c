#include "app/source.h"

#include "app/progress.h"

#include <errno.h>
#include <string.h>

bool source_read_list(const Options *options, Reading *reading, Problem *problem)
{
    bool is_piped = strcmp(options->list_path, "-") == 0;
    const char *name = is_piped ? "standard input" : options->list_path;
    FILE *file = is_piped ? stdin : fopen(options->list_path, "rb");
    if (!file)
        return problem_set(problem, "cannot open %s: %s", name, strerror(errno));
    Problem reason;
    bool understood = reading_read(reading, file, &options->request, &reason);
    if (!is_piped)
        fclose(file);
    return understood || problem_set(problem, "%s: %s", name, reason.text);
}

static Plan *replayed_plan(const Options *options, Problem *problem)
{
    Reading reading = {0};
    if (!source_read_list(options, &reading, problem))
        return NULL;
    return plan_new_replay(&reading.puzzle, &reading.legal, reading.illegal_move);
}

static Plan *solved_plan(const Options *options, Problem *problem)
{
    Puzzle puzzle;
    if (!request_resolve(&options->request, &puzzle, problem))
        return NULL;
    return plan_new(&puzzle, options->algorithm, problem);
}

Plan *source_plan(const Options *options, Problem *problem)
{
    Plan *plan =
        options->list_path ? replayed_plan(options, problem) : solved_plan(options, problem);
    if (!plan || !options->look.graph || plan->puzzle.needles == 3)
        return plan;
    problem_set(problem, "--graph needs three needles, not %d", plan->puzzle.needles);
    plan_free(plan);
    return NULL;
}

static bool show_search(void *progress, double share)
{
    progress_update(progress, share, 0);
    return true;
}

bool source_complete(Plan *plan, bool quiet, Problem *problem)
{
    Progress progress = progress_begin("Searching", quiet);
    bool complete = plan_complete(plan, &(SearchWatch){show_search, &progress}, problem);
    progress_end(&progress);
    return complete;
}
