// A picture as a list of plain shapes, back to front, in exact coordinates.
#pragma once

#include "drawing/colour.h"
#include "drawing/geometry.h"

#include <stddef.h>

#define CAPITAL_HEIGHT 0.727 // of Inter, in ems

typedef enum {
    SHAPE_BOX,      // `box` with corners of radius `size`, shaded from `colour` down to `shade`
    SHAPE_CRISP,    // the same, and the painter may move its edges onto whole pixels
    SHAPE_LINE,     // from point 0 to point 1, `size` thick, with round ends
    SHAPE_TRIANGLE, // the three points
    SHAPE_TEXT,     // `size` pixels to the em, with its capitals centred in `box`
} ShapeKind;

typedef struct {
    ShapeKind kind;
    bool bold;
    Colour colour, shade;
    Rect box; // the bounds, for every kind
    Point point[3];
    double size;
    size_t text; // an offset into the drawing's `texts`
} Shape;

// How the stage learns the width of a text without knowing about fonts.
typedef struct {
    int (*width)(void *context, const char *text, int size, bool bold);
    void *context;
} TextRuler;

// A zeroed drawing with a ruler is ready for use.
typedef struct {
    TextRuler ruler;
    int width, height; // pixels
    Colour background;
    double smallest_text; // pixels; smaller text is dropped
    Shape *shapes;
    size_t count, capacity;
    char *texts;
    size_t texts_used, texts_capacity;
} Drawing;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool bold;
} TextStyle;

void drawing_destroy(Drawing *drawing);
void drawing_clear(Drawing *drawing, int width, int height, Colour background,
                   double smallest_text);

void drawing_add(Drawing *drawing, Shape shape);
void drawing_box(Drawing *drawing, Rect box, double radius, Colour colour);
void drawing_dot(Drawing *drawing, Point centre, double radius, Colour colour);
void drawing_line(Drawing *drawing, Point from, Point to, double thickness, Colour colour);
void drawing_dotted_line(Drawing *drawing, Point from, Point to, double thickness, Colour colour);
void drawing_triangle(Drawing *drawing, Point a, Point b, Point c, Colour colour);

// The head of an arrow that comes from the direction of `from` and ends at `tip`.
void drawing_arrowhead(Drawing *drawing, Point from, Point tip, double length, Colour colour);

double drawing_text_width(const Drawing *drawing, TextStyle style, const char *text);

// Sets one line, centred vertically in `room`. It shrinks a little to fit, and is dropped if that
// is not enough. Returns the width used, which is 0 if it was dropped.
double drawing_text(Drawing *drawing, Rect room, TextStyle style, const char *text);

// Wraps text at spaces and cuts its lines off the top of `room`. It is dropped unless all fits.
void drawing_paragraph(Drawing *drawing, Rect *room, TextStyle style, const char *text);
