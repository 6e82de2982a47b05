#include "stage/frame/sheet.h"

#include "base/bounds.h"
#include "base/number.h"
#include "puzzle/notation.h"
#include "stage/board/board.h"
#include "stage/board/move_arrow.h"
#include "stage/describe.h"
#include "stage/frame/sheet_heading.h"

#include <string.h>

// In pixels of an A4 page.
enum { MARGIN = 90, NARROWEST_CELL = 215, PAGE_NUMBER_SIZE = 25 };

// In design pixels, of which a cell is so many wide.
enum { CELL_WIDTH = 460, CAPTION_SIZE = 23, ARROW_ROOM = 22 };

// In widths of a cell.
static const double LOWEST_CELL = 0.54, HIGHEST_CELL = 0.64, CELL_GAP = 0.07;

static const double SQUAT = 0.84;        // of a cell's height, if that saves a page
static const double FLATTEST_CELL = 1.9; // width to height; in a flatter one the lettering shrinks
static const double LINE_HEIGHT = 1.45;  // ems

enum {
    NEEDLES_ACROSS = 18,
    NEEDLES_ACROSS_WORKSHEET = 10,
    MOST_COLUMNS = 4,
    MOST_NEEDLES_IN_ROW = 8,
    MOST_DIGITS = 12
};

// A cell's height, as a share of its width.
static double shape_of(const Puzzle *puzzle)
{
    return clamp(0.4 + 0.12 * position_pieces(&puzzle->start) / puzzle->needles, LOWEST_CELL,
                 HIGHEST_CELL);
}

static double scale_of(const Sheet *sheet)
{
    return fmin(sheet->size.width, sheet->size.height) / A4_WIDTH;
}

static int rows_in(const Sheet *sheet, int columns, double shape)
{
    PictureSize size = sheet->size;
    double scale = scale_of(sheet);
    double cell = (size.width - 2 * MARGIN * scale) / columns;
    return (int)fmax(1, (size.height - (2 * MARGIN + sheet->heading) * scale) / (cell * shape));
}

// The same number of places serves many counts, and some are always left over.
static int places_to_draw_in(const Sheet *sheet, const Puzzle *puzzle, int positions)
{
    int columns = (int)clamp((double)NEEDLES_ACROSS_WORKSHEET / puzzle->needles, 1, MOST_COLUMNS);
    int per_page = columns * rows_in(sheet, columns, shape_of(puzzle));
    return ((positions + 1) / per_page + 1) * per_page;
}

Sheet sheet_plan(const View *view, int positions, PictureSize size, bool is_one_page, bool is_blank)
{
    const Puzzle *puzzle = view->panes[0].puzzle;
    bool may_grow = is_one_page && size.width == 0;
    Sheet sheet = {size.width ? size : (PictureSize){A4_WIDTH, A4_HEIGHT, 1},
                   .heading = sheet_heading_height(view, is_blank), is_blank};
    positions = is_blank ? places_to_draw_in(&sheet, puzzle, positions) : positions;
    int most = is_one_page
                   ? positions
                   : (int)clamp((double)(is_blank ? NEEDLES_ACROSS_WORKSHEET : NEEDLES_ACROSS) /
                                    puzzle->needles,
                                1, MOST_COLUMNS);
    sheet.pages = (positions - 1) / (most * rows_in(&sheet, most, shape_of(puzzle))) + 1;
    do { // the largest cells that need no further page, a little squat if that helps
        sheet.rows = rows_in(&sheet, ++sheet.columns, shape_of(puzzle));
        if (sheet.columns * sheet.rows * sheet.pages < positions)
            sheet.rows = rows_in(&sheet, sheet.columns, SQUAT * shape_of(puzzle));
    } while (sheet.columns * sheet.rows * sheet.pages < positions);
    sheet.pages = (positions - 1) / (sheet.columns * sheet.rows) + 1;
    int rows_used = (positions - 1) / sheet.columns + 1; // the others give up their room
    sheet.rows =
        lesser(sheet.rows, greater(rows_used, rows_in(&sheet, sheet.columns, HIGHEST_CELL)));
    double growth = fmax(1, (double)sheet.columns * NARROWEST_CELL / (A4_WIDTH - 2 * MARGIN));
    if (may_grow)
        sheet.size = (PictureSize){(int)(A4_WIDTH * growth), (int)(A4_HEIGHT * growth), 1};
    return sheet;
}

static Rect within_margins(const Sheet *sheet)
{
    double margin = MARGIN * scale_of(sheet);
    return rect_inset((Rect){0, 0, sheet->size.width, sheet->size.height}, margin, margin);
}

void sheet_begin_page(const Sheet *sheet, const View *view, int number, Drawing *drawing)
{
    ContextStore store;
    DrawContext context = context_begin(&store, view, drawing, scale_of(sheet));
    context_clear(&context, sheet->size);
    Rect room = within_margins(sheet);
    sheet_heading_draw(&context, room, sheet->is_blank);
    if (sheet->pages > 1)
        text_line(
            drawing, (Rect){room.x, rect_bottom(room), room.w, MARGIN * context.stroke / 2},
            context_style(&context, PAGE_NUMBER_SIZE, context.theme->muted, ALIGN_RIGHT),
            SAY(context.language, "{page} of {pages}", NUMERAL(number + 1), NUMERAL(sheet->pages))
                .text);
}

