// The manifest makes UTF-8 the program's code page, so its arguments and file names need no care.
#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// The C runtime then expands *.txt, as a Unix shell would have.
int _dowildcard = -1; // NOLINT

void system_start(void)
{
    _fmode = _O_BINARY;
    for (int descriptor = 0; descriptor < 3; descriptor++)
        _setmode(descriptor, _O_BINARY);
    DWORD mode = 0;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
    // A double click gives the program a console of its own, which nobody wants to see.
    DWORD sharers[2];
    if (__argc == 1 && GetConsoleProcessList(sharers, 2) == 1)
        FreeConsole();
}

// isatty() would also say yes to NUL.
bool system_is_terminal(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE),
                          &mode);
}

FileName system_full_path(const char *name)
{
    FileName path;
    if (!_fullpath(path.text, name, sizeof path.text))
        snprintf(path.text, sizeof path.text, "%s", name);
    return path;
}

size_t system_folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length > 0 && !strchr("/\\:", path[length - 1]))
        length--;
    return length;
}

bool system_is_absolute(const char *path)
{
    return *path && (strchr("/\\", *path) || path[1] == ':');
}

const char *const *system_video_drivers(void)
{
    static const char *const DRIVERS[] = {"windows", NULL};
    return DRIVERS;
}

const char *system_ffmpeg_advice(void)
{
    return "winget install ffmpeg";
}
