#include "stage/panels/explain_tasks.h"

#include "base/bounds.h"
#include "base/number.h"
#include "stage/describe.h"

// In design pixels.
enum { LOWEST_ROW = 25, HIGHEST_ROW = 44, RECIPE_HEIGHT = 48, DEEPEST_INDENT = 14, GAP = 8 };
enum { PROGRESS_WIDTH = 80, NARROWEST_WITH_PROGRESS = 270 };

static const double ALL_INDENTS = 0.17; // of the width

enum { MAX_TASK_ROWS = 32, ROWS_BEFORE_RECIPE = 7, FEWEST_LETTERS = 3, MOST_LETTERS = 8 };

static_assert(MOST_PANEL_HOTSPOTS + MAX_PANES * MAX_TASK_ROWS < MOST_HOTSPOTS,
              "each row is a hotspot");

// Draws a bar under the row, and says how far along the task is at the row's right-hand end.
static void draw_progress(const DrawContext *context, Rect *row, int depth)
{
    const PaneView *pane = context->pane;
    const Trail *trail = &pane->moment->trail;
    mpz_srcptr length = plan_task_length(pane->plan, &trail->level[depth].task);
    WHOLE(made);
    trail_progress(trail, pane->plan, depth, made);
    mpz_srcptr step =
        pane->moment->leaps ? plan_task_length(pane->plan, &pane->moment->task) : pane->plan->one;
    double share = number_share(made, length) + pane->fraction * number_share(step, length);
    Phrase text = phrase("%d%%", (int)fmin(99, 100 * share));
    if (mpz_cmp_ui(length, 1000) < 0)
        text =
            phrase("%lu/%lu",
                   mpz_get_ui(made) + (pane->leapt ? mpz_get_ui(pane->leapt) : pane->fraction > 0),
                   mpz_get_ui(length));

    Rect bar = rect_cut_bottom(row, 2 * context->unit);
    drawing_box(context->drawing, bar, bar.h / 2, colour_fade(context->theme->base, 0.7));
    bar.w *= share;
    drawing_box(context->drawing, bar, bar.h / 2, colour_fade(context->theme->accent, 0.8));
    if (row->w > NARROWEST_WITH_PROGRESS * context->unit)
        text_line(context->drawing, rect_cut_right(row, PROGRESS_WIDTH * context->unit),
                  context_style(context, TYPE_BODY, context->theme->muted, ALIGN_RIGHT), text.text);
}

static void draw_task(const DrawContext *context, Rect row, int depth)
{
    const Plan *plan = context->pane->plan;
    const Task *task = &context->pane->moment->trail.level[depth].task;
    hotspots_add(context->hotspots, (Hotspot){row, TARGET_TASK, context->index, depth, 0});

    draw_progress(context, &row, depth);
    double used = text_line(context->drawing, row,
                            context_bold(context, TYPE_STRONG, context->theme->text, ALIGN_LEFT),
                            describe_task(context->language, plan, task).text);
    rect_cut_left(&row, used + GAP * context->unit);
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_RIGHT);
    style.least = context->drawing->smallest_text;
    int letters =
        (int)clamp((row.w / fmax(1, style.size * 0.7) - 2) / 2, FEWEST_LETTERS, MOST_LETTERS);
    Phrase way = language_join(describe_task_end(plan, task, TASK_BEFORE, letters).text, " → ",
                               describe_task_end(plan, task, TASK_AFTER, letters).text);
    if (text_fits(context->drawing, row.w, style, way.text))
        text_line(context->drawing, row, style, way.text);
}

static Phrase step_of(const Language *language, const Plan *plan, const Task *part,
                      bool follows_a_move)
{
    if (part->kind == TASK_SWAP)
        return SAY(language, "swap {disc} and {other}", NUMERAL(part->high), NUMERAL(part->low));
    if (!part->is_move && plan_verb(plan, part))
        return describe_task(language, plan, part);
    if (part->is_move && follows_a_move && plan->puzzle.start.kind.is_paired)
        // TRANSLATORS: a step of a recipe, for the second of two discs that are numbered {disc}.
        return SAY(language, "the other {disc} to {needle}", NUMERAL(part->high),
                   puzzle_mention(&plan->puzzle, part->to).text);
    // TRANSLATORS: a step of a recipe. {discs} is such as "3" or "1–2".
    return SAY(language, "{discs} to {needle}", describe_discs(part->low, part->high).text,
               puzzle_mention(&plan->puzzle, part->to).text);
}

