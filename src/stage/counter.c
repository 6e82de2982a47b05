// How far a solution has come, as a recording's footer and a window's controls both show it.
#include "base/readable.h"
#include "stage/parts.h"

enum { COUNTER_SIZE = 17 }; // design pixels

// The form is chosen by the longest count, so that it and its room do not change along the way.
void counter_draw(const Page *page, Rect *line, Align align, double share)
{
    TextStyle style = page_style(
        page, COUNTER_SIZE, align == ALIGN_LEFT ? page->theme->text : page->theme->muted, align);
    mpz_srcptr length = page->pane->plan->length;
    Phrase all = readable_count(length, 21);
    Phrase longest = phrase("Move %s of %s", all.text, all.text);
    int digits = text_width(page->drawing, style, longest.text) > line->w * share ? 6 : 21;
    Phrase text = phrase("Move %s of %s", page_move_count(page, digits).text,
                         readable_count(length, digits).text);
    if (page->view->look.clock)
        text = phrase("move %s", page_move_count(page, 21).text);
    longest = phrase("Move %s of %s", readable_count(length, digits).text,
                     readable_count(length, digits).text);
    double room =
        fmin(text_width(page->drawing, style, longest.text) + style.size, line->w * share);
    text_line(page->drawing, rect_cut_left(line, align == ALIGN_LEFT && share < 1 ? room : line->w),
              style, text.text);
}

void counter_mark_track(const Page *page, Rect track, double tick_height)
{
    for (int i = 0; i < page->view->tick_count; i++)
        drawing_box(page->drawing,
                    (Rect){track.x + track.w * page->view->ticks[i] - tick_height / 7,
                           track.y - 1.55 * tick_height, tick_height / 3.5, tick_height},
                    0, page->theme->faint);
    size_t wasted = page->pane->survey ? page->pane->survey->review.first_wasted : 0;
    if (wasted == 0 || page_is_in_show(page))
        return;
    Point at = {track.x + track.w * ((double)wasted - 0.5) / (double)page->pane->plan->list.count,
                rect_centre(track).y};
    drawing_dot(page->drawing, at, fmin(4.5 * page->stroke, 3 * track.h), page->theme->error);
}
