// Frame–Stewart's choice: the split as a sum, and what every other split would have cost.
#include "base/readable.h"
#include "stage/page.h"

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

// Costs span hundreds of digits, so the height is the root of the logarithm's excess.
static Point plot_point(Rect area, const double *costs, int count, int k, double best, double range)
{
    double excess = sqrt(fmax(0, costs[k] - best) / range);
    return (Point){area.x + area.w * k / (count - 1), rect_bottom(area) - area.h * excess};
}

static void draw_plot(const Page *page, Rect area)
{
    const Plan *plan = page->pane->plan;
    Drawing *drawing = page->drawing;
    int count = task_discs(&plan->root);
    int chosen = splits_best(plan->splits, count, plan->root.kind);
    Rect legend = rect_cut_right(&area, 84 * page->unit);
    TextStyle style = page_style(page, 12.5, page->theme->muted, ALIGN_RIGHT);
    text_line(drawing, rect_cut_top(&legend, legend.h / 2), style, "moves by k");
    style.colour = page->theme->accent;
    text_line(drawing, legend, style, phrase("best k = %d", chosen).text);

    const double *costs = page->pane->survey->split_cost;
    double best = costs[chosen];
    double range = fmax(1e-9, fmax(costs[0], costs[count - 1]) - best);
    area = rect_inset(area, 5 * page->unit, 6 * page->unit);
    int step = count / 100 + 1;
    for (int k = 0; k < count; k += step) {
        Point point = plot_point(area, costs, count, k, best, range);
        Point next = plot_point(area, costs, count, (int)fmin(k + step, count - 1), best, range);
        drawing_line(drawing, point, next, 1.5 * page->unit, page->theme->faint);
        if (count <= 24)
            drawing_dot(drawing, point, 2.4 * page->unit, page->theme->faint);
    }
    drawing_dot(drawing, plot_point(area, costs, count, chosen, best, range), 4.5 * page->unit,
                page->theme->accent);
}

// The innermost task with a choice to make, which is one with more than one spare.
static const Task *innermost_split(const Trail *trail)
{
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
    if (room->h > 150 * unit)
        draw_plot(page, rect_cut_top(room, clamp(room->h * 0.22, 44 * unit, 110 * unit)));
    const Task *inner = innermost_split(&page->pane->moment->trail);
    if (room->h > 200 * unit) {
        Rect line = rect_cut_bottom(room, 26 * unit);
        if (!task_equal(inner, &plan->root))
            text_line(
                page->drawing, line, page_style(page, 14, page->theme->muted, ALIGN_LEFT),
                phrase("for %d–%d, %s", inner->low, inner->high, sum_of(plan, inner, 9).text).text);
    }
}
