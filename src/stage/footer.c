// The timeline and the move counter, or in hand play the score.
#include "base/readable.h"
#include "stage/page.h"

static void draw_play_button(const Page *page, Rect area)
{
    double size = fmin(18 * page->unit, area.h * 0.8);
    Rect icon = {area.x, rect_centre(area).y - size / 2, size * 0.86, size};
    page->hotspots->play_button = rect_inset(icon, -size * 0.5, -size * 0.6);
    Colour colour = page->theme->text;
    if (page->view->controls->is_playing) {
        scene_box(page->scene, rect_cut_left(&icon, size * 0.3), size * 0.08, colour);
        scene_box(page->scene, rect_cut_right(&icon, size * 0.3), size * 0.08, colour);
    } else {
        scene_triangle(page->scene, (Point){icon.x, icon.y}, (Point){icon.x, rect_bottom(icon)},
                       (Point){rect_right(icon), rect_centre(icon).y}, colour);
    }
}

static void draw_timeline(const Page *page, Rect area)
{
    const View *view = page->view;
    double knob = fmin(8 * page->unit, area.h / 2);
    area = rect_inset(area, knob, 0);
    page->hotspots->timeline = rect_inset(area, 0, -4 * page->unit);
    Rect track = rect_around(rect_centre(area), area.w, knob * 0.65);
    for (int i = 0; i < view->survey->milestone_count; i++) {
        Point at = {track.x + track.w * view->survey->milestones[i], track.y - knob * 0.8};
        scene_box(page->scene, rect_around(at, knob / 5, knob * 0.75), 0, page->theme->faint);
    }
    scene_box(page->scene, track, track.h / 2, page->theme->base);
    track.w *= view->progress;
    scene_box(page->scene, track, track.h / 2, page->theme->accent);
    scene_dot(page->scene, (Point){rect_right(track), rect_centre(track).y}, knob,
              page->theme->accent);
}

static Phrase counter(const mpz_t number, const mpz_t length, int most_digits)
{
    return phrase("Move %s of %s", readable_count(number, most_digits).text,
                  readable_count(length, most_digits).text);
}

// The form is chosen by the longest count, so that it does not change along the way.
static Phrase fitting_counter(const Page *page, TextStyle style, double room)
{
    mpz_srcptr length = page->view->plan->length;
    int most_digits = 21;
    if (scene_text_width(page->scene, style, counter(length, length, most_digits).text) > room)
        most_digits = 6;
    mpz_t number;
    mpz_init(number);
    view_move_number(page->view, number);
    Phrase text = counter(number, length, most_digits);
    mpz_clear(number);
    return text;
}

static void draw_status(const Page *page, Rect line)
{
    const View *view = page->view;
    TextStyle strong = page_style(page, 16, page->theme->text, ALIGN_LEFT);
    TextStyle quiet = page_style(page, 14, page->theme->muted, ALIGN_RIGHT);
    double room = line.w * (view->controls ? 0.56 : 1);
    Phrase left = view->hand ? view->hand->score : fitting_counter(page, strong, room);
    double used = scene_text(page->scene, line, strong, left.text);
    if (!view->controls)
        return;
    rect_cut_left(&line, used + 16 * page->unit);
    const char *right = view->hand ? view->hand->advice.text : view->controls->pace.text;
    if (scene_text(page->scene, line, quiet, phrase("%s  ·  ? for help", right).text) == 0 &&
        scene_text(page->scene, line, quiet, right) == 0)
        scene_text(page->scene, line, quiet, "? for help");
}

void footer_draw(const Page *page, Rect area)
{
    const View *view = page->view;
    if (view->hand) {
        draw_status(page, area);
    } else if (view->plan) {
        Rect bar = rect_cut_top(&area, area.h * 0.48);
        if (view->controls)
            draw_play_button(page, rect_cut_left(&bar, 30 * page->unit));
        draw_timeline(page, bar);
        draw_status(page, area);
    }
}
