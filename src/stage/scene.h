// A picture as a list of plain shapes, back to front, in exact coordinates.
#pragma once

#include "stage/geometry.h"
#include "stage/theme.h"

#include <stddef.h>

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
    size_t text; // an offset into the scene's `texts`
} Shape;

// How the stage learns the width of a text without knowing about fonts.
typedef struct {
    int (*width)(void *context, const char *text, int size, bool bold);
    void *context;
} TextRuler;

// A zeroed scene with a ruler is ready for use.
typedef struct {
    TextRuler ruler;
    Colour background;
    double smallest_text; // pixels; smaller text is dropped
    Shape *shapes;
    size_t count, capacity;
    char *texts;
    size_t texts_used, texts_capacity;
} Scene;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool bold;
} TextStyle;

void scene_destroy(Scene *scene);
void scene_clear(Scene *scene, Colour background, double smallest_text);

void scene_add(Scene *scene, Shape shape);
void scene_box(Scene *scene, Rect box, double radius, Colour colour);
void scene_dot(Scene *scene, Point centre, double radius, Colour colour);
void scene_line(Scene *scene, Point from, Point to, double thickness, Colour colour);
void scene_dotted_line(Scene *scene, Point from, Point to, double thickness, Colour colour);
void scene_triangle(Scene *scene, Point a, Point b, Point c, Colour colour);

// The head of an arrow that comes from the direction of `from` and ends at `tip`.
void scene_arrowhead(Scene *scene, Point from, Point tip, double length, Colour colour);

double scene_text_width(const Scene *scene, TextStyle style, const char *text);

// Sets one line, centred vertically in `room`. It shrinks a little to fit, and is dropped if that
// is not enough. Returns the width used, which is 0 if it was dropped.
double scene_text(Scene *scene, Rect room, TextStyle style, const char *text);

// Wraps text at spaces and cuts its lines off the top of `room`. It is dropped unless all fits.
void scene_paragraph(Scene *scene, Rect *room, TextStyle style, const char *text);
