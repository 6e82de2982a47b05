// The growth panel: moves against discs, with a curve and its formulas for each pane.
#include "base/number.h"
#include "base/readable.h"
#include "stage/chart.h"
#include "stage/facts.h"
#include "stage/parts.h"

// In design pixels.
enum { FORMULA_SIZE = 19, LOWEST_CHART = 96, NARROWEST_CHART = 170 };

static const Growth *growth_in(const Page *page, int pane)
{
    return &page->view->panes[pane].survey->growth;
}

static Colour colour_of(const Page *page, int pane)
{
    const Theme *theme = page->theme;
    const Colour colours[MAX_PANES] = {theme->accent, theme->success, theme->text, theme->error};
    return colours[pane];
}

static GrowthPoint own_point(const PaneView *pane)
{
    return (GrowthPoint){puzzle_discs(pane->puzzle),
                         mpz_sgn(pane->plan->length) ? number_log2(pane->plan->length) : 0};
}

static ChartRange range_of(const Page *page)
{
    ChartRange range = {"discs, n", 1, 2, 0, 1};
    for (int pane = 0; pane < page->view->pane_count; pane++) {
        const Growth *growth = growth_in(page, pane);
        for (int i = 0; i <= growth->count; i++) {
            GrowthPoint point =
                i < growth->count ? growth->points[i] : own_point(&page->view->panes[pane]);
            range.last = point.discs > range.last ? point.discs : range.last;
            range.log_most = fmax(range.log_most, point.log_moves);
        }
    }
    return range;
}

static void draw_curve(const Page *page, const Chart *chart, int pane)
{
    const Growth *growth = growth_in(page, pane);
    Point before = {0};
    for (int i = 0; i < growth->count; i++) {
        Point at = chart_point(chart, growth->points[i].discs, growth->points[i].log_moves);
        drawing_line(page->drawing, i ? before : at, at, 2.2 * page->unit, colour_of(page, pane));
        if (chart->range.last <= MOST_GROWTH_POINTS)
            drawing_dot(page->drawing, at, 3 * page->unit, colour_of(page, pane));
        before = at;
    }
}

// The count stands up and to the left, where a rising curve leaves room, unless another is there.
static Rect mark_puzzle(const Page *page, const Chart *chart, int pane, Rect taken)
{
    const PaneView *own = &page->view->panes[pane];
    Point at = chart_point(chart, own_point(own).discs, own_point(own).log_moves);
    drawing_dot(page->drawing, at, 7.5 * page->unit, colour_of(page, pane));
    drawing_dot(page->drawing, at, 4.2 * page->unit, page->theme->panel);
    TextStyle style = page_bold(page, 16, colour_of(page, pane), ALIGN_CENTRE);
    Phrase count = readable_count(own->plan->length, 7);
    Rect label = {.w = text_width(page->drawing, style, count.text) + 4, 1.15 * style.size};
    label.x = fmax(chart->plot.x, at.x - label.w - 7 * page->unit);
    label.y = at.y - label.h - 4 * page->unit;
    if (fabs(label.y - taken.y) < label.h && label.x < rect_right(taken) &&
        taken.x < rect_right(label))
        label.x = fmax(chart->plot.x, taken.x - label.w - style.size / 2);
    drawing_box(page->drawing, label, 0, page->theme->panel);
    text_line(page->drawing, label, style, count.text);
    return label;
}

static void say(const Page *page, Rect *room, TextStyle style, const char *text)
{
    style.least = page->drawing->smallest_text;
    if (text && *text)
        text_line(page->drawing, rect_cut_top(room, 1.4 * style.size), style, text);
}

static Phrase remark_on(const Growth *growth)
{
    const char *remark =
        growth->formulas.recurrence ? growth->formulas.remark : "each point is from a search";
    return phrase("%s%s", remark ? remark : "",
                  growth->standing == STANDING_OPTIMAL ? "" : "; best known");
}

static void draw_formulas(const Page *page, Rect *room)
{
    const Growth *growth = growth_in(page, 0);
    TextStyle style = page_style(page, FORMULA_SIZE, page->theme->text, ALIGN_LEFT);
    say(page, room, style, growth->formulas.recurrence);
    say(page, room, page_bold(page, FORMULA_SIZE, page->theme->accent, ALIGN_LEFT),
        growth->formulas.closed_form);
    say(page, room, page_style(page, 14, page->theme->muted, ALIGN_LEFT), remark_on(growth).text);
}

static void draw_legend(const Page *page, Rect *room)
{
    for (int pane = 0; pane < page->view->pane_count; pane++) {
        Formulas formulas = growth_in(page, pane)->formulas;
        const char *formula = formulas.closed_form ? formulas.closed_form : formulas.recurrence;
        say(page, room, page_bold(page, 15, colour_of(page, pane), ALIGN_LEFT),
            phrase("%s%s%s", facts_of_pane(page->view, &page->view->panes[pane]).text,
                   formula ? ":  " : "", formula ? formula : "")
                .text);
    }
}

bool growth_draw(const Page *page, Rect area)
{
    Rect room = page_panel(page, area, "HOW A WHOLE TOWER’S MOVES GROW");
    (page->view->pane_count > 1 ? draw_legend : draw_formulas)(page, &room);
    rect_cut_top(&room, room.h * 0.03);
    if (room.h < LOWEST_CHART * page->unit || room.w < NARROWEST_CHART * page->unit)
        return false;
    Chart chart = chart_draw(page, room, range_of(page));
    for (int pane = 0; pane < page->view->pane_count; pane++)
        draw_curve(page, &chart, pane);
    Rect taken = {0};
    for (int pane = 0; pane < page->view->pane_count; pane++)
        taken = mark_puzzle(page, &chart, pane, taken);
    return true;
}
