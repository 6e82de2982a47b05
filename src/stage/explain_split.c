// Frame–Stewart's choice: the split as a sum, and what every other split would have cost.
#include "base/readable.h"
#include "stage/chart.h"
#include "stage/parts.h"

static Phrase sum_of(const Plan *plan, const Task *task, int most_digits)
{
    Parts parts = plan_expand(plan, task);
    Phrase parking = readable_count(plan_task_length(plan, &parts.part[0]), most_digits);
    return phrase("park %d on %s: %s + %s + %s = %s", task_discs(&parts.part[0]),
                  puzzle_letter(&plan->puzzle, parts.part[0].to).text, parking.text,
                  readable_count(plan_task_length(plan, &parts.part[1]), most_digits).text,
                  parking.text, readable_count(plan_task_length(plan, task), most_digits).text);
}

static void draw_sum(const Page *page, Rect *room, const Task *task, TextStyle style)
{
    Phrase sum = sum_of(page->pane->plan, task, 9);
    if (text_width(page->drawing, style, sum.text) * 0.85 > room->w)
        text_paragraph(page->drawing, room, style, sum.text);
    else
        text_line(page->drawing, rect_cut_top(room, 23 * page->unit), style, sum.text);
}

static void draw_plot(const Page *page, Rect area)
{
    const Plan *plan = page->pane->plan;
    const double *costs = page->pane->survey->split_cost;
    int count = task_discs(&plan->root);
    int chosen = splits_best(plan->splits, count, plan->root.kind);
    Chart chart = chart_draw(page, area,
                             (ChartRange){"discs parked, k", 0, count - 1, costs[chosen],
                                          fmax(costs[0], costs[count - 1])});
    TextStyle style = page_bold(page, 13, page->theme->accent, ALIGN_RIGHT);
    text_line(page->drawing, rect_cut_top(&area, 1.3 * style.size), style,
              phrase("best k = %d", chosen).text);
    int step = count / 100 + 1;
    for (int k = 0; k < count; k += step) {
        int next = (int)fmin(k + step, count - 1);
        Point point = chart_point(&chart, k, costs[k]);
        drawing_line(page->drawing, point, chart_point(&chart, next, costs[next]), 1.5 * page->unit,
                     page->theme->muted);
        if (count <= 24)
            drawing_dot(page->drawing, point, 2.4 * page->unit, page->theme->muted);
    }
    drawing_dot(page->drawing, chart_point(&chart, chosen, costs[chosen]), 4.5 * page->unit,
                page->theme->accent);
}

// The innermost task with a choice to make, which is one with more than one spare.
static const Task *innermost_split(const Page *page)
{
    const Trail *trail = &page->pane->moment->trail;
    if (trail->depth == 0 || page_is_at_start(page))
        return &page->pane->plan->root;
    int depth = trail->depth - 1;
    while (trail->level[depth].task.kind < 2)
        depth--;
    return &trail->level[depth].task;
}

void explain_split(const Page *page, Rect *room)
{
    const Plan *plan = page->pane->plan;
    double unit = page->unit;
    if (room->h > 70 * unit)
        draw_sum(page, room, &plan->root, page_bold(page, 15.5, page->theme->text, ALIGN_LEFT));
    if (room->h > 165 * unit)
        draw_plot(page, rect_cut_top(room, clamp(room->h * 0.33, 104 * unit, 160 * unit)));
    const Task *inner = innermost_split(page);
    if (room->h > 200 * unit) {
        Rect line = rect_cut_bottom(room, 26 * unit);
        if (!task_equal(inner, &plan->root))
            text_line(
                page->drawing, line, page_style(page, 14, page->theme->muted, ALIGN_LEFT),
                phrase("for %d–%d, %s", inner->low, inner->high, sum_of(plan, inner, 9).text).text);
    }
}
