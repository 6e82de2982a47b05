// The title, the facts of the puzzle, and the current move.
#include "base/readable.h"
#include "puzzle/notation.h"
#include "stage/page.h"

static Phrase title(const View *view)
{
    const Variant *variant = view->puzzle->variant;
    const Plan *plan = view->plan;
    if (view->hand || (plan && plan->kind == PLAN_REPLAYED)) {
        const char *what = view->hand ? "Your turn" : "Replay";
        return variant == CLASSIC ? phrase("%s", what) : phrase("%s · %s", what, variant->title);
    }
    if (variant != CLASSIC)
        return phrase("%s", variant->title);
    if (!plan || !plan->splits)
        return phrase("Shortest path");
    return phrase("%s", view->puzzle->needles > 3 ? "Frame–Stewart" : plan->algorithm->title);
}

// `detail` runs from 0, the shortest, to 2.
static Phrase facts(const View *view, int detail)
{
    static const char *const STANDINGS[] = {", optimal", ", best known", ""};
    const Puzzle *puzzle = view->puzzle;
    int discs = puzzle_discs(puzzle);
    Phrase text = phrase("%d needles · %d disc%s", puzzle->needles, discs, phrase_plural(discs));
    if (view->plan)
        phrase_add(&text, " · %s%s", readable_moves(view->plan->length, detail ? 21 : 7).text,
                   STANDINGS[view->plan->standing]);
    if (view->plan && view->plan->illegal_move.foul != FOUL_NONE)
        phrase_add(&text, ", then an illegal one");
    if (view->hand)
        phrase_add(&text, " · goal %s", notation_short_position(&puzzle->goal, 1, discs, 12).text);
    if (detail == 2 && puzzle->variant != CLASSIC)
        phrase_add(&text, " · %s", puzzle->variant->rule);
    return text;
}

static Phrase caption(const Page *page, Colour *colour)
{
    const View *view = page->view;
    Move move = page_featured_move(page);
    *colour = page_illegal_move(page) ? page->theme->error : page->theme->text;
    if (move.kind != MOVE_NONE && move.disc == NO_DISC)
        return phrase("%s → %s", label_letter(move.from), label_letter(move.to));
    if (move.kind != MOVE_NONE) {
        bool is_next = view->controls && view->controls->is_resting && !page_illegal_move(page);
        return phrase("%s%s",
                      view->hand ? "Hint · "
                      : is_next  ? "Next · "
                                 : "",
                      notation_caption(move).text);
    }
    if (position_equal(&view->moment->position, &view->puzzle->goal)) {
        *colour = page->theme->success;
        return phrase("Solved");
    }
    if (view->plan && view->moment->move.kind != MOVE_NONE)
        return notation_caption(view->moment->move);
    return phrase("%s", view->plan && mpz_cmp(view->moment->made, view->plan->length) == 0
                            ? "Not solved"
                            : "");
}

void header_draw(const Page *page, Rect area)
{
    Scene *scene = page->scene;
    TextStyle small = page_style(page, 15, page->theme->muted, ALIGN_LEFT);
    bool two_lines = small.size >= scene->smallest_text;
    Rect first = rect_cut_top(&area, two_lines ? area.h * 0.6 : area.h);

    Colour colour = 0;
    Phrase move = caption(page, &colour);
    double used =
        scene_text(scene, (Rect){first.x, first.y, first.w * 0.55, first.h},
                   page_bold(page, 25, page->theme->text, ALIGN_LEFT), title(page->view).text);
    rect_cut_left(&first, used + 12 * page->unit);
    scene_text(scene, first, page_style(page, 21, colour, ALIGN_RIGHT), move.text);

    int detail = 2;
    while (detail > 0 && scene_text_width(scene, small, facts(page->view, detail).text) > area.w)
        detail--;
    scene_text(scene, rect_cut_top(&area, area.h * 0.8), small, facts(page->view, detail).text);
}
