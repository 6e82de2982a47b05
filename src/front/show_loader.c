#include "front/show_loader.h"

#include "base/hash.h"
#include "base/memory.h"
#include "front/page_loader.h"
#include "front/remarks.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

static const int64_t LOOK_INTERVAL = NANOSECONDS_PER_SECOND / 6;

// A pipe cannot be read twice.
static void watch(ShowLoader *loader, const char *name, const Bytes *bytes)
{
    struct stat file;
    char *path = name && stat(name, &file) == 0 && S_ISREG(file.st_mode)
                     ? memory_copy_text(name, strlen(name))
                     : NULL;
    free(loader->path);
    loader->path = path;
    loader->read = loader->seen = hash_bytes(1, bytes->data, bytes->size);
}

// Returns the document, or frees it and returns NULL if its fonts or logos cannot be read.
static Document *with_its_files(const ShowLoader *loader, Document *document, Problem *problem)
{
    if (document && view_painter_accept(loader->views, document->scripts, document->count, problem))
        return document;
    document_free(document);
    return NULL;
}

bool show_loader_open(ShowLoader *loader, const Options *options, ViewPainter *views, Page *page,
                      Problem *problem)
{
    *loader = (ShowLoader){options, .views = views};
    Bytes bytes = {0};
    Document *document = with_its_files(loader, page_load_asked(options, &bytes, problem), problem);
    watch(loader, options->show, &bytes);
    free(bytes.data);
    bool is_open = document && page_open(page, document, problem);
    page->show.first = options->scenes.first ? options->scenes.first - 1 : 0;
    return is_open;
}

void show_loader_close(ShowLoader *loader)
{
    free(loader->path);
}

// With no name, the command line's own puzzle comes back.
static void hand_over(const ShowLoader *loader, Player *player, const char *name,
                      const Bytes *bytes, bool may_stay)
{
    const char *present = player_page(player)->document->name;
    const Language *chosen = player_choices(player)->language;
    Problem problem;
    Document *document =
        with_its_files(loader, page_load(loader->options, chosen, name, bytes, &problem), &problem);
    if (document)
        player_open_page(player, document,
                         may_stay && name && present && strcmp(name, present) == 0);
    else
        player_give_up_page(player, &problem);
}

bool show_loader_knows(const char *path)
{
    const char *ending = strrchr(path, '.');
    return ending && (strcasecmp(ending, ".md") == 0 || strcasecmp(ending, ".markdown") == 0);
}

void show_loader_drop(ShowLoader *loader, Player *player, const char *path)
{
    Problem problem;
    Bytes bytes = {0};
    if (document_fetch(path, &bytes, &problem)) {
        watch(loader, path, &bytes);
        hand_over(loader, player, path, &bytes, loader->path != NULL);
    } else {
        player_give_up_page(player, &problem);
    }
    free(bytes.data);
}

void show_loader_open_lesson(ShowLoader *loader, Player *player, int number)
{
    const Lesson *lesson = number < LESSON_COUNT ? &LESSONS[number] : NULL;
    Bytes bytes = {0};
    if (lesson)
        lesson_add_bytes(lesson, &bytes);
    watch(loader, NULL, &bytes);
    hand_over(loader, player, lesson ? lesson->name : NULL, &bytes, false);
    free(bytes.data);
}

// Only a lesson's own words change with the language.
void show_loader_translate(ShowLoader *loader, Player *player)
{
    const Lesson *lesson = player_page(player)->document->lesson;
    Bytes bytes = {0};
    if (!lesson)
        return;
    lesson_add_bytes(lesson, &bytes);
    hand_over(loader, player, lesson->name, &bytes, true);
    free(bytes.data);
}

// A change counts once it has been seen twice, since an editor may be halfway through saving.
static void look_at_file(ShowLoader *loader, Player *player)
{
    Bytes bytes = {0};
    Problem problem;
    bool is_readable = document_fetch(loader->path, &bytes, &problem);
    uint64_t hash = is_readable ? hash_bytes(1, bytes.data, bytes.size) : 0;
    if (hash == loader->seen && hash != loader->read) {
        loader->read = hash;
        if (is_readable)
            hand_over(loader, player, loader->path, &bytes, true);
        else
            player_give_up_page(player, &problem);
    }
    loader->seen = hash;
    loader->next_look = clock_now() + LOOK_INTERVAL;
    free(bytes.data);
}

// The window goes on, with a box for a character that no font has.
static void check_page(const ShowLoader *loader, Player *player)
{
    const Show *show = player_show(player);
    const Language *language = player_language(player);
    Problem problem = remarks_print(player_page(player)->document, show);
    if (!*problem.text)
        problem = loader->views->loss;
    *loader->views->loss.text = '\0';
    if (*problem.text && !loader->is_quiet)
        player_notify(player, notice_of_file(ABOUT_PAGE, TONE_PLAIN,
                                             problem_explain(language, &problem).text));
    if (!view_painter_can_set(loader->views, show->scripts, show->scene_count, &problem))
        player_notify(player,
                      notice_of_mistake(ABOUT_PAGE, problem_explain(language, &problem).text));
}

void show_loader_poll(ShowLoader *loader, Player *player)
{
    if (loader->path && clock_now() >= loader->next_look)
        look_at_file(loader, player);
    const Readings *readings = player_readings(player);
    if (loader->told == readings->count + 1 || player_activity(player) == WAITING)
        return;
    loader->told = readings->count + 1;
    if (!*readings->mistake.text)
        check_page(loader, player);
    else if (!loader->is_quiet)
        player_notify(
            player,
            notice_of_mistake(ABOUT_PAGE,
                              problem_explain(player_language(player), &readings->mistake).text));
}
