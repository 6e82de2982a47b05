#include "markdown/pagination.h"

#include "base/formula.h"
#include "base/styled.h"
#include "base/user_text.h"
#include "markdown/line.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// In lines of a paragraph.
static const double SLIDE_HEIGHT = 14, GAP = 0.4, CODE_LINE = 0.8, LISTING_EDGES = 1.2;

static const double WITH_PICTURE = 0.42; // of that height, for the words
static const double SQUEEZED = 1.25;     // likewise, for a slide that then holds all the rest

enum { CLOSING_LINES = 2 }; // of code, which are squeezed in to reach an empty line

// A formula counts as it would be typed.
static int lines_of(const char *text, int columns)
{
    char *plain = styled_plain(text);
    int lines = user_text_lines(strstr(text, FORMULA_MARK) ? plain : text, columns);
    free(plain);
    return lines;
}

// NOLINTNEXTLINE(misc-no-recursion): as far as DEEPEST_FORMULA
static double term_height(const Term *term)
{
    if (!term || term->kind == TERM_SIGN)
        return term ? 1 : 0;
    if (term->kind == TERM_FRACTION)
        return term_height(term->parts[0]) + term_height(term->parts[1]);
    double height = 0;
    for (const Term *part = term->parts[0]; part; part = part->next)
        height = term->kind == TERM_GRID ? height + term_height(part) + GAP / 4
                                         : fmax(height, term_height(part));
    return height + (term->role == ROLE_LARGE);
}

static double display_height(const char *text)
{
    styled_take_marks(&text, &(Emphasis){0});
    Formula formula = formula_read(text, styled_span(text));
    double height = term_height(formula.root) + GAP;
    formula_destroy(&formula);
    return height;
}

static double row_height(const Block *row, int columns)
{
    int cells = (int)strlen(row->marker);
    double lines = lines_of(row->text, columns - 2 * cells);
    return (lines > 1 ? lines + 1 : 1) + GAP; // a wide cell has only its own share of the room
}

static double height_of(const Block *block, int columns)
{
    switch (block->kind) {
    case BLOCK_CODE_LINE:
        return CODE_LINE * user_text_lines(block->text, columns * 5 / 4) +
               !block->continues * LISTING_EDGES;
    case BLOCK_ROW:
        return row_height(block, columns);
    case BLOCK_FORMULA:
        return display_height(block->text);
    case BLOCK_PICTURE:
        return block->path ? 0
                           : (user_text_columns(block->text) + 4.0) / columns + !block->continues;
    default:
        return lines_of(block->text, (int)fmax(columns - 3 * block->depth, columns / 2.0)) +
               (block->depth ? GAP / 2 : GAP);
    }
}

// A listing or a table that a slide of its own would hold is not cut in two, nor parted from one
// short sentence.
static int keep_together(Slide blocks, int count, int columns)
{
    int first = count;
    while (first > 0 && blocks.blocks[first].continues)
        first--;
    double height = height_of(&blocks.blocks[first], columns);
    int end = first + 1;
    for (; end < blocks.count && blocks.blocks[end].continues && height <= SLIDE_HEIGHT; end++)
        height += height_of(&blocks.blocks[end], columns);
    bool strands_header = first + 1 == count && blocks.blocks[first].is_header;
    bool strands_sentence = first == 1 && blocks.blocks->kind == BLOCK_PARAGRAPH &&
                            height_of(blocks.blocks, columns) < 3;
    if (strands_sentence &&
        (height <= SLIDE_HEIGHT || blocks.blocks[first].kind == BLOCK_FORMULA) &&
        blocks.blocks[first].kind != BLOCK_PICTURE)
        return end;
    return first > 0 && (height <= SLIDE_HEIGHT || strands_header) &&
                   blocks.blocks[first].kind != BLOCK_PICTURE
               ? first
               : count;
}

// A slide has one run of pictures, so that each stays with its words.
static int count_within(Slide blocks, int columns, double most)
{
    double height = 0;
    int pictures = 0;
    for (int count = 0; count < blocks.count; count++) {
        const Block *block = &blocks.blocks[count];
        bool has_room = !block->path || pictures == 0 ||
                        (block->continues && pictures < MOST_PICTURES_ON_SLIDE);
        pictures += block->path != NULL;
        height += height_of(block, columns);
        bool is_its_sentence = count == 1 && block->path && blocks.blocks->kind == BLOCK_PARAGRAPH;
        if (count > 0 && !is_its_sentence && !(block->path && block->continues && has_room) &&
            (!has_room || height > most * (pictures ? WITH_PICTURE : 1)))
            return count;
    }
    return blocks.count;
}

bool pagination_is_gap(const Block *block)
{
    char *plain = styled_plain(block->text);
    bool is_gap = block->kind == BLOCK_CODE_LINE && line_is_blank(plain);
    free(plain);
    return is_gap;
}

// A long listing breaks at an empty line or begins afresh, unless that would leave most of the
// slide empty.
static int at_empty_line(Slide blocks, int count)
{
    if (!blocks.blocks[count].continues || blocks.blocks[count].kind != BLOCK_CODE_LINE)
        return count;
    for (int end = count + CLOSING_LINES; end > count / 3; end--)
        if (end < blocks.count &&
            (pagination_is_gap(&blocks.blocks[end]) || !blocks.blocks[end].continues))
            return end;
    return count;
}

// A picture or a formula goes with the sentence before it, an item with the first that is nested in
// it, and a colon with whatever it leads to.
static bool leads_to(const Block *block, const Block *next)
{
    if (block->depth > 0 && next->depth > block->depth)
        return true;
    return block->kind == BLOCK_PARAGRAPH &&
           (next->kind == BLOCK_PICTURE || next->kind == BLOCK_FORMULA ||
            (*block->text && strchr(block->text, '\0')[-1] == ':'));
}

// An item that is taken along may have a sentence of its own.
static int with_its_sentence(Slide blocks, int count)
{
    for (bool is_item = true;
         is_item && count > 1 && leads_to(&blocks.blocks[count - 1], &blocks.blocks[count]);)
        is_item = blocks.blocks[--count].depth > 0;
    return count;
}

int pagination_count(Slide blocks, int columns)
{
    if (count_within(blocks, columns, SQUEEZED * SLIDE_HEIGHT) == blocks.count)
        return blocks.count;
    int count = keep_together(blocks, count_within(blocks, columns, SLIDE_HEIGHT), columns);
    return count == blocks.count ? count : with_its_sentence(blocks, at_empty_line(blocks, count));
}
