// A picture as a list of plain shapes, back to front, in exact coordinates.
#pragma once

#include "base/phrase.h"
#include "drawing/colour.h"
#include "drawing/geometry.h"
#include "drawing/picture.h"
#include "drawing/solid.h"

#include <stddef.h>

#define CAPITAL_HEIGHT 0.727 // of the built-in fonts, in ems
#define SLANT 0.176          // of italics: the tangent of 10°, as in Inter's own

typedef enum {
    SHAPE_BOX,   // `box` with corners of radius `size`, shaded from `colour` down to `shade`
    SHAPE_CRISP, // the same, and the painter may move its edges onto whole pixels
    // A Solid in `box`, whose top is `size` in half height. Below its waist it is `shade`, unless
    // that is 0.
    SHAPE_SOLID,
    // The side of a round solid that is blurred by speed, with `box` and `size` likewise. It is
    // `colour` out to point 0's x, as a share of its radius, and from there fades through `shade`.
    // Its upper edge curves by point 0's y, and not by `size`.
    SHAPE_BLUR,
    // An ellipse about point 0, whose axes end at points 1 and 2. It is `colour` out to `size`, as
    // a share of its radius, and from there fades away. It shows only within `box`.
    SHAPE_HAZE,
    SHAPE_LINE,     // from point 0 to point 1, `size` thick, with round ends
    SHAPE_TRIANGLE, // the three points
    SHAPE_TEXT,     // `size` pixels to the em, with its capitals centred in `box`
    SHAPE_PICTURE,  // it fills `box`, and only the opacity of `colour` counts
} ShapeKind;

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_CODE } Face;

typedef struct {
    ShapeKind kind;
    Face face;
    bool is_slanted;
    Colour colour, shade;
    Rect box; // the bounds, for every kind
    Point point[3];
    double size;
    Solid solid;
    Colour wash;      // laid over a solid, once that is lit
    size_t text;      // an offset into the drawing's `texts`
    Picture *picture; // which the drawing shares
    unsigned thing; // what it is part of, if other drawings may show the same thing elsewhere; or 0
    unsigned post;  // the thing that it is threaded on, or for that thing itself; or 0
    int lens;       // of the drawing's, from 1, through which it is seen; or 0
} Shape;

// Stripes that passed quickly would flash, so they are blurred. All is in the picture's pixels.
typedef struct {
    double slow, quick; // the speeds a second between which the blur comes in
    double length;      // which is 0 if they are harmless
} Stripes;

// How what is behind a lens moves.
typedef struct {
    Point speed;   // a second, at the picture's corner
    double growth; // and how much more for each pixel from there
    Stripes level[2], upright;
} Sweep;

// Shapes that follow each other behind a lens are painted together, and then laid over the picture.
// While a camera moves they keep their sizes, and so their shading, and only the lens changes.
typedef struct {
    Rect window;  // nothing shows outside it. It has no width if the lens is not in use
    Rect clear;   // from here out to the window's edge, they fade away
    double scale; // a point is seen at itself times this, plus the shift
    Point shift;  // which leaves the picture's corner between 0 and 2 in both directions
    Sweep sweep;
} Lens;

enum { MOST_LENSES = 4 };

static inline Point lens_point(const Lens *lens, Point point)
{
    return (Point){point.x * lens->scale + lens->shift.x, point.y * lens->scale + lens->shift.y};
}

static inline Rect lens_rect(const Lens *lens, Rect rect)
{
    return rect_around(lens_point(lens, rect_centre(rect)), rect.w * lens->scale,
                       rect.h * lens->scale);
}

typedef struct {
    const uint8_t *breaks; // a Break for each byte; valid until another text is analysed
    bool is_right_to_left;
} Paragraph;

// How the stage learns about a text without knowing about fonts or scripts.
typedef struct {
    int (*width)(void *data, const char *text, int size, Face face);
    Paragraph (*analyse)(void *data, const char *text);
    void *data;
} TextRuler;

typedef enum { WORDS_TITLE, WORDS_CAPTION, WORDS_LABELS, WORDS_SLIDE } UserWords;

// A zeroed drawing with a ruler is ready for use.
typedef struct {
    TextRuler ruler;
    int width, height; // pixels
    Colour background;
    Colour lamp;          // the background in the middle, where it is lit; 0 if it is plain
    double tiniest_text;  // pixels; smaller text is dropped
    double smallest_text; // the same or, in a panel, more; only a text that would be lost goes
                          // below it
    Shape *shapes;
    size_t count, capacity;
    Lens lenses[MOST_LENSES + 1];
    char *texts;
    size_t texts_used, texts_capacity;
    Picture **pictures; // shared, so that they outlast their document while a cut shows them
    size_t picture_count, picture_capacity;
    int dropped;      // texts that have found no room
    Phrase complaint; // the wording of why some of a user's own words are missing, or empty
    UserWords missing_words;
    Phrase missing_panel; // and of why a panel is missing, which the picture says too
} Drawing;

static inline bool drawing_is_right_to_left(const Drawing *drawing, const char *text)
{
    return drawing->ruler.analyse(drawing->ruler.data, text).is_right_to_left;
}

void drawing_destroy(Drawing *drawing);
void drawing_clear(Drawing *drawing, int width, int height, Colour background,
                   double smallest_text);

// Everything but the ruler and the complaints. Each shape is put where it is seen, so that the
// lenses only crop.
void drawing_copy(Drawing *to, const Drawing *from);

// Adds a shape of another drawing, with its text.
void drawing_add_from(Drawing *drawing, const Drawing *other, Shape shape);

// A shape that cannot be seen is left out.
void drawing_add(Drawing *drawing, Shape shape);
void drawing_add_text(Drawing *drawing, Shape shape, const char *text);
void drawing_box(Drawing *drawing, Rect box, double radius, Colour colour);
void drawing_dot(Drawing *drawing, Point centre, double radius, Colour colour);
void drawing_line(Drawing *drawing, Point from, Point to, double thickness, Colour colour);
void drawing_triangle(Drawing *drawing, Point a, Point b, Point c, Colour colour);

// As a SHAPE_HAZE: upright in a box, or `width` across and from end to end.
Shape drawing_haze(Rect box, double core, Colour colour);
Shape drawing_haze_along(Point from, Point to, double width, Colour colour);

// As large as fits, in the middle of the room.
void drawing_picture(Drawing *drawing, Rect room, Picture *picture);

// Moves the shapes from `first` up to `end`.
void drawing_move(Drawing *drawing, size_t first, size_t end, Point by);

// Fades the shapes from `first` on.
void drawing_fade_since(Drawing *drawing, size_t first, double opacity);

// Puts the shapes from `first` on behind a lens, which becomes the drawing's `number`th.
void drawing_cover_since(Drawing *drawing, size_t first, int number, Lens lens);

// The head of an arrow that comes from the direction of `from` and ends at `tip`.
void drawing_arrowhead(Drawing *drawing, Point from, Point tip, double length, Colour colour);
