#include "stage/panels/explain_rule.h"

#include "stage/board/disc_colours.h"
#include "stage/panels/digits.h"

// In design pixels.
enum { HIGHEST_ROOM = 300, GAP = 6, LARGEST_CHIP_TEXT = 20, LARGEST_CHIP = 46 };
enum { SMALLEST_STOP = 20, LARGEST_STOP = 48 }; // a needle's chip in a round

// In sizes of such a chip.
static const double STOP_PITCH = 2.2, ROUND_HEIGHT = 1.5, ARROWHEAD = 0.26;

static int turn_of(const DrawContext *context, unsigned long period)
{
    return (int)mpz_fdiv_ui(context->pane->moment->made, period);
}

static void say(const DrawContext *context, Rect *room, const char *rule, Phrase reason)
{
    // Each has a fixed place, so that the diagram holds still as the words change.
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_LEFT);
    double two_lines = 2 * 1.42 * style.size;
    rule = translate(context->language, rule);
    if (room->h > text_height(context->drawing, room->w, style, rule) + 2 * two_lines)
        text_paragraph(context->drawing, room, style, rule);
    Rect bottom = rect_cut_bottom(room, two_lines);
    text_paragraph(context->drawing, &bottom,
                   context_bold(context, TYPE_BODY, context->theme->accent, ALIGN_LEFT),
                   reason.text);
    *room = rect_inset(*room, 0, GAP * context->unit);
}

static void draw_chip(const DrawContext *context, Rect chip, const char *text, bool lit,
                      Colour colour)
{
    drawing_box(context->drawing, chip, fmin(chip.w, chip.h) * 0.28,
                lit ? colour : colour_fade(context->theme->base, 0.6));
    Colour on_lit =
        colour == context->theme->accent ? context->theme->background : theme_ink(colour);
    TextStyle style = {fmax(context->drawing->smallest_text,
                            fmin(chip.h * 0.58, LARGEST_CHIP_TEXT * context->unit)),
                       lit ? on_lit : context->theme->text, ALIGN_CENTRE, .face = FACE_BOLD};
    style.least = context->drawing->smallest_text;
    text_line(context->drawing, rect_inset(chip, chip.w * 0.04, 0), style, text);
}

// The round that `disc` makes, as three needles joined by arrows, with `current` lit.
static void draw_round(const DrawContext *context, Rect room, int disc, int current, Colour colour)
{
    double size = fmin(room.h * 0.62, fmin(room.w / 6, LARGEST_STOP * context->unit));
    if (size < SMALLEST_STOP * context->unit)
        return;
    double thickness = 2 * context->unit;
    Rect row = rect_around(rect_centre(room), size * (2 * STOP_PITCH + 1), size * ROUND_HEIGHT);
    int needle = context->pane->puzzle->start.needle[1];
    for (int i = 0; i < 3; i++) {
        Rect chip = {row.x + i * size * STOP_PITCH, row.y, size, size};
        draw_chip(context, chip, context_letter(context, needle).text, needle == current, colour);
        needle = algorithm_next_needle(context->pane->puzzle, disc, needle);
        Point from = {rect_right(chip) + size * 0.2, rect_centre(chip).y};
        if (i < 2) {
            drawing_line(context->drawing, from, (Point){from.x + size * 0.6, from.y}, thickness,
                         context->theme->faint);
            drawing_arrowhead(context->drawing, from, (Point){from.x + size * 0.85, from.y},
                              size * ARROWHEAD, context->theme->faint);
        }
    }
    Point back[] = {{rect_right(row) - size / 2, row.y + size * 1.12},
                    {rect_right(row) - size / 2, rect_bottom(row)},
                    {row.x + size / 2, rect_bottom(row)},
                    {row.x + size / 2, row.y + size * 1.25}};
    for (int i = 0; i < 3; i++)
        drawing_line(context->drawing, back[i], back[i + 1], thickness, context->theme->faint);
    drawing_arrowhead(context->drawing, back[2], (Point){back[3].x, row.y + size * 1.06},
                      size * ARROWHEAD, context->theme->faint);
}

