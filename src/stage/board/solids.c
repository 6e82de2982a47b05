#include "stage/board/solids.h"

enum { SEAMED_PITCH = 8 }; // window units; thinner flat discs touch

// In needle widths.
static const double HOLE_WIDTH = 1.9;
static const double NEEDLE_CAP = 0.36;

// Among thin discs a needle is dimmer, or it would outshine them.
static Colour needle_colour(const DrawContext *context, const Layout *layout, int needle)
{
    const HandView *hand = context->pane->hand;
    if (hand && hand->is_legal[needle])
        return context->theme->success;
    return colour_mix(context->theme->needle, context->theme->base,
                      0.4 * (1 - layout_solidity(layout, layout->pitch)));
}

// The part of a needle from `top` down to where it enters a surface.
static void draw_rod(const DrawContext *context, const Layout *layout, int needle, double top,
                     double foot, double opacity)
{
    Rect rod = layout_needle(layout, needle);
    double cap = NEEDLE_CAP * rod.w;
    rod.y = fmax(rod.y, top);
    rod.h = foot + cap / 2 - rod.y;
    Colour colour = colour_fade(needle_colour(context, layout, needle), opacity);
    if (rod.w < 4)
        drawing_box(context->drawing, rod, rod.w / 2, colour);
    else
        drawing_add(context->drawing, (Shape){SHAPE_SOLID, .colour = colour, .box = rod,
                                              .size = fmin(cap, rod.h / 2), .relief = 1.4F});
}

void solids_draw_needle(const DrawContext *context, const Layout *layout, int needle, Colour base)
{
    Rect box = layout_base(layout, needle);
    double surface = box.y;
    box.y -= layout->base_rim;
    box.h += layout->base_rim;
    Colour edge = colour_mix(
        base, BLACK, (colour_is_dark(base) ? 0.3 : 0.1) * layout_solidity(layout, layout->pitch));
    drawing_add(context->drawing, (Shape){SHAPE_SOLID, .colour = edge, .shade = base, .box = box,
                                          .size = layout->base_rim});
    draw_rod(context, layout, needle, 0, surface, 1);
}

static void draw_hole(const DrawContext *context, const Layout *layout, DiscPose pose, double rim)
{
    Point centre = {pose.seat.centre.x, pose.seat.centre.y - pose.seat.thickness / 2};
    double width = HOLE_WIDTH * layout->needle_width;
    drawing_ellipse(context->drawing, rect_around(centre, width, fmin(width * 0.3, rim * 1.1)),
                    coat_hole(pose.coat.top));
}

// What shows of a needle above a hole. It stays with the needle when the disc glides to another.
static void draw_stub(const DrawContext *context, const Layout *layout, DiscPose pose, double rim)
{
    size_t first = context->drawing->count;
    double hole = pose.seat.centre.y - pose.seat.thickness / 2;
    draw_rod(context, layout, pose.needle, hole - rim - layout->needle_width, hole,
             coat_opacity(pose.coat.top));
    context_mark(context, first, THING_NEEDLE, context_needle_identity(context, pose.needle));
}

static bool is_flat(const Layout *layout, Seat seat)
{
    return layout_disc_rim(layout, layout->discs, seat.thickness) < 1;
}

static Shape body_of(Rect box, double rim, Colour side, Colour top)
{
    return (Shape){SHAPE_SOLID,  .colour = side,
                   .shade = top, .box = rect_inset(box, 0, -rim),
                   .size = rim,  .bulge = (float)fmin(0.11 * box.h, 0.04 * box.w)};
}

// Returns the side, as it is seen in front.
static Rect draw_solid_disc(const DrawContext *context, const Layout *layout, DiscPose pose,
                            Rect box, double rim)
{
    double opacity = coat_opacity(pose.coat.top);
    Shape body =
        body_of(box, rim, pose.coat.top, colour_fade(theme_top_of(pose.coat.top), opacity));
    body.relief = (float)(between(0.3, 1, layout_solidity(layout, box.h)) * (1 - pose.coat.matte));
    double spread = fmin(0.02 * box.w, 0.16 * box.h);
    drawing_ellipse(context->drawing,
                    rect_around((Point){pose.seat.centre.x, rect_bottom(box) + spread * 0.2},
                                box.w - 2 * body.bulge + 2 * spread, 2 * rim + 0.5 * spread),
                    colour_fade(BLACK, 0.22 * pose.shadow * opacity));
    if (pose.coat.beneath)
        return coat_draw_two_faced(context->drawing, pose.coat, box, rim, pose.turn,
                                   HOLE_WIDTH * layout->needle_width);
    drawing_add(context->drawing, body);
    if (pose.coat.is_blue)
        coat_draw_dots(context->drawing, box, rim, box.h, pose.coat.top);
    return (Rect){box.x, box.y + rim, box.w, box.h};
}

