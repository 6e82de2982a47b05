// The timeline and the move counter, or in hand play the score.
#include "base/readable.h"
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
    track.w *= page->view->progress;
    drawing_box(page->drawing, track, track.h / 2, page->theme->accent);
    drawing_dot(page->drawing, (Point){rect_right(track), rect_centre(track).y}, knob,
                page->theme->accent);
}

// The form is chosen by the longest count, so that it does not change along the way.
static Phrase fitting_counter(const Page *page, TextStyle style, double room)
{
    mpz_srcptr length = page->pane->plan->length;
    Phrase all = readable_count(length, 21);
    Phrase longest = phrase("Move %s of %s", all.text, all.text);
    int digits = drawing_text_width(page->drawing, style, longest.text) > room ? 6 : 21;
    return phrase("Move %s of %s", page_move_count(page, digits).text,
                  readable_count(length, digits).text);
}

static void draw_status(const Page *page, Rect line)
{
    const PaneView *pane = page->pane;
    TextStyle strong = page_style(page, 16, page->theme->text, ALIGN_LEFT);
    TextStyle quiet = page_style(page, 14, page->theme->muted, ALIGN_RIGHT);
    double room = line.w * (page->view->controls ? 0.56 : 1);
    Phrase left = pane->hand ? pane->hand->score : fitting_counter(page, strong, room);
    double used = drawing_text(page->drawing, line, strong, left.text);
    if (!page->view->controls)
        return;
    rect_cut_left(&line, used + 16 * page->unit);
    const char *right = pane->hand ? pane->hand->advice.text : page->view->controls->pace.text;
    if (drawing_text(page->drawing, line, quiet, phrase("%s  ·  ? for help", right).text) == 0 &&
        drawing_text(page->drawing, line, quiet, right) == 0)
        drawing_text(page->drawing, line, quiet, "? for help");
}

void footer_draw(const Page *page, Rect area)
{
    const PaneView *pane = page->pane;
    if (pane->hand) {
        draw_status(page, area);
    } else if (pane->plan) {
        Rect bar = rect_cut_top(&area, area.h * 0.48);
        if (page->view->controls)
            draw_play_button(page, rect_cut_left(&bar, 30 * page->unit));
        draw_timeline(page, bar);
        draw_status(page, area);
    }
}
