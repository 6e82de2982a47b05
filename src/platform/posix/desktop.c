// What the user has asked of the desktop. GNOME's setting is the one that other desktops follow.
#include "platform/process.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

static bool answers(const char *const *question, const char *answer)
{
    Process *process =
        process_start(question, NULL, (ProcessLimits){.seconds = 1, .output = 1, .memory = 1000});
    ProcessEnd end = process ? process_finish(process) : (ProcessEnd){0};
    bool is_so = end.output && strcmp(end.output, answer) == 0;
    free(end.output);
    return is_so;
}

bool system_prefers_stillness(void)
{
#ifdef __APPLE__
    return answers(
        (const char *[]){"defaults", "read", "com.apple.universalaccess", "reduceMotion", NULL},
        "1\n");
#else
    return answers((const char *[]){"gsettings", "get", "org.gnome.desktop.interface",
                                    "enable-animations", NULL},
                   "false\n");
#endif
}
