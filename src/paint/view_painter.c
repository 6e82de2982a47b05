#include "paint/view_painter.h"

#include "base/memory.h"
#include "media/picture_file.h"

#include <stdlib.h>
#include <string.h>

static void await_turn(const ViewPainter *views)
{
    if (views->turns)
        pthread_mutex_lock(views->turns);
}

static void end_turn(const ViewPainter *views)
{
    if (views->turns)
        pthread_mutex_unlock(views->turns);
}

static void add_font(ViewPainter *views, const char *path, Lettering *lettering)
{
    size_t count = views->font_paths.count;
    views->letterings =
        memory_grow(views->letterings, &views->capacity, count + 1, sizeof(Lettering *));
    views->letterings[count] = lettering;
    word_list_add(&views->font_paths, path);
}

static Lettering *find_font(const ViewPainter *views, const Look *look)
{
    for (size_t i = 0; i < views->font_paths.count; i++)
        if (strcmp(views->font_paths.words[i], look->font_path ? look->font_path : "") == 0)
            return views->letterings[i];
    return NULL;
}

static Picture *find_logo(const ViewPainter *views, const Look *look)
{
    for (size_t i = 0; i < views->logo_paths.count && look->logo_path; i++)
        if (strcmp(views->logo_paths.words[i], look->logo_path) == 0)
            return views->logos[i];
    return NULL;
}

bool view_painter_open(ViewPainter *views, Problem *problem)
{
    *views = (ViewPainter){0};
    if (!painter_init(&views->painter, NULL, problem))
        return false;
    views->drawing = painter_new_drawing(&views->painter);
    add_font(views, "", views->painter.lettering);
    return true;
}

void view_painter_close(ViewPainter *views)
{
    for (size_t i = 0; i < views->font_paths.count; i++)
        if (views->letterings[i] != views->painter.lettering)
            lettering_free(views->letterings[i]);
    free(views->letterings);
    word_list_destroy(&views->font_paths);
    for (size_t i = 0; i < views->logo_paths.count; i++)
        picture_free(views->logos[i]);
    free(views->logos);
    word_list_destroy(&views->logo_paths);
    cuts_destroy(&views->cuts);
    drawing_destroy(&views->drawing);
    painter_destroy(&views->painter);
}

typedef bool Trial(ViewPainter *views, const Script *script, Problem *problem);

static bool open_font(ViewPainter *views, const Script *script, Problem *problem)
{
    const Look *look = &script->look;
    Lettering *lettering = find_font(views, look);
    if (!lettering && (lettering = lettering_new(look->font_path, problem)))
        add_font(views, look->font_path, lettering);
    return lettering || script_blame(script, 0, problem);
}

static bool open_logo(ViewPainter *views, const Script *script, Problem *problem)
{
    const char *path = script->look.logo_path;
    if (!path || find_logo(views, &script->look))
        return true;
    Problem cause;
    Picture *logo = picture_file_read(path, &cause);
    if (!logo)
        return COMPLAIN(problem, "cannot show the --logo {file}: {reason}", path, cause.wording) ||
               script_blame(script, 0, problem);
    if (*cause.text && !*views->loss.text)
        problem_set(&views->loss, "--logo %s: %s", path, cause.text);
    views->logos = memory_grow(views->logos, &views->logo_capacity, views->logo_paths.count + 1,
                               sizeof(Picture *));
    views->logos[views->logo_paths.count] = logo;
    word_list_add(&views->logo_paths, path);
    return true;
}

