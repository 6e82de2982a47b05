#include "app/record/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool draft_open(Draft *draft, const char *target, Problem *problem)
{
    *draft = (Draft){.target = target};
    if (obstacle(target))
        return refuse(target, obstacle(target), problem);
    const char *slash = strrchr(target, '/');
    int folder_length = slash ? (int)(slash + 1 - target) : 0;
    snprintf(draft->path, sizeof draft->path, "%.*s.hanoi-XXXXXX", folder_length, target);
    int descriptor = mkostemp(draft->path, O_CLOEXEC);
    if (descriptor < 0) {
        draft->path[0] = '\0';
        return refuse(target, errno, problem);
    }
    draft->file = fdopen(descriptor, "wb");
    return draft->file || refuse(target, errno, problem);
}

bool draft_keep(Draft *draft, const char *name, Problem *problem)
{
    // Some file systems have no permissions, so failing to set them is no error.
    fchmod(fileno(draft->file), permissions_for(name));
    FILE *file = draft->file;
    draft->file = NULL;
    if (fclose(file) != 0 || rename(draft->path, name) != 0)
        return refuse(name, errno, problem);
    draft->path[0] = '\0';
    return true;
}

void draft_discard(Draft *draft)
{
    if (draft->file)
        fclose(draft->file);
    if (*draft->path)
        unlink(draft->path);
    *draft = (Draft){0};
}
