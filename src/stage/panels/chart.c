#include "stage/panels/chart.h"

#include "base/readable.h"

// In ems.
enum { LEAST_ROW = 2, LEAST_COLUMN = 3 };
enum { MOST_EVEN_BITS = 12, MOST_ROWS = 6 };

// The least of 1, 2, 5, 10, 20 and so on that parts a span into no more than `most`.
static long round_step(double span, double most)
{
    long step = 1;
    for (int i = 0; span / (double)step > fmax(1, most); i++)
        step = i % 3 == 1 ? step * 5 / 2 : step * 2;
    return step;
}

static Phrase grouped(const Language *language, long count)
{
    mpz_t number;
    mpz_init_set_si(number, count);
    Phrase text = readable_count(language, number, ALL_DIGITS);
    mpz_clear(number);
    return text;
}

static Phrase moves_at(const DrawContext *context, const Chart *chart, long tick)
{
    if (!chart->is_logarithmic)
        return grouped(context->language, tick);
    return tick < 2 ? phrase(tick ? "10" : "1") : phrase("10%s", readable_superscript(tick).text);
}

static double height_at(const Chart *chart, double value)
{
    return rect_bottom(chart->plot) -
           chart->plot.h * (value - chart->low) / (chart->high - chart->low);
}

Point chart_point(const Chart *chart, int count, double log_moves)
{
    const ChartRange *range = &chart->range;
    return (Point){
        chart->plot.x + chart->plot.w * (count - range->first) / (range->last - range->first),
        height_at(chart, chart->is_logarithmic ? log_moves * log10(2) : exp2(log_moves))};
}

static void draw_upright_axis(const DrawContext *context, Chart *chart, TextStyle style)
{
    const ChartRange *range = &chart->range;
    double least = chart->is_logarithmic ? range->log_least * log10(2) : 0;
    double most = chart->is_logarithmic ? range->log_most * log10(2) : exp2(range->log_most) - 1e-6;
    long step = round_step(most - least, fmin(MOST_ROWS, chart->plot.h / (LEAST_ROW * style.size)));
    chart->low = floor(least / (double)step) * (double)step;
    chart->high = fmax(most, chart->low + (double)step);
    long top =
        chart->plot.h > style.size ? (long)(chart->high + 1e-5) / step * step : (long)chart->low;
    double width = text_width(context->drawing, style, moves_at(context, chart, top).text) + 1;
    Rect numbers = rect_cut_left(&chart->plot, width);
    rect_cut_left(&chart->plot, style.size / 2);
    for (long tick = (long)chart->low; tick <= top; tick += step) {
        double y = height_at(chart, (double)tick);
        drawing_box(context->drawing,
                    (Rect){chart->plot.x, y - 0.5, chart->plot.w, context->stroke}, 0,
                    tick == (long)chart->low ? context->theme->faint : context->theme->base);
        text_line(context->drawing, (Rect){numbers.x, y - style.size, width, 2 * style.size}, style,
                  moves_at(context, chart, tick).text);
    }
}

static void draw_level_axis(const DrawContext *context, const Chart *chart, TextStyle style)
{
    const ChartRange *range = &chart->range;
    int step =
        (int)round_step(range->last - range->first, chart->plot.w / (LEAST_COLUMN * style.size));
    style.align = ALIGN_CENTRE;
    for (int tick = (range->first + step - 1) / step * step; tick <= range->last; tick += step) {
        Point at = {chart_point(chart, tick, 0).x, rect_bottom(chart->plot) + 0.95 * style.size};
        text_line(context->drawing, rect_around(at, 3 * style.size, 2 * style.size), style,
                  phrase("%d", tick).text);
    }
}

Chart chart_draw(const DrawContext *context, Rect room, ChartRange range)
{
    Chart chart = {room, range, .is_logarithmic = range.log_most > MOST_EVEN_BITS};
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_LEFT);
    text_line(context->drawing, rect_cut_top(&chart.plot, 1.3 * style.size), style,
              phrase("↑ %s", translate(context->language, "moves")).text);
    style.align = ALIGN_RIGHT;
    text_line(context->drawing, rect_cut_bottom(&chart.plot, 1.1 * style.size), style,
              range.across);
    rect_cut_top(&chart.plot, 0.6 * style.size);
    rect_cut_bottom(&chart.plot, 1.5 * style.size);
    rect_cut_right(&chart.plot, style.size);
    draw_upright_axis(context, &chart, style);
    draw_level_axis(context, &chart, style);
    return chart;
}
