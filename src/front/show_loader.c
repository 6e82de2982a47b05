#include "front/show_loader.h"

#include "base/hash.h"
#include "base/memory.h"
#include "front/narration.h"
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

// Flags that were meant for one puzzle give a document only their colours and lettering.
Script show_loader_defaults(const ShowLoader *loader)
{
    const Script *own = &loader->options->script;
    Script style = script_default();
    style.look = look_style_of(&own->look);
    style.sound = own->sound;
    Script defaults = loader->options->show ? *own : style;
    defaults.panes[0].request.seed = loader->options->seed;
    defaults.look.language = loader->language ? loader->language : defaults.look.language;
    return defaults;
}

static Document *parse(ShowLoader *loader, const char *name, const Bytes *bytes, Problem *problem)
{
    Script defaults = show_loader_defaults(loader);
    Document *document = document_parse(name, bytes, &defaults, problem);
    if (!document ||
        (view_painter_accept(loader->views, document->scripts, document->count, problem) &&
         narration_add(document->scripts, document->count, loader->options->speaker,
                       &document->reel, problem)))
        return document;
    document_free(document);
    return NULL;
}

bool show_loader_open(ShowLoader *loader, const Options *options, ViewPainter *views,
                      Problem *problem)
{
    *loader = (ShowLoader){options, views, .own = options->script};
    if (!view_painter_accept(views, &loader->own, 1, problem) ||
        !narration_add(&loader->own, 1, options->speaker, &loader->reel, problem))
        return false;
    Bytes bytes = {0};
    if (options->show && document_fetch(options->show, &bytes, problem))
        loader->document = parse(loader, options->show, &bytes, problem);
    watch(loader, options->show, &bytes);
    free(bytes.data);
    return !options->show ||
           (loader->document && document_has_scenes(loader->document, options->scenes, problem));
}

static bool open_show(const ShowLoader *loader, const Document *document, Show *show,
                      Problem *problem)
{
    return show_open(show, document ? document->scripts : &loader->own,
                     document ? document->count : 1, IN_WINDOW, problem);
}

bool show_loader_open_show(const ShowLoader *loader, Show *show, Problem *problem)
{
    bool is_open = open_show(loader, loader->document, show, problem);
    show->first = loader->options->scenes.first ? loader->options->scenes.first - 1 : 0;
    return is_open;
}

static void give_up(ShowLoader *loader)
{
    show_close(&loader->coming);
    document_free(loader->coming_document);
    loader->coming_document = NULL;
}

void show_loader_close(ShowLoader *loader)
{
    give_up(loader);
    document_free(loader->document);
    free(loader->path);
    reel_free(loader->reel);
}

static void notify(const ShowLoader *loader, Player *player, Notice notice)
{
    if (!loader->is_quiet)
        player_notify(player, notice);
}

// The notice stays until the document is mended, or it is dismissed.
static void report(ShowLoader *loader, Player *player, const Problem *problem)
{
    give_up(loader);
    loader->mistake = *problem;
    loader->readings++;
    notify(loader, player, notice_of_mistake(problem->text));
}

// With no name, the command line's own puzzle comes back.
static void prepare(ShowLoader *loader, Player *player, const char *name, const Bytes *bytes,
                    bool stays)
{
    Problem problem;
    give_up(loader);
    loader->stays = name && loader->document && stays && strcmp(name, loader->document->name) == 0;
    const Document *document = loader->coming_document =
        name ? parse(loader, name, bytes, &problem) : NULL;
    if ((name && !document) || !open_show(loader, document, &loader->coming, &problem)) {
        report(loader, player, &problem);
        return;
    }
    notify(loader, player, notice_of(TONE_PLAIN, MESSAGE("preparing the show")));
    scene_poll_briefly(show_scene(&loader->coming));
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
        prepare(loader, player, path, &bytes, loader->path != NULL);
    } else {
        report(loader, player, &problem);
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
    prepare(loader, player, lesson ? lesson->name : NULL, &bytes, false);
    free(bytes.data);
}

// Only a lesson's own words change with the language.
void show_loader_translate(ShowLoader *loader, Player *player)
{
    loader->language = player_chosen_language(player);
    const Lesson *lesson = loader->document ? loader->document->lesson : NULL;
    Bytes bytes = {0};
    if (!lesson)
        return;
    lesson_add_bytes(lesson, &bytes);
    prepare(loader, player, lesson->name, &bytes, true);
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
            prepare(loader, player, loader->path, &bytes, true);
        else
            report(loader, player, &problem);
    }
    loader->seen = hash;
    loader->next_look = clock_now() + LOOK_INTERVAL;
    free(bytes.data);
}

// The window goes on, with a box for a character that no font has.
static void check_show(ShowLoader *loader, Player *player)
{
    const Show *show = player_show(player);
    Problem problem;
    loader->has_checked_show = true;
    loader->readings++;
    Problem remark =
        loader->document ? remarks_print(loader->document, show) : (Problem){.text = ""};
    if (*remark.text)
        notify(loader, player, notice_of_warning(remark.text));
    if (!view_painter_can_set(loader->views, show->scripts, show->scene_count, &problem))
        player_notify(player, notice_of_mistake(problem.text));
}

void show_loader_poll(ShowLoader *loader, Player *player)
{
    if (!loader->has_checked_show && show_is_measured(player_show(player)))
        check_show(loader, player);
    if (loader->path && clock_now() >= loader->next_look)
        look_at_file(loader, player);
    if (loader->coming.scene_count == 0)
        return;
    Problem problem;
    SolverState state = show_poll(&loader->coming, &problem);
    if (state == SOLVER_FAILED)
        report(loader, player, &problem);
    if (state != SOLVER_READY)
        return;
    player_take_show(player, &loader->coming, loader->stays);
    document_free(loader->document);
    loader->document = loader->coming_document;
    loader->mistake = (Problem){.text = ""};
    check_show(loader, player);
    loader->coming_document = NULL;
}
