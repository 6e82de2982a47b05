// Small texts that outlast the program, in the user's own place for them. Several runs may use it
// at once, and one that is killed leaves nothing half written.
#pragma once

#include "base/bytes.h"
#include "base/problem.h"
#include "base/word_list.h"

#include <time.h>

typedef struct {
    FileName folder; // empty for a storage that keeps nothing
} Storage;

// It is made when it is first written to.
Storage storage_of_user(const char *subject);

// Stores a text under a new name, and then removes the one that `name` held, if any. A NULL text is
// only removed, and leaves the name empty.
bool storage_put(const Storage *storage, Phrase *name, const char *text, Problem *problem);

// The newest comes first.
void storage_list(const Storage *storage, WordList *names);

bool storage_get(const Storage *storage, const char *name, Bytes *text, time_t *when);
