#include "platform/system.h"

#include <fcntl.h>
#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void system_start(void)
{
    // The standard streams already carry bytes as they are.
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

FileName system_full_path(const char *name)
{
    FileName path;
    char *whole = realpath(name, NULL);
    snprintf(path.text, sizeof path.text, "%s", whole ? whole : name);
    free(whole);
    return path;
}

size_t system_folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

bool system_is_absolute(const char *path)
{
    return *path == '/';
}

static bool is_named(const char *name)
{
    struct utsname system;
    return uname(&system) >= 0 && strcmp(system.sysname, name) == 0;
}

// On Linux, Wayland comes first because X11 on top of it is blurred on HiDPI screens.
const char *const *system_video_drivers(void)
{
    static const char *const LINUX[] = {"wayland", "x11", "kmsdrm", NULL};
    static const char *const OTHERS[] = {"", NULL};
    return is_named("Linux") ? LINUX : OTHERS;
}

const char *system_ffmpeg_advice(void)
{
    return is_named("Linux")    ? "sudo apt install ffmpeg"
           : is_named("Darwin") ? "brew install ffmpeg"
                                : "pkg install ffmpeg";
}

bool system_is_same_file(const char *name, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(name, &a) == 0 &&
           (strcmp(other, "-") == 0 ? fstat(STDIN_FILENO, &b) : stat(other, &b)) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

// The XDG specification has a relative path passed over.
static FileName users_folder(const char *variable, const char *usual, const char *on_mac)
{
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    FileName path;
    if (chosen && system_is_absolute(chosen))
        snprintf(path.text, sizeof path.text, "%s", chosen);
    else
        snprintf(path.text, sizeof path.text, "%s/%s", home && *home ? home : "/dev/null",
                 is_named("Darwin") ? on_mac : usual);
    return path;
}

FileName system_state_folder(void)
{
    return users_folder("XDG_STATE_HOME", ".local/state", "Library/Application Support");
}

FileName system_cache_folder(void)
{
    return users_folder("XDG_CACHE_HOME", ".cache", "Library/Caches");
}

FILE *system_scratch_file(void)
{
    const char *folder = getenv("TMPDIR");
    FileName path;
    snprintf(path.text, sizeof path.text, "%s/hanoi-XXXXXX", folder && *folder ? folder : "/tmp");
    int descriptor = mkstemp(path.text);
    if (descriptor < 0)
        return NULL;
    unlink(path.text);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return fdopen(descriptor, "w+b");
}

void system_read_on(FILE *file, Bytes *bytes)
{
    char block[1 << 16];
    struct stat status;
    off_t size = fstat(fileno(file), &status) == 0 ? status.st_size : 0;
    for (ssize_t count; (off_t)bytes->size < size &&
                        (count = pread(fileno(file), block, sizeof block, (off_t)bytes->size)) > 0;)
        bytes_add(bytes, block, (size_t)count);
}

// A container has a limit of its own.
double system_memory(void)
{
#ifdef __EMSCRIPTEN__
    return 1e9;
#else
    double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && (double)limit.rlim_cur < bytes)
        bytes = (double)limit.rlim_cur;
    Bytes most = {0};
    if (bytes_read_file(&most, "/sys/fs/cgroup/memory.max", sizeof(Phrase)) == 0 && most.size > 0 &&
        strtod(most.data, NULL) > 0)
        bytes = fmin(bytes, strtod(most.data, NULL));
    free(most.data);
    return bytes;
#endif
}

void *system_new_table(size_t size)
{
    void *table = mmap(NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (table == MAP_FAILED)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(table, size, MADV_HUGEPAGE); // only for speed
#endif
    return table;
}

void system_free_table(void *table, size_t size)
{
    if (table)
        munmap(table, size);
}

int system_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

void system_make_folder(const char *path)
{
    mkdir(path, 0700);
}

bool system_claim_name(const char *name)
{
    FILE *file = fopen(name, "wbx");
    return file && fclose(file) == 0;
}

// Each solver thread has an arena of its own in glibc, which shrinks only from its top.
void system_return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

bool system_is_windows(void)
{
    return false;
}