static void explain_olive(const DrawContext *context, Rect room)
{
    const Moment *moment = context->pane->moment;
    Move move = moment->move;
    say(context, &room,
        MESSAGE("Disc 1 goes round this circle on every odd move. Even moves are forced."),
        turn_of(context, 2) == 0
            ? SAY(context->language,
                  "Odd move: it is disc 1’s turn, so it steps from {from} to {to}.",
                  context_letter(context, move.from).text, context_letter(context, move.to).text)
            : SAY(context->language,
                  "Forced move: only disc {disc} can move between {from} and {to}.",
                  NUMERAL(move.disc), context_letter(context, move.from).text,
                  context_letter(context, move.to).text));
    draw_round(context, room, 1, moment->position.needle[1], disc_colours_of(context, 1));
}

static void explain_idle_peg(const DrawContext *context, Rect room)
{
    Move move = context->pane->moment->move;
    int idle = third_needle(move.from, move.to);
    say(context, &room, MESSAGE("The thimble steps round before each move. Its needle stays idle."),
        SAY(context->language,
            "Thimble to {needle}: only disc {disc} can move between {from} and {to}.",
            context_letter(context, idle).text, NUMERAL(move.disc),
            context_letter(context, move.from).text, context_letter(context, move.to).text));
    draw_round(context, room, 0, idle, context->theme->accent);
}

static void explain_iterative(const DrawContext *context, Rect room)
{
    Move move = context->pane->moment->move;
    say(context, &room,
        MESSAGE("Take the three pairs in turn, and make the one legal move in each."),
        SAY(context->language, "Pair {number}: only disc {disc} can move between {from} and {to}.",
            NUMERAL(turn_of(context, 3) + 1), NUMERAL(move.disc),
            context_letter(context, move.from).text, context_letter(context, move.to).text));
    Rect row = rect_around(rect_centre(room), room.w, fmin(room.h, LARGEST_CHIP * context->unit));
    double width = row.w / 3;
    for (int turn = 0; turn < 3; turn++) {
        NeedlePair pair = algorithm_pair(context->pane->puzzle, turn);
        draw_chip(context, rect_inset(rect_cut_left(&row, width), GAP * context->unit, 0),
                  language_join(context_letter(context, pair.a).text, " ↔ ",
                                context_letter(context, pair.b).text)
                      .text,
                  turn == turn_of(context, 3), context->theme->accent);
    }
}

static void explain_binary(const DrawContext *context, Rect room)
{
    Move move = context->pane->moment->move;
    say(context, &room,
        MESSAGE("Count the moves in binary. Each disc always circles the same way."),
        SAY(context->language, "Bit {disc} turns on, so disc {disc} steps from {from} to {to}.",
            NUMERAL(move.disc), context_letter(context, move.from).text,
            context_letter(context, move.to).text));
    digits_draw_counter(context, room);
}

static void explain_ternary(const DrawContext *context, Rect room)
{
    Move move = context->pane->moment->move;
    say(context, &room,
        MESSAGE("Count the moves in threes. Each disc walks to the far end, and then back."),
        SAY(context->language, "Digit {disc} rises, so disc {disc} steps from {from} to {to}.",
            NUMERAL(move.disc), context_letter(context, move.from).text,
            context_letter(context, move.to).text));
    digits_draw_counter(context, room);
}

void explain_rule(const DrawContext *context, Rect room)
{
    static void (*const EXPLAINERS[ALGORITHM_COUNT])(const DrawContext *, Rect) = {
        [OLIVE] = explain_olive,   [IDLE_PEG] = explain_idle_peg, [ITERATIVE] = explain_iterative,
        [BINARY] = explain_binary, [TERNARY] = explain_ternary,
    };
    room.h = fmin(room.h, HIGHEST_ROOM * context->unit); // keeps the words beside their diagram
    EXPLAINERS[context->pane->plan->algorithm - ALGORITHMS](context, room);
}
