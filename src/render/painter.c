#include "render/painter.h"

#include "base/memory.h"

#include <stdlib.h>

bool painter_init(Painter *painter, Problem *problem)
{
    *painter = (Painter){.lettering = lettering_new(problem)};
    painter->scene.ruler = lettering_ruler(painter->lettering);
    return painter->lettering != NULL;
}

void painter_destroy(Painter *painter)
{
    damage_destroy(&painter->damage);
    free(painter->canvas.pixels);
    scene_destroy(&painter->scene);
    lettering_free(painter->lettering);
}

static void paint_shape(Painter *painter, Region clip, const Shape *shape)
{
    switch (shape->kind) {
    case SHAPE_BOX:
    case SHAPE_CRISP:
        canvas_box(&painter->canvas, clip, shape);
        break;
    case SHAPE_LINE:
        canvas_line(&painter->canvas, clip, shape);
        break;
    case SHAPE_TRIANGLE:
        canvas_triangle(&painter->canvas, clip, shape);
        break;
    case SHAPE_TEXT:
        canvas_text(&painter->canvas, clip, shape,
                    lettering_stencil(painter->lettering, painter->scene.texts + shape->text,
                                      (int)shape->size, shape->bold));
        break;
    }
}

static void repaint(Painter *painter, Region region)
{
    canvas_clear(&painter->canvas, region, painter->scene.background);
    for (size_t i = 0; i < painter->scene.count; i++) {
        Region clip = region_overlap(region, painter->damage.current.items[i].reach);
        if (!region_is_empty(clip))
            paint_shape(painter, clip, &painter->scene.shapes[i]);
    }
}

void painter_paint(Painter *painter, const View *view)
{
    Canvas *canvas = &painter->canvas;
    if (canvas->width != view->width || canvas->height != view->height) {
        free(canvas->pixels);
        *canvas = (Canvas){memory_new((size_t)view->width * (size_t)view->height, sizeof(uint32_t)),
                           view->width, view->height};
    }
    view_compose(view, &painter->scene, &painter->hotspots);
    damage_update(&painter->damage, &painter->scene, view->width, view->height);
    for (size_t i = 0; i < painter->damage.count; i++)
        repaint(painter, painter->damage.regions[i]);
}
