#include "stage/sheet.h"

#include "base/readable.h"
#include "base/user_text.h"
#include "puzzle/notation.h"
#include "stage/facts.h"
#include "stage/parts.h"

#include <string.h>

// In pixels of an A4 page.
enum { MARGIN = 90, TITLE_SIZE = 46, FACTS_SIZE = 25, HEADING_HEIGHT = 140, NARROWEST_CELL = 215 };

// In design pixels, of which a cell is so many wide.
enum { CELL_WIDTH = 460, CAPTION_SIZE = 23, ARROW_ROOM = 44, ARROW_SEGMENTS = 28 };

static const double SQUAT = 0.84;

// A cell's height, as a share of its width.
static double shape_of(const Puzzle *puzzle)
{
    return clamp(0.4 + 0.12 * puzzle_discs(puzzle) / puzzle->needles, 0.54, 0.64);
}

static int rows_in(PictureSize size, int columns, double shape)
{
    double scale = fmin(size.width, size.height) / A4_WIDTH;
    double cell = (size.width - 2 * MARGIN * scale) / columns;
    return (int)fmax(1, (size.height - (2 * MARGIN + HEADING_HEIGHT) * scale) / (cell * shape));
}

Sheet sheet_plan(const Puzzle *puzzle, int positions, PictureSize size, bool is_one_page)
{
    bool may_grow = is_one_page && size.width == 0;
    Sheet sheet = {size.width ? size : (PictureSize){A4_WIDTH, A4_HEIGHT, 1}, .columns = 0};
    int most = is_one_page ? positions : (int)clamp(18.0 / puzzle->needles, 1, 4);
    sheet.pages = (positions - 1) / (most * rows_in(sheet.size, most, shape_of(puzzle))) + 1;
    do { // the largest cells that need no further page, a little squat if that helps
        sheet.rows = rows_in(sheet.size, ++sheet.columns, shape_of(puzzle));
        if (sheet.columns * sheet.rows * sheet.pages < positions)
            sheet.rows = rows_in(sheet.size, sheet.columns, SQUAT * shape_of(puzzle));
    } while (sheet.columns * sheet.rows * sheet.pages < positions);
    sheet.pages = (positions - 1) / (sheet.columns * sheet.rows) + 1;
    double growth = fmax(1, (double)sheet.columns * NARROWEST_CELL / (A4_WIDTH - 2 * MARGIN));
    if (may_grow)
        sheet.size = (PictureSize){(int)(A4_WIDTH * growth), (int)(A4_HEIGHT * growth), 1};
    return sheet;
}

static double scale_of(const Sheet *sheet)
{
    return fmin(sheet->size.width, sheet->size.height) / A4_WIDTH;
}

static Rect within_margins(const Sheet *sheet)
{
    double margin = MARGIN * scale_of(sheet);
    return rect_inset((Rect){0, 0, sheet->size.width, sheet->size.height}, margin, margin);
}

static bool has_heading(const Look *look)
{
    return look->title || look_shows(look, PART_TITLE);
}

void sheet_begin_page(const Sheet *sheet, const View *view, int number, Drawing *drawing)
{
    PageStore store;
    Page page = page_begin(&store, view, drawing, scale_of(sheet));
    page_clear(&page, sheet->size);
    Rect room = within_margins(sheet);
    TextStyle title = page_bold(&page, TITLE_SIZE, page.theme->text, ALIGN_LEFT);
    TextStyle facts = page_style(&page, FACTS_SIZE, page.theme->muted, ALIGN_LEFT);
    title.least = facts.least = drawing->smallest_text;
    const char *own = view->look.title;
    Rect line = rect_cut_top(&room, 1.45 * TITLE_SIZE * page.stroke);
    if (has_heading(&view->look) &&
        !text_block(drawing, line, title,
                    user_text_visible(own ? own : facts_title(view).text).text) &&
        own)
        page_complain(&page, "--title", own, NULL);
    if (page_shows(&page, PART_TITLE))
        text_line(drawing, rect_cut_top(&room, 1.45 * FACTS_SIZE * page.stroke), facts,
                  facts_of_puzzle(page.pane, 2).text);
    facts.align = ALIGN_RIGHT;
    if (sheet->pages > 1)
        text_line(drawing, (Rect){room.x, rect_bottom(room), room.w, MARGIN * page.stroke / 2},
                  facts, phrase("%d of %d", number + 1, sheet->pages).text);
}

