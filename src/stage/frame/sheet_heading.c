#include "stage/frame/sheet_heading.h"

#include "base/bytes.h"
#include "base/user_text.h"
#include "puzzle/notation.h"
#include "stage/describe.h"

#include <stdlib.h>

// In pixels of an A4 page.
enum {
    TITLE_SIZE = 46,
    TEXT_SIZE = 25,
    TITLE_HEIGHT = 140,
    NAME_HEIGHT = 70,
    NAME_WIDTH = 620,
    GAP = 24
};
enum { COLUMNS = 70, MOST_LINES = 12 }; // of instructions, at their full size
static const double LINE_HEIGHT = 1.45; // ems

static bool has_title(const View *view)
{
    return view->words.title || look_shows(&view->look, PART_TITLE);
}

static Phrase usual_instructions(const Language *language, const Puzzle *puzzle)
{
    return phrase(
        "%s %s\n%s",
        puzzle_is_classic(puzzle)
            ? translate(language, "Take one disc at a time.")
            : SAY(language, "In this puzzle {rule}.", notation_rule(language, puzzle).text).text,
        translate(language, "Never put a disc on a smaller one."),
        translate(language, "Draw the discs after each move. You may not need every place."));
}

// The user's own, or else a worksheet's usual ones. The caller frees them.
static char *instructions_of(const View *view, bool is_blank)
{
    const Language *language = look_language(&view->look);
    Bytes text = {0};
    bytes_add_text(&text, "");
    if (!look_shows(&view->look, PART_CAPTIONS))
        return text.data;
    for (int i = 0; i < view->words.caption_count; i++) {
        bytes_add(&text, "\n", i > 0);
        bytes_add_text(&text, user_text_visible(view->words.captions[i]).text);
    }
    if (is_blank && view->words.caption_count == 0)
        bytes_add_text(&text, usual_instructions(language, view->panes[0].puzzle).text);
    return text.data;
}

static double height_of(const char *instructions)
{
    return *instructions
               ? LINE_HEIGHT * TEXT_SIZE * fmin(MOST_LINES, user_text_lines(instructions, COLUMNS))
               : 0;
}

double sheet_heading_height(const View *view, bool is_blank)
{
    char *instructions = instructions_of(view, is_blank);
    double height = has_title(view) * TITLE_HEIGHT + is_blank * NAME_HEIGHT +
                    height_of(instructions) + (*instructions ? GAP : 0);
    free(instructions);
    return height;
}

static void draw_title(const DrawContext *context, Rect room, TextStyle style, bool is_blank)
{
    TextStyle title = context_bold(context, TITLE_SIZE, context->theme->text, ALIGN_START);
    title.least = style.least;
    const char *own = context->view->words.title;
    if (!text_block(context->drawing,
                    rect_cut_top(&room, LINE_HEIGHT * TITLE_SIZE * context->stroke), title,
                    user_text_visible(own ? own : describe_title(context->view).text).text) &&
        own)
        context_complain(context, WORDS_TITLE, own);
    PaneView pane = *context->pane;
    pane.plan = is_blank ? NULL : pane.plan;
    style.colour = context->theme->muted;
    if (context_shows(context, PART_TITLE))
        text_line(context->drawing, rect_cut_top(&room, LINE_HEIGHT * TEXT_SIZE * context->stroke),
                  style, describe_puzzle(context->language, &pane, 2).text);
}

static void draw_name(const DrawContext *context, Rect room, TextStyle style)
{
    const char *word = translate(context->language, "Your name");
    Rect (*cut)(Rect *, double) =
        drawing_is_right_to_left(context->drawing, word) ? rect_cut_right : rect_cut_left;
    room = rect_cut_top(&room, LINE_HEIGHT * style.size);
    room = cut(&room, NAME_WIDTH * context->stroke);
    cut(&room, text_line(context->drawing, room, style, word) + style.size / 2);
    drawing_box(context->drawing, rect_cut_bottom(&room, 1.5 * context->stroke), 0,
                context->theme->muted);
}

void sheet_heading_draw(const DrawContext *context, Rect room, bool is_blank)
{
    TextStyle style = context_style(context, TEXT_SIZE, context->theme->text, ALIGN_START);
    style.least = context->drawing->smallest_text;
    if (is_blank)
        draw_name(context, rect_cut_top(&room, NAME_HEIGHT * context->stroke), style);
    if (has_title(context->view))
        draw_title(context, rect_cut_top(&room, (TITLE_HEIGHT - GAP) * context->stroke), style,
                   is_blank);
    char *instructions = instructions_of(context->view, is_blank);
    if (*instructions && !text_block(context->drawing,
                                     rect_cut_top(&room, height_of(instructions) * context->stroke),
                                     style, instructions))
        context_complain(context, WORDS_CAPTION, instructions);
    free(instructions);
}
