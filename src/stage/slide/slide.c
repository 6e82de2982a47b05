#include "stage/slide/slide.h"

#include "stage/slide/blocks.h"
#include "stage/slide/gallery.h"

// In design pixels.
enum { LARGEST_TEXT = 34, LARGEST_BESIDE = 26, GAP = 28, MARGIN = 44 };

static const double BESIDE_STAGE = 0.44, FOR_PICTURES = 0.46; // shares of the area
static const double WIDE_AREA = 1.15, WIDE_PICTURES = 2.2;    // times their height
static const double ABOVE = 0.35; // of the height that is left over, since the middle looks low

static double height_at(const DrawContext *context, Rect room, double size)
{
    Drawing *drawing = context->drawing;
    size_t first = drawing->count;
    int dropped = drawing->dropped;
    double height = blocks_draw(context, (Rect){room.x, room.y, room.w, 1e6}, size);
    height = drawing->dropped > dropped ? INFINITY : height;
    drawing->count = first;
    drawing->dropped = dropped;
    return height;
}

// The largest size at which the words fit, or else the smallest that can be set.
static double fit_words(const DrawContext *context, Rect room, double largest, double *height)
{
    double least = context->drawing->smallest_text;
    double size = fmax(least, floor(largest * context->unit));
    while ((*height = height_at(context, room, size)) > room.h && size > least)
        size = fmax(least, floor(size * clamp(sqrt(room.h / *height), 0.7, 0.95)));
    return size;
}

// Pictures stand beside the words, or beneath them if they are wide or the area is not.
static void draw_in(const DrawContext *context, Rect area, double largest)
{
    Gallery gallery = gallery_of(context->view->words.slide);
    bool has_words = gallery.count < context->view->words.slide.count;
    bool is_beside = has_words && area.w > WIDE_AREA * area.h && gallery.aspect < WIDE_PICTURES;
    double gap = has_words ? GAP * context->stroke : 0;
    Rect words = area;
    if (gallery.count > 0 && is_beside) {
        gallery_draw(context, &gallery, rect_cut_right(&words, area.w * FOR_PICTURES));
        rect_cut_right(&words, gap);
    } else if (gallery.count > 0) {
        rect_cut_bottom(&words, fmin(area.h * FOR_PICTURES, area.w / gallery.aspect) + gap);
    }
    double height = 0;
    double size = fit_words(context, words, largest, &height);
    if (height > words.h) {
        context_complain(context, WORDS_SLIDE, "");
        return;
    }
    if (gallery.count > 0 && !is_beside) {
        words = rect_cut_top(&area, height + gap);
        gallery_draw(context, &gallery, area);
    } else {
        rect_cut_top(&words, (words.h - height) * ABOVE);
    }
    words.h += size; // against rounding
    blocks_draw(context, words, size);
}

void slide_draw(const DrawContext *context, Rect area)
{
    draw_in(context,
            rect_inset(area, fmin(MARGIN * context->stroke, area.w * 0.04), area.h * 0.015),
            LARGEST_TEXT);
}

void slide_draw_beside(const DrawContext *context, Rect *area)
{
    if (context->view->words.slide.count == 0)
        return;
    bool is_wide = area->w > WIDE_AREA * area->h && !context_is_upright(context);
    Rect (*cut)(Rect *, double) = is_wide ? rect_cut_right : rect_cut_bottom;
    draw_in(context, cut(area, BESIDE_STAGE * (is_wide ? area->w : area->h)), LARGEST_BESIDE);
    cut(area, GAP * context->stroke);
}
