// What stands above each pane of a race: what sets it apart, and its count of moves.
#include "base/readable.h"
#include "stage/facts.h"
#include "stage/parts.h"

enum { LOWEST_TWO_LINES = 44 };         // design pixels
static const double NAME_SHARE = 0.3;   // of the height
static const double REMARK_SIZE = 0.42; // of the count's size

typedef struct {
    Phrase count, widest_count, remark;
    Colour colour;
} Score;

static const char *ending_of(const Page *page, Colour *colour)
{
    const PaneView *pane = page->pane;
    bool is_solved =
        !page_illegal_move(page) && position_equal(&pane->moment->position, &pane->puzzle->goal);
    *colour = is_solved ? page->theme->success : page->theme->error;
    return is_solved ? "done" : page_illegal_move(page) ? "then illegal" : "not solved";
}

static Score score_of(const Page *page, int most_digits)
{
    const PaneView *pane = page->pane;
    mpz_srcptr length = pane->plan->length;
    Score score = {.widest_count = readable_count(length, most_digits),
                   .colour = page->theme->text};
    score.count = page_move_count(page, most_digits);
    if (pane->moment->move.kind == MOVE_NONE)
        score.remark = phrase("move%s, %s", mpz_cmp_ui(length, 1) == 0 ? "" : "s",
                              ending_of(page, &score.colour));
    else
        score.remark = phrase("of %s", score.widest_count.text);
    return score;
}

// The count ends at a fixed place, so that the words after it hold still.
static void draw_count(const Page *page, Rect room)
{
    Drawing *drawing = page->drawing;
    Score score = score_of(page, room.w > 14 * room.h ? 21 : 7);
    TextStyle large = {room.h * 0.9, score.colour, ALIGN_RIGHT, .face = FACE_BOLD};
    TextStyle small = {large.size * REMARK_SIZE, page->theme->muted, ALIGN_LEFT,
                       .face = FACE_PLAIN};
    double digit = large.size * 0.64;
    double count_width = digit * (double)phrase_characters(score.widest_count.text);
    double remark_width = small.size * 0.6 * (double)(phrase_characters(score.remark.text) + 1);
    double shrink = fmin(1, room.w / (count_width + remark_width));
    large.size *= shrink;
    small.size = fmax(small.size * shrink, drawing->smallest_text);
    rect_cut_left(&room, (room.w - (count_width + remark_width * 0.85) * shrink) / 2);
    text_line(drawing, rect_cut_left(&room, count_width * shrink), large, score.count.text);
    rect_cut_left(&room, small.size * 0.4);
    rect_cut_top(&room, (large.size - small.size) * CAPITAL_HEIGHT); // to share the baseline
    text_line(drawing, room, small, score.remark.text);
}

void score_draw(const Page *page, Rect area)
{
    TextStyle style = page_style(page, 21, page->theme->muted, ALIGN_CENTRE);
    bool is_one_line = area.h < LOWEST_TWO_LINES * page->unit && area.w > 12 * area.h;
    Rect name = is_one_line ? rect_cut_left(&area, area.w * 0.55)
                            : rect_cut_top(&area, area.h * NAME_SHARE);
    style.size = fmin(style.size, name.h * 0.9);
    style.least = page->drawing->smallest_text;
    text_line(page->drawing, name, style, facts_of_pane(page->view, page->pane).text);
    if (page->pane->plan)
        draw_count(page, area);
}
