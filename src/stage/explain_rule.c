// The four algorithms that follow a rule: a sentence for this move, and a diagram.
#include "stage/parts.h"

static int turn_of(const Page *page, unsigned long period)
{
    return (int)mpz_fdiv_ui(page->pane->moment->made, period);
}

static void say(const Page *page, Rect *room, Phrase rule, Phrase reason)
{
    // Each has a fixed place, so that the diagram holds still as the words change.
    TextStyle style = page_style(page, 15, page->theme->muted, ALIGN_LEFT);
    double two_lines = 2 * 1.42 * style.size;
    if (room->h > 3 * two_lines) {
        Rect top = rect_cut_top(room, two_lines);
        text_paragraph(page->drawing, &top, style, rule.text);
    }
    Rect bottom = rect_cut_bottom(room, two_lines);
    text_paragraph(page->drawing, &bottom, page_bold(page, 15, page->theme->accent, ALIGN_LEFT),
                   reason.text);
    *room = rect_inset(*room, 0, 6 * page->unit);
}

static void draw_chip(const Page *page, Rect chip, const char *text, bool lit, Colour colour)
{
    drawing_box(page->drawing, chip, fmin(chip.w, chip.h) * 0.28,
                lit ? colour : colour_fade(page->theme->base, 0.6));
    Colour on_lit = colour == page->theme->accent ? page->theme->background : theme_ink(colour);
    TextStyle style = {fmin(chip.h * 0.58, 20 * page->unit), lit ? on_lit : page->theme->text,
                       ALIGN_CENTRE, .face = FACE_BOLD};
    style.least = page->drawing->smallest_text;
    text_line(page->drawing, rect_inset(chip, chip.w * 0.04, 0), style, text);
}

// The round that `disc` makes, as three needles joined by arrows, with `current` lit.
static void draw_round(const Page *page, Rect room, int disc, int current, Colour colour)
{
    double size = fmin(room.h * 0.62, fmin(room.w / 6, 48 * page->unit));
    if (size < 14 * page->unit)
        return;
    double thickness = 2 * page->unit;
    Rect row = rect_around(rect_centre(room), size * 5.4, size * 1.5);
    int needle = page->pane->puzzle->start.needle[1];
    for (int i = 0; i < 3; i++) {
        Rect chip = {row.x + i * size * 2.2, row.y, size, size};
        draw_chip(page, chip, page_letter(page, needle).text, needle == current, colour);
        needle = algorithm_next_needle(page->pane->puzzle, disc, needle);
        Point from = {rect_right(chip) + size * 0.2, rect_centre(chip).y};
        if (i < 2) {
            drawing_line(page->drawing, from, (Point){from.x + size * 0.6, from.y}, thickness,
                         page->theme->faint);
            drawing_arrowhead(page->drawing, from, (Point){from.x + size * 0.85, from.y},
                              size * 0.26, page->theme->faint);
        }
    }
    Point back[] = {{rect_right(row) - size / 2, row.y + size * 1.12},
                    {rect_right(row) - size / 2, rect_bottom(row)},
                    {row.x + size / 2, rect_bottom(row)},
                    {row.x + size / 2, row.y + size * 1.25}};
    for (int i = 0; i < 3; i++)
        drawing_line(page->drawing, back[i], back[i + 1], thickness, page->theme->faint);
    drawing_arrowhead(page->drawing, back[2], (Point){back[3].x, row.y + size * 1.06}, size * 0.26,
                      page->theme->faint);
}

static Phrase only_move(const Page *page, const char *preamble, Move move)
{
    return phrase("%s: only disc %d can move between %s and %s.", preamble, move.disc,
                  page_letter(page, move.from).text, page_letter(page, move.to).text);
}

static void explain_olive(const Page *page, Rect room)
{
    const Moment *moment = page->pane->moment;
    Move move = moment->move;
    say(page, &room,
        phrase("Disc 1 goes round this circle on every odd move. Even moves are forced."),
        turn_of(page, 2) == 0
            ? phrase("Odd move: it is disc 1’s turn, so it steps from %s to %s.",
                     page_letter(page, move.from).text, page_letter(page, move.to).text)
            : only_move(page, "Forced move", move));
    draw_round(page, room, 1, moment->position.needle[1], discs_colour(page, 1));
}

