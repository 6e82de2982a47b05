#include "markdown/document.h"

#include "base/memory.h"
#include "base/spelling.h"
#include "base/user_text.h"
#include "markdown/attachments.h"
#include "markdown/clean_text.h"
#include "markdown/section.h"
#include "markdown/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool document_hides_lesson(const char *name)
{
    struct stat file;
    Bytes text = {0};
    Outline outline = {0};
    int line = 0;
    Problem unused;
    bool is_text = stat(name, &file) == 0 && S_ISREG(file.st_mode) &&
                   bytes_read_file(&text, name, LARGEST_DOCUMENT) == 0 &&
                   clean_text(&text, &line, &unused) && strncmp(text.data, "#!", 2) != 0;
    if (is_text) {
        settings_take(text.data, &outline.warnings);
        outline_read(&outline, text.data);
    }
    const Item *first = outline.items;
    while (first && first < outline.items + outline.count - 1 && first->kind == ITEM_RULE)
        first++;
    bool is_page = first && first->kind == ITEM_HEADING;
    outline_destroy(&outline);
    free(text.data);
    return is_page;
}

bool document_fetch(const char *name, Bytes *bytes, Problem *problem)
{
    Spelling spelling = {.typed = name};
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++) {
        if (strcmp(name, lesson->name) == 0 && !document_hides_lesson(name)) {
            lesson_add_bytes(lesson, bytes);
            return true;
        }
        spelling_consider(&spelling, lesson->name);
    }
    int error = bytes_read_file(bytes, name, LARGEST_DOCUMENT);
    if (error == EFBIG)
        return COMPLAIN(problem, "{file} is over 1 MB, which is the limit for a page", name);
    if (error == ENOENT && spelling.best)
        return COMPLAIN(problem, "there is no page or lesson {name}; did you mean {nearest}?", name,
                        spelling.best);
    if (error == ENOENT)
        return COMPLAIN(problem,
                        "cannot read {file}: there is no such file; --show list names the lessons",
                        name);
    return !error || COMPLAIN(problem, "cannot read {file}: {reason}", name, strerror(error));
}

static bool add_scenes(Document *document, const Script *defaults, Attachments *files, int *line,
                       Problem *problem)
{
    const Item *end = document->outline.items + document->outline.count;
    Section section = {document->name, .end = document->outline.items, defaults, files,
                       &document->outline.texts};
    Scenes scenes = {0};
    bool is_valid = true;
    while (is_valid && section.end < end) {
        section.first = section.end++;
        while (section.end < end && section.end->kind != ITEM_HEADING &&
               section.end->kind != ITEM_RULE)
            section.end++;
        is_valid = section_add_scenes(&scenes, &section, line, problem);
    }
    document->scripts = scenes.scripts;
    document->count = scenes.count;
    *line = is_valid ? 1 : *line;
    return is_valid &&
           (scenes.count > 0 ||
            COMPLAIN(problem,
                     "the page has nothing to show; start it with a heading, such as: # My talk"));
}

static bool read_text(Document *document, char *text, Script defaults, const char *root, int *line,
                      Problem *problem)
{
    Outline *outline = &document->outline;
    Settings settings = settings_take(text, &outline->warnings);
    defaults.look.language = settings.language ? settings.language : defaults.look.language;
    document->title =
        *settings.title.text ? word_list_add(&outline->texts, settings.title.text) : NULL;
    *line = 1;
    if (!outline_read(outline, text))
        return COMPLAIN(problem, "the page is too involved to read");
    Attachments files = {outline, document->name, .root = root};
    bool is_valid = attachments_find_all(&files, line, problem) &&
                    add_scenes(document, &defaults, &files, line, problem);
    attachments_destroy(&files);
    return is_valid;
}

static bool has_same_stage(const Script *a, const Script *b)
{
    const Request *first = &a->panes[0].request;
    const Request *second = &b->panes[0].request;
    return a->kind == SCENE_PUZZLE && a->pane_count == b->pane_count &&
           !a->words.slide.count == !b->words.slide.count &&
           fmax(MIN_NEEDLES, request_needles(first)) ==
               fmax(MIN_NEEDLES, request_needles(second)) &&
           (request_discs(first) ? request_discs(first) : DEFAULT_DISCS) ==
               (request_discs(second) ? request_discs(second) : DEFAULT_DISCS) &&
           memcmp(a->look.panels, b->look.panels, sizeof a->look.panels) == 0;
}

