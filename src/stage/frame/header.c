#include "stage/frame/header.h"

#include "base/user_text.h"
#include "puzzle/notation.h"
#include "stage/describe.h"

// In design pixels.
enum {
    TITLE_SIZE = 27,
    CENTRED_TITLE_SIZE = 38,
    DESCRIPTION_SIZE = 16,
    MOVE_SIZE = 22,
    MOVE_WIDTH = 330,
    GREEK_MOVE_WIDTH = 540
};

static const double LINE_HEIGHT = 1.45; // in ems
static const double MOST_OF_THE_HEIGHT = 0.3;

static Phrase usual_title(const DrawContext *context)
{
    const Variant *variant = context->pane->puzzle->variant;
    if (context->pane->hand && context->pane->hand->celebration > 0)
        return phrase("%s", translate(context->language, "You solved it!"));
    if (context->pane->hand)
        return variant == CLASSIC
                   ? phrase("%s", translate(context->language, "Your turn"))
                   : describe_pair(context->language, translate(context->language, "Your turn"),
                                   translate(context->language, variant->title));
    return describe_title(context->view);
}

static UserText title_of(const DrawContext *context)
{
    const char *own = context->view->words.title;
    return user_text_visible(own ? own : usual_title(context).text);
}

// As moves get quick it goes all at once, since half-faded words could not be read.
static Phrase move_in_words(const DrawContext *context, Colour *colour)
{
    const PaneView *pane = context->pane;
    const Puzzle *puzzle = pane->puzzle;
    Move move = context_featured_move(context);
    bool is_illegal = context_illegal_move(context);
    *colour = is_illegal ? context->theme->error
                         : colour_fade(context->theme->text, round(context_detail(context)));
    if (move.kind != MOVE_NONE && event_moves_nothing(&pane->moment->event))
        return describe_step(context->language, pane, move);
    if (move.kind != MOVE_NONE && context_is_at_first_waste(context)) {
        *colour = context->theme->error;
        return describe_pair(context->language, translate(context->language, "Wasted"),
                             notation_caption(context->language, puzzle, move).text);
    }
    if (move.kind != MOVE_NONE && move.disc == NO_DISC)
        return notation_way(puzzle, move);
    if (move.kind != MOVE_NONE && (pane->hand || (pane->is_resting && !is_illegal)))
        return describe_pair(
            context->language,
            translate(context->language, pane->hand ? MESSAGE("Hint") : MESSAGE("Next")),
            describe_step(context->language, pane, move).text);
    if (move.kind != MOVE_NONE)
        return describe_step(context->language, pane, move);
    *colour = context->theme->success;
    if (position_equal(&pane->moment->position, &puzzle->goal))
        return phrase("%s", translate(context->language, "Solved"));
    *colour = context->theme->text;
    return phrase("%s", pane->plan && pane->moment->move.kind == MOVE_NONE
                            ? translate(context->language, "Not solved")
                            : "");
}

static void draw_move(const DrawContext *context, Rect room, Align align)
{
    TextStyle style = context_style(context, MOVE_SIZE, 0, align);
    Phrase text = move_in_words(context, &style.colour);
    style.least = context->drawing->smallest_text;
    text_line(context->drawing, room, style, text.text);
}

// Cuts its room off the top of `area`. A rule that does not fit the line gets lines of its own.
static void draw_description(const DrawContext *context, Rect *area, double most, Align align)
{
    Drawing *drawing = context->drawing;
    TextStyle style = context_style(context, DESCRIPTION_SIZE, context->theme->muted, align);
    Rect room = rect_cut_top(area, fmin(DESCRIPTION_SIZE * LINE_HEIGHT * context->unit, most));
    if (context->view->pane_count > 1) {
        text_line(drawing, room, style, describe_in_common(context->view).text);
        return;
    }
    int detail = MOST_DETAIL;
    style.size = fmin(style.size, room.h);
    while (detail > 0 &&
           text_width(drawing, style,
                      describe_puzzle(context->language, context->pane, detail).text) > room.w)
        detail--;
    text_line(drawing, room, style, describe_puzzle(context->language, context->pane, detail).text);
    Phrase rule = detail < MOST_DETAIL ? describe_rule(context->language, context->pane->puzzle)
                                       : (Phrase){""};
    rule = phrase_capitalised(rule.text);
    text_block(drawing,
               rect_cut_top(area, fmin(text_height(drawing, area->w, style, rule.text), most)),
               style, rule.text);
}

