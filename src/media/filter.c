#include "media/filter.h"

#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// A program says last why it gives up.
static Phrase last_line(const char *text)
{
    const char *end = text + strlen(text);
    while (end > text && strchr("\r\n ", end[-1]))
        end--;
    const char *start = end;
    while (start > text && start[-1] != '\n')
        start--;
    return phrase("%s%.*s", start < end ? ": " : "", (int)(end - start), start);
}

bool filter_to_file(Filter filter, const Bytes *input, FILE *results, Problem *problem)
{
    const char *const *arguments = filter.arguments;
    fflush(results);
    Process *process = process_start(arguments, results, filter.limits);
    if (!process && !process_is_possible())
        return COMPLAIN(problem, "that needs the desktop program");
    if (!process)
        return problem_set(problem, "cannot run %s: %s", *arguments,
                           errno == ENOENT ? "it is not installed, or not on the PATH"
                                           : strerror(errno));
    process_write(process, input->data,
                  input->size); // it may have all that it needs before the end
    ProcessEnd end = process_finish(process);
    fseeko(results, lseek(fileno(results), 0, SEEK_CUR), SEEK_SET);
    if (*end.excess.text)
        problem_set(problem, "%s was stopped, since %s", *arguments, end.excess.text);
    else if (end.death)
        problem_set(problem, "%s died: %s", *arguments, end.death);
    else if (end.exit_code)
        problem_set(problem, "%s failed with exit code %d%s", *arguments, end.exit_code,
                    last_line(end.output).text);
    free(end.output);
    return !*end.excess.text && !end.death && !end.exit_code;
}

bool filter_to_bytes(Filter filter, const Bytes *input, Bytes *output, Problem *problem)
{
    FILE *results = system_scratch_file();
    if (!results)
        return problem_set(problem, "cannot make a temporary file: %s", strerror(errno));
    bool has_run = filter_to_file(filter, input, results, problem);
    rewind(results);
    int error = has_run ? bytes_read(output, results, (size_t)filter.limits.output * 1000000) : 0;
    fclose(results);
    return has_run && (!error || problem_set(problem, "cannot read what %s wrote: %s",
                                             *filter.arguments, strerror(error)));
}

bool filter_read_input(const char *path, int most_megabytes, Bytes *input, Problem *problem)
{
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
        return problem_set(problem, "it is not a plain file");
    int error = bytes_read_file(input, path, (size_t)most_megabytes * 1000000);
    if (error == EFBIG)
        return COMPLAIN(problem, "it is over the limit of {most} MB", NUMERAL(most_megabytes));
    return !error ||
           COMPLAIN(problem, error == ENOENT ? MESSAGE("there is no such file") : strerror(error));
}