static const char *longer(const char *text, const char *other)
{
    return other && (!text || user_text_columns(other) > user_text_columns(text)) ? other : text;
}

// Scenes in a row with the same stage leave the same room round it, so that it holds still.
static void share_room(Script *first, const Script *end)
{
    Room room = {.title = ""};
    for (const Script *script = first; script < end; script++) {
        room.title =
            longer(room.title, script->look.hidden[PART_TITLE] ? NULL : script->words.title);
        room.has_sky |= script->depth.is_set;
        for (int i = 0; i < script->words.caption_count; i++)
            room.caption = longer(room.caption, script->words.captions[i]);
    }
    for (; first < end; first++)
        first->words.room = room;
}

// The tower on a card is made of the same as the puzzle that follows, or else as the one before.
static void share_materials(Script *scripts, int count)
{
    const Script *nearest = NULL;
    for (int i = 0; i < count; i++)
        nearest = scripts[i].kind == SCENE_PUZZLE ? &scripts[i] : nearest;
    for (int i = count - 1; i >= 0 && nearest; i--) {
        nearest = scripts[i].kind == SCENE_PUZZLE ? &scripts[i] : nearest;
        if (scripts[i].kind == SCENE_CARD)
            scripts[i].look.material = nearest->look.material;
    }
}

Document *document_parse(const char *name, const Bytes *bytes, const Script *defaults,
                         Access access, Problem *problem)
{
    Document *document = memory_new(1, sizeof *document);
    document->name = word_list_add(&document->outline.texts, name);
    document->lesson = lesson_of(bytes);
    Bytes text = {0};
    if (document->lesson)
        lesson_add_translated(document->lesson, defaults->look.language, &text);
    else
        bytes_add(&text, bytes->data, bytes->size);
    int line = 0;
    bool is_valid = clean_text(&text, &line, problem) &&
                    read_text(document, text.data, *defaults, access.root, &line, problem);
    free(text.data);
    if (!is_valid) {
        script_blame(&(Script){.source.document = name}, line, problem);
        document_free(document);
        return NULL;
    }
    SceneRange wanted = access.scenes.first && access.scenes.last <= document->count
                            ? access.scenes
                            : (SceneRange){1, access.scenes.first ? 0 : document->count};
    attachments_load(&document->outline, document->scripts + wanted.first - 1,
                     wanted.last - wanted.first + 1);
    share_materials(document->scripts, document->count);
    for (int first = 0, end = 1; first < document->count; first = end++) {
        while (end < document->count &&
               has_same_stage(&document->scripts[first], &document->scripts[end]))
            end++;
        share_room(document->scripts + first, document->scripts + end);
    }
    return document;
}

Document *document_read(const char *name, const Script *defaults, Problem *problem)
{
    Bytes bytes = {0};
    Document *document = document_fetch(name, &bytes, problem)
                             ? document_parse(name, &bytes, defaults, (Access){0}, problem)
                             : NULL;
    free(bytes.data);
    return document;
}

Document *document_of_script(const Script *script)
{
    Document *document = memory_new(1, sizeof *document);
    document->scripts = memory_new(1, sizeof *script);
    document->scripts[document->count++] = *script;
    return document;
}

bool document_has_scenes(const Document *document, SceneRange scenes, Problem *problem)
{
    return scenes.last <= document->count ||
           COMPLAIN(problem, "--scene {number} is past the end: the show has {count}",
                    NUMERAL(scenes.last), NUMERAL(document->count));
}

Document *document_share(Document *document)
{
    if (document)
        document->sharers++;
    return document;
}

void document_free(Document *document)
{
    if (!document || document->sharers-- > 0)
        return;
    for (int i = 0; i < document->count; i++)
        free((void *)document->scripts[i].words.slide.blocks);
    free(document->scripts);
    reel_free(document->reel);
    outline_destroy(&document->outline);
    free(document);
}