static void explain_idle_peg(const Page *page, Rect room)
{
    Move move = page->pane->moment->move;
    int idle = third_needle(move.from, move.to);
    say(page, &room, phrase("The thimble steps round before each move. Its needle stays idle."),
        only_move(page, phrase("Thimble to %s", page_letter(page, idle).text).text, move));
    draw_round(page, room, 0, idle, page->theme->accent);
}

static void explain_iterative(const Page *page, Rect room)
{
    say(page, &room, phrase("Take the three pairs in turn, and make the one legal move in each."),
        only_move(page, phrase("Pair %d", turn_of(page, 3) + 1).text, page->pane->moment->move));
    Rect row = rect_around(rect_centre(room), room.w, fmin(room.h, 46 * page->unit));
    double width = row.w / 3;
    for (int turn = 0; turn < 3; turn++) {
        NeedlePair pair = algorithm_pair(page->pane->puzzle, turn);
        draw_chip(
            page, rect_inset(rect_cut_left(&row, width), 5 * page->unit, 0),
            phrase("%s ↔ %s", page_letter(page, pair.a).text, page_letter(page, pair.b).text).text,
            turn == turn_of(page, 3), page->theme->accent);
    }
}

// As many bits as stay readable: the lowest, or else those around the one that turns on.
static void draw_counter(const Page *page, Rect room, const mpz_t number, int lit_disc)
{
    int discs = puzzle_discs(page->pane->puzzle);
    double smallest = fmax(21 * page->unit, page->drawing->smallest_text / 0.5);
    int across = (int)fmin(fmin(discs, 16), room.w / smallest);
    if (across == 0 || room.h < smallest)
        return;
    int rows = (int)fmin(ceil((double)discs / across), room.h / smallest);
    int shown = (int)fmin(discs, rows * across);
    int lowest = (int)clamp((lit_disc - 1) - (lit_disc - 1) % shown + 1, 1, discs - shown + 1);
    double size = fmin(fmin(room.w / across, room.h / rows), 46 * page->unit);
    Rect grid = rect_around(rect_centre(room), size * across, size * rows);
    for (int i = 0; i < shown; i++) {
        int disc = lowest + i;
        int row = i / across;
        Rect cell = {rect_right(grid) - (i % across + 1) * size,
                     rect_bottom(grid) - (row + 1) * size, size, size};
        const char *bit = mpz_tstbit(number, (mp_bitcnt_t)disc - 1) ? "1" : "0";
        bool cut_off = (i == shown - 1 && disc < discs) || (i == 0 && disc > 1);
        draw_chip(page, rect_inset(cell, size * 0.05, size * 0.05),
                  cut_off && disc != lit_disc ? "…" : bit, disc == lit_disc,
                  discs_colour(page, disc));
    }
}

static void explain_binary(const Page *page, Rect room)
{
    Move move = page->pane->moment->move;
    say(page, &room, phrase("Count the moves in binary. Each disc always circles the same way."),
        phrase("Bit %d turns on, so disc %d steps from %s to %s.", move.disc, move.disc,
               page_letter(page, move.from).text, page_letter(page, move.to).text));
    mpz_t number;
    mpz_init(number);
    mpz_add_ui(number, page->pane->moment->made, 1);
    draw_counter(page, room, number, move.disc);
    mpz_clear(number);
}

void explain_rule(const Page *page, Rect room)
{
    static void (*const EXPLAINERS[ALGORITHM_COUNT])(const Page *, Rect) = {
        [OLIVE] = explain_olive,
        [IDLE_PEG] = explain_idle_peg,
        [ITERATIVE] = explain_iterative,
        [BINARY] = explain_binary,
    };
    room.h = fmin(room.h, 260 * page->unit); // keeps the words beside their diagram
    EXPLAINERS[page->pane->plan->algorithm - ALGORITHMS](page, room);
}
