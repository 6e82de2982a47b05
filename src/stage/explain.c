// The explanation panel: the position, and why this move in the algorithm's own terms.
#include "base/readable.h"
#include "puzzle/notation.h"
#include "stage/parts.h"

enum { LOWEST_ROOM = 50 }; // design pixels

static void draw_position(const Page *page, Rect line)
{
    const Position *position = &page->pane->moment->position;
    TextStyle style = page_bold(page, 17, page->theme->text, ALIGN_RIGHT);
    double used = text_line(page->drawing, line,
                            page_style(page, 14, page->theme->muted, ALIGN_LEFT), "Position");
    rect_cut_left(&line, used + 12 * page->unit);
    int letters = (int)fmax(3, line.w / fmax(1, style.size * 0.74));
    text_line(page->drawing, line, style,
              notation_short_position(position, 1, position->discs, letters).text);
}

// For when there are no tasks and no rule to show.
static Phrase plain_reason(const Page *page)
{
    const PaneView *pane = page->pane;
    const Plan *plan = pane->plan;
    if (!plan)
        return phrase("In this puzzle %s.", pane->puzzle->variant->rule);
    if (pane->moment->move.kind == MOVE_NONE)
        return phrase("Finished after %s.", readable_moves(plan->length, 21).text);
    return phrase("A search through the positions found this move on a shortest way to the goal.");
}

bool explain_draw(const Page *page, Rect area)
{
    const PaneView *pane = page->pane;
    Rect room = page_panel(page, area, pane->plan ? "WHY THIS MOVE" : "THE RULE");
    if (room.h < LOWEST_ROOM * page->unit)
        return false;
    draw_position(page, rect_cut_bottom(&room, 26 * page->unit));
    bool has_move = pane->plan && pane->moment->move.kind != MOVE_NONE;
    if (pane->plan && pane->plan->kind == PLAN_REPLAYED) {
        explain_replay(page, room);
    } else if (has_move && plan_follows_tasks(pane->plan)) {
        if (plan_has_splits(pane->plan))
            explain_split(page, &room);
        explain_tasks(page, room);
    } else if (has_move && pane->plan->kind == PLAN_OF_TASKS) {
        explain_rule(page, room);
    } else {
        if (pane->plan && plan_has_splits(pane->plan))
            explain_split(page, &room);
        text_paragraph(page->drawing, &room, page_style(page, 16, page->theme->text, ALIGN_LEFT),
                       plain_reason(page).text);
    }
    return true;
}
