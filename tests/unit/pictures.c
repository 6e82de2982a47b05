#include "pictures.h"

#include "support.h"

bool overlap_by(Rect a, Rect b, double slack)
{
    return fmin(rect_right(a), rect_right(b)) - fmax(a.x, b.x) > slack &&
           fmin(rect_bottom(a), rect_bottom(b)) - fmax(a.y, b.y) > slack;
}

bool lies_within(Rect inner, Rect outer, double slack)
{
    return inner.x >= outer.x - slack && inner.y >= outer.y - slack &&
           rect_right(inner) <= rect_right(outer) + slack &&
           rect_bottom(inner) <= rect_bottom(outer) + slack;
}

void expect_texts_apart(const Drawing *drawing, double slack, const char *what)
{
    for (const Shape *a = drawing->shapes; a < drawing->shapes + drawing->count; a++) {
        if (a->kind != SHAPE_TEXT)
            continue;
        EXPECT(lies_within(a->box, (Rect){0, 0, drawing->width, drawing->height}, 0));
        for (const Shape *b = drawing->shapes; b < a; b++)
            if (b->kind == SHAPE_TEXT && overlap_by(a->box, b->box, slack))
                ck_abort_msg("%s at %dx%d: '%s' overlaps '%s'", what, drawing->width,
                             drawing->height, drawing->texts + a->text, drawing->texts + b->text);
    }
}

bool have_same_pixels(const Painter *a, const Painter *b)
{
    const Canvas *one = &a->canvas;
    const Canvas *other = &b->canvas;
    return one->width == other->width && one->height == other->height &&
           memcmp(one->pixels, other->pixels,
                  sizeof *one->pixels * (size_t)one->width * (size_t)one->height) == 0;
}
