#include "drawing/transition.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

static const double SINKING = 0.2; // of the way

// How far a transition has come, each from 0 to 1.
typedef struct {
    double words, things, gliding, sunk;
    bool is_brisk;
} Phase;

// A shape, by what tells it from the others of its drawing.
typedef struct {
    unsigned thing;
    uint64_t likeness;
    size_t index;
} Key;

// What becomes of a shape.
typedef struct {
    const Shape *twin; // in the other drawing, or NULL
    Rect from, to;     // its thing's bounds here and there; they have no width unless both have it
} Fate;

typedef struct {
    const Drawing *drawing;
    bool is_new;
    Key *keys;   // sorted
    Fate *fates; // by shape
} Side;

// The shapes of a thing are told apart by their kinds and their order, and others also by their
// places.
static uint64_t likeness_of(const Drawing *drawing, const Shape *shape)
{
    uint64_t hash = hash_word(hash_word(shape->picture ? shape->picture->hash : 1, shape->kind),
                              shape->solid.is_open);
    const double place[] = {shape->box.x, shape->box.y, shape->box.w, shape->box.h,
                            shape->point[0].y};
    for (int i = 0; i < LENGTH(place) && !shape->thing; i++)
        hash = hash_word(hash, (uint64_t)llround(8 * place[i]));
    return shape->kind == SHAPE_TEXT ? hash_text(hash, drawing->texts + shape->text) : hash;
}

