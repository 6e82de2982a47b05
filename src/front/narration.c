#include "front/narration.h"

#include "base/styled.h"
#include "markdown/shell_words.h"
#include "media/voice_file.h"
#include "platform/cache.h"
#include "platform/system.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    WordList command; // empty for none
    Orator orator;
    bool has_told_of_wait;
    Reel **reel;
} Narrator;

// A speaking program passes over ^, and would read 2^n − 1 as "2 n − 1".
static char *words_to_speak(const char *caption, const Language *language)
{
    char *plain = styled_spoken(caption, language);
    Bytes words = {0};
    const char *at = plain;
    for (const char *sign; (sign = strchr(at, '^'));) {
        const char *power = sign + 1;
        size_t length = *power == '(' && strchr(power, ')') ? 1 + strcspn(power, ")")
                                                            : strspn(power, "0123456789");
        length += length == 0 && isalpha((unsigned char)*power);
        // TRANSLATORS: a voice says this after a number, as for the n of 2ⁿ.
        Phrase said =
            SAY(language, "to the power of {exponent}", phrase("%.*s", (int)length, power).text);
        bytes_add(&words, at, (size_t)(sign - at));
        bytes_add_text(&words, length ? phrase(" %s", said.text).text : "^");
        at = power + length;
    }
    bytes_add_text(&words, at);
    free(plain);
    return words.data;
}

static bool add_voice(Narrator *narrator, const char *caption, const Language *language, Cue *cue,
                      Problem *problem)
{
    caption = cue->speech ? cue->speech : caption;
    if (!cue->recording && (!narrator->command.count || !*caption))
        return true;
    FILE *file = *narrator->reel ? NULL : system_scratch_file();
    if (!*narrator->reel && !file)
        return problem_set(problem, "cannot make a temporary file: %s", strerror(errno));
    *narrator->reel = file ? reel_new(file) : *narrator->reel;
    Problem cause;
    if (cue->recording)
        return voice_file_read(*narrator->reel, cue->recording, &cue->voice, &cause) ||
               problem_set(problem, "cannot play %s: %s", cue->recording, cause.text);
    char *words = words_to_speak(caption, language);
    bool is_spoken =
        voice_file_speak(*narrator->reel, &narrator->orator, words, &cue->voice, &cause);
    free(words);
    return is_spoken || problem_set(problem, "--speak: %s", cause.text);
}

static bool add_voices(Narrator *narrator, Script *script, Problem *problem)
{
    for (int i = 0; i < script->words.caption_count; i++)
        if (!add_voice(narrator, script->words.captions[i], script->look.language, &script->cues[i],
                       problem))
            return script_blame(script, script->source.caption_lines[i], problem);
    return true;
}

static void tell_of_wait(void *data)
{
    Narrator *narrator = data;
    if (!narrator->has_told_of_wait)
        fprintf(stderr, "hanoi: waiting for %s to speak\n",
                phrase_quote(*narrator->command.words).text);
    narrator->has_told_of_wait = true;
}

static bool hire(Narrator *narrator, const char *speaker, Problem *problem)
{
    if (!shell_words_of_flag("--speak", speaker, &narrator->command, problem))
        return false;
    narrator->orator =
        voice_file_hire((const char *const *)narrator->command.words, tell_of_wait, narrator);
    return true;
}

bool narration_add(Script *scripts, int count, const char *speaker, Reel **reel, Problem *problem)
{
    Narrator narrator = {.reel = reel};
    bool is_whole = !speaker || hire(&narrator, speaker, problem);
    for (int i = 0; i < count && is_whole; i++)
        is_whole = add_voices(&narrator, &scripts[i], problem);
    if (*reel)
        cache_trim();
    word_list_destroy(&narrator.command);
    return is_whole;
}
