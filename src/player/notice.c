#include "player/notice.h"

#include <ctype.h>
#include <math.h>

static const double SECONDS_TO_NOTICE = 1.2;
static const double SECONDS_A_LETTER = 0.05;

Notice notice_of(Tone tone, const char *text)
{
    Notice notice = {phrase("%s", text), tone,
                     SECONDS_TO_NOTICE + SECONDS_A_LETTER * phrase_characters(text)};
    notice.text.text[0] = (char)toupper((unsigned char)text[0]);
    return notice;
}

Notice notice_of_mistake(const char *text)
{
    return (Notice){phrase("%s", text), TONE_BAD, INFINITY};
}