// The recursion in words, for the task that chose this move.
static Phrase recipe_of(const Language *language, const Plan *plan, const Task *task)
{
    Parts parts = plan_expand(plan, task);
    Phrase steps = step_of(language, plan, parts.part, false);
    bool has_moved = false;
    for (int i = 1; i < parts.count; i++) {
        has_moved |= parts.part[i - 1].is_move;
        steps = SAY(language, "{steps}, then {step}", steps.text,
                    step_of(language, plan, &parts.part[i], has_moved).text);
    }
    return SAY(language, "For {task}: first {steps}.", describe_task(language, plan, task).text,
               steps.text);
}

// Before the first move there is only the whole task.
static int tasks_shown(const DrawContext *context)
{
    int depth = context->pane->moment->trail.depth;
    return context_is_at_start(context) && depth > 1 ? 1 : depth;
}

static double recipe_height(const DrawContext *context, double width, TextStyle style,
                            const Task *task)
{
    return text_height(context->drawing, width, style,
                       recipe_of(context->language, context->pane->plan, task).text);
}

// The whole task and its parts stand for all, so that the room is the same at every move.
static double recipe_room(const DrawContext *context, double width, TextStyle style)
{
    const Plan *plan = context->pane->plan;
    Parts parts = plan_expand(plan, &plan->root);
    double height = recipe_height(context, width, style, &plan->root);
    for (const Task *part = parts.part; part < parts.part + parts.count; part++)
        height = fmax(height, part->is_move ? 0 : recipe_height(context, width, style, part));
    return fmax(height, RECIPE_HEIGHT * context->unit);
}

// It takes the bottom of the room, if that leaves enough for the stack.
static void draw_recipe(const DrawContext *context, Rect *room)
{
    const Trail *trail = &context->pane->moment->trail;
    if (trail->depth == 0)
        return;
    TextStyle style = context_style(context, TYPE_BODY, context->theme->text, ALIGN_LEFT);
    double height = recipe_room(context, room->w, style);
    double rows = fmin(puzzle_discs(context->pane->puzzle), ROWS_BEFORE_RECIPE);
    if (room->h < rows * LOWEST_ROW * context->unit + height)
        return;
    Rect words = rect_cut_bottom(room, height);
    text_paragraph(context->drawing, &words, style,
                   recipe_of(context->language, context->pane->plan,
                             &trail->level[tasks_shown(context) - 1].task)
                       .text);
}

static Rect next_row(Rect *room, double height, double indent)
{
    Rect row = rect_cut_top(room, height);
    rect_cut_left(room, indent);
    return row;
}

// A task may hand all its work to another routine, as the star does with discs that it does not
// park.
static bool repeats_its_caller(const Trail *trail, int level)
{
    const Task *task = &trail->level[level].task;
    const Task *caller = &trail->level[level - (level > 0)].task;
    return level > 0 && task->low == caller->low && task->high == caller->high;
}

void explain_tasks(const DrawContext *context, Rect room)
{
    const Moment *moment = context->pane->moment;
    draw_recipe(context, &room);
    int rows = (int)fmin(MAX_TASK_ROWS, room.h / (LOWEST_ROW * context->unit));
    if (rows == 0)
        return;
    // The height is set by the deepest that the stack can get, so that rows hold still.
    int most_rows = lesser(rows, puzzle_discs(context->pane->puzzle) + 1);
    double height = fmin(HIGHEST_ROW * context->unit, room.h / most_rows);
    double indent = fmin(DEEPEST_INDENT * context->unit, room.w * ALL_INDENTS / most_rows);

    int depth = tasks_shown(context);
    bool folds = depth + 1 > rows;
    int outer = folds ? (rows >= 4) + (rows - 1) / 5 : depth;
    int inner = folds ? rows - outer - 1 - (outer > 0) : 0;
    for (int i = 0; i < outer; i++)
        if (!repeats_its_caller(&moment->trail, i))
            draw_task(context, next_row(&room, height, indent), i);
    if (folds && outer > 0)
        text_line(context->drawing, next_row(&room, height, indent),
                  context_style(context, TYPE_BODY, context->theme->muted, ALIGN_LEFT),
                  SAY_COUNTED(context->language, "… {count} more task", "… {count} more tasks",
                              depth - outer - inner, NUMERAL(depth - outer - inner))
                      .text);
    for (int i = depth - inner; i < depth; i++)
        if (!repeats_its_caller(&moment->trail, i))
            draw_task(context, next_row(&room, height, indent), i);
    text_line(context->drawing, next_row(&room, height, indent),
              context_bold(context, TYPE_STRONG, context->theme->accent, ALIGN_LEFT),
              depth < moment->trail.depth
                  ? ""
                  : describe_step(context->language, context->pane, moment->move).text);
}