static int order_of(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_keys(const void *first, const void *second)
{
    const Key *a = first;
    const Key *b = second;
    int order =
        a->thing != b->thing ? order_of(a->thing, b->thing) : order_of(a->likeness, b->likeness);
    return order ? order : order_of(a->index, b->index);
}

static Side side_of(const Drawing *drawing, bool is_new)
{
    Side side = {drawing, is_new, memory_new(drawing->count + 1, sizeof(Key)),
                 memory_new(drawing->count + 1, sizeof(Fate))};
    for (size_t i = 0; i < drawing->count; i++)
        side.keys[i] =
            (Key){drawing->shapes[i].thing, likeness_of(drawing, &drawing->shapes[i]), i};
    qsort(side.keys, drawing->count, sizeof(Key), compare_keys);
    return side;
}

// Passes over the keys up to a thing's last, and returns its bounds, or none.
static Rect take_thing(const Side *side, size_t *at, unsigned thing)
{
    Rect bounds = {0};
    for (; *at < side->drawing->count && side->keys[*at].thing <= thing; ++*at) {
        Rect box = side->drawing->shapes[side->keys[*at].index].box;
        if (side->keys[*at].thing == thing)
            bounds = bounds.w > 0 ? rect_union(bounds, box) : box;
    }
    return bounds;
}

static void find_fates(const Side *side, const Side *other)
{
    size_t theirs = 0;
    for (size_t own = 0, end = 0, passed = 0; own < side->drawing->count;) {
        unsigned thing = side->keys[own].thing;
        Rect from = take_thing(side, &end, thing);
        Rect to = take_thing(other, &passed, thing);
        for (; own < end; own++) {
            const Key *key = &side->keys[own];
            Fate *fate = &side->fates[key->index];
            while (theirs < passed &&
                   compare_keys(&other->keys[theirs], &(Key){thing, key->likeness, 0}) < 0)
                theirs++;
            if (theirs < passed && other->keys[theirs].likeness == key->likeness)
                fate->twin = &other->drawing->shapes[other->keys[theirs++].index];
            if (thing && to.w > 0)
                *fate = (Fate){fate->twin, from, to};
        }
    }
}

static Rect rect_between(Rect from, Rect to, double share)
{
    return rect_around(point_between(rect_centre(from), rect_centre(to), share),
                       between(from.w, to.w, share), between(from.h, to.h, share));
}

static float mixed(float from, float to, double share)
{
    return (float)between(from, to, share);
}

// Its substance changes halfway.
static Solid solid_between(const Solid *from, Solid to, double share)
{
    to.substance = share < 0.5 ? from->substance : to.substance;
    to.tilt = mixed(from->tilt, to.tilt, share);
    to.bevel = mixed(from->bevel, to.bevel, share);
    to.heel = mixed(from->heel, to.heel, share);
    to.corner = mixed(from->corner, to.corner, share);
    to.hole = mixed(from->hole, to.hole, share);
    to.cover = mixed(from->cover, to.cover, share);
    to.shadow = mixed(from->shadow, to.shadow, share);
    to.ring_width = mixed(from->ring_width, to.ring_width, share);
    return to;
}

static Shape shape_between(const Shape *from, Shape to, double share)
{
    to.colour = colour_mix(from->colour, to.colour, share);
    to.shade = from->shade && to.shade ? colour_mix(from->shade, to.shade, share) : to.shade;
    // A haze is cut off by what it falls on, which does not glide with it.
    bool is_cut = to.kind == SHAPE_HAZE && share > 0 && share < 1;
    to.box = is_cut ? rect_union(from->box, to.box) : rect_between(from->box, to.box, share);
    to.size = between(from->size, to.size, share);
    to.size = to.kind == SHAPE_TEXT ? round(to.size) : to.size;
    to.solid = solid_between(&from->solid, to.solid, share);
    to.wash = colour_mix(from->wash, to.wash, share);
    to.lens = to.lens ? to.lens : from->lens;
    for (int i = 0; i < 3; i++)
        to.point[i] = point_between(from->point[i], to.point[i], share);
    return to;
}

static Point carried(Point point, Rect from, Rect to)
{
    return (Point){to.x + (point.x - from.x) * to.w / from.w,
                   to.y + (point.y - from.y) * to.h / from.h};
}

// Lettering keeps its size.
static Shape carry(Shape shape, Rect from, Rect to)
{
    double across = shape.kind == SHAPE_TEXT ? 1 : to.w / from.w;
    double down = shape.kind == SHAPE_TEXT ? 1 : to.h / from.h;
    shape.size *= shape.kind == SHAPE_HAZE ? 1 : fmin(across, down);
    shape.box = rect_around(carried(rect_centre(shape.box), from, to), shape.box.w * across,
                            shape.box.h * down);
    for (int i = 0; i < 3; i++)
        shape.point[i] = carried(shape.point[i], from, to);
    return shape;
}

// A shape that has no twin. If its thing glides it goes along, and stays until the thing's other
// shapes have come.
static void add_lone(Drawing *out, const Side *side, size_t index, Phase way)
{
    Shape shape = side->drawing->shapes[index];
    const Fate *fate = &side->fates[index];
    bool glides = fate->to.w > 0;
    double away = fabs(side->is_new - (shape.thing ? way.things : way.is_brisk ? 1 : way.words));
    if (glides)
        shape = carry(shape, fate->from,
                      rect_between(fate->from, fate->to, fabs(side->is_new - way.gliding)));
    double opacity = ease(glides && shape.kind != SHAPE_TEXT ? 2 - 2 * away : 1 - 2 * away);
    shape.colour = colour_fade(shape.colour, opacity);
    shape.shade = colour_fade(shape.shade, opacity);
    drawing_add_from(out, side->drawing, shape);
}

// Adds the shapes that have no twin, from `*next` up to `end`.
static void add_lone_until(Drawing *out, const Side *side, size_t *next, size_t end, Phase way)
{
    for (; *next < end; ++*next)
        if (!side->fates[*next].twin)
            add_lone(out, side, *next, way);
}

// The shapes keep the order that they have in `lead`.
static void add_all(Drawing *out, const Side *lead, const Side *other, Phase way)
{
    size_t next = 0;
    for (size_t i = 0; i < lead->drawing->count; i++) {
        const Shape *twin = lead->fates[i].twin;
        if (!twin) {
            add_lone(out, lead, i, way);
            continue;
        }
        add_lone_until(out, other, &next, (size_t)(twin - other->drawing->shapes), way);
        const Shape *old = lead->is_new ? twin : &lead->drawing->shapes[i];
        const Shape *new = lead->is_new ? &lead->drawing->shapes[i] : twin;
        double share = new->thing ? way.gliding : way.is_brisk ? 1 : ease(way.words);
        drawing_add_from(out, (lead->is_new ? lead : other)->drawing,
                         shape_between(old, *new, share));
    }
    add_lone_until(out, other, &next, other->drawing->count, way);
}

static Phase progress_of(const Side *new, Transition way)
{
    bool sinks = false;
    for (size_t i = 0; i < new->drawing->count; i++)
        sinks |= new->fates[i].twin &&new->fates[i].twin->post != new->drawing->shapes[i].post;
    double things = way.share < 1 - way.early ? way.share / (1 - way.early) : 1;
    double sinking = sinks * SINKING;
    return (Phase){way.share, things, ease((things - sinking) / (1 - 2 * sinking)),
                   sinks * ease(fmin(things, 1 - things) / SINKING), way.is_brisk};
}

// A post's first shape is all of it. Any others are parts that show in front of something.
static void sink_posts(Drawing *drawing, double share)
{
    for (size_t i = drawing->count; i-- > 0 && share > 0;) {
        Shape *part = &drawing->shapes[i];
        if (!part->post || part->post != part->thing)
            continue;
        const Shape *whole = drawing->shapes;
        while (whole->thing != part->thing)
            whole++;
        double tip = whole->box.y + share * (whole->box.h - 2 * whole->size - 1);
        if (tip > part->box.y) {
            part->solid = whole->solid;
            rect_cut_top(&part->box, tip - part->box.y);
        }
        if (part->box.h <= 2 * part->size)
            *part = (Shape){0};
    }
}

// A drawing that has no lens shows all of its picture.
static Lens lens_between(const Drawing *before, const Drawing *after, int number, double share)
{
    Rect all = {0, 0, after->width, after->height};
    Lens ends[] = {before->lenses[number], after->lenses[number]};
    for (int i = 0; i < LENGTH(ends); i++)
        ends[i] = ends[i].window.w > 0 ? ends[i] : (Lens){all, .clear = all};
    return (Lens){rect_between(ends[0].window, ends[1].window, share),
                  rect_between(ends[0].clear, ends[1].clear, share), .scale = 1};
}

void transition_draw(Drawing *out, const Drawing *before, const Drawing *after,
                     Transition transition)
{
    Side old = side_of(before, false);
    Side new = side_of(after, true);
    find_fates(&old, &new);
    find_fates(&new, &old);
    Phase way = progress_of(&new, transition);
    drawing_clear(out, after->width, after->height,
                  colour_mix(before->background, after->background, ease(way.words)),
                  after->smallest_text);
    if (before->lamp || after->lamp)
        out->lamp = colour_mix(before->lamp ? before->lamp : before->background,
                               after->lamp ? after->lamp : after->background, ease(way.words));
    for (int i = 1; i <= MOST_LENSES; i++)
        out->lenses[i] = lens_between(before, after, i, way.gliding);
    if (way.gliding < 0.5)
        add_all(out, &old, &new, way);
    else
        add_all(out, &new, &old, way);
    sink_posts(out, way.sunk);
    free(old.keys);
    free(old.fates);
    free(new.keys);
    free(new.fates);
}