// One at rest keeps to whole pixels. One in flight stays visible, however thin.
static void draw_flat_disc(const DrawContext *context, DiscPose pose, Rect box)
{
    if (box.h >= SEAMED_PITCH * context->view->size.density)
        rect_cut_top(&box, context->view->size.density); // a seam between neighbours
    if (pose.shadow < 1)
        box = rect_around(rect_centre(box), box.w, fmax(box.h, 3 * context->stroke));
    drawing_add(context->drawing,
                (Shape){pose.shadow < 1 ? SHAPE_BOX : SHAPE_CRISP, .colour = pose.coat.top,
                        .shade = pose.coat.top, .box = box, .size = box.h * 0.36});
    if (pose.coat.beneath && box.h >= 2 * context->view->size.density)
        drawing_add(context->drawing,
                    (Shape){pose.shadow < 1 ? SHAPE_BOX : SHAPE_CRISP, .colour = pose.coat.beneath,
                            .shade = pose.coat.beneath, .box = rect_cut_bottom(&box, box.h / 2)});
}

static void draw_number(const DrawContext *context, const Layout *layout, DiscPose pose, Rect side)
{
    double size =
        fmin(side.h * 0.8, (side.h * 0.3 + 7 * context->stroke) * context->unit / context->stroke);
    size = fmin(size, side.h * between(0.8, 0.72, layout_solidity(layout, side.h)));
    size = fmax(size, context->drawing->smallest_text);
    if (size > side.h * 0.92 || !context_shows(context, PART_NUMBERS))
        return;
    TextStyle style = {size, colour_fade(theme_ink(pose.coat.top), coat_opacity(pose.coat.top)),
                       ALIGN_CENTRE, .face = FACE_BOLD};
    Phrase number = phrase("%d", pose.disc);
    if (pose.coat.beneath) { // no one ink reads on both halves
        Rect plate =
            rect_around(rect_centre(side),
                        text_width(context->drawing, style, number.text) + size / 2, size * 1.05);
        drawing_box(context->drawing, plate, size / 2,
                    colour_fade(WHITE, coat_opacity(pose.coat.top)));
        style.colour = colour_fade(theme_ink(WHITE), coat_opacity(pose.coat.top));
    }
    text_line(context->drawing, rect_inset(side, side.h * 0.1, 0), style, number.text);
}

// A pressed disc is drawn flatter than its base, so the lowest of a stack gets the base's curve.
static void draw_foot(const DrawContext *context, const Layout *layout, DiscPose pose, Rect box)
{
    if (pose.needle == NO_NEEDLE || box.h >= layout->pitch ||
        rect_bottom(box) + box.h / 2 < layout_base(layout, pose.needle).y)
        return;
    double rim = layout_disc_rim(layout, pose.disc, layout->pitch);
    drawing_ellipse(context->drawing,
                    rect_around((Point){pose.seat.centre.x, rect_bottom(box)}, box.w, 2 * rim),
                    pose.coat.beneath ? pose.coat.beneath : pose.coat.top);
}

void solids_draw_disc(const DrawContext *context, const Layout *layout, DiscPose pose)
{
    Rect box = layout_disc(layout, pose.disc, pose.seat);
    double rim = layout_disc_rim(layout, pose.disc, box.h);
    size_t first = context->drawing->count;
    if (pose.turn >= (is_flat(layout, pose.seat) ? 0.5 : 1)) {
        pose.coat = (Coat){pose.coat.beneath, pose.coat.top, !pose.coat.is_blue, pose.coat.matte};
        pose.turn = 0;
    }
    draw_foot(context, layout, pose, box);
    Rect side = {box.x, box.y + rim, box.w, box.h};
    if (is_flat(layout, pose.seat))
        draw_flat_disc(context, pose, box);
    else
        side = draw_solid_disc(context, layout, pose, box, rim);
    draw_number(context, layout, pose, side);
    bool shows_hole = !is_flat(layout, pose.seat) && !pose.is_covered && pose.turn == 0;
    if (shows_hole)
        draw_hole(context, layout, pose, rim);
    context_mark(context, first, THING_DISC, pose.disc + pose.is_twin * MAX_DISCS);
    if (shows_hole && pose.needle != NO_NEEDLE)
        draw_stub(context, layout, pose, rim);
}

void solids_draw_ghost(const DrawContext *context, const Layout *layout, double disc, Seat seat,
                       Colour side, double top)
{
    Rect box = layout_disc(layout, disc, seat);
    if (is_flat(layout, seat))
        draw_flat_disc(context, (DiscPose){.coat.top = side, .shadow = 1}, box);
    else
        drawing_add(context->drawing,
                    body_of(box, layout_disc_rim(layout, disc, box.h), side,
                            colour_fade(colour_mix(side, WHITE & (side | ~BLACK), 0.3), top)));
}
