#include "stage/frame/race_heading.h"

#include "base/readable.h"
#include "stage/describe.h"

enum { HIGHEST = 112, LOWEST_TWO_LINES = 44 }; // design pixels
static const double PANE_SHARE = 0.26;         // of the pane's height
static const double TEXT_SHARE = 0.9;          // of a line's height
static const double NAME_SHARE = 0.3;          // of the height
static const double REMARK_SIZE = 0.42;        // of the count's size

static const double DIGIT_WIDTH = 0.64, LETTER_WIDTH = 0.6; // ems
enum { FEW_DIGITS = 7 };

// Widths, in heights of the room, that let it have every digit, or take a single line.
enum { WIDE_FOR_DIGITS = 14, WIDE_FOR_ONE_LINE = 12 };

typedef struct {
    Phrase count, widest_count, remark;
    Colour colour;
} Score;

static Phrase ending_of(const DrawContext *context, unsigned long n, Colour *colour)
{
    const PaneView *pane = context->pane;
    const Language *language = context->language;
    bool is_solved = !context_illegal_move(context) &&
                     position_equal(&pane->moment->position, &pane->puzzle->goal);
    *colour = is_solved ? context->theme->success : context->theme->error;
    if (is_solved)
        // TRANSLATORS: these stand in small type to the right of a large count, in a race.
        return SAY_COUNTED(language, "move, done", "moves, done", n, "");
    return context_illegal_move(context)
               ? SAY_COUNTED(language, "move, then illegal", "moves, then illegal", n, "")
               : SAY_COUNTED(language, "move, not solved", "moves, not solved", n, "");
}

static Score score_of(const DrawContext *context, int most_digits)
{
    const PaneView *pane = context->pane;
    mpz_srcptr length = pane->plan->length;
    Score score = {.widest_count = readable_count(context->language, length, most_digits),
                   .colour = context->theme->text};
    score.count = context_move_count(context, most_digits);
    if (pane->moment->move.kind == MOVE_NONE)
        score.remark = ending_of(context, readable_plural(length, most_digits), &score.colour);
    else
        score.remark = SAY(context->language, "of {total}", score.widest_count.text);
    return score;
}

// The count ends at a fixed place, so that the words after it hold still.
static void draw_count(const DrawContext *context, Rect room)
{
    Drawing *drawing = context->drawing;
    Score score = score_of(context, room.w > WIDE_FOR_DIGITS * room.h ? ALL_DIGITS : FEW_DIGITS);
    TextStyle large = {room.h * TEXT_SHARE, score.colour, ALIGN_RIGHT, .face = FACE_BOLD};
    TextStyle small = {large.size * REMARK_SIZE, context->theme->muted, ALIGN_START,
                       .face = FACE_PLAIN};
    double digit = large.size * DIGIT_WIDTH;
    double count_width = digit * (double)phrase_characters(score.widest_count.text);
    double remark_width = fmax(text_width(drawing, small, score.remark.text),
                               small.size * LETTER_WIDTH * phrase_characters(score.remark.text)) +
                          small.size * LETTER_WIDTH;
    double shrink = fmin(1, room.w / (count_width + remark_width));
    large.size *= shrink;
    small.size = fmax(small.size * shrink, drawing->smallest_text);
    bool is_mirrored = drawing_is_right_to_left(drawing, score.remark.text);
    Rect (*cut_first)(Rect *, double) = is_mirrored ? rect_cut_right : rect_cut_left;
    large.align = is_mirrored ? ALIGN_LEFT : ALIGN_RIGHT;
    cut_first(&room, (room.w - (count_width + remark_width * 0.85) * shrink) / 2);
    text_line(drawing, cut_first(&room, count_width * shrink), large, score.count.text);
    cut_first(&room, small.size * 0.4);
    rect_cut_top(&room, (large.size - small.size) * CAPITAL_HEIGHT); // to share the baseline
    text_line(drawing, room, small, score.remark.text);
}

static double lowest_line(const DrawContext *context)
{
    return floor(context->drawing->smallest_text / TEXT_SHARE) + 1;
}

double race_heading_height(const DrawContext *context, double pane_height)
{
    return fmax(fmin(HIGHEST * context->unit, pane_height * PANE_SHARE),
                fmin(2 * lowest_line(context), pane_height / 2));
}

void race_heading_draw(const DrawContext *context, Rect area)
{
    TextStyle style = context_style(context, TYPE_TITLE, context->theme->muted, ALIGN_CENTRE);
    bool is_one_line =
        area.h < LOWEST_TWO_LINES * context->unit && area.w > WIDE_FOR_ONE_LINE * area.h;
    Rect name = is_one_line ? rect_cut_left(&area, area.w * 0.55)
                            : rect_cut_top(&area, fmax(area.h * NAME_SHARE, lowest_line(context)));
    style.size = fmin(style.size, name.h * TEXT_SHARE);
    style.least = context->drawing->smallest_text;
    text_line(context->drawing, name, style, describe_pane(context->view, context->pane).text);
    if (context->pane->plan)
        draw_count(context, area);
}
