#include "player/notice.h"

#include <math.h>

static const double SECONDS_TO_NOTICE = 1.2;
static const double SECONDS_A_LETTER = 0.05;

Notice notice_of(Tone tone, const char *text)
{
    return (Notice){phrase("%s", text), tone,
                    SECONDS_TO_NOTICE + SECONDS_A_LETTER * phrase_characters(text),
                    .offers_undo = false};
}

Phrase notice_text(const Notice *notice, const Language *language)
{
    return notice->starts_with_name ? notice->text
                                    : phrase_capitalised(translate(language, notice->text.text));
}

Notice notice_of_mistake(const char *text)
{
    return (Notice){phrase("%s", text), TONE_BAD, INFINITY, .starts_with_name = true};
}

Notice notice_of_warning(const char *text)
{
    Notice notice = notice_of(TONE_PLAIN, text);
    notice.starts_with_name = true;
    return notice;
}
