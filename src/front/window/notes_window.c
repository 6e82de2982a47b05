#include "front/window/notes_window.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "stage/frame/lectern.h"

#include <SDL.h>

struct NotesWindow {
    Display display; // its screen has all but the two pictures
    Screen present, next;
    ViewPainter lectern, preview;
    int64_t began; // nanoseconds
    int scene;     // whose notes are shown
    int scrolled, most_scrolled;
    bool is_dismissed;
};

NotesWindow *notes_window_open(const Display *audience, Problem *problem)
{
    NotesWindow *notes = memory_new(1, sizeof *notes);
    int screen = SDL_GetNumVideoDisplays() > 1 && SDL_GetWindowDisplayIndex(audience->window) == 0;
    if (!view_painter_open(&notes->lectern, problem) ||
        !view_painter_open(&notes->preview, problem) ||
        !display_open(&notes->display, (DisplayRequest){screen, .is_second = true}, problem)) {
        notes_window_close(notes);
        return NULL;
    }
    notes->present.renderer = notes->next.renderer = notes->display.screen.renderer;
    notes->began = clock_now();
    return notes;
}

void notes_window_close(NotesWindow *notes)
{
    if (!notes)
        return;
    screen_forget(&notes->present);
    screen_forget(&notes->next);
    display_close(&notes->display);
    view_painter_close(&notes->lectern);
    view_painter_close(&notes->preview);
    free(notes);
}

// The caller frees the text.
static char *warnings_of(const Player *player)
{
    const Warnings *warnings = &player_page(player)->document->outline.warnings;
    Bytes text = {0};
    bytes_add_text(&text, player_mistake_in_page(player).text);
    for (const Warning *warning = warnings->items; warning < warnings->items + warnings->count;
         warning++) {
        bytes_add_text(&text, "\n");
        bytes_add_text(&text, warning_in(player_language(player), warning).text);
    }
    return text.data;
}

// It is laid out as the audience's is, only with fewer pixels.
static bool paint_next(NotesWindow *notes, Player *player, PictureSize audience, Rect room,
                       Problem *problem)
{
    View view;
    PictureSize size = {(int)room.w, (int)room.h, audience.density * room.w / audience.width};
    if (!player_foresee(player, size, &view))
        return false;
    view_painter_accept(&notes->preview, &(Script){.look = view.look}, 1, &(Problem){.text = ""});
    view_painter_paint(&notes->preview, &view, NULL);
    return screen_update(&notes->next, &notes->preview.painter, problem);
}

static void copy_picture(Screen *screen, Rect room)
{
    SDL_RenderCopy(screen->renderer, screen->texture, NULL,
                   &(SDL_Rect){(int)room.x, (int)room.y, (int)room.w, (int)room.h});
    screen->presents_due = 0;
}

static void present(NotesWindow *notes, const Lectern *lectern)
{
    Screen *own = &notes->display.screen;
    if (own->presents_due + notes->present.presents_due +
            lectern->has_next * notes->next.presents_due ==
        0)
        return;
    LecternPictures pictures = lectern_lay_out(lectern);
    SDL_RenderCopy(own->renderer, own->texture, NULL, NULL);
    copy_picture(&notes->present, pictures.present);
    if (lectern->has_next)
        copy_picture(&notes->next, pictures.next);
    SDL_RenderPresent(own->renderer);
    own->presents_due -= own->presents_due > 0;
}

void notes_window_draw(NotesWindow *notes, Viewer *viewer, PictureSize audience, Problem *problem)
{
    Player *player = viewer->player;
    int scene = player_show(player)->current;
    notes->scrolled = scene == notes->scene ? notes->scrolled : 0;
    notes->scene = scene;
    Phrase place = player_title(player);
    char *warnings = warnings_of(player);
    Lectern lectern = {display_size(&notes->display),
                       (double)audience.width / audience.height,
                       player_language(player),
                       place.text,
                       clock_seconds(clock_now() - notes->began),
                       player_own_script(player)->notes,
                       warnings,
                       .scrolled = notes->scrolled};
    lectern.has_next = paint_next(notes, player, audience, lectern_lay_out(&lectern).next, problem);
    notes->most_scrolled = lectern_compose(&lectern, &notes->lectern.drawing);
    painter_paint(&notes->lectern.painter, &notes->lectern.drawing);
    display_set_title(&notes->display, phrase("%s", translate(lectern.language, "Notes")));
    if (screen_update(&notes->display.screen, &notes->lectern.painter, problem) &&
        screen_update(&notes->present, &viewer->views.painter, problem))
        present(notes, &lectern);
    free(warnings);
}

// These events all have their window in the same place.
bool notes_window_handle(NotesWindow *notes, const SDL_Event *event)
{
    screen_handle(&notes->display.screen, event);
    screen_handle(&notes->present, event);
    screen_handle(&notes->next, event);
    bool is_of_window = event->type == SDL_WINDOWEVENT ||
                        (event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL);
    if (!is_of_window || event->window.windowID != SDL_GetWindowID(notes->display.window))
        return false;
    if (event->type == SDL_MOUSEWHEEL)
        notes->scrolled = (int)clamp(notes->scrolled - event->wheel.y, 0, notes->most_scrolled);
    notes->is_dismissed |=
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE;
    return true;
}

bool notes_window_is_dismissed(const NotesWindow *notes)
{
    return notes->is_dismissed;
}