// Cuts the title's room off the top of `area`, and returns it. `beside` is kept free on its
// other side, and on both sides of a centred one.
static Rect draw_title(const DrawContext *context, Rect *area, Align align, double beside)
{
    const char *own = context->view->words.title;
    UserText title = title_of(context);
    TextStyle style = context_bold(context, align == ALIGN_CENTRE ? CENTRED_TITLE_SIZE : TITLE_SIZE,
                                   context->theme->text, align);
    style.least = context->drawing->smallest_text;
    double width = area->w - (align == ALIGN_CENTRE ? 2 : 1) * beside;
    const char *longest = context->view->words.room.title ? context->view->words.room.title : own;
    double wanted =
        own ? fmax(text_height(context->drawing, width, style, title.text),
                   text_height(context->drawing, width, style, user_text_visible(longest).text))
            : style.size * LINE_HEIGHT;
    Rect room = rect_cut_top(area, fmin(wanted, area->h * (own ? MOST_OF_THE_HEIGHT : 0.14)));
    Rect words = {room.x + (align == ALIGN_LEFT ? 0 : beside), room.y, width, room.h};
    if (!own)
        text_line(context->drawing, words, style, title.text);
    else if (!text_block(context->drawing, words, style, title.text))
        context_complain(context, WORDS_TITLE, own);
    return room;
}

static double move_width(const DrawContext *context)
{
    return (context->pane->puzzle->needles > FIRST_GREEK ? GREEK_MOVE_WIDTH : MOVE_WIDTH) *
           context->unit;
}

static bool leaves_room_beside(const DrawContext *context, double width)
{
    const char *centred = context->view->words.room.title;
    return !context_is_upright(context) &&
           (!centred ||
            text_width(context->drawing, context_bold(context, CENTRED_TITLE_SIZE, 0, ALIGN_CENTRE),
                       user_text_visible(centred).text) <= width - 2 * move_width(context));
}

// The move stands beside the title where there is room. Otherwise, and in a document, the heading
// is centred.
void header_draw(const DrawContext *context, Rect *area)
{
    const Words *words = &context->view->words;
    bool has_title =
        words->title ? !context->view->look.hidden[PART_TITLE]
                     : context->view->kind == SCENE_PUZZLE && context_shows(context, PART_TITLE);
    bool has_move = context_shows(context, PART_MOVE) && context->view->pane_count == 1;
    bool move_is_beside = has_move && has_title && leaves_room_beside(context, area->w);
    bool is_mirrored =
        has_title && drawing_is_right_to_left(context->drawing, title_of(context).text);
    Align side = is_mirrored ? ALIGN_RIGHT : ALIGN_LEFT;
    Align align = move_is_beside && !context_is_in_document(context) ? side : ALIGN_CENTRE;
    double beside = move_is_beside ? fmin(move_width(context), area->w * 0.45) : 0;
    double most = area->h * 0.09;
    if (has_title) {
        Rect room = draw_title(context, area, align, beside);
        room.h = fmin(room.h, (align == ALIGN_CENTRE ? CENTRED_TITLE_SIZE : TITLE_SIZE) *
                                  LINE_HEIGHT * context->unit);
        double width = beside - 12 * context->stroke;
        if (move_is_beside && is_mirrored)
            draw_move(context, rect_cut_left(&room, width), ALIGN_LEFT);
        else if (move_is_beside)
            draw_move(context, rect_cut_right(&room, width), ALIGN_RIGHT);
    }
    if (has_title && !words->title)
        draw_description(context, area, most, align);
    if (has_move && !move_is_beside)
        draw_move(context, rect_cut_top(area, fmin(MOVE_SIZE * 2 * context->unit, most)),
                  ALIGN_CENTRE);
}
