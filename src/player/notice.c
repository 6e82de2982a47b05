#include "player/notice.h"

#include <ctype.h>
#include <math.h>

static const double SECONDS_TO_NOTICE = 1.2;
static const double SECONDS_A_LETTER = 0.05;

void notice_post(Notice *notice, Tone tone, const char *text)
{
    *notice = (Notice){phrase("%s", text), .tone = tone};
    notice->text.text[0] = (char)toupper((unsigned char)text[0]);
    notice->seconds_left = SECONDS_TO_NOTICE + SECONDS_A_LETTER * phrase_characters(text);
}

void notice_post_as_is(Notice *notice, const char *text)
{
    *notice = (Notice){phrase("%s", text), TONE_BAD, INFINITY};
}
