#include "render/vector_shapes.h"

#include "render/light.h"
#include "render/scaling.h"
#include "render/soft.h"

#include <stdlib.h>

enum { STOPS = 24, QUARTER_CURVES = 3 };
enum { THIN = 2 }; // pixels

// A slab's outline: an ellipse that has been pulled apart, and then grown by the radius of an edge.
typedef struct {
    double axis, face, foot;
    double wide, deep; // half the straight stretches between the corners, as they are seen
    double corner;     // a radius
    double slope;      // an ellipse's height over its width
    double bevel, heel;
} Silhouette;

static double channel(Colour colour, int shift)
{
    return (colour >> shift & 0xFF) / 255.0;
}

void vector_shapes_set_colour(cairo_t *cairo, Colour colour)
{
    cairo_set_source_rgba(cairo, channel(colour, 16), channel(colour, 8), channel(colour, 0),
                          channel(colour, 24));
}

// Takes over the gradient, and gives it these colours at even steps. Where they are all the same it
// sets just the one, which makes a smaller file.
static void set_gradient(cairo_t *cairo, cairo_pattern_t *gradient, const Colour *colours,
                         int count)
{
    bool is_plain = true;
    for (int i = 0; i < count; i++) {
        is_plain &= colours[i] == colours[0];
        cairo_pattern_add_color_stop_rgba(gradient, (double)i / (count - 1),
                                          channel(colours[i], 16), channel(colours[i], 8),
                                          channel(colours[i], 0), channel(colours[i], 24));
    }
    if (is_plain)
        vector_shapes_set_colour(cairo, colours[0]);
    else
        cairo_set_source(cairo, gradient);
    cairo_pattern_destroy(gradient);
}

static void draw_box(cairo_t *cairo, const Shape *shape)
{
    Rect box = shape->box;
    if (shape->kind == SHAPE_CRISP && box.h < 1) // as in the painter
        box = (Rect){box.x, rect_bottom(box) - 1, box.w, 1};
    double radius = fmin(shape->size, fmin(box.w, box.h) / 2);
    Rect inner = rect_inset(box, radius, radius);
    const Point corners[] = {{rect_right(inner), rect_bottom(inner)},
                             {inner.x, rect_bottom(inner)},
                             {inner.x, inner.y},
                             {rect_right(inner), inner.y}};
    for (int i = 0; i < 4; i++)
        cairo_arc(cairo, corners[i].x, corners[i].y, radius, i * PI / 2, (i + 1) * PI / 2);
    set_gradient(cairo, cairo_pattern_create_linear(0, box.y, 0, rect_bottom(box)),
                 (Colour[]){shape->colour, shape->shade}, 2);
    cairo_fill(cairo);
}

// Runs from `inner` to `outer` in the unit circle, as soft_strength() does.
static void paint_softly(cairo_t *cairo, Colour inner, Colour outer, double core)
{
    Colour colours[STOPS];
    for (int i = 0; i < STOPS; i++)
        colours[i] = colour_mix(outer, inner,
                                soft_strength((float)(i * i) / ((STOPS - 1) * (STOPS - 1)),
                                              (float)fmin(0.999, core * core)));
    set_gradient(cairo, cairo_pattern_create_radial(0, 0, 0, 0, 0, 1), colours, STOPS);
    cairo_paint(cairo);
}

void vector_shapes_background(cairo_t *cairo, const Drawing *drawing)
{
    if (drawing->background >> 24 == 0)
        return;
    cairo_save(cairo);
    cairo_translate(cairo, drawing->width / 2.0, drawing->height / 2.0);
    cairo_scale(cairo, LAMP_REACH * drawing->width / 2, LAMP_REACH * drawing->height / 2);
    paint_softly(cairo, drawing->lamp ? drawing->lamp : drawing->background, drawing->background,
                 0);
    cairo_restore(cairo);
}

static void draw_haze(cairo_t *cairo, const Shape *shape)
{
    const Point *point = shape->point;
    cairo_matrix_t axes = {point[1].x - point[0].x,
                           point[1].y - point[0].y,
                           point[2].x - point[0].x,
                           point[2].y - point[0].y,
                           point[0].x,
                           point[0].y};
    if (fabs(axes.xx * axes.yy - axes.xy * axes.yx) < 0.01) // Cairo could not invert it
        return;
    cairo_save(cairo);
    cairo_rectangle(cairo, shape->box.x, shape->box.y, shape->box.w, shape->box.h);
    cairo_clip(cairo);
    cairo_transform(cairo, &axes);
    paint_softly(cairo, shape->colour, colour_fade(shape->colour, 0), shape->size);
    cairo_restore(cairo);
}

