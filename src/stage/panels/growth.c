#include "stage/panels/growth.h"

#include "base/number.h"
#include "base/readable.h"
#include "stage/describe.h"
#include "stage/panels/chart.h"

// In design pixels.
enum { FORMULA_SIZE = 19, LOWEST_CHART = 104, NARROWEST_CHART = 170, COUNT_GAP = 4 };
static const double CURVE_WIDTH = 2.2, DOT_RADIUS = 3, RING_RADIUS = 7.5, HOLE_RADIUS = 4.2;

static const Growth *growth_in(const DrawContext *context, int pane)
{
    return &context->view->panes[pane].survey->growth;
}

static Colour colour_of(const DrawContext *context, int pane)
{
    const Theme *theme = context->theme;
    const Colour colours[MAX_PANES] = {theme->accent, theme->success, theme->text, theme->error};
    return colours[pane];
}

static GrowthPoint own_point(const PaneView *pane)
{
    return (GrowthPoint){puzzle_discs(pane->puzzle),
                         mpz_sgn(pane->plan->length) ? number_log2(pane->plan->length) : 0};
}

static ChartRange range_of(const DrawContext *context)
{
    ChartRange range = {translate(context->language, "discs, n"), 1, 2, 0, 1};
    for (int pane = 0; pane < context->view->pane_count; pane++) {
        const Growth *growth = growth_in(context, pane);
        for (int i = 0; i <= growth->count; i++) {
            GrowthPoint point =
                i < growth->count ? growth->points[i] : own_point(&context->view->panes[pane]);
            range.last = point.discs > range.last ? point.discs : range.last;
            range.log_most = fmax(range.log_most, point.log_moves);
        }
    }
    return range;
}

static void draw_curve(const DrawContext *context, const Chart *chart, int pane)
{
    const Growth *growth = growth_in(context, pane);
    Point before = {0};
    for (int i = 0; i < growth->count; i++) {
        Point at = chart_point(chart, growth->points[i].discs, growth->points[i].log_moves);
        bool is_joined = i > 0 && !(growth->has_gap && i + 1 == growth->count);
        drawing_line(context->drawing, is_joined ? before : at, at, CURVE_WIDTH * context->unit,
                     colour_of(context, pane));
        if (chart->range.last <= MOST_GROWTH_POINTS)
            drawing_dot(context->drawing, at, DOT_RADIUS * context->unit, colour_of(context, pane));
        before = at;
    }
}

static Point mark_of(const DrawContext *context, const Chart *chart, int pane)
{
    GrowthPoint point = own_point(&context->view->panes[pane]);
    return chart_point(chart, point.discs, point.log_moves);
}

// `reach` is negative for above.
static bool has_mark_within(const DrawContext *context, const Chart *chart, Point at, double reach)
{
    for (int pane = 0; pane < context->view->pane_count; pane++) {
        Point other = mark_of(context, chart, pane);
        double share = (other.y - at.y) / reach;
        if (share > 0 && share < 1 && fabs(other.x - at.x) < fabs(reach))
            return true;
    }
    return false;
}

// A rising curve leaves room up to the left, and else down to the right. Between two others, the
// count goes on its own curve.
static Rect place_count(const DrawContext *context, const Chart *chart, Point at, Rect label)
{
    double ring = RING_RADIUS * context->unit;
    label.x = fmax(chart->plot.x, at.x - label.w - ring);
    label.y = fmax(at.y - label.h - COUNT_GAP * context->unit, chart->plot.y - label.h / 2);
    if (!has_mark_within(context, chart, at, -2 * label.h))
        return label;
    bool fits_below = !has_mark_within(context, chart, at, 2 * label.h) &&
                      at.y + ring + label.h < rect_bottom(chart->plot);
    label.x = fits_below ? fmin(at.x, rect_right(chart->plot) - label.w) : label.x;
    label.y = fits_below ? at.y + ring + 1 : at.y - label.h / 2;
    return label;
}

