// A window's footer: the play button, the timeline and the counter, or in hand play the score.
#include "stage/page.h"

static void draw_play_button(const Page *page, Rect area)
{
    double size = fmin(18 * page->unit, area.h * 0.8);
    Rect icon = {area.x, rect_centre(area).y - size / 2, size * 0.86, size};
    hotspots_add(page->hotspots, (Hotspot){rect_inset(icon, -size * 0.5, -size * 0.6),
                                           .target = TARGET_PLAY_BUTTON});
    Colour colour = page->theme->text;
    if (page->view->controls->is_playing) {
        drawing_box(page->drawing, rect_cut_left(&icon, size * 0.3), size * 0.08, colour);
        drawing_box(page->drawing, rect_cut_right(&icon, size * 0.3), size * 0.08, colour);
    } else {
        drawing_triangle(page->drawing, (Point){icon.x, icon.y}, (Point){icon.x, rect_bottom(icon)},
                         (Point){rect_right(icon), rect_centre(icon).y}, colour);
    }
}

static void draw_timeline(const Page *page, Rect area)
{
    const PaneView *pane = page->pane;
    double knob = fmin(8 * page->unit, area.h / 2);
    area = rect_inset(area, knob, 0);
    page->hotspots->track = area;
    hotspots_add(page->hotspots, (Hotspot){rect_inset(area, -1.3 * knob, -4 * page->unit),
                                           .target = TARGET_TIMELINE});
    Rect track = rect_around(rect_centre(area), area.w, knob * 0.65);
    for (int i = 0; i < pane->survey->milestone_count; i++) {
        Point at = {track.x + track.w * pane->survey->milestones[i], track.y - knob * 0.8};
        drawing_box(page->drawing, rect_around(at, knob / 5, knob * 0.75), 0, page->theme->faint);
    }
    drawing_box(page->drawing, track, track.h / 2, page->theme->base);
    Rect whole = track;
    track.w *= page->view->progress;
    drawing_box(page->drawing, track, track.h / 2, page->theme->accent);
    counter_mark_first_waste(page, whole);
    drawing_dot(page->drawing, (Point){rect_right(track), rect_centre(track).y}, knob,
                page->theme->accent);
}

static void draw_status(const Page *page, Rect line)
{
    const HandView *hand = page->pane->hand;
    const Controls *controls = page->view->controls;
    if (hand)
        rect_cut_left(&line, text_line(page->drawing, line,
                                       page_style(page, 17, page->theme->text, ALIGN_LEFT),
                                       hand->score.text));
    else if (page_shows(page, PART_COUNTER) && !page->view->look.clock)
        counter_draw(page, &line, ALIGN_LEFT, 0.56);
    if (!controls || !page_shows(page, PART_CONTROLS))
        return;
    rect_cut_left(&line, 16 * page->unit);
    TextStyle quiet = page_style(page, 14, page->theme->muted, ALIGN_RIGHT);
    const char *right = hand ? hand->advice.text : controls->pace.text;
    if (text_line(page->drawing, line, quiet, phrase("%s  ·  ? for help", right).text) == 0 &&
        text_line(page->drawing, line, quiet, right) == 0)
        text_line(page->drawing, line, quiet, "? for help");
}

void controls_draw(const Page *page, Rect area)
{
    if (page->pane->plan) {
        Rect bar = rect_cut_top(&area, area.h * 0.48);
        draw_play_button(page, rect_cut_left(&bar, 30 * page->unit));
        if (page_shows(page, PART_TIMELINE))
            draw_timeline(page, bar);
    }
    if (page->pane->plan || page->pane->hand)
        draw_status(page, area);
}
