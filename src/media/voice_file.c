#include "media/voice_file.h"

#include "base/hash.h"
#include "media/filter.h"
#include "platform/cache.h"
#include "platform/process.h"
#include "sound/mixer.h"

#include <assert.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MOST_MEGABYTES = 1000, SMALL_MEGABYTES = 10 };

static_assert(SAMPLE_RATE == 48000, "the decoder is told the same");

// With no other protocol, a file that is really a playlist can open nothing. The cache protocol
// lets ffmpeg seek, which an .m4a needs. A voice is made quieter before it is rounded, so that
// resampling cannot clip it.
static const char QUIETER[] = "aformat=flt,volume=" LOUDEST_VOICE;
// clang-format off
static const char *const DECODER[] = {
    "ffmpeg", "-nostdin", "-loglevel", "error", "-protocol_whitelist", "cache,pipe",
    "-read_ahead_limit", "-1", "-i", "cache:pipe:0", "-vn",
    "-af", QUIETER, "-ac", "1", "-ar", "48000",
    "-f", "s16le", "pipe:1", NULL};
// clang-format on

static uint64_t hash_arguments(const char *const *arguments)
{
    uint64_t hash = 1;
    for (; *arguments; arguments++)
        hash = hash_bytes(hash, *arguments, strlen(*arguments));
    return hash;
}

// The reel's file always stands at the end of its last voice.
static bool end_voice(Reel *reel, off_t start, Voice *voice, Problem *problem)
{
    *voice = (Voice){reel, start / 2, (ftello(reel->file) - start) / 2};
    return voice->length > 0 || problem_set(problem, "it holds no sound");
}

static bool fetch(Reel *reel, uint64_t key, Voice *voice)
{
    off_t start = ftello(reel->file);
    return cache_fetch(key, reel->file) && end_voice(reel, start, voice, &(Problem){.text = ""});
}

static bool decode(Reel *reel, uint64_t key, const Bytes *audio, Voice *voice, Problem *problem)
{
    off_t start = ftello(reel->file);
    if (!filter_to_file(DECODER, audio, reel->file, problem) ||
        !end_voice(reel, start, voice, problem))
        return false;
    fseeko(reel->file, start, SEEK_SET);
    cache_store(key, reel->file, 2 * voice->length);
    return fseeko(reel->file, (off_t)(start + 2 * voice->length), SEEK_SET) == 0;
}

bool voice_file_read(Reel *reel, const char *path, Voice *voice, Problem *problem)
{
    Bytes audio = {0};
    bool is_read = filter_read_input(path, MOST_MEGABYTES, &audio, problem);
    uint64_t key = hash_bytes(hash_arguments(DECODER), audio.data, audio.size);
    is_read = is_read && (fetch(reel, key, voice) || decode(reel, key, &audio, voice, problem));
    free(audio.data);
    return is_read;
}

// A script counts by its bytes, and a large model by its size and date.
static uint64_t hash_file(uint64_t hash, const char *path)
{
    struct stat file;
    Bytes bytes = {0};
    if (stat(path, &file) != 0)
        return hash;
    filter_read_input(path, SMALL_MEGABYTES, &bytes, &(Problem){.text = ""});
    hash = hash_bytes(hash_word(hash_word(hash, (uint64_t)file.st_size), (uint64_t)file.st_mtime),
                      bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}

uint64_t voice_file_speaker(const char *const *arguments)
{
    uint64_t hash = hash_file(hash_word(hash_arguments(DECODER), hash_arguments(arguments)),
                              process_find(*arguments).text);
    while (*++arguments)
        hash = hash_file(hash, strchr(*arguments, '=') ? strchr(*arguments, '=') + 1 : *arguments);
    return hash;
}

bool voice_file_speak(Reel *reel, const char *const *arguments, uint64_t speaker, const char *words,
                      Voice *voice, Problem *problem)
{
    uint64_t key = hash_bytes(speaker, words, strlen(words));
    if (fetch(reel, key, voice))
        return true;
    Bytes line = {0};
    Bytes audio = {0};
    bytes_add_text(&line, words);
    bytes_add_text(&line, "\n");
    Problem cause = {.text = "it is empty"};
    bool is_spoken = filter_to_bytes(arguments, &line, &audio, problem) &&
                     ((audio.size > 0 && decode(reel, key, &audio, voice, &cause)) ||
                      problem_set(problem, "%s must write audio on its standard output: %s",
                                  *arguments, cause.text));
    free(line.data);
    free(audio.data);
    return is_spoken;
}
