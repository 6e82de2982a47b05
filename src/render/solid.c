// Each column of a solid has a top face above its lip, and a side below it. A row is painted in
// spans, since only near those curves is a pixel not wholly one thing.
#include "render/solid.h"

#include "render/pixel.h"

#include <string.h>

enum { STRIP = 512 }; // columns worked out at a time

typedef struct {
    const Shape *shape;
    double axis, radius;
    double face, foot; // y of the two ellipses' centres
    uint32_t left, brightest, right, top;
} Solid;

typedef struct {
    int left, right;
    float top[STRIP], lip[STRIP], bottom[STRIP];
    uint32_t side[STRIP]; // premultiplied
} Strip;

// How far from the axis a row is each of these.
typedef struct {
    double top;      // wholly top face
    double not_side; // not yet wholly side
    double side;     // wholly side
    double touched;
    double outline; // inside the side's own edge
} Spans;

static uint32_t side_ink(const Solid *solid, double across)
{
    if (across < SOLID_HIGHLIGHT)
        return pixel_mix(solid->left, solid->brightest, (uint32_t)(255 / SOLID_HIGHLIGHT * across));
    return pixel_mix(solid->brightest, solid->right,
                     (uint32_t)(255 / (1 - SOLID_HIGHLIGHT) * (across - SOLID_HIGHLIGHT)));
}

static void measure_columns(Strip *strip, const Solid *solid)
{
    const Shape *shape = solid->shape;
    double per_radius = 1 / (solid->radius - shape->bulge);
    double per_width = 1 / shape->box.w;
    for (int i = 0; i < strip->right - strip->left; i++) {
        double x = strip->left + i + 0.5;
        double out = (x - solid->axis) * per_radius;
        double depth = out * out < 1 ? shape->size * sqrt(1 - out * out) : 0;
        strip->top[i] = (float)(solid->face - depth);
        strip->lip[i] = shape->shade ? (float)(solid->face + depth) : strip->top[i];
        strip->bottom[i] = (float)(solid->foot + depth);
        strip->side[i] = shape->relief == 0
                             ? solid->left
                             : side_ink(solid, clamp((x - shape->box.x) * per_width, 0, 1));
    }
}

// How far from the axis an ellipse reaches at least `depth` from its centre.
static double reach_at(const Solid *solid, double depth)
{
    double share = depth / solid->shape->size;
    if (depth <= 0)
        return solid->radius + 1;
    return share >= 1 ? -1 : (solid->radius - solid->shape->bulge) * sqrt(1 - share * share);
}

static Spans spans_of(const Solid *solid, int y)
{
    double height = solid->foot - solid->face;
    double waist = height > 0 ? clamp(2 * (y + 0.5 - solid->face) / height - 1, -1, 1) : 1;
    Spans spans = {-1, -1, .outline = solid->radius - solid->shape->bulge * waist * waist};
    spans.touched = fmin(spans.outline + 0.5, fmin(reach_at(solid, solid->face - y - 1),
                                                   reach_at(solid, y - solid->foot)));
    spans.side = fmin(spans.outline - 0.5,
                      fmin(reach_at(solid, solid->face - y), reach_at(solid, y + 1 - solid->foot)));
    if (solid->shape->shade) {
        spans.top = fmin(spans.side, reach_at(solid, y + 1 - solid->face));
        spans.not_side = fmin(spans.side, reach_at(solid, y - solid->face));
    }
    return spans;
}

// The share of the pixel row that starts at `y` which lies between two heights.
static float overlap(float y, float from, float to)
{
    float share = (to < y + 1 ? to : y + 1) - (from > y ? from : y);
    return share > 0 ? share : 0;
}

static void paint_edge(uint32_t *row, int from, int to, const Strip *strip, const Solid *solid,
                       const Spans *spans, float y)
{
    for (int x = from; x < to; x++) {
        int i = x - strip->left;
        float full = 255 * (float)clamp(spans->outline + 0.5 - fabs(x + 0.5 - solid->axis), 0, 1);
        pixel_blend(
            &row[x],
            pixel_scaled(solid->top, (uint32_t)(full * overlap(y, strip->top[i], strip->lip[i]))) +
                pixel_scaled(strip->side[i],
                             (uint32_t)(full * overlap(y, strip->lip[i], strip->bottom[i]))));
    }
}

static void paint_side(uint32_t *row, int from, int to, const Strip *strip, const Solid *solid)
{
    if (solid->shape->relief == 0)
        pixel_fill(row, from, to, solid->left);
    else if (solid->left >> 24 == 0xFF)
        memcpy(row + from, strip->side + (from - strip->left), (size_t)(to - from) * sizeof *row);
    else
        for (int x = from; x < to; x++)
            pixel_blend(&row[x], strip->side[x - strip->left]);
}

static void paint_row(uint32_t *row, const Strip *strip, const Solid *solid, int y)
{
    Spans spans = spans_of(solid, y);
    const double reaches[] = {spans.touched, spans.side, spans.not_side, spans.top};
    int cut[8];
    for (int i = 0; i < 4; i++) {
        double reach = fmax(0, reaches[i]);
        cut[i] = (int)clamp(solid->axis - reach + 0.5, strip->left, strip->right);
        cut[7 - i] = (int)clamp(solid->axis + reach + 0.5, strip->left, strip->right);
    }
    for (int i = 0; i < 7; i += 2)
        paint_edge(row, cut[i], cut[i + 1], strip, solid, &spans, (float)y);
    paint_side(row, cut[1], cut[2], strip, solid);
    pixel_fill(row, cut[3], cut[4], solid->top);
    paint_side(row, cut[5], cut[6], strip, solid);
}

void solid_paint(const Canvas *canvas, Region clip, const Shape *shape)
{
    Rect box = shape->box;
    SolidShading shading = drawing_solid_shading(shape);
    Solid solid = {shape,
                   rect_centre(box).x,
                   box.w / 2,
                   box.y + shape->size,
                   rect_bottom(box) - shape->size,
                   pixel_of(shading.left),
                   pixel_of(shading.brightest),
                   pixel_of(shading.right),
                   pixel_of(shape->shade)};
    Strip strip;
    for (strip.left = clip.left; strip.left < clip.right; strip.left += STRIP) {
        strip.right = clip.right < strip.left + STRIP ? clip.right : strip.left + STRIP;
        measure_columns(&strip, &solid);
        for (int y = clip.top; y < clip.bottom; y++)
            paint_row(canvas_row(canvas, y), &strip, &solid, y);
    }
}
