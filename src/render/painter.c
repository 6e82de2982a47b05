#include "render/painter.h"

#include "base/bounds.h"
#include "base/hash.h"
#include "base/memory.h"
#include "render/lens.h"
#include "render/soft.h"
#include "render/solid.h"

#include <stdlib.h>

bool painter_init(Painter *painter, const char *font_path, Problem *problem)
{
    *painter = (Painter){.lettering = lettering_new(font_path, problem)};
    return painter->lettering != NULL;
}

void painter_destroy(Painter *painter)
{
    damage_destroy(&painter->damage);
    scalings_destroy(&painter->scalings);
    sprites_destroy(&painter->sprites);
    free(painter->canvas.pixels);
    free(painter->behind.pixels);
    lettering_free(painter->lettering);
}

Drawing painter_new_drawing(const Painter *painter)
{
    return (Drawing){.ruler = lettering_ruler(painter->lettering)};
}

static const Stencil *stencil_of(Painter *painter, const Drawing *drawing, const Shape *shape)
{
    return lettering_stencil(painter->lettering, drawing->texts + shape->text, (int)shape->size,
                             shape->face);
}

static void paint_shape(Painter *painter, const Canvas *canvas, const Drawing *drawing, Region clip,
                        const Shape *shape)
{
    switch (shape->kind) {
    case SHAPE_BOX:
    case SHAPE_CRISP:
        canvas_box(canvas, clip, shape);
        break;
    case SHAPE_SOLID:
        solid_paint(&painter->sprites, canvas, clip, drawing, shape);
        break;
    case SHAPE_BLUR:
        soft_blur(canvas, clip, shape);
        break;
    case SHAPE_HAZE:
        soft_haze(canvas, clip, shape);
        break;
    case SHAPE_LINE:
        canvas_line(canvas, clip, shape);
        break;
    case SHAPE_TRIANGLE:
        canvas_triangle(canvas, clip, shape);
        break;
    case SHAPE_TEXT:
        if (!painter->leaves_out_text)
            canvas_text(canvas, clip, shape, stencil_of(painter, drawing, shape));
        break;
    case SHAPE_PICTURE:
        canvas_picture(canvas, clip, shape, scalings_find(&painter->scalings, shape));
        break;
    }
}

static void give_size(Canvas *canvas, int width, int height)
{
    if (canvas->width == width && canvas->height == height)
        return;
    free(canvas->pixels);
    *canvas = (Canvas){memory_new((size_t)width * (size_t)height, sizeof(uint32_t)), width, height};
}

static Region reach_within(const Painter *painter, size_t shape, Region clip)
{
    return region_overlap(clip, painter->damage.current.items[shape].reach);
}

// Paints the shapes from `first` on that are behind one lens, and returns the next.
static size_t paint_behind_lens(Painter *painter, const Canvas *canvas, const Drawing *drawing,
                                size_t first, Region clip)
{
    const Lens *lens = &drawing->lenses[drawing->shapes[first].lens];
    Region used = {0};
    size_t end = first;
    for (; end < drawing->count && drawing->shapes[end].lens == drawing->shapes[first].lens; end++)
        used = region_union(used, reach_within(painter, end, clip));
    if (region_is_empty(used))
        return end;
    Region source = lens_source(lens, used);
    Canvas *behind = &painter->behind;
    if (source.right > behind->width || source.bottom > behind->height)
        give_size(behind, greater(source.right, behind->width),
                  greater(source.bottom, behind->height));
    canvas_clear(behind, source, 0);
    for (const Shape *shape = drawing->shapes + first; shape < drawing->shapes + end; shape++) {
        Region part = region_overlap(source, canvas_reach(shape));
        if (!region_is_empty(part))
            paint_shape(painter, behind, drawing, part, shape);
    }
    lens_project(lens, behind, canvas, used);
    return end;
}

static void paint_from(Painter *painter, const Canvas *canvas, const Drawing *drawing, size_t first,
                       Region clip)
{
    for (size_t i = first; i < drawing->count;) {
        Region part = reach_within(painter, i, clip);
        const Shape *shape = &drawing->shapes[i];
        if (!shape->lens && !region_is_empty(part))
            paint_shape(painter, canvas, drawing, part, shape);
        i = shape->lens ? paint_behind_lens(painter, canvas, drawing, i, clip) : i + 1;
    }
}

void painter_paint(Painter *painter, const Drawing *drawing)
{
    Canvas *canvas = &painter->canvas;
    give_size(canvas, drawing->width, drawing->height);
    damage_update(&painter->damage, drawing);
    sprites_begin_frame(&painter->sprites, canvas);
    for (size_t i = 0; i < painter->damage.count; i++) {
        soft_backdrop(canvas, painter->damage.regions[i], drawing->background, drawing->lamp);
        paint_from(painter, canvas, drawing, 0, painter->damage.regions[i]);
    }
}

bool painter_cover(Painter *painter, const Drawing *drawing, size_t text, Region clip,
                   const Canvas *cover)
{
    size_t first = text + 1;
    while (first < drawing->count && (drawing->shapes[first].kind == SHAPE_TEXT ||
                                      region_is_empty(reach_within(painter, first, clip))))
        first++;
    if (first == drawing->count)
        return false;
    canvas_clear(cover, clip, 0);
    paint_from(painter, cover, drawing, first, clip);
    return true;
}

uint64_t painter_fingerprint(Painter *painter, const Drawing *drawing)
{
    uint64_t hash = hash_word((uint64_t)drawing->lamp << 32 | drawing->background,
                              (uint64_t)drawing->width << 32 | (uint64_t)drawing->height);
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++) {
        if (shape->lens &&
            region_is_empty(lens_image(&drawing->lenses[shape->lens], canvas_reach(shape))))
            continue;
        hash = hash_word(hash, damage_hash_shape(drawing, shape));
        if (shape->kind == SHAPE_TEXT)
            hash = hash_word(hash, stencil_of(painter, drawing, shape)->hash);
    }
    return hash;
}
