// A line that shows for as long as it takes to read.
#pragma once

#include "view/view.h"

typedef struct {
    Phrase text;
    Tone tone;
    double seconds_left;
    bool offers_undo;
    bool starts_with_name; // of a file, so it is shown as it is
} Notice;

// A text that is a message is translated when it is shown.
Notice notice_of(Tone tone, const char *text);
Phrase notice_text(const Notice *notice, const Language *language);

// These start with a file's name. A mistake stays until it is dismissed.
Notice notice_of_mistake(const char *text);
Notice notice_of_warning(const char *text);

static inline bool notice_is_showing(const Notice *notice)
{
    return notice->seconds_left > 0;
}

static inline void notice_dismiss(Notice *notice)
{
    notice->seconds_left = 0;
}
