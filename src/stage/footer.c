// What stands beneath the stage: a caption, the clock, the counter and the progress.
#include "base/readable.h"
#include "base/user_text.h"
#include "stage/parts.h"

#include <string.h>

// In design pixels.
enum { CAPTION_SIZE = 28, CLOCK_SIZE = 60, COUNTER_HEIGHT = 28, TICK_HEIGHT = 4 };

static void draw_progress(const Page *page, Rect line)
{
    Rect track = rect_cut_bottom(&line, fmax(1, round(2 * page->stroke)));
    drawing_box(page->drawing, track, track.h / 2, page->theme->base);
    drawing_box(page->drawing, (Rect){track.x, track.y, track.w * page->view->progress, track.h},
                track.h / 2, page->theme->accent);
    counter_mark_track(page, track, page_is_in_show(page) ? TICK_HEIGHT * page->stroke : 0);
}

static void draw_clock(const Page *page, Rect room)
{
    mpq_t seconds;
    mpq_init(seconds);
    mpq_set_z(seconds, page->pane->moment->made);
    if (page->pane->leapt)
        view_move_number(page->pane, mpq_numref(seconds));
    TextStyle style = page_bold(page, CLOCK_SIZE, page->theme->accent, ALIGN_CENTRE);
    style.size = fmin(fmin(style.size, room.h / 1.2), room.w / 10); // so that the longest time fits
    style.least = page->drawing->smallest_text;
    text_line(page->drawing, room, style, readable_time(seconds).text);
    mpq_clear(seconds);
}

// All captions have the room of the largest, so that the stage holds still as they change.
double footer_caption_height(const Page *page, double width, TextStyle style)
{
    const Look *look = &page->view->look;
    const char *largest = look->room.caption ? look->room.caption : "";
    size_t most = strlen(largest);
    for (int i = 0; i < look->caption_count; i++) {
        size_t size = strlen(look->captions[i]);
        for (const char *end = look->captions[i]; (end = strchr(end, '\n')); end++)
            size += (size_t)(2 * width / style.size);
        largest = size > most ? look->captions[i] : largest;
        most = size > most ? size : most;
    }
    return text_height(page->drawing, width, style, user_text_visible(largest).text);
}

void footer_set_caption(const Page *page, Rect room, TextStyle style)
{
    const View *view = page->view;
    const char *caption = view->look.caption_count > 0 ? view->look.captions[view->caption] : "";
    style.colour = colour_fade(style.colour, 1 - view->caption_fading);
    style.least = page->drawing->smallest_text;
    if (!text_block(page->drawing, room, style, user_text_visible(caption).text))
        page_complain(page, "--caption", caption, NULL);
}

static void draw_caption(const Page *page, Rect *area)
{
    TextStyle style = page_style(page, CAPTION_SIZE, page->theme->text, ALIGN_CENTRE);
    double margin = area->w * 0.04;
    double height =
        fmin(footer_caption_height(page, area->w - 2 * margin, style) + 12 * page->stroke,
             area->h * 0.36);
    footer_set_caption(page, rect_inset(rect_cut_bottom(area, height), margin, 0), style);
}

// Under a clock, the counter belongs to it. A race has counters of its own.
void footer_draw(const Page *page, Rect *area)
{
    const View *view = page->view;
    bool has_controls = (view->controls && page_shows(page, PART_CONTROLS)) ||
                        (page->pane->hand && !view->look.bare);
    bool has_counter = page_shows(page, PART_COUNTER) && view->pane_count == 1;
    double line = fmin(COUNTER_HEIGHT * page->unit, area->h * 0.1);
    if (has_controls)
        controls_draw(page, area);
    else if (page_shows(page, PART_TIMELINE))
        draw_progress(page, rect_cut_bottom(area, 6 * page->stroke));
    Rect counter =
        has_counter && !has_controls && !view->look.clock ? rect_cut_bottom(area, line) : (Rect){0};
    if ((view->look.caption_count > 0 || view->look.room.caption) && !view->look.is_card)
        draw_caption(page, area);
    if (view->look.clock) {
        counter = rect_cut_bottom(area, has_counter ? line : 0);
        draw_clock(page, rect_cut_bottom(area, fmin(1.2 * CLOCK_SIZE * page->unit, area->h * 0.2)));
    }
    bool is_centred = view->look.clock || page_is_upright(page);
    if (page->pane->plan)
        counter_draw(page, &counter, is_centred ? ALIGN_CENTRE : ALIGN_LEFT, 1);
}