static bool has_every_character(ViewPainter *views, const Script *script, Problem *problem)
{
    const Look *look = &script->look;
    const Words *words = &script->words;
    const Source *source = &script->source;
    Lettering *lettering = find_font(views, look);
    if (!lettering_can_set(lettering, "the language", language_name(look->language), problem))
        return false;
    for (int i = 0; i < words->caption_count; i++)
        if (!lettering_can_set(lettering, source->caption_lines[i] ? "the caption" : "--caption",
                               words->captions[i], problem))
            return script_blame(script, source->caption_lines[i], problem);
    for (int i = 0; i < words->slide.count; i++) {
        const Block *block = &words->slide.blocks[i];
        if (!block->picture && !lettering_can_set(lettering, "the slide", block->text, problem))
            return script_blame(script, block->line, problem);
    }
    for (int i = 0; i < script->pane_count; i++)
        if (!lettering_can_set(lettering, "--labels", script->panes[i].request.names, problem))
            return script_blame(script, 0, problem);
    return lettering_can_set(lettering, source->title_line ? "the heading" : "--title",
                             words->title, problem) ||
           script_blame(script, source->title_line, problem);
}

static bool try_each(ViewPainter *views, const Script *scripts, int count, Trial *trial,
                     Problem *problem)
{
    bool has_passed = true;
    await_turn(views);
    for (int i = 0; i < count && has_passed; i++)
        has_passed = trial(views, &scripts[i], problem);
    end_turn(views);
    return has_passed;
}

bool view_painter_accept(ViewPainter *views, const Script *scripts, int count, Problem *problem)
{
    return try_each(views, scripts, count, open_font, problem) &&
           try_each(views, scripts, count, open_logo, problem);
}

bool view_painter_can_set(ViewPainter *views, const Script *scripts, int count, Problem *problem)
{
    return try_each(views, scripts, count, has_every_character, problem);
}

static void use_lettering(ViewPainter *views, Lettering *lettering)
{
    if (!lettering || lettering == views->painter.lettering)
        return;
    views->painter.lettering = lettering;
    views->drawing.ruler = lettering_ruler(lettering);
    damage_everything(&views->painter.damage);
}

void view_painter_use_font(ViewPainter *views, const Look *look)
{
    use_lettering(views, find_font(views, look));
    lettering_set_language(views->painter.lettering, look_language(look)->code);
}

static View with_logo(const ViewPainter *views, View view)
{
    view.logo = find_logo(views, &view.look);
    return view;
}

void view_painter_compose(ViewPainter *views, const View *view, Hotspots *hotspots)
{
    View whole = with_logo(views, *view);
    await_turn(views);
    view_painter_use_font(views, &view->look);
    view_compose(&whole, &views->drawing, hotspots);
    end_turn(views);
}

void view_painter_follow(ViewPainter *views, const View *view, Hotspots *hotspots)
{
    View whole = with_logo(views, *view);
    await_turn(views);
    if (view->cut.serial != views->cuts.serial)
        views->former_lettering = views->painter.lettering;
    view_painter_use_font(views, &view->look);
    cuts_compose(&views->cuts, &whole, &views->drawing, hotspots);
    if (view->cut.left > 0.5)
        use_lettering(views, views->former_lettering);
    end_turn(views);
}

void view_painter_paint(ViewPainter *views, const View *view, Hotspots *hotspots)
{
    view_painter_follow(views, view, hotspots);
    await_turn(views);
    painter_paint(&views->painter, &views->drawing);
    end_turn(views);
}

bool view_painter_try_fit(ViewPainter *views, View view, const Script *script, Problem *problem)
{
    const char *complaint = views->drawing.complaint.text;
    for (view.caption = 0;
         view.caption == 0 || (view.kind != SCENE_SLIDE && view.caption < view.words.caption_count);
         view.caption++) {
        view_painter_compose(views, &view, NULL);
        if (!*complaint)
            continue;
        problem_set(problem, "%s", complaint);
        const int lines[] = {[WORDS_TITLE] = script->source.title_line,
                             [WORDS_CAPTION] = script->source.caption_lines[view.caption],
                             [WORDS_LABELS] = 0,
                             [WORDS_SLIDE] =
                                 view.words.slide.count ? view.words.slide.blocks->line : 0};
        return script_blame(script, lines[views->drawing.missing_words], problem);
    }
    if (!*views->drawing.missing_panel.text)
        return true;
    problem_set(problem, "%s", views->drawing.missing_panel.text);
    return script_blame(script, 0, problem);
}