// Quarters count clockwise from the lower right, and `turn` runs from 0 to 1 through each. It goes
// slowly round the sharp end of the ellipse.
static Point point_on(const Silhouette *outline, int quarter, double turn)
{
    double angle = PI / 2 * (quarter + turn);
    double edge = quarter < 2 ? outline->heel : outline->bevel;
    Point on = {cos(angle), sqrt(outline->slope) * sin(angle)};
    Point out = {outline->slope * on.x, on.y};
    double radius = (outline->corner - edge) / hypot(on.x, on.y);
    double growth = edge / hypot(out.x, out.y);
    return (Point){outline->axis + (quarter % 3 ? -outline->wide : outline->wide) + radius * on.x +
                       growth * out.x,
                   (quarter < 2 ? outline->foot - edge + outline->deep
                                : outline->face + edge - outline->deep) +
                       outline->slope * radius * on.y + growth * out.y};
}

static Point handle_on(const Silhouette *outline, int quarter, double turn, double reach)
{
    static const double NUDGE = 1e-4;
    return point_between(point_on(outline, quarter, turn), point_on(outline, quarter, turn + NUDGE),
                         reach / NUDGE);
}

static void add_quarter(cairo_t *cairo, const Silhouette *outline, int quarter, bool is_backwards)
{
    double step = (is_backwards ? -1.0 : 1.0) / QUARTER_CURVES;
    Point start = point_on(outline, quarter, is_backwards);
    cairo_line_to(cairo, start.x, start.y);
    for (int i = 0; i < QUARTER_CURVES; i++) {
        double turn = is_backwards + i * step;
        Point a = handle_on(outline, quarter, turn, step / 3);
        Point b = handle_on(outline, quarter, turn + step, -step / 3);
        Point end = point_on(outline, quarter, turn + step);
        cairo_curve_to(cairo, a.x, a.y, b.x, b.y, end.x, end.y);
    }
}

static void add_outline(cairo_t *cairo, Silhouette outline)
{
    cairo_new_sub_path(cairo);
    for (int quarter = 0; quarter < 4; quarter++)
        add_quarter(cairo, &outline, quarter, false);
}

// The front of the side, from a height down.
static void add_band(cairo_t *cairo, Silhouette outline, double top)
{
    Silhouette waist = outline;
    waist.foot = top;
    waist.heel = 0;
    cairo_new_sub_path(cairo);
    add_quarter(cairo, &outline, 0, false);
    add_quarter(cairo, &outline, 1, false);
    add_quarter(cairo, &waist, 1, true);
    add_quarter(cairo, &waist, 0, true);
}

// From left to right, as the front is lit where its normal leans up by this sine.
static void fill_lit(cairo_t *cairo, const Shape *shape, Colour colour, double up)
{
    Colour colours[STOPS];
    double tilt = fabsf(shape->solid.tilt);
    // The top of a thin disc in a stack is only a hairline, and Cairo is slow with many gradients.
    bool is_thin = shape->solid.shadow == 1 && shape->box.h - 2 * shape->size < THIN;
    bool is_even = shape->solid.corner > 0 || (is_thin && up > 0.5);
    for (int i = 0; i < STOPS; i++) {
        double across = is_even ? 0 : 2.0 * i / (STOPS - 1) - 1;
        double x = across * sqrt(1 - up * up);
        double z = sqrt(fmax(0, 1 - up * up - x * x));
        Light light = light_on(shape->solid.substance,
                               (Normal){(float)x, (float)(up * cos(tilt) - z * sin(tilt)),
                                        (float)(up * sin(tilt) + z * cos(tilt))});
        Colour lit = light_colour(light_shown(light_albedo(colour) * light.matte + light.gloss));
        colours[i] = (lit & ~BLACK) | (shape->colour & BLACK);
    }
    set_gradient(cairo, cairo_pattern_create_linear(shape->box.x, 0, rect_right(shape->box), 0),
                 colours, STOPS);
    cairo_fill(cairo);
}

static Silhouette outline_of(const Shape *shape)
{
    const Solid *solid = &shape->solid;
    Rect side = rect_inset(shape->box, 0, shape->size);
    double corner = solid->corner > 0 ? fmin(solid->corner, side.w / 2) : side.w / 2;
    double slope = solid->corner > 0 ? sinf(solid->tilt) : shape->size / corner;
    double edge = fmin(corner, side.h / 2);
    return (Silhouette){
        rect_centre(side).x,          side.y, rect_bottom(side), side.w / 2 - corner,
        shape->size - slope * corner, corner, fmax(1e-3, slope), fmin(edge, solid->bevel),
        fmin(edge, solid->heel)};
}

// The top, out to where its edge has turned by an angle.
static void add_cap(cairo_t *cairo, Silhouette outline, double angle)
{
    outline.corner -= outline.bevel * (1 - sin(angle));
    outline.face += outline.bevel * (1 - cos(angle));
    outline.foot = outline.face;
    outline.bevel = outline.heel = 0;
    add_outline(cairo, outline);
}

