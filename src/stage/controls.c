// A window's footer: the counter and the timeline, or in hand play the score, and then the toolbar.
#include "stage/widget.h"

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

void controls_draw(const Page *page, Rect *area)
{
    const Controls *controls = page_shows(page, PART_CONTROLS) ? page->view->controls : NULL;
    const HandView *hand = page->pane->hand;
    bool is_in_page = page->view->look.room.title;
    double height = widget_height(page);
    Rect bar = rect_cut_bottom(area, controls ? height : 0);
    Rect line = rect_cut_bottom(area, height);
    if (hand) {
        rect_cut_left(&line,
                      line.h / 2 + text_line(page->drawing, line,
                                             page_style(page, 17, page->theme->text, ALIGN_LEFT),
                                             hand->score.text));
        draw_aside(page, is_in_page ? rect_cut_right(&line, line.w * 0.4) : line,
                   controls ? hand->advice.text : "");
    } else if (page->pane->plan && page_shows(page, PART_COUNTER) && !page->view->look.clock) {
        counter_draw(page, &line, ALIGN_LEFT, 0.5);
    }
    if (!controls || controls->fading >= 1)
        return;
    size_t first = page->drawing->count;
    if (page->pane->plan && line.w > 12 * line.h)
        draw_aside(page, rect_cut_right(&line, 3.8 * line.h), controls->time_left.text);
    if ((page->pane->plan || is_in_page) && page_shows(page, PART_TIMELINE))
        draw_timeline(page, line);
    toolbar_draw(page, bar);
    drawing_fade_since(page->drawing, first, 1 - controls->fading);
}
