// The browser decodes recordings before a page is read, and leaves the samples of NAME in
// NAME.samples. One that is missing gets only a warning, since a page that came in a link has none.
#include "front/narration.h"

#include "base/bytes.h"
#include "platform/system.h"

#include <stdlib.h>

enum { MOST_BYTES = 1000000000 };

static void add_voice(Cue *cue, Reel **reel)
{
    Bytes samples = {0};
    cue->is_unheard =
        bytes_read_file(&samples, phrase("%s.samples", cue->recording).text, MOST_BYTES) != 0;
    if (!cue->is_unheard) {
        *reel = *reel ? *reel : reel_new(system_scratch_file());
        cue->voice = (Voice){*reel, ftello((*reel)->file) / 2, (int64_t)samples.size / 2};
        fwrite(samples.data, 1, samples.size, (*reel)->file);
    }
    free(samples.data);
}

bool narration_add(Script *scripts, int count, const char *speaker, Reel **reel, Problem *problem)
{
    for (Script *script = scripts; script < scripts + count; script++)
        for (Cue *cue = script->cues; cue < script->cues + script->words.caption_count; cue++)
            if (cue->recording)
                add_voice(cue, reel);
    return !speaker || COMPLAIN(problem, "{flag} needs the desktop program", "--speak");
}
