#include "platform/draft.h"

#include "base/memory.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

struct Draft {
    char path[PATH_MAX]; // empty once it is kept
    FILE *file;
    pid_t janitor; // 0 or less if there is none
    int lifeline;  // the janitor sleeps while this is open
};

static bool refuse(const char *target, int error_number, Problem *problem)
{
    return problem_set(problem, "cannot write %s: %s", target,
                       error_number == ENOENT ? "its folder does not exist"
                                              : strerror(error_number));
}

// Those of the file that it replaces, or else what any new file would get.
static mode_t permissions_for(const char *target)
{
    struct stat existing;
    if (stat(target, &existing) == 0)
        return existing.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// Why the final rename could not or should not happen, or 0.
static int obstacle(const char *target)
{
    struct stat existing;
    if (stat(target, &existing) != 0)
        return errno == ENOENT ? 0 : errno;
    if (S_ISDIR(existing.st_mode))
        return EISDIR;
    return access(target, W_OK) == 0 ? 0 : errno;
}

// A process that removes the draft if we end without doing so: out of memory, killed or crashed.
// Programs that we start inherit the lifeline, so it also waits for one that writes the draft.
static void hire_janitor(Draft *draft)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;
    draft->janitor = fork();
    if (draft->janitor == 0) {
        char nothing = 0;
        setpgid(0, 0); // so that what ends our group spares it
        close(ends[1]);
        while (read(ends[0], &nothing, 1) < 0 && errno == EINTR)
            continue;
        _exit(unlink(draft->path));
    }
    close(ends[0]);
    draft->lifeline = ends[1];
}

static void dismiss_janitor(const Draft *draft)
{
    if (draft->janitor > 0) {
        kill(draft->janitor, SIGKILL);
        while (waitpid(draft->janitor, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    if (draft->janitor != 0)
        close(draft->lifeline);
}

// Returns an error number, or 0.
static int create(Draft *draft, const char *target)
{
    int folder_length = (int)system_folder_length(target);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s.hanoi-XXXXXX", folder_length, target);
    int descriptor = mkstemp(path);
    if (descriptor < 0)
        return errno;
    memcpy(draft->path, path, sizeof path);
    hire_janitor(draft);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    draft->file = fdopen(descriptor, "wb");
    return draft->file ? 0 : errno;
}

// A symbolic link stays, and the file that it leads to is replaced.
Draft *draft_open(const char *target, Problem *problem)
{
    Draft *draft = memory_new(1, sizeof *draft);
    int error = obstacle(target);
    if (!error)
        error = create(draft, system_full_path(target).text);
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
    return draft->path;
}

int64_t draft_size(const Draft *draft)
{
    struct stat file = {0};
    stat(draft->path, &file);
    return file.st_size;
}

void draft_shorten(Draft *draft, int64_t size)
{
    if (ftruncate(fileno(draft->file), (off_t)size) != 0)
        errno = 0;
}

bool draft_keep(Draft *draft, const char *name, Problem *problem)
{
    // Some file systems have no permissions, so failing to set them is no error.
    fchmod(fileno(draft->file), permissions_for(name));
    FILE *file = draft->file;
    draft->file = NULL;
    if (fclose(file) != 0 || rename(draft->path, system_full_path(name).text) != 0)
        return refuse(name, errno, problem);
    draft->path[0] = '\0';
    return true;
}

void draft_close(Draft *draft)
{
    if (!draft)
        return;
    if (draft->file)
        fclose(draft->file);
    if (*draft->path)
        unlink(draft->path);
    dismiss_janitor(draft);
    free(draft);
}
