#include "app/studio.h"

static bool can_set_words(Lettering *lettering, const Script *script, Problem *problem)
{
    const Look *look = &script->look;
    for (int i = 0; i < look->caption_count; i++)
        if (!lettering_can_set(lettering, "--caption", look->captions[i], problem))
            return false;
    for (int i = 0; i < script->pane_count; i++)
        if (!lettering_can_set(lettering, "--labels", script->panes[i].request.names, problem))
            return false;
    return lettering_can_set(lettering, "--title", look->title, problem);
}

bool studio_open(Studio *studio, const Script *script, Problem *problem)
{
    if (!painter_init(&studio->painter, script->look.font_path, problem))
        return false;
    studio->drawing = painter_new_drawing(&studio->painter);
    if (can_set_words(studio->painter.lettering, script, problem))
        return true;
    studio_close(studio);
    return false;
}

void studio_close(Studio *studio)
{
    drawing_destroy(&studio->drawing);
    painter_destroy(&studio->painter);
}

void studio_paint(Studio *studio, const View *view, Hotspots *hotspots)
{
    view_compose(view, &studio->drawing, hotspots);
    painter_paint(&studio->painter, &studio->drawing);
}
