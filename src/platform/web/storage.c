// The browser's own storage, in which a subject takes the place of a folder. If that is refused or
// full, the page itself says so.
#include "platform/storage.h"

#include "platform/web/browser.h"

#include <stdlib.h>
#include <string.h>

enum { MILLISECONDS = 1000 };

Storage storage_of_user(const char *subject)
{
    Storage storage;
    snprintf(storage.folder.text, sizeof storage.folder.text, "%s", subject);
    return storage;
}

bool storage_put(const Storage *storage, Phrase *name, const char *text, Problem *problem)
{
    (void)problem;
    char *next = browser_store(storage->folder.text, name->text, text);
    *name = phrase("%s", next);
    free(next);
    return true;
}

void storage_list(const Storage *storage, WordList *names)
{
    char *lines = browser_stored_names(storage->folder.text);
    char *rest = NULL;
    for (const char *name = strtok_r(lines, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest))
        word_list_add(names, name);
    free(lines);
}

bool storage_get(const Storage *storage, const char *name, Bytes *text, time_t *when)
{
    char *stored = browser_stored_text(storage->folder.text, name);
    bool is_there = stored != NULL;
    *when = (time_t)(strtoll(name, NULL, 10) / MILLISECONDS);
    bytes_add_text(text, is_there ? stored : "");
    free(stored);
    return is_there;
}
