#include "app/record/ffmpeg.h"

#include "app/status.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_SIZE = 1 << 20, MOST_ARGUMENTS = 80, EXTRA_DESCRIPTOR = 3 };

typedef struct {
    char text[1024];
    char *word[MOST_ARGUMENTS];
} Command;

static void write_command(Command *command, const FfmpegJob *job)
{
    static const char *const LAYOUTS[] = {
        [FRAME_RGBA] = "rgba", [FRAME_YUV] = "yuv420p", [FRAME_YUVA] = "yuva420p"};
    snprintf(
        command->text, sizeof command->text,
        "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo -pix_fmt %s -s %dx%d -framerate %d "
        "-i pipe:0 %s -fflags +bitexact",
        LAYOUTS[job->frame->layout], job->frame->width, job->frame->height, job->fps,
        job->arguments);
    char **word = command->word;
    char *rest = NULL;
    for (char *text = command->text; (*word = strtok_r(text, " ", &rest)); text = NULL)
        word++;
    word[0] = (char *)job->output;
    word[1] = NULL;
}

// ffmpeg gets a process group of its own. Ctrl-C then reaches only us, and we end it in good order.
static int spawn(Ffmpeg *ffmpeg, const FfmpegJob *job, int input)
{
    Command command;
    write_command(&command, job);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, ffmpeg->log, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, ffmpeg->log, STDERR_FILENO);
    if (job->extra >= 0)
        posix_spawn_file_actions_adddup2(&files, job->extra, EXTRA_DESCRIPTOR);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int error =
        posix_spawnp(&ffmpeg->process, "ffmpeg", &files, &attributes, command.word, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const FfmpegJob *job, Problem *problem)
{
    int ends[2] = {-1, -1};
    ffmpeg->log = memfd_create("ffmpeg-log", MFD_CLOEXEC);
    int error =
        ffmpeg->log < 0 || pipe2(ends, O_CLOEXEC) != 0 ? errno : spawn(ffmpeg, job, ends[0]);
    ffmpeg->frames = ends[1];
    close(ends[0]);
    if (!error) {
        fcntl(ffmpeg->frames, F_SETPIPE_SZ, PIPE_SIZE); // only for speed
        return true;
    }
    close(ffmpeg->frames);
    close(ffmpeg->log);
    if (error == ENOENT)
        return problem_set(problem, "recording a video needs ffmpeg, which is not on the PATH; "
                                    "install it, for instance with: sudo apt install ffmpeg");
    return problem_set(problem, "cannot run ffmpeg: %s", strerror(error));
}

// One interruption finishes the file, and a second may be a slip. A third gives up on ffmpeg.
static void kill_if_user_insists(const Ffmpeg *ffmpeg)
{
    if (status_interruptions() >= 3)
        kill(-ffmpeg->process, SIGKILL);
}

// A signal must not leave half a frame in the pipe, so the write goes on after one.
bool ffmpeg_send(Ffmpeg *ffmpeg, const Frame *frame)
{
    for (size_t sent = 0; sent < frame->size;) {
        ssize_t count = write(ffmpeg->frames, frame->bytes + sent, frame->size - sent);
        if (count < 0 && errno != EINTR)
            return false;
        sent += count > 0 ? (size_t)count : 0;
        kill_if_user_insists(ffmpeg);
    }
    return true;
}

static bool judge_ending(int status, bool all_sent, char *log, Problem *problem)
{
    // ffmpeg 5.1 exits with 0 when it cannot write a file's last bytes, but it does say "Error".
    if (status == 0 && all_sent && !strcasestr(log, "error"))
        return true;
    if (WIFSIGNALED(status))
        return problem_set(problem, "ffmpeg died: %s", strsignal(WTERMSIG(status)));
    const char *advice = strstr(log, "Unknown encoder")
                             ? "; install a full build of ffmpeg, or choose another format"
                             : "";
    log[strcspn(log, "\r\n")] = '\0'; // the first line is the cause, and the rest follow from it
    if (*log)
        return problem_set(problem, "ffmpeg failed: %s%s", log, advice);
    return problem_set(problem, "ffmpeg stopped early, with exit code %d", WEXITSTATUS(status));
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, bool all_sent, Problem *problem)
{
    close(ffmpeg->frames);
    int status = 0;
    while (waitpid(ffmpeg->process, &status, 0) < 0 && errno == EINTR)
        kill_if_user_insists(ffmpeg);
    char log[4096];
    ssize_t length = pread(ffmpeg->log, log, sizeof log - 1, 0);
    log[length > 0 ? length : 0] = '\0';
    close(ffmpeg->log);
    return judge_ending(status, all_sent, log, problem);
}
