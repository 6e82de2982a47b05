#include "stage/toolbar/widget.h"

enum { LABEL_SIZE = 15, KEYS_SIZE = 13, RADIUS = 9, MENU_MARGINS = 64 };
static const double STEPPER_SHRINKS = 0.7;

typedef struct {
    const DrawContext *context;
    const Widget *widget;
    double scale; // pixels to a fortieth of its height
    Colour fill, ink;
} Brush;

double widget_height(const DrawContext *context)
{
    PictureSize size = context->view->size;
    return fmin(fmax(WIDGET_HEIGHT * size.density, 38 * context->stroke),
                fmin(size.height / 6.0, size.width / 5.5));
}

double widget_width(const DrawContext *context, const Widget *widget, bool is_in_menu)
{
    static const int MARGINS[] = {
        [WIDGET_BUTTON] = 16, [WIDGET_STEPPER] = 62, [WIDGET_OPENER] = 36};
    double scale = widget_height(context) / WIDGET_HEIGHT;
    TextStyle style = {.size = fmax(LABEL_SIZE * scale, context->drawing->smallest_text)};
    double words = text_width(context->drawing, style, widget->label.text) / scale;
    if (!is_in_menu) // a stepper must hold still as its number changes
        return widget->icon != ICON_NONE
                   ? widget->width
                   : fmax(widget->width,
                          (widget->kind == WIDGET_STEPPER ? STEPPER_SHRINKS * words : words) +
                              MARGINS[widget->kind]);
    words += widget->keys ? text_width(context->drawing, style, widget->keys) / scale : 0;
    return fmax(widget->width, words + MENU_MARGINS);
}

// A target, in its hovered or pressed state. Returns the colour of its lettering.
static Colour draw_target(const Brush *brush, Rect area, int side)
{
    const DrawContext *context = brush->context;
    const Controls *controls = context->view->controls;
    bool is_dim = side < 0 ? brush->widget->is_less_dim : brush->widget->is_dim;
    hotspots_add(context->hotspots,
                 (Hotspot){area, TARGET_WIDGET, .value = brush->widget->id, side});
    if (controls->hovered.id == brush->widget->id && controls->hovered.side == side && !is_dim)
        drawing_box(context->drawing, area, RADIUS * brush->scale,
                    colour_mix(brush->fill, brush->ink, controls->is_pressed ? 0.28 : 0.13));
    return is_dim ? theme_legible(colour_mix(brush->fill, brush->ink, 0.35), brush->fill)
                  : brush->ink;
}

static void draw_words(const Brush *brush, Rect room, Colour ink, Align align)
{
    Drawing *drawing = brush->context->drawing;
    double size = fmax(LABEL_SIZE * brush->scale, drawing->smallest_text);
    text_line(drawing, room, (TextStyle){size, ink, align, .least = drawing->smallest_text},
              brush->widget->label.text);
}

// It points along `way`, which is as long as its arms.
static void draw_chevron(const Brush *brush, Point at, Point way, Colour ink)
{
    double x = way.x * brush->scale;
    double y = way.y * brush->scale;
    for (int arm = -1; arm <= 1; arm += 2)
        drawing_line(brush->context->drawing, (Point){at.x + x / 2, at.y + y / 2},
                     (Point){at.x - x / 2 + arm * y, at.y - y / 2 + arm * x}, 2.2 * brush->scale,
                     ink);
}

static void draw_icon(const Brush *brush, Point at, Colour ink)
{
    Drawing *drawing = brush->context->drawing;
    Icon icon = brush->widget->icon;
    double half = 8 * brush->scale;
    if (icon == ICON_BACK || icon == ICON_ON)
        draw_chevron(brush, at, (Point){icon == ICON_ON ? 7 : -7, 0}, ink);
    if (icon == ICON_PLAY)
        drawing_triangle(drawing, (Point){at.x - 0.7 * half, at.y - half},
                         (Point){at.x - 0.7 * half, at.y + half}, (Point){at.x + half, at.y}, ink);
    for (int i = -1; i <= 1; i++) {
        if (icon == ICON_MORE)
            drawing_dot(drawing, (Point){at.x + i * half * 0.9, at.y}, half / 4, ink);
        if (icon == ICON_PAUSE && i != 0)
            drawing_box(drawing,
                        rect_around((Point){at.x + i * half * 0.6, at.y}, half * 0.65, 2 * half),
                        half / 5, ink);
    }
}

