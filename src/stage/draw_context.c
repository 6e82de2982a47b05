#include "stage/draw_context.h"

#include "base/bounds.h"
#include "base/number.h"
#include "base/readable.h"
#include "base/styled.h"
#include "drawing/path.h"

#include <stdlib.h>

enum { SMALLEST_TEXT = 9 }; // window units

// In design pixels.
enum { RADIUS = 12, END_PADDING = 10, HEADING_HEIGHT = 27, LOWEST_WITH_HEADING = 150 };
static const double DASH_PITCH = 11, DASH_WIDTH = 1.6;

static PaneView readout_of(PaneView pane)
{
    if (pane.readout) {
        pane.moment = pane.readout;
        pane.fraction = 0;
        pane.leapt = NULL;
        pane.is_rushing = true;
        pane.is_resting = event_moves_nothing(&pane.moment->event);
    }
    return pane;
}

DrawContext context_of_pane(const DrawContext *context, int index)
{
    DrawContext result = *context;
    result.index = index;
    result.pane = &context->readouts[index];
    const Puzzle *puzzle = result.pane->puzzle;
    result.shows_links = puzzle && !context->view->look.bare && !puzzle_links_all(puzzle);
    return result;
}

DrawContext context_begin(ContextStore *store, const View *view, Drawing *drawing, double stroke)
{
    const Look *look = &view->look;
    store->theme = look_theme(look);
    for (int i = 0; i < MAX_PANES; i++)
        store->readouts[i] = readout_of(view->panes[i]);
    DrawContext context = {view,
                           store->readouts,
                           .theme = &store->theme,
                           look_language(look),
                           drawing,
                           &store->hotspots,
                           .stroke = stroke,
                           .unit = stroke * (look->text_scale > 0 ? look->text_scale : 1)};
    return context_of_pane(&context, view->longest);
}

void context_clear(const DrawContext *context, PictureSize size)
{
    drawing_clear(context->drawing, size.width, size.height,
                  context->view->look.transparent ? 0 : context->theme->background,
                  round(SMALLEST_TEXT * size.density));
    context->drawing->lamp = context->view->look.transparent || context->view->look.unlit_wall
                                 ? 0
                                 : context->theme->lamp;
    context->drawing->complaint = context->drawing->missing_panel = (Phrase){""};
}

void context_complain(const DrawContext *context, UserWords words, const char *text)
{
    static const char *const NAMES[][2] = {
        // on a command line, and in a document
        [WORDS_TITLE] = {"--title {words}", MESSAGE("the heading {words}")},
        [WORDS_CAPTION] = {"--caption {words}", MESSAGE("the caption {words}")},
        [WORDS_LABELS] = {"--labels {words}", "--labels {words}"},
        [WORDS_SLIDE] = {MESSAGE("the slide"), MESSAGE("the slide")}};
    char *plain = styled_plain(text);
    Wording what = WORDING(NAMES[words][context_is_in_document(context)], phrase_quote(plain).text);
    free(plain);
    Wording line =
        WORDING("{words} does not fit the picture; shorten it, or try a larger --size", what.text);
    if (words == WORDS_LABELS)
        line = WORDING("{advice} or fewer --columns", line.text);
    if (context->unit > context->stroke)
        line = WORDING("{advice} or a smaller --text-scale", line.text);
    context->drawing->complaint = phrase("%s", line.text);
    context->drawing->missing_words = words;
}

unsigned context_thing(const DrawContext *context, Thing kind, int number)
{
    unsigned pane = kind == THING_TIMELINE ? 0 : (unsigned)context->index;
    return kind << 24 | pane << 16 | (unsigned)number;
}

void context_mark(const DrawContext *context, size_t first, Thing kind, int number)
{
    for (size_t i = first; i < context->drawing->count; i++)
        context->drawing->shapes[i].thing = context_thing(context, kind, number);
}

bool context_marks_goal(const DrawContext *context, int needle)
{
    const Puzzle *puzzle = context->pane->puzzle;
    return needle == position_tower_needle(&puzzle->goal) &&
           (needle != puzzle->needles - 1 || context->pane->hand ||
            (context->pane->plan && context->pane->plan->kind == PLAN_REPLAYED));
}

// Lettering that the user has enlarged gives that up before it is dropped.
TextStyle context_style(const DrawContext *context, double size, Colour colour, Align align)
{
    double pixels = size * context->unit;
    double smallest = context->drawing->smallest_text;
    return (TextStyle){fmax(pixels, smallest),
                       colour,
                       align,
                       FACE_PLAIN,
                       0.7 * size * fmin(context->unit, context->stroke),
                       NULL};
}

TextStyle context_bold(const DrawContext *context, double size, Colour colour, Align align)
{
    TextStyle style = context_style(context, size, colour, align);
    style.face = FACE_BOLD;
    return style;
}