static bool is_faded(const Shape *shape)
{
    return (shape->colour & BLACK) != BLACK;
}

// A solid that can be seen through leaves gaps for its other parts, or it would be denser there.
static void add_body(cairo_t *cairo, const Shape *shape, Silhouette outline)
{
    if (shape->solid.is_open)
        add_band(cairo, outline, outline.face);
    else
        add_outline(cairo, outline);
    if (is_faded(shape) && shape->shade)
        add_band(cairo, outline, between(outline.face, outline.foot, shape->solid.waist));
    if (is_faded(shape) && !shape->solid.is_open)
        add_cap(cairo, outline, PI / 8);
    cairo_set_fill_rule(cairo,
                        is_faded(shape) ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
}

// One that is seen from beneath is drawn upside down.
static void draw_solid(cairo_t *cairo, const Shape *shape)
{
    const Solid *solid = &shape->solid;
    Silhouette outline = outline_of(shape);
    Colour colours[] = {shape->colour, shape->shade ? shape->shade : shape->colour};
    Colour near = colours[solid->tilt < 0];
    cairo_save(cairo);
    if (solid->tilt < 0)
        cairo_transform(cairo, &(cairo_matrix_t){1, 0, 0, -1, 0, outline.face + outline.foot});
    add_body(cairo, shape, outline);
    fill_lit(cairo, shape, near, 0.1);
    if (shape->shade) {
        add_band(cairo, outline, between(outline.face, outline.foot, solid->waist));
        fill_lit(cairo, shape, colours[solid->tilt >= 0], 0);
    }
    for (int ring = solid->substance == SUBSTANCE_FLAT || is_faded(shape);
         ring < 2 && !solid->is_open; ring++) {
        add_cap(cairo, outline, ring ? PI / 8 : PI / 3);
        fill_lit(cairo, shape, near, ring ? 0.99 : 0.7);
    }
    if (solid->corner > 0 && solid->substance != SUBSTANCE_FLAT) { // it darkens towards the wall
        add_cap(cairo, outline, PI / 2);
        set_gradient(cairo,
                     cairo_pattern_create_linear(0, shape->box.y, 0, outline.face + shape->size),
                     (Colour[]){colour_fade(shape->colour & BLACK, 0.34), 0}, 2);
        cairo_fill(cairo);
    }
    if (solid->hole > 0) {
        add_outline(cairo, (Silhouette){outline.axis, outline.face, outline.face,
                                        .corner = solid->hole, outline.slope});
        vector_shapes_set_colour(
            cairo, colour_fade(colour_mix(near | BLACK, BLACK, 0.72), channel(shape->colour, 24)));
        cairo_fill(cairo);
    }
    cairo_restore(cairo);
}

static void draw_straight(cairo_t *cairo, const Shape *shape)
{
    bool is_line = shape->kind == SHAPE_LINE;
    for (int i = 0; i < (is_line ? 2 : 3); i++)
        cairo_line_to(cairo, shape->point[i].x, shape->point[i].y);
    cairo_set_line_width(cairo, shape->size);
    if (is_line)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}

// It is kept at up to twice the page's pixels, for print.
static void draw_picture(cairo_t *cairo, const Shape *shape)
{
    static const cairo_user_data_key_t KEY;
    double scale = fmin(1, 2 * shape->box.w / shape->picture->width);
    Canvas scaled = scaling_make(shape->picture, (int)ceil(scale * shape->picture->width),
                                 (int)ceil(scale * shape->picture->height));
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)scaled.pixels, CAIRO_FORMAT_ARGB32, scaled.width, scaled.height,
        scaled.width * (int)sizeof(uint32_t));
    cairo_surface_set_user_data(surface, &KEY, scaled.pixels, free);
    cairo_save(cairo);
    cairo_translate(cairo, shape->box.x, shape->box.y);
    cairo_scale(cairo, shape->box.w / scaled.width, shape->box.h / scaled.height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
}

// A blur is of moving pictures only.
void vector_shapes_draw(cairo_t *cairo, const Shape *shape)
{
    if (shape->kind == SHAPE_PICTURE)
        draw_picture(cairo, shape);
    else if (shape->kind == SHAPE_SOLID)
        draw_solid(cairo, shape);
    else if (shape->kind == SHAPE_HAZE)
        draw_haze(cairo, shape);
    else if (shape->kind == SHAPE_LINE || shape->kind == SHAPE_TRIANGLE)
        draw_straight(cairo, shape);
    else if (shape->kind == SHAPE_BOX || shape->kind == SHAPE_CRISP)
        draw_box(cairo, shape);
}