static Rect cell_of(const Sheet *sheet, const View *view, int place)
{
    Rect room = within_margins(sheet);
    rect_cut_top(&room, has_heading(&view->look) ? HEADING_HEIGHT * scale_of(sheet) : 0);
    place %= sheet->columns * sheet->rows;
    int row = place / sheet->columns;
    double gap = room.w / sheet->columns * 0.07;
    Point pitch = {(room.w + gap) / sheet->columns, room.h / sheet->rows};
    return (Rect){room.x + pitch.x * (place % sheet->columns), room.y + pitch.y * row,
                  pitch.x - gap, pitch.y - gap};
}

static void draw_caption(const Page *page, Rect line, bool has_step)
{
    const Moment *moment = page->pane->moment;
    TextStyle style = page_bold(page, CAPTION_SIZE, page->theme->text, ALIGN_LEFT);
    style.least = page->drawing->smallest_text;
    Phrase number = page_move_count(page, 12);
    Phrase words = notation_brief(page->pane->puzzle, moment->move);
    if (!has_step) {
        words = mpz_sgn(moment->made) ? phrase("After move %s", number.text) : phrase("Start");
    } else if (moment->leaps) {
        number = phrase("%s–%s", page_move_ahead(page).text, number.text);
        words = facts_of_leap(page->pane, false);
    }
    if (has_step && page_shows(page, PART_COUNTER) && !strstr(number.text, "×"))
        rect_cut_left(&line, text_line(page->drawing, line, style, number.text) + style.size * 0.6);
    style.face = FACE_PLAIN;
    if (page_shows(page, PART_MOVE))
        text_line(page->drawing, line, style, words.text);
}

static Point above(const Page *page, const Layout *layout, int needle)
{
    Rect rod = layout_needle(layout, needle);
    return (Point){rect_centre(rod).x, rod.y - 8 * page->stroke};
}

// Half an ellipse from tip to tip. A swap has a head at each end.
static void draw_arrow(const Page *page, const Layout *layout, double ceiling)
{
    Move move = page->pane->moment->move;
    Point from = above(page, layout, move.from);
    Point to = above(page, layout, move.to);
    double head = 13 * page->stroke;
    double rise =
        fmin(fmin(from.y, to.y) - ceiling - head, 12 * page->stroke + point_distance(from, to) / 5);
    Point before = {0};
    for (int i = 0; i <= ARROW_SEGMENTS; i++) {
        double angle = PI * i / ARROW_SEGMENTS;
        Point at = point_between(from, to, (1 - cos(angle)) / 2);
        at.y -= 0.8 * head + rise * sin(angle);
        drawing_line(page->drawing, i ? before : at, at, 2.6 * page->stroke, page->theme->accent);
        before = at;
    }
    drawing_arrowhead(page->drawing, (Point){to.x, ceiling - 1}, to, head, page->theme->accent);
    if (move.kind == MOVE_SWAP && !page->pane->moment->leaps)
        drawing_arrowhead(page->drawing, (Point){from.x, ceiling - 1}, from, head,
                          page->theme->accent);
}

// The view as its step has just landed, with no marks of flight.
static View landed(const View *view, bool has_step, Moment *at_rest)
{
    View result = *view;
    PaneView *pane = result.panes;
    result.look.depth.is_set = false;
    if (pane->style.columns == 0 && pane->puzzle->needles <= 8)
        pane->style.columns = pane->puzzle->needles - 1;
    if (has_step) {
        pane->fraction = 1;
        pane->is_resting = false;
        pane->leapt =
            pane->moment->leaps ? plan_task_length(pane->plan, &pane->moment->leap) : NULL;
    } else {
        moment_copy(at_rest, pane->moment);
        at_rest->move = (Move){0};
        at_rest->leaps = false;
        pane->moment = at_rest;
    }
    return result;
}

void sheet_add_position(const Sheet *sheet, const View *view, int place, Drawing *drawing)
{
    Rect cell = cell_of(sheet, view, place);
    Moment at_rest;
    moment_init(&at_rest, &view->panes[0].puzzle->start);
    View shown = landed(view, place > 0, &at_rest);
    PageStore store;
    Page page = page_begin(&store, &shown, drawing, fmin(cell.w, 1.9 * cell.h) / CELL_WIDTH);
    if (page_shows(&page, PART_MOVE) || page_shows(&page, PART_COUNTER))
        draw_caption(&page, rect_cut_top(&cell, 1.4 * CAPTION_SIZE * page.unit), place > 0);
    double ceiling = rect_cut_top(&cell, ARROW_ROOM * page.stroke / 2).y;
    shown.look.hidden[PART_ROUTE] = shown.look.hidden[PART_MOVE] = shown.look.unlit_labels = true;
    Layout layout = board_lay_out(&page, cell, NULL);
    board_draw(&page, &layout);
    if (place > 0 && !view->look.hidden[PART_ROUTE])
        draw_arrow(&page, &layout, ceiling);
    moment_destroy(&at_rest);
}
