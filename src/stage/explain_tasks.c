// The stack of tasks under way, outermost first, and then the move that they come down to.
#include "base/number.h"
#include "base/readable.h"
#include "puzzle/notation.h"
#include "stage/facts.h"
#include "stage/parts.h"

enum { LOWEST_ROW = 23, HIGHEST_ROW = 36, RECIPE_HEIGHT = 44 }; // design pixels

enum { MAX_TASK_ROWS = 32 };

static_assert(MOST_PANEL_HOTSPOTS + MAX_PANES * MAX_TASK_ROWS < MOST_HOTSPOTS,
              "each row is a hotspot");

// Draws a bar under the row, and says how far along the task is at the row's right-hand end.
static void draw_progress(const Page *page, Rect *row, int depth)
{
    const PaneView *pane = page->pane;
    const Trail *trail = &pane->moment->trail;
    mpz_srcptr length = plan_task_length(pane->plan, &trail->level[depth].task);
    mpz_t made;
    mpz_init(made);
    trail_progress(trail, pane->plan, depth, made);
    mpz_srcptr step =
        pane->moment->leaps ? plan_task_length(pane->plan, &pane->moment->leap) : pane->plan->one;
    double share = number_share(made, length) + pane->fraction * number_share(step, length);
    Phrase text = phrase("%d%%", (int)fmin(99, 100 * share));
    if (mpz_cmp_ui(length, 1000) < 0)
        text =
            phrase("%lu/%lu",
                   mpz_get_ui(made) + (pane->leapt ? mpz_get_ui(pane->leapt) : pane->fraction > 0),
                   mpz_get_ui(length));
    mpz_clear(made);

    Rect bar = rect_cut_bottom(row, 2 * page->unit);
    drawing_box(page->drawing, bar, bar.h / 2, colour_fade(page->theme->base, 0.7));
    bar.w *= share;
    drawing_box(page->drawing, bar, bar.h / 2, colour_fade(page->theme->accent, 0.8));
    if (row->w > 230 * page->unit)
        text_line(page->drawing, rect_cut_right(row, 58 * page->unit),
                  page_style(page, 13, page->theme->muted, ALIGN_RIGHT), text.text);
}

static void draw_task(const Page *page, Rect row, int depth)
{
    const Plan *plan = page->pane->plan;
    const Task *task = &page->pane->moment->trail.level[depth].task;
    hotspots_add(page->hotspots, (Hotspot){row, TARGET_TASK, page->index, depth, 0});

    draw_progress(page, &row, depth);
    double used =
        text_line(page->drawing, row, page_bold(page, 15.5, page->theme->text, ALIGN_LEFT),
                  facts_of_task(plan, task).text);
    rect_cut_left(&row, used + 8 * page->unit);
    TextStyle style = page_style(page, 15, page->theme->muted, ALIGN_RIGHT);
    style.least = page->drawing->smallest_text;
    int letters = (int)clamp((row.w / fmax(1, style.size * 0.7) - 2) / 2, 3, 8);
    text_line(page->drawing, row, style,
              phrase("%s → %s", facts_of_task_end(plan, task, TASK_BEFORE, letters).text,
                     facts_of_task_end(plan, task, TASK_AFTER, letters).text)
                  .text);
}

// The recursion in words, for the task that chose this move.
static Phrase recipe_of(const Plan *plan, const Task *task)
{
    Parts parts = plan_expand(plan, task);
    Phrase text = phrase("For %s:", facts_of_task(plan, task).text);
    for (int i = 0; i < parts.count; i++) {
        const Task *part = &parts.part[i];
        phrase_add(&text, "%s", i == 0 ? " first " : ", then ");
        if (part->kind == TASK_SWAP)
            phrase_add(&text, "swap\u00A0%d and\u00A0%d", part->high, part->low);
        else if (!part->is_move && plan_verb(plan, part))
            phrase_add(&text, "%s", facts_of_task(plan, part).text);
        else if (part->low == part->high)
            phrase_add(&text, "%d\u00A0to\u00A0%s", part->high,
                       puzzle_letter(&plan->puzzle, part->to).text);
        else
            phrase_add(&text, "%d–%d\u00A0to\u00A0%s", part->low, part->high,
                       puzzle_letter(&plan->puzzle, part->to).text);
    }
    return phrase("%s.", text.text);
}

// Before the first move there is only the whole task.
static int tasks_shown(const Page *page)
{
    int depth = page->pane->moment->trail.depth;
    return page_is_at_start(page) && depth > 1 ? 1 : depth;
}

// It takes the bottom of the room, if that leaves enough for the stack.
static void draw_recipe(const Page *page, Rect *room)
{
    const Trail *trail = &page->pane->moment->trail;
    double needed =
        (fmin(puzzle_discs(page->pane->puzzle), 7) * LOWEST_ROW + RECIPE_HEIGHT) * page->unit;
    if (room->h >= needed && trail->depth > 0) {
        Rect words = rect_cut_bottom(room, RECIPE_HEIGHT * page->unit);
        text_paragraph(page->drawing, &words, page_style(page, 15, page->theme->text, ALIGN_LEFT),
                       recipe_of(page->pane->plan, &trail->level[tasks_shown(page) - 1].task).text);
    }
}

static Rect next_row(Rect *room, double height, double indent)
{
    Rect row = rect_cut_top(room, height);
    rect_cut_left(room, indent);
    return row;
}

void explain_tasks(const Page *page, Rect room)
{
    const Moment *moment = page->pane->moment;
    draw_recipe(page, &room);
    int rows = (int)fmin(MAX_TASK_ROWS, room.h / (LOWEST_ROW * page->unit));
    if (rows == 0)
        return;
    // The height is set by the deepest that the stack can get, so that rows hold still.
    int most_rows = (int)fmin(rows, puzzle_discs(page->pane->puzzle) + 1);
    double height = fmin(HIGHEST_ROW * page->unit, room.h / most_rows);
    double indent = fmin(14 * page->unit, room.w * 0.17 / most_rows);

    int depth = tasks_shown(page);
    bool folds = depth + 1 > rows;
    int outer = folds ? (rows >= 4) + (rows - 1) / 5 : depth;
    int inner = folds ? rows - outer - 1 - (outer > 0) : 0;
    for (int i = 0; i < outer; i++)
        draw_task(page, next_row(&room, height, indent), i);
    if (folds && outer > 0)
        text_line(page->drawing, next_row(&room, height, indent),
                  page_style(page, 14, page->theme->muted, ALIGN_LEFT),
                  phrase("… %d more tasks", depth - outer - inner).text);
    for (int i = depth - inner; i < depth; i++)
        draw_task(page, next_row(&room, height, indent), i);
    text_line(page->drawing, next_row(&room, height, indent),
              page_bold(page, 15.5, page->theme->accent, ALIGN_LEFT),
              depth < moment->trail.depth ? "" : facts_of_step(page->pane, moment->move).text);
}
