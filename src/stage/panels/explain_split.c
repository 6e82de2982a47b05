#include "stage/panels/explain_split.h"

#include "base/bounds.h"
#include "base/readable.h"
#include "stage/describe.h"
#include "stage/panels/chart.h"

// In design pixels. Each part is drawn only if this much room is left for it.
enum { ROOM_FOR_SUM = 70, ROOM_FOR_PLOT = 210, ROOM_FOR_INNER_SUM = 200 };
enum { SUM_HEIGHT = 23, INNER_SUM_HEIGHT = 26, LOWEST_PLOT = 124, HIGHEST_PLOT = 160 };
static const double CURVE_WIDTH = 1.5, DOT_RADIUS = 2.4, BEST_RADIUS = 4.5;

enum { MOST_DIGITS = 9, MOST_DOTS = 24, MOST_SEGMENTS = 100 };

static Phrase sum_of(const DrawContext *context, const Task *task)
{
    const Language *language = context->language;
    const Plan *plan = context->pane->plan;
    Parts parts = plan_expand(plan, task);
    Phrase parking = readable_count(language, plan_task_length(plan, &parts.part[0]), MOST_DIGITS);
    Phrase sum = phrase(
        "%s + %s + %s = %s", parking.text,
        readable_count(language, plan_task_length(plan, &parts.part[1]), MOST_DIGITS).text,
        parking.text, readable_count(language, plan_task_length(plan, task), MOST_DIGITS).text);
    // TRANSLATORS: to park discs is to put them aside on a spare needle.
    return SAY(language, "park {count} on {needle}: {sum}", NUMERAL(task_discs(&parts.part[0])),
               puzzle_mention(&plan->puzzle, parts.part[0].to).text, sum.text);
}

static void draw_sum(const DrawContext *context, Rect *room, const Task *task, TextStyle style)
{
    Phrase sum = sum_of(context, task);
    if (text_width(context->drawing, style, sum.text) > room->w)
        text_paragraph(context->drawing, room, style, sum.text);
    else
        text_line(context->drawing, rect_cut_top(room, SUM_HEIGHT * context->unit), style,
                  sum.text);
}

static void draw_plot(const DrawContext *context, Rect area)
{
    const Plan *plan = context->pane->plan;
    const double *costs = context->pane->survey->split_cost;
    int count = task_discs(&plan->root);
    int best = plan->best_split;
    Chart chart =
        chart_draw(context, area,
                   (ChartRange){translate(context->language, "discs parked, k"), 0, count - 1,
                                costs[best], fmax(costs[0], costs[count - 1])});
    TextStyle style = context_bold(context, TYPE_BODY, context->theme->accent, ALIGN_RIGHT);
    text_line(context->drawing, rect_cut_top(&area, 1.3 * style.size), style,
              SAY(context->language, "best {equation}", phrase("k = %d", best).text).text);
    int step = count / MOST_SEGMENTS + 1;
    for (int k = 0; k < count; k += step) {
        int next = lesser(k + step, count - 1);
        Point point = chart_point(&chart, k, costs[k]);
        drawing_line(context->drawing, point, chart_point(&chart, next, costs[next]),
                     CURVE_WIDTH * context->unit, context->theme->muted);
        if (count <= MOST_DOTS)
            drawing_dot(context->drawing, point, DOT_RADIUS * context->unit, context->theme->muted);
    }
    if (plan->chosen_split)
        drawing_dot(context->drawing,
                    chart_point(&chart, plan->chosen_split, costs[plan->chosen_split]),
                    1.4 * BEST_RADIUS * context->unit, context->theme->text);
    drawing_dot(context->drawing, chart_point(&chart, best, costs[best]),
                BEST_RADIUS * context->unit, context->theme->accent);
}

// The innermost task with a choice to make, which is one with more than one spare.
static const Task *innermost_split(const DrawContext *context)
{
    const Trail *trail = &context->pane->moment->trail;
    if (trail->depth == 0 || context_is_at_start(context))
        return &context->pane->plan->root;
    int depth = trail->depth - 1;
    while (trail->level[depth].task.kind < 2)
        depth--;
    return &trail->level[depth].task;
}

static void draw_inner_sum(const DrawContext *context, Rect line)
{
    const Task *inner = innermost_split(context);
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_START);
    Phrase text = SAY(context->language, "for {range}, {parking}",
                      describe_discs(inner->low, inner->high).text, sum_of(context, inner).text);
    if (!task_equal(inner, &context->pane->plan->root) &&
        text_fits(context->drawing, line.w, style, text.text))
        text_line(context->drawing, line, style, text.text);
}

void explain_split(const DrawContext *context, Rect *room)
{
    const Plan *plan = context->pane->plan;
    double unit = context->unit;
    if (room->h > ROOM_FOR_SUM * unit)
        draw_sum(context, room, &plan->root,
                 context_bold(context, TYPE_STRONG, context->theme->text, ALIGN_START));
    if (room->h > ROOM_FOR_PLOT * unit)
        draw_plot(context,
                  rect_cut_top(room, clamp(room->h / 3, LOWEST_PLOT * unit, HIGHEST_PLOT * unit)));
    if (room->h > ROOM_FOR_INNER_SUM * unit)
        draw_inner_sum(context, rect_cut_bottom(room, INNER_SUM_HEIGHT * unit));
}
