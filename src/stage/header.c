// The title, the facts of the puzzle, and the current move.
#include "base/readable.h"
#include "puzzle/notation.h"
#include "stage/facts.h"
#include "stage/page.h"

static Phrase title(const PaneView *pane)
{
    const Variant *variant = pane->puzzle->variant;
    const Plan *plan = pane->plan;
    if (pane->hand || (plan && plan->kind == PLAN_REPLAYED)) {
        const char *what = pane->hand ? "Your turn" : "Replay";
        return variant == CLASSIC ? phrase("%s", what) : phrase("%s · %s", what, variant->title);
    }
    if (variant != CLASSIC)
        return phrase("%s", variant->title);
    if (!plan || !plan->splits)
        return phrase("Shortest path");
    return phrase("%s", pane->puzzle->needles > 3 ? "Frame–Stewart" : plan->algorithm->title);
}

// `detail` runs from 0, the shortest, to 2.
static Phrase facts(const PaneView *pane, int detail)
{
    static const char *const STANDINGS[] = {[STANDING_UNRATED] = "",
                                            [STANDING_BEST_KNOWN] = ", best known",
                                            [STANDING_OPTIMAL] = ", optimal"};
    const Puzzle *puzzle = pane->puzzle;
    int discs = puzzle_discs(puzzle);
    Phrase text = phrase("%d needles · %d disc%s", puzzle->needles, discs, phrase_plural(discs));
    if (pane->plan)
        phrase_add(&text, " · %s%s", readable_moves(pane->plan->length, detail ? 21 : 7).text,
                   STANDINGS[pane->plan->standing]);
    if (pane->plan && pane->plan->illegal_move.foul != FOUL_NONE)
        phrase_add(&text, ", then an illegal one");
    if (pane->hand)
        phrase_add(&text, " · goal %s", notation_short_position(&puzzle->goal, 1, discs, 12).text);
    if (detail == 2 && puzzle->variant != CLASSIC)
        phrase_add(&text, " · %s", puzzle->variant->rule);
    return text;
}

static Phrase caption(const Page *page, Colour *colour)
{
    const PaneView *pane = page->pane;
    Move move = page_featured_move(page);
    *colour = page_illegal_move(page) ? page->theme->error : page->theme->text;
    if (move.kind != MOVE_NONE && move.disc == NO_DISC)
        return phrase("%s → %s", label_letter(move.from), label_letter(move.to));
    if (move.kind != MOVE_NONE) {
        bool is_next = pane->is_resting && !page_illegal_move(page);
        return phrase("%s%s",
                      pane->hand ? "Hint · "
                      : is_next  ? "Next · "
                                 : "",
                      notation_caption(move).text);
    }
    if (position_equal(&pane->moment->position, &pane->puzzle->goal)) {
        *colour = page->theme->success;
        return phrase("Solved");
    }
    if (pane->plan && pane->moment->move.kind != MOVE_NONE)
        return notation_caption(pane->moment->move);
    return phrase("%s", pane->plan && mpz_cmp(pane->moment->made, pane->plan->length) == 0
                            ? "Not solved"
                            : "");
}

static void draw_race_header(const Page *page, Rect area)
{
    drawing_text(page->drawing, rect_cut_top(&area, area.h * 0.6),
                 page_bold(page, 30, page->theme->text, ALIGN_CENTRE), "Tower of Hanoi");
    drawing_text(page->drawing, area, page_style(page, 16, page->theme->muted, ALIGN_CENTRE),
                 facts_in_common(page->view).text);
}

void header_draw(const Page *page, Rect area)
{
    if (page->view->pane_count > 1) {
        draw_race_header(page, area);
        return;
    }
    Drawing *drawing = page->drawing;
    TextStyle small = page_style(page, 15, page->theme->muted, ALIGN_LEFT);
    bool two_lines = small.size >= drawing->smallest_text;
    Rect first = rect_cut_top(&area, two_lines ? area.h * 0.6 : area.h);

    Colour colour = 0;
    Phrase move = caption(page, &colour);
    double used =
        drawing_text(drawing, (Rect){first.x, first.y, first.w * 0.55, first.h},
                     page_bold(page, 25, page->theme->text, ALIGN_LEFT), title(page->pane).text);
    rect_cut_left(&first, used + 12 * page->unit);
    drawing_text(drawing, first, page_style(page, 21, colour, ALIGN_RIGHT), move.text);

    int detail = 2;
    while (detail > 0 &&
           drawing_text_width(drawing, small, facts(page->pane, detail).text) > area.w)
        detail--;
    drawing_text(drawing, rect_cut_top(&area, area.h * 0.8), small, facts(page->pane, detail).text);
}
