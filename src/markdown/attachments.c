#include "markdown/attachments.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/user_text.h"
#include "media/picture_file.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_MEGAPIXELS = 500 }; // of all together, as they are kept

// One letter before a colon is a drive. Windows goes to the network for two slashes of either kind.
bool attachments_is_remote(const char *path)
{
    size_t scheme = strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return strspn(path, "/\\") >= 2 || (scheme > 1 && strncmp(path + scheme, "://", 3) == 0) ||
           strncmp(path, "data:", 5) == 0;
}

const char *attachments_find(const char *document, const char *path, WordList *texts)
{
    Bytes whole = {0};
    bytes_add(&whole, document, system_is_absolute(path) ? 0 : system_folder_length(document));
    bytes_add_text(&whole, path);
    path = word_list_add(texts, whole.data);
    free(whole.data);
    return path;
}

// Editors write my%20tower.png, and READMEs tower.png?raw=true.
static const char *find_as_address(const char *document, const char *address, WordList *texts)
{
    const char *as_written = attachments_find(document, address, texts);
    Bytes name = {0};
    bytes_add_text(&name, "");
    for (const char *at = address; !strchr("?#", *at);)
        bytes_add(&name, &(char){user_text_next_of_address(&at)}, 1);
    const char *path = access(as_written, F_OK) == 0 || attachments_is_remote(name.data)
                           ? as_written
                           : attachments_find(document, name.data, texts);
    free(name.data);
    return path;
}

typedef struct {
    const Item **items; // that first showed each picture
    size_t count, capacity;
    double megapixels;
} Loaded;

static Picture *load_once(Loaded *loaded, const Item *item, Problem *problem)
{
    for (size_t i = 0; i < loaded->count; i++)
        if (strcmp(loaded->items[i]->path, item->path) == 0)
            return picture_share(loaded->items[i]->block.picture);
    if (loaded->megapixels > MOST_MEGAPIXELS) {
        problem_set(problem, "the pictures before it have reached the limit of %d million pixels",
                    MOST_MEGAPIXELS);
        return NULL;
    }
    Picture *picture = picture_file_read(item->path, problem);
    if (!picture)
        return NULL;
    loaded->items =
        memory_grow(loaded->items, &loaded->capacity, loaded->count + 1, sizeof(Item *));
    loaded->items[loaded->count++] = item;
    loaded->megapixels += picture->width * 1e-6 * picture->height;
    return picture;
}

void attachments_load(Outline *outline, const char *document)
{
    Loaded loaded = {0};
    for (Item *item = outline->items; item < outline->items + outline->count; item++) {
        const char *written = item->path;
        if (!written)
            continue;
        Problem problem = {.text = "nothing is fetched; save it beside the page"};
        item->path = attachments_is_remote(written)
                         ? NULL
                         : find_as_address(document, written, &outline->texts);
        if (item->path && item->block.kind == BLOCK_PICTURE)
            item->block.picture = load_once(&loaded, item, &problem);
        if (!item->path || (item->block.kind == BLOCK_PICTURE && !item->block.picture))
            warnings_add(&outline->warnings, item->block.line,
                         phrase("cannot %s %s: %.300s",
                                item->block.kind == BLOCK_PICTURE ? "show" : "play",
                                phrase_quote(written).text, problem.text));
    }
    free(loaded.items);
}