// The count steps aside from the one before it, which has `taken` some room.
static Rect mark_puzzle(const DrawContext *context, const Chart *chart, int pane, Rect taken)
{
    const PaneView *own = &context->view->panes[pane];
    Point at = mark_of(context, chart, pane);
    drawing_dot(context->drawing, at, RING_RADIUS * context->unit, colour_of(context, pane));
    drawing_dot(context->drawing, at, HOLE_RADIUS * context->unit, context->theme->panel);
    TextStyle style = context_bold(context, TYPE_STRONG, colour_of(context, pane), ALIGN_CENTRE);
    Phrase count = readable_count(context->language, own->plan->length, 7);
    Rect label = {.w = text_width(context->drawing, style, count.text) + 4, 1.15 * style.size};
    label = place_count(context, chart, at, label);
    if (fabs(label.y - taken.y) < label.h && label.x < rect_right(taken) &&
        taken.x < rect_right(label))
        label.x = fmax(chart->plot.x, taken.x - label.w - style.size / 2);
    drawing_box(context->drawing, label, 0, context->theme->panel);
    text_line(context->drawing, label, style, count.text);
    return label;
}

// It shrinks before it is broken, and is left out if the chart needs its room.
static void say(const DrawContext *context, Rect *room, TextStyle style, const char *text)
{
    Drawing *drawing = context->drawing;
    style.least = drawing->smallest_text;
    if (!text || !*text)
        return;
    while (style.size > style.least && text_width(drawing, style, text) > room->w)
        style.size = fmax(style.least, floor(0.95 * style.size));
    if (room->h - text_height(drawing, room->w, style, text) >= LOWEST_CHART * context->unit)
        text_paragraph(drawing, room, style, text);
}

static Phrase remark_on(const Language *language, const Growth *growth)
{
    const char *remark = growth->formulas.recurrence ? growth->formulas.remark
                                                     : MESSAGE("each point is from a search");
    remark = remark ? translate(language, remark) : "";
    return growth->standing == STANDING_OPTIMAL ? phrase("%s", remark)
                                                : SAY(language, "{remark}; best known", remark);
}

static void draw_formulas(const DrawContext *context, Rect *room)
{
    const Growth *growth = growth_in(context, 0);
    TextStyle style = context_style(context, FORMULA_SIZE, context->theme->text, ALIGN_LEFT);
    say(context, room, style, growth->formulas.recurrence);
    say(context, room, context_bold(context, FORMULA_SIZE, context->theme->accent, ALIGN_LEFT),
        growth->formulas.closed_form);
    say(context, room, context_style(context, TYPE_BODY, context->theme->muted, ALIGN_START),
        remark_on(context->language, growth).text);
}

static void draw_legend(const DrawContext *context, Rect *room)
{
    for (int pane = 0; pane < context->view->pane_count; pane++) {
        Formulas formulas = growth_in(context, pane)->formulas;
        const char *formula = formulas.closed_form ? formulas.closed_form : formulas.recurrence;
        say(context, room, context_bold(context, TYPE_BODY, colour_of(context, pane), ALIGN_LEFT),
            language_join(describe_pane(context->view, &context->view->panes[pane]).text,
                          formula ? ":  " : "", formula ? formula : "")
                .text);
    }
}

bool growth_draw(const DrawContext *context, Rect area)
{
    Rect room = context_panel(context, area, MESSAGE("How a whole tower’s moves grow"));
    if (context->view->pane_count > 1)
        draw_legend(context, &room);
    else
        draw_formulas(context, &room);
    if (room.h < LOWEST_CHART * context->unit || room.w < NARROWEST_CHART * context->unit)
        return false;
    Chart chart = chart_draw(context, room, range_of(context));
    for (int pane = 0; pane < context->view->pane_count; pane++)
        draw_curve(context, &chart, pane);
    Rect taken = {0};
    for (int pane = 0; pane < context->view->pane_count; pane++)
        taken = mark_puzzle(context, &chart, pane, taken);
    return true;
}
