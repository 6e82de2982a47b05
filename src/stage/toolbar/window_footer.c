#include "stage/toolbar/window_footer.h"

#include "stage/frame/counter.h"
#include "stage/toolbar/toolbar.h"
#include "stage/toolbar/widget.h"

enum { COUNT_WIDTH = 250 }; // design pixels

static void draw_timeline(const DrawContext *context, Rect area)
{
    hotspots_add(context->hotspots, (Hotspot){area, .target = TARGET_TIMELINE});
    double knob = area.h * 0.21;
    area = rect_inset(area, 1.5 * knob, 0);
    context->hotspots->track = area;
    Rect track = rect_around(rect_centre(area), area.w, knob * 0.65);
    if (context->view->controls->are_outside) {
        counter_mark_track(context, track, knob * 0.75);
        return;
    }
    size_t first = context->drawing->count;
    drawing_box(context->drawing, track, track.h / 2, context->theme->base);
    Rect done = {track.x, track.y, track.w * context->view->progress, track.h};
    drawing_box(context->drawing, done, track.h / 2, context->theme->accent);
    counter_mark_track(context, track, knob * 0.75);
    drawing_dot(context->drawing, (Point){rect_right(done), rect_centre(track).y}, knob,
                context->theme->accent);
    context_mark(context, first, THING_TIMELINE, 0);
}

static void draw_aside(const DrawContext *context, Rect room, const char *text)
{
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_RIGHT);
    style.least = 0; // it is only advice, and not worth a squint
    text_block(context->drawing, room, style, text);
}

// Cuts the room that it takes off the line, or off the area above if it needs more.
static void draw_count(const DrawContext *context, Rect *area, Rect *line, double share)
{
    const HandView *hand = context->pane->hand;
    TextStyle style = context_style(context, TYPE_LARGE, context->theme->text, ALIGN_LEFT);
    if (hand && !text_fits(context->drawing, line->w, style, hand->score.text))
        text_line(context->drawing, rect_cut_bottom(area, 1.4 * style.size), style,
                  hand->score.text);
    else if (hand)
        rect_cut_left(line,
                      line->h / 2 + text_line(context->drawing, *line, style, hand->score.text));
    if (!context->pane->plan || !context_shows(context, PART_COUNTER) || context->view->look.clock)
        return;
    if (counter_is_exact(context, line->w * share))
        counter_draw(context, line, ALIGN_LEFT, share);
    else
        counter_draw_in_full(context, area);
}

// In a document the timeline has one place in every scene, or it would slip from under a drag.
void window_footer_draw(const DrawContext *context, Rect *area)
{
    const Controls *controls =
        context_shows(context, PART_CONTROLS) ? context->view->controls : NULL;
    bool is_in_document = context_is_in_document(context);
    double height = widget_height(context);
    Rect bar = rect_cut_bottom(area, controls && !controls->are_outside ? height : 0);
    Rect line = rect_cut_bottom(area, height);
    Rect count = is_in_document
                     ? rect_cut_left(&line, fmin(line.w * 0.42, COUNT_WIDTH * context->unit))
                     : (Rect){0};
    draw_count(context, area, is_in_document ? &count : &line, is_in_document ? 1 : 0.5);
    if (context->pane->hand && controls && !is_in_document)
        draw_aside(context, line, context->pane->hand->advice.text);
    if (!controls || controls->fading >= 1)
        return;
    size_t first = context->drawing->count;
    if (context->pane->plan && !is_in_document && line.w > 12 * line.h)
        draw_aside(context, rect_cut_right(&line, 3.8 * line.h), controls->time_left.text);
    if ((context->pane->plan || is_in_document) && context_shows(context, PART_TIMELINE))
        draw_timeline(context, line);
    if (!controls->are_outside)
        toolbar_draw(context, bar);
    drawing_fade_since(context->drawing, first, 1 - controls->fading);
}
