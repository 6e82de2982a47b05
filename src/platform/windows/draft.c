// Windows has no fork() to make a janitor with, so a draft outlives a program that is killed.
#include "platform/draft.h"

#include "base/memory.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

struct Draft {
    FileName path; // empty once it is kept
    FILE *file;
};

static bool refuse(const char *target, int error_number, Problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", target,
                       error_number == ENOENT ? "its folder does not exist"
                                              : strerror(error_number));
}

// Returns an error number, or 0.
static int create(Draft *draft, const char *target)
{
    DWORD existing = GetFileAttributesA(target);
    if (existing != INVALID_FILE_ATTRIBUTES &&
        existing & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY))
        return existing & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : EACCES;
    FileName path;
    int descriptor = -1;
    unsigned number = 0;
    do {
        snprintf(path.text, sizeof path.text, "%.*s.hanoi-%lu-%u",
                 (int)system_folder_length(target), target, GetCurrentProcessId(), number++);
        descriptor = _open(path.text, _O_CREAT | _O_EXCL | _O_WRONLY | _O_BINARY | _O_NOINHERIT,
                           _S_IREAD | _S_IWRITE);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        return errno;
    draft->path = path;
    draft->file = _fdopen(descriptor, "wb");
    return draft->file ? 0 : errno;
}

Draft *draft_open(const char *target, Problem *problem)
{
    Draft *draft = memory_new(1, sizeof *draft);
    int error = create(draft, target);
    if (!error)
        return draft;
    refuse(target, error, problem);
    draft_close(draft);
    return NULL;
}

FILE *draft_file(const Draft *draft)
{
    return draft->file;
}

const char *draft_path(const Draft *draft)
{
    return draft->path.text;
}

int64_t draft_size(const Draft *draft)
{
    return _filelengthi64(_fileno(draft->file));
}

void draft_shorten(Draft *draft, int64_t size)
{
    _chsize_s(_fileno(draft->file), size);
}

bool draft_keep(Draft *draft, const char *name, Problem *problem)
{
    FILE *file = draft->file;
    draft->file = NULL;
    if (fclose(file) != 0)
        return refuse(name, errno, problem);
    if (!MoveFileExA(draft->path.text, name, MOVEFILE_REPLACE_EXISTING))
        return problem_set(problem,
                           "cannot write %s: it may be open in another program (error %lu)", name,
                           GetLastError());
    draft->path.text[0] = '\0';
    return true;
}

void draft_close(Draft *draft)
{
    if (!draft)
        return;
    if (draft->file)
        fclose(draft->file);
    if (*draft->path.text)
        remove(draft->path.text);
    free(draft);
}
