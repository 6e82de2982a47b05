#include "stage/board/coat.h"

#include "view/theme.h"

// In thicknesses of a disc.
static const double DOT_RADIUS = 0.085;
static const double NUMBER_ROOM = 0.6; // on each side of the middle
static const double TURNING_DEPTH = 0.6;

static const double RED_FACE_LIGHT = 0.1; // its share of white

enum { MOST_DOTS = 9, DOT_PITCH = 6 }; // on each side, and in radii

// How a disc is seen as it turns.
typedef struct {
    Rect side;
    double rim;
    bool is_over, is_from_beneath;
} Tilt;

Colour coat_hole(Colour colour)
{
    return colour_fade(colour_mix(colour | BLACK, BLACK, 0.62), coat_opacity(colour));
}

void coat_draw_dots(Drawing *drawing, Rect band, double rim, double thickness, Colour blue)
{
    double radius = DOT_RADIUS * thickness;
    int gaps = radius < 0.7 ? 0 : (int)fmin(MOST_DOTS, band.w / 2 / (DOT_PITCH * radius));
    for (int i = -gaps + 1; i < gaps; i++) {
        double across = (double)i / gaps;
        Point at = {rect_centre(band).x + across * band.w / 2,
                    rect_centre(band).y + rim * sqrt(1 - across * across)};
        if (fabs(across) * band.w / 2 > NUMBER_ROOM * thickness)
            drawing_dot(drawing, at, radius * fmin(1, 2 * band.h / thickness), coat_hole(blue));
    }
}

// Its top tips towards us and goes on round, so that we see it from beneath before the other face
// comes up. It is foreshortened to the height that it has at rest, which its route is clear for.
static Tilt tilt_of(Rect box, double rim, double turn)
{
    double depth = rim + TURNING_DEPTH * box.h;
    double resting = asin(rim / depth);
    double angle = resting + PI * turn;
    double side = box.h * fabs(cos(angle)) / cos(resting);
    double face = depth * fabs(sin(angle));
    double scale = fmin(1, (box.h + 2 * rim) / (side + 2 * face));
    return (Tilt){rect_around(rect_centre(box), box.w, side * scale), face * scale, cos(angle) < 0,
                  cos(angle) < 0 && sin(angle) > 0};
}

// A red face stays dark. Else a magnet would be light, dark and light, and flash twice in passing.
static Colour face_of(Colour side, bool is_blue)
{
    Colour face = is_blue ? theme_top_of(side) : colour_mix(side | BLACK, WHITE, RED_FACE_LIGHT);
    return colour_fade(face, coat_opacity(side));
}

Rect coat_draw_two_faced(Drawing *drawing, Coat coat, Rect box, double rim, double turn,
                         double hole)
{
    Tilt tilt = tilt_of(box, rim, turn);
    Rect side = tilt.side;
    double curve = tilt.is_from_beneath ? -tilt.rim : tilt.rim;
    Colour colour = 0;
    bool is_blue = false;
    for (int is_near = 0; is_near < 2; is_near++) {
        bool is_lower = is_near == tilt.is_from_beneath;
        bool was_top = is_lower == tilt.is_over;
        Rect band = {side.x, side.y + is_lower * side.h / 2, side.w, side.h / 2};
        colour = was_top ? coat.top : coat.beneath;
        is_blue = coat.is_blue == was_top;
        drawing_add(drawing, (Shape){SHAPE_SOLID, .colour = colour, .shade = colour,
                                     .box = rect_inset(band, 0, -tilt.rim), .size = tilt.rim,
                                     .relief = (float)(0.8 * (1 - coat.matte))});
        if (is_blue)
            coat_draw_dots(drawing, band, curve, box.h, colour);
    }
    Point middle = {rect_centre(side).x, tilt.is_from_beneath ? rect_bottom(side) : side.y};
    drawing_ellipse(drawing, rect_around(middle, side.w, 2 * tilt.rim), face_of(colour, is_blue));
    if (turn > 0)
        drawing_ellipse(drawing,
                        rect_around(middle, hole,
                                    fmin(hole * 0.3 * tilt.rim / rim, fmin(hole, tilt.rim * 1.1))),
                        coat_hole(colour));
    side.y += curve;
    return side;
}
