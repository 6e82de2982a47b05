#include "stage/scene.h"

#include "base/memory.h"
#include "base/phrase.h"

#include <stdlib.h>
#include <string.h>

static const double MOST_SHRINKING = 0.78;
static const double LINE_SPACING = 1.4;

void scene_destroy(Scene *scene)
{
    free(scene->shapes);
    free(scene->texts);
}

void scene_clear(Scene *scene, Colour background, double smallest_text)
{
    scene->background = background;
    scene->smallest_text = smallest_text;
    scene->count = 0;
    scene->texts_used = 0;
}

void scene_add(Scene *scene, Shape shape)
{
    if (shape.box.w <= 0 || shape.box.h <= 0)
        return;
    scene->shapes = memory_grow(scene->shapes, &scene->capacity, scene->count + 1, sizeof shape);
    scene->shapes[scene->count++] = shape;
}

void scene_box(Scene *scene, Rect box, double radius, Colour colour)
{
    scene_add(scene,
              (Shape){SHAPE_CRISP, .colour = colour, .shade = colour, .box = box, .size = radius});
}

void scene_dot(Scene *scene, Point centre, double radius, Colour colour)
{
    scene_add(scene, (Shape){SHAPE_BOX, .colour = colour, .shade = colour,
                             .box = rect_around(centre, 2 * radius, 2 * radius), .size = radius});
}

static Rect bounds_of(Point a, Point b, Point c, double margin)
{
    double left = fmin(a.x, fmin(b.x, c.x)) - margin;
    double top = fmin(a.y, fmin(b.y, c.y)) - margin;
    return (Rect){left, top, fmax(a.x, fmax(b.x, c.x)) + margin - left,
                  fmax(a.y, fmax(b.y, c.y)) + margin - top};
}

void scene_line(Scene *scene, Point from, Point to, double thickness, Colour colour)
{
    scene_add(scene, (Shape){SHAPE_LINE, .colour = colour, .point = {from, to},
                             .box = bounds_of(from, to, to, thickness / 2), .size = thickness});
}

void scene_dotted_line(Scene *scene, Point from, Point to, double thickness, Colour colour)
{
    int gaps = (int)lround(point_distance(from, to) / (3.4 * thickness));
    for (int dot = 0; dot < gaps; dot++)
        scene_dot(scene, point_between(from, to, (double)dot / gaps), thickness / 2, colour);
}

void scene_triangle(Scene *scene, Point a, Point b, Point c, Colour colour)
{
    scene_add(scene, (Shape){SHAPE_TRIANGLE, .colour = colour, .point = {a, b, c},
                             .box = bounds_of(a, b, c, 0)});
}

void scene_arrowhead(Scene *scene, Point from, Point tip, double length, Colour colour)
{
    double distance = point_distance(from, tip);
    if (distance <= 0)
        return;
    Point back = point_between(tip, from, length / distance);
    Point side = {(tip.y - back.y) * 0.55, (back.x - tip.x) * 0.55};
    scene_triangle(scene, tip, (Point){back.x + side.x, back.y + side.y},
                   (Point){back.x - side.x, back.y - side.y}, colour);
}

double scene_text_width(const Scene *scene, TextStyle style, const char *text)
{
    if (floor(style.size) < scene->smallest_text || !*text)
        return 0;
    return scene->ruler.width(scene->ruler.context, text, (int)style.size, style.bold);
}

static size_t keep_text(Scene *scene, const char *text)
{
    size_t offset = scene->texts_used;
    scene->texts_used += strlen(text) + 1;
    scene->texts = memory_grow(scene->texts, &scene->texts_capacity, scene->texts_used, 1);
    memcpy(scene->texts + offset, text, scene->texts_used - offset);
    return offset;
}

double scene_text(Scene *scene, Rect room, TextStyle style, const char *text)
{
    double smallest = style.size * MOST_SHRINKING;
    style.size = floor(fmin(style.size, room.h));
    double width = scene_text_width(scene, style, text);
    while (width > room.w && style.size >= smallest) {
        style.size = fmin(style.size - 1, floor(style.size * room.w / width));
        width = scene_text_width(scene, style, text);
    }
    if (width == 0 || style.size < floor(smallest) || width > room.w)
        return 0;
    Rect box = {room.x + (room.w - width) * style.align / 2, room.y + (room.h - style.size) / 2,
                width, style.size};
    scene_add(scene, (Shape){SHAPE_TEXT, .bold = style.bold, .colour = style.colour, .box = box,
                             .size = style.size, .text = keep_text(scene, text)});
    return width;
}

// The longest run of whole words from `text` that fits in `width`, and at least one word.
static Phrase first_line(const Scene *scene, double width, TextStyle style, const char *text)
{
    size_t end = strcspn(text, " ");
    Phrase line = phrase("%.*s", (int)end, text);
    while (text[end]) {
        end += 1 + strcspn(text + end + 1, " ");
        Phrase longer = phrase("%.*s", (int)end, text);
        if (scene_text_width(scene, style, longer.text) > width)
            break;
        line = longer;
    }
    return line;
}

void scene_paragraph(Scene *scene, Rect *room, TextStyle style, const char *text)
{
    size_t shapes_before = scene->count;
    Rect rest = *room;
    while (*text) {
        Phrase line = first_line(scene, rest.w, style, text);
        if (rest.h < style.size * LINE_SPACING ||
            scene_text(scene, rect_cut_top(&rest, style.size * LINE_SPACING), style, line.text) ==
                0) {
            scene->count = shapes_before;
            return;
        }
        text += strlen(line.text);
        text += strspn(text, " ");
    }
    *room = rest;
}
