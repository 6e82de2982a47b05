#include "markdown/attachments.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/user_text.h"
#include "media/picture_file.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_MEGAPIXELS = 500 }; // of all together, as they are kept

// One letter before a colon is a drive. Windows goes to the network for two slashes of either kind.
static bool is_remote(const char *path)
{
    size_t scheme = strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return strspn(path, "/\\") >= 2 || (scheme > 1 && strncmp(path + scheme, "://", 3) == 0) ||
           strncmp(path, "data:", 5) == 0;
}

void attachments_destroy(Attachments *files)
{
    word_list_destroy(&files->wholes);
    word_list_destroy(&files->spellings);
}

static FileName beside(const Attachments *files, const char *path)
{
    FileName whole;
    snprintf(whole.text, sizeof whole.text, "%.*s%s",
             system_is_absolute(path) ? 0 : (int)system_folder_length(files->document),
             files->document, path);
    return whole;
}

static bool lies_under(const char *whole, const char *folder)
{
    FileName top = system_full_path(folder);
    size_t length = strlen(top.text);
    return strncmp(whole, top.text, length) == 0 &&
           (system_folder_length(top.text) == length || whole[length] == '/' ||
            (system_is_windows() && whole[length] == '\\'));
}

static const char *as_first_spelt(Attachments *files, const char *whole, const char *path)
{
    size_t known = 0;
    while (known < files->wholes.count && strcmp(files->wholes.words[known], whole) != 0)
        known++;
    if (known == files->wholes.count) {
        word_list_add(&files->wholes, whole);
        word_list_add(&files->spellings, path);
    }
    return word_list_add(&files->outline->texts, files->spellings.words[known]);
}

// A stranger's page must not make us wait on a pipe or a device either.
static bool may_read(const Attachments *files, const char *written, const char *path,
                     Problem *problem)
{
    struct stat file;
    if (is_remote(written))
        return COMPLAIN(problem, "nothing is fetched; save it beside the page");
    bool exists = stat(path, &file) == 0;
    if (strcmp(written, "-") == 0 || (exists && !S_ISREG(file.st_mode)))
        return COMPLAIN(problem, "a page can read only plain files, and it is not one");
    FileName whole = system_full_path(path);
    return !exists || lies_under(whole.text, beside(files, ".").text) ||
           (files->root && lies_under(whole.text, files->root)) ||
           COMPLAIN(problem, "it is not under the page's folder; move it there, or give --root "
                             "with a folder that holds it");
}

const char *attachments_find(Attachments *files, const char *written, Problem *problem)
{
    FileName path = beside(files, written);
    if (!may_read(files, written, path.text, problem))
        return NULL;
    return access(path.text, F_OK) == 0
               ? as_first_spelt(files, system_full_path(path.text).text, path.text)
               : word_list_add(&files->outline->texts, path.text);
}

// Editors write my%20tower.png and pictures\tower.png, and READMEs tower.png?raw=true.
static const char *find_as_address(Attachments *files, const char *address, Problem *problem)
{
    Bytes name = {0};
    bytes_add_text(&name, "");
    for (const char *at = address; !strchr("?#", *at);) {
        char byte = user_text_next_of_address(&at);
        bytes_add(&name, byte == '\\' ? "/" : &byte, 1);
    }
    bool is_as_written = is_remote(address) || is_remote(name.data) ||
                         access(beside(files, address).text, F_OK) == 0;
    const char *path = attachments_find(files, is_as_written ? address : name.data, problem);
    free(name.data);
    return path;
}

static const char CANNOT_SHOW[] = MESSAGE("cannot show {file}: {reason}");
static const char CANNOT_SHOW_ALL[] = MESSAGE("cannot show all of {file}: {reason}");
static const char CANNOT_PLAY[] = MESSAGE("cannot play {file}: {reason}");

static void warn(Outline *outline, int line, const char *message, const char *written,
                 const Problem *reason)
{
    warnings_add(&outline->warnings, line,
                 WORDING(message, phrase_quote(written).text, reason->wording));
}

// A browser supplies a file only once it has been asked for, so a missing one keeps its path.
bool attachments_find_all(Attachments *files, int *line, Problem *problem)
{
    Outline *outline = files->outline;
    for (Item *item = outline->items; item < outline->items + outline->count; item++) {
        const char *written = item->path;
        if (!written)
            continue;
        Problem reason;
        COMPLAIN(&reason, "there is no such file");
        item->path = find_as_address(files, written, &reason);
        *line = item->block.line;
        if (item->block.kind == BLOCK_PICTURE) {
            item->block.path = item->path && access(item->path, F_OK) == 0 ? item->path : NULL;
            if (!item->block.path)
                warn(outline, *line, CANNOT_SHOW, written, &reason);
        } else if (!item->path) {
            if (!is_remote(written))
                return COMPLAIN(problem, CANNOT_PLAY, written, reason.wording);
            warn(outline, *line, CANNOT_PLAY, written, &reason);
        }
    }
    return true;
}

// Each file is tried once.
static Picture *load(Outline *outline, const Block *block, double *megapixels)
{
    for (size_t i = 0; i < outline->picture_count; i++)
        if (strcmp(outline->pictures[i].path, block->path) == 0)
            return outline->pictures[i].picture;
    Problem problem;
    COMPLAIN(&problem, "the pictures before it have reached the limit of {most} million pixels",
             NUMERAL(MOST_MEGAPIXELS));
    Picture *picture =
        *megapixels > MOST_MEGAPIXELS ? NULL : picture_file_read(block->path, &problem);
    if (*problem.text)
        warn(outline, block->line, picture ? CANNOT_SHOW_ALL : CANNOT_SHOW,
             block->path + system_folder_length(block->path), &problem);
    outline->pictures = memory_grow(outline->pictures, &outline->picture_capacity,
                                    outline->picture_count + 1, sizeof(PictureFile));
    outline->pictures[outline->picture_count++] = (PictureFile){block->path, picture};
    *megapixels += picture ? picture->width * 1e-6 * picture->height : 0;
    return picture;
}

void attachments_load(Outline *outline, const Script *scripts, int count)
{
    double megapixels = 0;
    for (const Script *script = scripts; script < scripts + count; script++) {
        Block *blocks = (Block *)script->words.slide.blocks; // which the document owns
        for (Block *block = blocks; block < blocks + script->words.slide.count; block++)
            block->picture = block->path ? load(outline, block, &megapixels) : NULL;
    }
}