Rect context_panel(const DrawContext *context, Rect area, const char *heading)
{
    double unit = context->unit;
    double rim = context->drawing->lamp ? fmax(1, round(context->stroke)) : 0;
    if (rim > 0) // somewhere, a lit wall has the panel's own colour
        drawing_box(context->drawing, area, RADIUS * unit, context->theme->base);
    drawing_box(context->drawing, rect_inset(area, rim, rim), RADIUS * unit - rim,
                context->theme->panel);
    Rect room = rect_inset(area, PANEL_PADDING * unit, END_PADDING * unit);
    TextStyle style = context_bold(context, TYPE_BODY, context->theme->muted, ALIGN_START);
    heading = translate(context->language, heading);
    if (room.h <= LOWEST_WITH_HEADING * unit)
        return room;
    if (text_fits(context->drawing, room.w, style, heading))
        text_line(context->drawing, rect_cut_top(&room, HEADING_HEIGHT * unit), style, heading);
    else
        text_paragraph(context->drawing, &room, style, heading);
    return room;
}

void context_outline(const DrawContext *context, Rect box)
{
    Point top = {rect_centre(box).x, box.y};
    Path path = {{top,
                  {rect_right(box), box.y},
                  {rect_right(box), rect_bottom(box)},
                  {box.x, rect_bottom(box)},
                  {box.x, box.y},
                  top},
                 6,
                 fmin(RADIUS * context->stroke, fmin(box.w / 4, box.h / 2))};
    if (box.w <= 0 || box.h <= 0)
        return;
    drawing_box(context->drawing, box, path.rounding, colour_fade(context->theme->accent, 0.08));
    double length = path_length(&path);
    int dashes = (int)ceil(length / (DASH_PITCH * context->stroke));
    for (int i = 0; i < dashes; i++)
        drawing_line(context->drawing, path_point(&path, length * i / dashes),
                     path_point(&path, length * (i + 0.5) / dashes), DASH_WIDTH * context->stroke,
                     context->theme->accent);
}

bool context_is_at_start(const DrawContext *context)
{
    return context->pane->is_resting && mpz_sgn(context->pane->moment->made) == 0 &&
           mpz_sgn(context->pane->moment->step) == 0;
}

bool context_has_all_plans(const DrawContext *context)
{
    for (int i = 0; i < context->view->pane_count; i++)
        if (!context->view->panes[i].plan)
            return false;
    return true;
}

bool context_explains(const DrawContext *context, int algorithm)
{
    const PaneView *pane = context->pane;
    return context->view->look.panels[PANEL_EXPLANATION] && pane->plan &&
           pane->plan->kind == PLAN_OF_TASKS && pane->plan->algorithm == &ALGORITHMS[algorithm];
}

const Ruling *context_illegal_move(const DrawContext *context)
{
    const Plan *plan = context->pane->plan;
    bool reached = plan && plan->illegal_move.foul != FOUL_NONE &&
                   mpz_cmp(context->pane->moment->made, plan->length) == 0;
    return reached ? &plan->illegal_move : NULL;
}

bool context_is_at_first_waste(const DrawContext *context)
{
    const PaneView *pane = context->pane;
    size_t wasted = pane->survey ? pane->survey->review.first_wasted : 0;
    return wasted > 0 && mpz_cmp_ui(pane->moment->made, wasted - 1) == 0;
}

Move context_featured_move(const DrawContext *context)
{
    const PaneView *pane = context->pane;
    const Ruling *illegal = context_illegal_move(context);
    if (illegal)
        return move_make(
            MOVE_PLAIN, illegal->foul == FOUL_NOT_ON_TOP ? illegal->other_disc : illegal->move.disc,
            illegal->move.from, illegal->move.to);
    if (pane->hand)
        return pane->hand->hint;
    return pane->is_rushing ? (Move){0} : pane->moment->move;
}

double context_flight_fraction(const DrawContext *context)
{
    double wait = context_explains(context, IDLE_PEG) ? THIMBLE_SHARE : 0;
    return (context->pane->fraction - wait) / (1 - wait);
}

void context_move_number(const DrawContext *context, mpz_t number)
{
    const PaneView *pane = context->pane;
    mpz_add_ui(number, pane->moment->made, !pane->is_resting);
    if (pane->leapt && mpz_sgn(pane->leapt) > 0)
        view_move_number(pane, number);
}

Phrase context_move_count(const DrawContext *context, int most_digits)
{
    WHOLE(number);
    context_move_number(context, number);
    return readable_count(context->language, number, most_digits);
}

Phrase context_move_ahead(const DrawContext *context)
{
    WHOLE(number);
    mpz_add_ui(number, context->pane->moment->made, 1);
    return readable_count(context->language, number, 12);
}

int context_most_discs(const DrawContext *context)
{
    int most = 0;
    for (int i = 0; i < context->view->pane_count; i++)
        most = greater(most, puzzle_discs(context->view->panes[i].puzzle));
    return most;
}
