// A window's footer: the counter and the timeline, or in hand play the score, and then the toolbar.
#include "stage/parts.h"
#include "stage/widget.h"

enum { COUNT_WIDTH = 250 }; // design pixels

static void draw_timeline(const Page *page, Rect area)
{
    hotspots_add(page->hotspots, (Hotspot){area, .target = TARGET_TIMELINE});
    double knob = area.h * 0.21;
    area = rect_inset(area, 1.5 * knob, 0);
    page->hotspots->track = area;
    Rect track = rect_around(rect_centre(area), area.w, knob * 0.65);
    drawing_box(page->drawing, track, track.h / 2, page->theme->base);
    Rect done = {track.x, track.y, track.w * page->view->progress, track.h};
    drawing_box(page->drawing, done, track.h / 2, page->theme->accent);
    counter_mark_track(page, track, knob * 0.75);
    drawing_dot(page->drawing, (Point){rect_right(done), rect_centre(track).y}, knob,
                page->theme->accent);
}

static void draw_aside(const Page *page, Rect room, const char *text)
{
    text_line(page->drawing, room, page_style(page, 14, page->theme->muted, ALIGN_RIGHT), text);
}

// Cuts the room that it takes off the line.
static void draw_count(const Page *page, Rect *line, double share)
{
    const HandView *hand = page->pane->hand;
    if (hand)
        rect_cut_left(line,
                      line->h / 2 + text_line(page->drawing, *line,
                                              page_style(page, 17, page->theme->text, ALIGN_LEFT),
                                              hand->score.text));
    else if (page->pane->plan && page_shows(page, PART_COUNTER) && !page->view->look.clock)
        counter_draw(page, line, ALIGN_LEFT, share);
}

// In a page the timeline has one place in every scene, or it would slip from under a drag.
void controls_draw(const Page *page, Rect *area)
{
    const Controls *controls = page_shows(page, PART_CONTROLS) ? page->view->controls : NULL;
    bool is_in_page = page_is_in_show(page);
    double height = widget_height(page);
    Rect bar = rect_cut_bottom(area, controls ? height : 0);
    Rect line = rect_cut_bottom(area, height);
    Rect count = is_in_page ? rect_cut_left(&line, fmin(line.w * 0.42, COUNT_WIDTH * page->unit))
                            : (Rect){0};
    draw_count(page, is_in_page ? &count : &line, is_in_page ? 1 : 0.5);
    if (page->pane->hand && controls && !is_in_page)
        draw_aside(page, line, page->pane->hand->advice.text);
    if (!controls || controls->fading >= 1)
        return;
    size_t first = page->drawing->count;
    if (page->pane->plan && !is_in_page && line.w > 12 * line.h)
        draw_aside(page, rect_cut_right(&line, 3.8 * line.h), controls->time_left.text);
    if ((page->pane->plan || is_in_page) && page_shows(page, PART_TIMELINE))
        draw_timeline(page, line);
    toolbar_draw(page, bar);
    drawing_fade_since(page->drawing, first, 1 - controls->fading);
}
