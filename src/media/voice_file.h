// Voices from recordings and from a speaking program. Both are kept in the cache.
#pragma once

#include "base/problem.h"
#include "media/filter.h"
#include "sound/voice.h"

enum { MOST_BATCHES = 32 };

// A speaking program, for one run. A voice may depend on anything, so the cache is not believed
// blindly. What was spoken together is a batch, which is trusted only once one of its captions has
// been spoken afresh and has come out the same.
typedef struct {
    Filter filter;
    uint64_t hash;                  // of its command and the files that this names
    uint64_t batches[MOST_BATCHES]; // that are trusted
    int batch_count;
} Orator;

// It borrows the arguments. The others are as in ProcessLimits.
Orator voice_file_hire(const char *const *arguments, void (*tell_of_wait)(void *), void *data);

// These add a voice to the reel. A problem does not name the file.
bool voice_file_read(Reel *reel, const char *path, Voice *voice, Problem *problem);
bool voice_file_speak(Reel *reel, Orator *orator, const char *words, Voice *voice,
                      Problem *problem);