static Rect cell_of(const Sheet *sheet, int place)
{
    Rect room = within_margins(sheet);
    rect_cut_top(&room, sheet->heading * scale_of(sheet));
    place %= sheet->columns * sheet->rows;
    int row = place / sheet->columns;
    double gap = room.w / sheet->columns * CELL_GAP;
    Point pitch = {(room.w + gap) / sheet->columns, room.h / sheet->rows};
    return (Rect){room.x + pitch.x * (place % sheet->columns), room.y + pitch.y * row,
                  pitch.x - gap, pitch.y - gap};
}

// A rounded number would be the same in every cell.
static bool has_short_number(const PaneView *pane)
{
    WHOLE(number);
    view_move_number(pane, number);
    return strlen(number_digits(number).text) <= MOST_DIGITS;
}

static void draw_caption(const DrawContext *context, Rect line, bool has_step)
{
    const Moment *moment = context->pane->moment;
    TextStyle style = context_bold(context, CAPTION_SIZE, context->theme->text, ALIGN_LEFT);
    style.least = context->drawing->smallest_text;
    Phrase number = context_move_count(context, MOST_DIGITS);
    Phrase words = notation_brief(context->language, context->pane->puzzle, moment->move);
    if (!has_step) {
        words = mpz_sgn(moment->made) ? SAY(context->language, "After move {number}", number.text)
                                      : phrase("%s", translate(context->language, "Start"));
    } else if (moment->leaps) {
        number = phrase("%s–%s", context_move_ahead(context).text, number.text);
        words = describe_leap(context->language, context->pane, false);
    }
    if (has_step && context_shows(context, PART_COUNTER) && has_short_number(context->pane))
        rect_cut_left(&line,
                      text_line(context->drawing, line, style, number.text) + style.size * 0.6);
    style.face = FACE_PLAIN;
    if (context_shows(context, PART_MOVE))
        text_line(context->drawing, line, style, words.text);
}

// The view as its step has just landed, with no marks of flight.
static View landed(const View *view, bool has_step, Moment *at_rest)
{
    View result = *view;
    PaneView *pane = result.panes;
    result.has_sky = false;
    if (pane->style.columns == 0 && pane->puzzle->needles <= MOST_NEEDLES_IN_ROW)
        pane->style.columns = pane->puzzle->needles - 1;
    if (has_step) {
        pane->fraction = 1;
        pane->is_resting = false;
        pane->leapt =
            pane->moment->leaps ? plan_task_length(pane->plan, &pane->moment->task) : NULL;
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
    Rect cell = cell_of(sheet, place);
    Moment at_rest;
    moment_init(&at_rest, &view->panes[0].puzzle->start);
    View shown = landed(view, place > 0, &at_rest);
    ContextStore store;
    DrawContext context =
        context_begin(&store, &shown, drawing, fmin(cell.w, FLATTEST_CELL * cell.h) / CELL_WIDTH);
    if (context_shows(&context, PART_MOVE) || context_shows(&context, PART_COUNTER))
        draw_caption(&context, rect_cut_top(&cell, LINE_HEIGHT * CAPTION_SIZE * context.unit),
                     place > 0);
    double ceiling = rect_cut_top(&cell, ARROW_ROOM * context.stroke).y;
    shown.look.hidden[PART_ROUTE] = shown.look.hidden[PART_MOVE] = shown.look.unlit_labels = true;
    Layout layout = board_lay_out(&context, cell);
    board_draw(&context, &layout);
    if (place > 0 && !view->look.hidden[PART_ROUTE])
        move_arrow_draw(&context, &layout, ceiling);
    moment_destroy(&at_rest);
}

// Every needle has room for the whole tower, so that not even their heights tell anything.
void sheet_add_blank(const Sheet *sheet, const View *view, int place, Drawing *drawing)
{
    Rect cell = cell_of(sheet, place);
    Moment at_rest;
    moment_init(&at_rest, &view->panes[0].puzzle->start);
    View shown = landed(view, false, &at_rest);
    uint16_t tallest[MAX_NEEDLES];
    for (int needle = 0; needle < MAX_NEEDLES; needle++)
        tallest[needle] = (uint16_t)position_pieces(&at_rest.position);
    shown.panes[0].tallest = tallest;
    shown.panes[0].plan = NULL;
    shown.look.no_ghosts = true;
    ContextStore store;
    DrawContext context =
        context_begin(&store, &shown, drawing, fmin(cell.w, FLATTEST_CELL * cell.h) / CELL_WIDTH);
    TextStyle style = context_bold(&context, CAPTION_SIZE, context.theme->text, ALIGN_LEFT);
    style.least = drawing->smallest_text;
    text_line(drawing, rect_cut_top(&cell, LINE_HEIGHT * CAPTION_SIZE * context.unit), style,
              place > 1 ? phrase("%d", place - 1).text
                        : translate(context.language, place ? MESSAGE("Goal") : MESSAGE("Start")));
    Layout layout = board_lay_out(&context, cell);
    if (place > 1)
        board_draw_empty(&context, &layout);
    else
        board_draw(&context, &layout);
    moment_destroy(&at_rest);
}
