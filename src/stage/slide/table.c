#include "stage/slide/table.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// In ems.
static const double SIZE = 0.88, SIDE_PADDING = 0.7, END_PADDING = 0.28, NARROWEST_TABLE = 14;

typedef struct {
    const DrawContext *context;
    TextStyle style;
    double padding; // on each side of a cell
    double widths[MOST_CELLS];
    int columns;
} Table;

typedef struct {
    char *text; // owned; the cells are parts of it
    const char *cells[MOST_CELLS];
    int count;
} Cells;

static Cells cells_of(const Block *block)
{
    Cells row = {.text = memory_copy_text(block->text, strlen(block->text))};
    for (char *cell = row.text, *end; row.count < MOST_CELLS && (end = strchr(cell, '\t'));
         cell = end + 1) {
        *end = '\0';
        row.cells[row.count++] = cell;
    }
    return row;
}

static TextStyle style_of(const Table *table, const Block *block, int column)
{
    TextStyle style = table->style;
    style.face = block->is_header ? FACE_BOLD : FACE_PLAIN;
    style.colour = block->is_header ? table->context->theme->accent : style.colour;
    style.align = block->marker[column] == 'r'   ? ALIGN_RIGHT
                  : block->marker[column] == 'c' ? ALIGN_CENTRE
                                                 : ALIGN_START;
    return style;
}

static void measure_row(Table *table, const Block *block)
{
    Cells row = cells_of(block);
    table->columns = greater(table->columns, row.count);
    for (int i = 0; i < row.count; i++)
        table->widths[i] =
            fmax(table->widths[i],
                 text_width(table->context->drawing, style_of(table, block, i), row.cells[i]) +
                     2 * table->padding + 1);
    free(row.text);
}

static double width_up_to(const Table *table, double widest)
{
    double width = 0;
    for (int i = 0; i < table->columns; i++)
        width += fmin(widest, table->widths[i]);
    return width;
}

// In too little room the widest columns give way first. Returns the table's width.
static double fit_columns(Table *table, double room)
{
    bool is_alone = table->context->view->kind == SCENE_SLIDE;
    double widest = room;
    while (width_up_to(table, widest) > room)
        widest *= 0.97;
    double width = width_up_to(table, widest);
    double stretch = fmax(1, fmin(room, is_alone * NARROWEST_TABLE * table->style.size) / width);
    for (int i = 0; i < table->columns; i++)
        table->widths[i] = stretch * fmin(widest, table->widths[i]);
    return stretch * width;
}

static double set_row(const Table *table, const Block *block, Rect room, bool is_shaded)
{
    Drawing *drawing = table->context->drawing;
    double padding = END_PADDING * table->style.size;
    Cells row = cells_of(block);
    double height = 0;
    for (int i = 0; i < row.count; i++)
        height = fmax(height, text_height(drawing, table->widths[i] - 2 * table->padding,
                                          style_of(table, block, i), row.cells[i]));
    Rect strip = {room.x, room.y, room.w, height + 2 * padding};
    if (is_shaded)
        drawing_box(drawing, strip, padding, table->context->theme->panel);
    rect_cut_top(&room, padding);
    for (int i = 0; i < row.count; i++) {
        Rect cell = rect_inset(rect_cut_left(&room, table->widths[i]), table->padding, 0);
        text_paragraph(drawing, &cell, style_of(table, block, i), row.cells[i]);
    }
    free(row.text);
    return strip.h;
}

void table_set(const DrawContext *context, Slide rows, Rect *room, TextStyle style)
{
    style.least = style.size = fmax(context->drawing->smallest_text, floor(SIZE * style.size));
    Table table = {context, style, .padding = SIDE_PADDING * style.size};
    for (int i = 0; i < rows.count; i++)
        measure_row(&table, &rows.blocks[i]);
    double width = fit_columns(&table, room->w);
    for (int i = 0; i < rows.count; i++) {
        Rect place = rect_inset(*room, (room->w - width) / 2, 0);
        rect_cut_top(room,
                     set_row(&table, &rows.blocks[i], place, i % 2 == rows.blocks->is_header));
    }
}