static void draw_stepper(const Brush *brush, Rect area)
{
    Drawing *drawing = brush->context->drawing;
    double width = fmin(area.h * (area.w > 5 * area.h ? 1.2 : 0.85), area.w / 2);
    double arm = 5 * brush->scale;
    for (int side = -1; side <= 1; side += 2) {
        Rect end = side < 0 ? rect_cut_left(&area, width) : rect_cut_right(&area, width);
        Colour ink = draw_target(brush, end, side);
        Point at = rect_centre(end);
        drawing_line(drawing, (Point){at.x - arm, at.y}, (Point){at.x + arm, at.y}, arm / 3, ink);
        if (side > 0)
            drawing_line(drawing, (Point){at.x, at.y - arm}, (Point){at.x, at.y + arm}, arm / 3,
                         ink);
    }
    draw_words(brush, rect_inset(area, -arm, 0), brush->ink, ALIGN_CENTRE);
}

void widget_draw_in_bar(const DrawContext *context, const Widget *widget, Rect area)
{
    const Theme *theme = context->theme;
    bool is_main = widget->icon == ICON_PLAY || widget->icon == ICON_PAUSE;
    bool is_open = context->view->controls->opener == widget->id;
    Brush brush = {context, widget, area.h / WIDGET_HEIGHT,
                   is_main ? theme->accent
                           : colour_mix(theme->background, theme->text, is_open ? 0.22 : 0.08),
                   is_main ? theme->background : theme->text};
    drawing_box(context->drawing, area, RADIUS * brush.scale, brush.fill);
    if (widget->kind == WIDGET_STEPPER) {
        draw_stepper(&brush, area);
        return;
    }
    Colour ink = draw_target(&brush, area, 0);
    if (widget->icon != ICON_NONE) {
        draw_icon(&brush, rect_centre(area), ink);
        return;
    }
    area = rect_inset(area, 6 * brush.scale, 0);
    if (widget->kind == WIDGET_OPENER)
        draw_chevron(&brush, rect_centre(rect_cut_right(&area, 20 * brush.scale)), (Point){0, -4.5},
                     ink);
    draw_words(&brush, area, ink, ALIGN_CENTRE);
}

// Where the two do not fit side by side, they wrap as one text.
static void draw_words_and_keys(const Brush *brush, Rect room, Colour ink)
{
    const DrawContext *context = brush->context;
    const char *label = brush->widget->label.text;
    const char *keys = translate(context->language, brush->widget->keys);
    TextStyle small = {KEYS_SIZE * brush->scale, context->theme->muted, ALIGN_RIGHT,
                       .face = FACE_PLAIN};
    TextStyle style = {LABEL_SIZE * brush->scale, ink, ALIGN_LEFT, .face = FACE_PLAIN};
    double beside = text_width(context->drawing, small, keys) + small.size / 2;
    if (text_fits(context->drawing, room.w - beside, style, label)) {
        text_line(context->drawing, rect_cut_right(&room, beside), small, keys);
        draw_words(brush, room, ink, ALIGN_LEFT);
        return;
    }
    style.least = context->drawing->smallest_text;
    if (!text_block(context->drawing, room, style, phrase("%s · %s", label, keys).text))
        text_block(context->drawing, room, style, label);
}

void widget_draw_in_menu(const DrawContext *context, const Widget *widget, Rect area)
{
    const Theme *theme = context->theme;
    Brush brush = {context, widget, area.h / WIDGET_HEIGHT, theme->panel, theme->text};
    if (widget->kind == WIDGET_STEPPER) {
        draw_stepper(&brush, area);
        return;
    }
    Colour ink = draw_target(&brush, area, 0);
    Point mark = rect_centre(rect_cut_left(&area, 28 * brush.scale));
    if (widget->is_on)
        drawing_dot(context->drawing, mark, 4 * brush.scale, theme->accent);
    Rect end = rect_cut_right(&area, 14 * brush.scale);
    if (widget->kind == WIDGET_OPENER)
        draw_chevron(&brush, (Point){end.x - 4 * brush.scale, mark.y}, (Point){4.5, 0}, ink);
    if (widget->kind != WIDGET_OPENER && widget->keys)
        draw_words_and_keys(&brush, area, ink);
    else
        draw_words(&brush, area, ink, ALIGN_LEFT);
}
