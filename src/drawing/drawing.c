#include "drawing/drawing.h"

#include "base/memory.h"
#include "base/phrase.h"

#include <stdlib.h>
#include <string.h>

static const double MOST_SHRINKING = 0.78;
static const double LINE_SPACING = 1.4;

void drawing_destroy(Drawing *drawing)
{
    free(drawing->shapes);
    free(drawing->texts);
}

void drawing_clear(Drawing *drawing, int width, int height, Colour background, double smallest_text)
{
    drawing->width = width;
    drawing->height = height;
    drawing->background = background;
    drawing->smallest_text = smallest_text;
    drawing->count = 0;
    drawing->texts_used = 0;
}

void drawing_add(Drawing *drawing, Shape shape)
{
    if (shape.box.w <= 0 || shape.box.h <= 0)
        return;
    drawing->shapes =
        memory_grow(drawing->shapes, &drawing->capacity, drawing->count + 1, sizeof shape);
    drawing->shapes[drawing->count++] = shape;
}

void drawing_box(Drawing *drawing, Rect box, double radius, Colour colour)
{
    drawing_add(drawing, (Shape){SHAPE_CRISP, .colour = colour, .shade = colour, .box = box,
                                 .size = radius});
}

void drawing_dot(Drawing *drawing, Point centre, double radius, Colour colour)
{
    drawing_add(drawing,
                (Shape){SHAPE_BOX, .colour = colour, .shade = colour,
                        .box = rect_around(centre, 2 * radius, 2 * radius), .size = radius});
}

static Rect bounds_of(Point a, Point b, Point c, double margin)
{
    double left = fmin(a.x, fmin(b.x, c.x)) - margin;
    double top = fmin(a.y, fmin(b.y, c.y)) - margin;
    return (Rect){left, top, fmax(a.x, fmax(b.x, c.x)) + margin - left,
                  fmax(a.y, fmax(b.y, c.y)) + margin - top};
}

void drawing_line(Drawing *drawing, Point from, Point to, double thickness, Colour colour)
{
    drawing_add(drawing, (Shape){SHAPE_LINE, .colour = colour, .point = {from, to},
                                 .box = bounds_of(from, to, to, thickness / 2), .size = thickness});
}

void drawing_dotted_line(Drawing *drawing, Point from, Point to, double thickness, Colour colour)
{
    int gaps = (int)lround(point_distance(from, to) / (3.4 * thickness));
    for (int dot = 0; dot < gaps; dot++)
        drawing_dot(drawing, point_between(from, to, (double)dot / gaps), thickness / 2, colour);
}

void drawing_triangle(Drawing *drawing, Point a, Point b, Point c, Colour colour)
{
    drawing_add(drawing, (Shape){SHAPE_TRIANGLE, .colour = colour, .point = {a, b, c},
                                 .box = bounds_of(a, b, c, 0)});
}

void drawing_arrowhead(Drawing *drawing, Point from, Point tip, double length, Colour colour)
{
    double distance = point_distance(from, tip);
    if (distance <= 0)
        return;
    Point back = point_between(tip, from, length / distance);
    Point side = {(tip.y - back.y) * 0.55, (back.x - tip.x) * 0.55};
    drawing_triangle(drawing, tip, (Point){back.x + side.x, back.y + side.y},
                     (Point){back.x - side.x, back.y - side.y}, colour);
}

double drawing_text_width(const Drawing *drawing, TextStyle style, const char *text)
{
    if (floor(style.size) < drawing->smallest_text || !*text)
        return 0;
    return drawing->ruler.width(drawing->ruler.context, text, (int)style.size, style.bold);
}

static size_t keep_text(Drawing *drawing, const char *text)
{
    size_t offset = drawing->texts_used;
    drawing->texts_used += strlen(text) + 1;
    drawing->texts = memory_grow(drawing->texts, &drawing->texts_capacity, drawing->texts_used, 1);
    memcpy(drawing->texts + offset, text, drawing->texts_used - offset);
    return offset;
}

double drawing_text(Drawing *drawing, Rect room, TextStyle style, const char *text)
{
    double smallest = style.size * MOST_SHRINKING;
    style.size = floor(fmin(style.size, room.h));
    double width = drawing_text_width(drawing, style, text);
    while (width > room.w && style.size >= smallest) {
        style.size = fmin(style.size - 1, floor(style.size * room.w / width));
        width = drawing_text_width(drawing, style, text);
    }
    if (width == 0 || style.size < floor(smallest) || width > room.w)
        return 0;
    Rect box = {room.x + (room.w - width) * style.align / 2, room.y + (room.h - style.size) / 2,
                width, style.size};
    drawing_add(drawing, (Shape){SHAPE_TEXT, .bold = style.bold, .colour = style.colour, .box = box,
                                 .size = style.size, .text = keep_text(drawing, text)});
    return width;
}

// The longest run of whole words from `text` that fits in `width`, and at least one word.
static Phrase first_line(const Drawing *drawing, double width, TextStyle style, const char *text)
{
    size_t end = strcspn(text, " ");
    Phrase line = phrase("%.*s", (int)end, text);
    while (text[end]) {
        end += 1 + strcspn(text + end + 1, " ");
        Phrase longer = phrase("%.*s", (int)end, text);
        if (drawing_text_width(drawing, style, longer.text) > width)
            break;
        line = longer;
    }
    return line;
}

void drawing_paragraph(Drawing *drawing, Rect *room, TextStyle style, const char *text)
{
    size_t shapes_before = drawing->count;
    Rect rest = *room;
    while (*text) {
        Phrase line = first_line(drawing, rest.w, style, text);
        if (rest.h < style.size * LINE_SPACING ||
            drawing_text(drawing, rect_cut_top(&rest, style.size * LINE_SPACING), style,
                         line.text) == 0) {
            drawing->count = shapes_before;
            return;
        }
        text += strlen(line.text);
        text += strspn(text, " ");
    }
    *room = rest;
}
