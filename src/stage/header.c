// The heading, which names the puzzle and its goal, and the current move.
#include "base/readable.h"
#include "base/user_text.h"
#include "puzzle/notation.h"
#include "stage/facts.h"
#include "stage/parts.h"

// In design pixels.
enum {
    TITLE_SIZE = 27,
    CENTRED_TITLE_SIZE = 38,
    FACTS_SIZE = 16,
    MOVE_SIZE = 22,
    MOVE_WIDTH = 330
};

static const double LINE_HEIGHT = 1.45; // in ems
static const double MOST_OF_THE_HEIGHT = 0.3;

static Phrase usual_title(const Page *page)
{
    const Variant *variant = page->pane->puzzle->variant;
    if (page->pane->hand && page->pane->hand->celebration > 0)
        return phrase("You solved it!");
    if (page->pane->hand)
        return variant == CLASSIC ? phrase("Your turn") : phrase("Your turn · %s", variant->title);
    return facts_title(page->view);
}

static Phrase move_in_words(const Page *page, Colour *colour)
{
    const PaneView *pane = page->pane;
    const Puzzle *puzzle = pane->puzzle;
    Move move = page_featured_move(page);
    bool is_illegal = page_illegal_move(page);
    *colour = is_illegal ? page->theme->error : colour_fade(page->theme->text, page_detail(page));
    if (move.kind != MOVE_NONE && page_is_at_first_waste(page)) {
        *colour = page->theme->error;
        return phrase("Wasted · %s", notation_caption(puzzle, move).text);
    }
    if (move.kind != MOVE_NONE && move.disc == NO_DISC)
        return phrase("%s → %s", puzzle_letter(puzzle, move.from).text,
                      puzzle_letter(puzzle, move.to).text);
    if (move.kind != MOVE_NONE)
        return phrase("%s%s",
                      pane->hand                        ? "Hint · "
                      : pane->is_resting && !is_illegal ? "Next · "
                                                        : "",
                      facts_of_step(pane, move).text);
    *colour = page->theme->success;
    if (position_equal(&pane->moment->position, &puzzle->goal))
        return phrase("Solved");
    *colour = page->theme->text;
    return phrase("%s", pane->plan && pane->moment->move.kind == MOVE_NONE ? "Not solved" : "");
}

static void draw_move(const Page *page, Rect room, Align align)
{
    TextStyle style = page_style(page, MOVE_SIZE, 0, align);
    Phrase text = move_in_words(page, &style.colour);
    style.least = page->drawing->smallest_text;
    text_line(page->drawing, room, style, text.text);
}

static void draw_facts(const Page *page, Rect room, Align align)
{
    TextStyle style = page_style(page, FACTS_SIZE, page->theme->muted, align);
    if (page->view->pane_count > 1) {
        text_line(page->drawing, room, style, facts_in_common(page->view).text);
        return;
    }
    int detail = MOST_DETAIL;
    style.size = fmin(style.size, room.h);
    while (detail > 0 &&
           text_width(page->drawing, style, facts_of_puzzle(page->pane, detail).text) > room.w)
        detail--;
    text_line(page->drawing, room, style, facts_of_puzzle(page->pane, detail).text);
}

// Cuts the title's room off the top of `area`, and returns it. `beside` is kept free on its right,
// and on both sides of a centred one.
static Rect draw_title(const Page *page, Rect *area, Align align, double beside)
{
    const char *own = page->view->look.title;
    UserText title = user_text_visible(own ? own : usual_title(page).text);
    TextStyle style = page_bold(page, align == ALIGN_LEFT ? TITLE_SIZE : CENTRED_TITLE_SIZE,
                                page->theme->text, align);
    style.least = page->drawing->smallest_text;
    double left = align == ALIGN_CENTRE ? beside : 0;
    const char *longest = page->view->look.room.title ? page->view->look.room.title : own;
    double wanted =
        own ? fmax(text_height(page->drawing, area->w - beside - left, style, title.text),
                   text_height(page->drawing, area->w - beside - left, style,
                               user_text_visible(longest).text))
            : style.size * LINE_HEIGHT;
    Rect room = rect_cut_top(area, fmin(wanted, area->h * (own ? MOST_OF_THE_HEIGHT : 0.14)));
    Rect words = {room.x + left, room.y, room.w - beside - left, room.h};
    if (!own)
        text_line(page->drawing, words, style, title.text);
    else if (!text_block(page->drawing, words, style, title.text))
        page_complain(page, "--title", own, NULL);
    return room;
}

static bool leaves_room_beside(const Page *page, double width)
{
    const char *centred = page->view->look.room.title;
    return !page_is_upright(page) &&
           (!centred ||
            text_width(page->drawing, page_bold(page, CENTRED_TITLE_SIZE, 0, ALIGN_CENTRE),
                       user_text_visible(centred).text) <= width - 2 * MOVE_WIDTH * page->unit);
}

// The move stands beside the title where there is room. Otherwise, and in a page, the heading is
// centred.
void header_draw(const Page *page, Rect *area)
{
    const Look *look = &page->view->look;
    bool has_title = look->title || page_shows(page, PART_TITLE);
    bool has_move = page_shows(page, PART_MOVE) && page->view->pane_count == 1;
    bool move_is_beside = has_move && has_title && leaves_room_beside(page, area->w);
    Align align = move_is_beside && !page_is_in_show(page) ? ALIGN_LEFT : ALIGN_CENTRE;
    double beside = move_is_beside ? fmin(MOVE_WIDTH * page->unit, area->w * 0.45) : 0;
    double most = area->h * 0.09;
    if (has_title) {
        Rect room = draw_title(page, area, align, beside);
        room.h = fmin(room.h, (align == ALIGN_LEFT ? TITLE_SIZE : CENTRED_TITLE_SIZE) *
                                  LINE_HEIGHT * page->unit);
        if (move_is_beside)
            draw_move(page, rect_cut_right(&room, beside - 12 * page->stroke), ALIGN_RIGHT);
    }
    if (has_title && !look->title)
        draw_facts(page, rect_cut_top(area, fmin(FACTS_SIZE * LINE_HEIGHT * page->unit, most)),
                   align);
    if (has_move && !move_is_beside)
        draw_move(page, rect_cut_top(area, fmin(MOVE_SIZE * 2 * page->unit, most)), ALIGN_CENTRE);
}
