#include "front/viewer.h"

#include "platform/clock.h"

#include <string.h>

Status viewer_open(Viewer *viewer, const Options *options, Problem *problem)
{
    *viewer = (Viewer){0};
    if (!view_painter_open(&viewer->views, problem))
        return STATUS_FAILED;
    return show_loader_open(&viewer->loader, options, &viewer->views, &viewer->page, problem)
               ? STATUS_DONE
               : STATUS_BAD_INPUT;
}

void viewer_close(Viewer *viewer)
{
    if (viewer->player)
        player_close(viewer->player);
    page_close(&viewer->page);
    show_loader_close(&viewer->loader);
    view_painter_close(&viewer->views);
}

void viewer_start(Viewer *viewer, PlayerSettings settings)
{
    settings.games = storage_of_user("games");
    viewer->player = player_open(&viewer->page, settings);
    viewer->played_until = clock_now();
}

void viewer_catch_up(Viewer *viewer)
{
    int64_t now = clock_now();
    player_advance(viewer->player, now - viewer->played_until);
    viewer->played_until = now;
}

void viewer_handle(Viewer *viewer, Input input)
{
    if (input.kind == INPUT_FILE && show_loader_knows(input.text))
        show_loader_drop(&viewer->loader, viewer->player, input.text);
    else
        player_handle(viewer->player, input);
}

Wishes viewer_take_wishes(Viewer *viewer)
{
    Wishes wishes = player_take_wishes(viewer->player);
    if (wishes.other_language)
        show_loader_translate(&viewer->loader, viewer->player);
    if (wishes.lesson > 0)
        show_loader_open_lesson(&viewer->loader, viewer->player, wishes.lesson - 1);
    return wishes;
}

void viewer_paint(Viewer *viewer, PictureSize size, bool with_controls)
{
    View view = player_view(viewer->player, size, &viewer->controls);
    view.controls = with_controls ? view.controls : NULL;
    view.cut.left *= with_controls;
    view_painter_paint(&viewer->views, &view, player_hotspots(viewer->player));
}

bool viewer_complain(Viewer *viewer)
{
    const Phrase *complaint = &viewer->views.drawing.complaint;
    bool is_new = *complaint->text && strcmp(complaint->text, viewer->complaint.text) != 0;
    viewer->complaint = *complaint;
    if (is_new)
        player_say(viewer->player, TONE_BAD,
                   wording_in(player_language(viewer->player), complaint->text).text);
    return is_new;
}
