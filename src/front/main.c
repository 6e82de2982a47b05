#include "flags/look_values.h"
#include "flags/parse.h"
#include "front/terminal/check_mode.h"
#include "front/terminal/dialogue.h"
#include "front/terminal/help.h"
#include "front/terminal/record_mode.h"
#include "front/terminal/text_mode.h"
#include "front/window/window.h"
#include "markdown/document.h"
#include "platform/signals.h"
#include "platform/system.h"

#include <stdio.h>
#include <string.h>

static Status run(Options *options)
{
    if (options->mode == MODE_WINDOW && options->show && strcmp(options->show, "list") == 0 &&
        !document_hides_lesson("list")) {
        help_list_lessons();
        return STATUS_DONE;
    }
    if (options->script.look.language == &LIST_OF_LANGUAGES) {
        help_list_languages();
        return STATUS_DONE;
    }
    switch (options->mode) {
    case MODE_WINDOW:
    case MODE_PLAY:
        return window_run(options);
    case MODE_DIALOGUE:
        return dialogue_run(options);
    case MODE_TEXT:
        return text_run(options);
    case MODE_COUNT:
        return count_run(options);
    case MODE_SPLITS:
        return splits_run(options);
    case MODE_CHECK:
        return check_run(options);
    case MODE_HELP:
        help_print();
        break;
    case MODE_VERSION:
        puts("hanoi " HANOI_VERSION);
        break;
    default:
        return record_run(options);
    }
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    system_start();
    signals_catch();
    Options options = options_default();
    Problem problem;
    Status status = parse_command_line(&options, argc, argv, &problem)
                        ? run(&options)
                        : status_report(STATUS_BAD_INPUT, &problem);
    options_destroy(&options);
    return (int)status_after_output(status);
}
