// A replayed move: the line that the list has for it, beside the right move.
#include "base/user_text.h"
#include "puzzle/notation.h"
#include "stage/parts.h"

static void say(const Page *page, Rect *room, const char *heading, const char *text, Colour colour)
{
    text_line(page->drawing, rect_cut_top(room, 24 * page->unit),
              page_style(page, 14, page->theme->muted, ALIGN_LEFT), heading);
    text_paragraph(page->drawing, room, page_bold(page, 17, colour, ALIGN_LEFT), text);
    rect_cut_top(room, 12 * page->unit);
}

// What is known of the best move here. Up to the first wasted move, the list's own is one.
static bool find_advice(const PaneView *pane, size_t made, Advice *advice)
{
    const Review *review = &pane->survey->review;
    if (made < review->advice_count)
        *advice = review->advice[made];
    else if (made + 1 == review->first_wasted)
        *advice = (Advice){review->better, true};
    else
        *advice = (Advice){0};
    return made < review->advice_count || made + 1 <= review->first_wasted;
}

static void judge_move(const Page *page, Rect *room, size_t made)
{
    const PaneView *pane = page->pane;
    const Ruling *illegal = page_illegal_move(page);
    Advice advice;
    bool is_known = find_advice(pane, made, &advice);
    if (illegal)
        say(page, room, "It is illegal", puzzle_explain_foul(pane->puzzle, *illegal).text,
            page->theme->error);
    else if (pane->moment->move.kind == MOVE_NONE)
        say(page, room, "The list ends here",
            position_equal(&pane->moment->position, &pane->puzzle->goal) ? "Solved" : "Not solved",
            page->theme->text);
    else if (!advice.is_wasted)
        say(page, room, is_known ? "That is a right move" : "That is a legal move",
            notation_caption(pane->puzzle, pane->moment->move).text,
            is_known ? page->theme->success : page->theme->text);
    else
        say(page, room, "That brings the goal no nearer",
            notation_caption(pane->puzzle, pane->moment->move).text, page->theme->error);
    if (advice.best.kind != MOVE_NONE && (advice.is_wasted || pane->moment->move.kind == MOVE_NONE))
        say(page, room, "The right move", notation_caption(pane->puzzle, advice.best).text,
            page->theme->success);
}

void explain_replay(const Page *page, Rect room)
{
    const ListSource *source = &page->pane->plan->source;
    size_t made = mpz_get_ui(page->pane->moment->made);
    Phrase line = list_source_line(source, made);
    if (*line.text)
        say(page, &room, phrase("Line %u says", source->lines[made]).text,
            user_text_visible(line.text).text, page->theme->text);
    judge_move(page, &room, made);
}
