#include "stage/sketch.h"

#include "base/readable.h"
#include "drawing/path.h"

enum { SMALLEST_TEXT = 9 }; // window units

// In design pixels.
enum {
    RADIUS = 12,
    SIDE_PADDING = 16,
    END_PADDING = 10,
    HEADING_HEIGHT = 24,
    LOWEST_WITH_HEADING = 150
};
static const double DASH_PITCH = 11, DASH_WIDTH = 1.6;

static PaneView readout_of(PaneView pane)
{
    if (pane.readout) {
        pane.moment = pane.readout;
        pane.fraction = 0;
        pane.leapt = NULL;
        pane.is_rushing = true;
    }
    return pane;
}

Sketch sketch_of_pane(const Sketch *sketch, int index)
{
    Sketch result = *sketch;
    result.index = index;
    result.pane = &sketch->readouts[index];
    const Puzzle *puzzle = result.pane->puzzle;
    result.shows_links =
        !sketch->view->look.bare && !variant_links_all(puzzle->variant, puzzle->needles);
    return result;
}

Sketch sketch_begin(SketchStore *store, const View *view, Drawing *drawing, double stroke)
{
    const Look *look = &view->look;
    store->theme = look->background ? theme_on(look->theme, look->background) : *look->theme;
    if (look->accent)
        store->theme.accent = theme_legible(look->accent, store->theme.background);
    if (look->ramp.count > 0)
        store->theme.ramp = look->ramp;
    for (int i = 0; i < MAX_PANES; i++)
        store->readouts[i] = readout_of(view->panes[i]);
    Sketch sketch = {view,
                     store->readouts,
                     .theme = &store->theme,
                     drawing,
                     &store->hotspots,
                     .stroke = stroke,
                     stroke * (look->text_scale > 0 ? look->text_scale : 1)};
    return sketch_of_pane(&sketch, view->longest);
}

void sketch_clear(const Sketch *sketch, PictureSize size)
{
    drawing_clear(sketch->drawing, size.width, size.height,
                  sketch->view->look.transparent ? 0 : sketch->theme->background,
                  round(SMALLEST_TEXT * size.density));
}

void sketch_complain(const Sketch *sketch, UserWords words, const char *text)
{
    static const char *const FLAGS[] = {
        [WORDS_TITLE] = "--title", [WORDS_CAPTION] = "--caption", [WORDS_LABELS] = "--labels"};
    Problem line; // which cannot hold control characters
    problem_set(&line, "%s %s does not fit the picture; shorten it, or try a larger --size%s%s",
                FLAGS[words], phrase_quote(text).text,
                words == WORDS_LABELS ? " or fewer --columns" : "",
                sketch->unit > sketch->stroke ? " or a smaller --text-scale" : "");
    sketch->drawing->complaint = phrase("%s", line.text);
    sketch->drawing->missing_words = words;
}

bool sketch_marks_goal(const Sketch *sketch, int needle)
{
    const Puzzle *puzzle = sketch->pane->puzzle;
    return needle == position_tower_needle(&puzzle->goal) &&
           (needle != puzzle->needles - 1 || sketch->pane->hand ||
            (sketch->pane->plan && sketch->pane->plan->kind == PLAN_REPLAYED));
}

// Lettering that the user has enlarged gives that up before it is dropped.
TextStyle sketch_style(const Sketch *sketch, double size, Colour colour, Align align)
{
    double pixels = size * sketch->unit;
    double smallest = sketch->drawing->smallest_text;
    return (TextStyle){fmax(pixels, smallest), colour, align, false,
                       0.7 * size * fmin(sketch->unit, sketch->stroke)};
}

TextStyle sketch_bold(const Sketch *sketch, double size, Colour colour, Align align)
{
    TextStyle style = sketch_style(sketch, size, colour, align);
    style.face = FACE_BOLD;
    return style;
}

Rect sketch_panel(const Sketch *sketch, Rect area, const char *heading)
{
    double unit = sketch->unit;
    drawing_box(sketch->drawing, area, RADIUS * unit, sketch->theme->panel);
    Rect room = rect_inset(area, SIDE_PADDING * unit, END_PADDING * unit);
    if (room.h > LOWEST_WITH_HEADING * unit)
        text_line(sketch->drawing, rect_cut_top(&room, HEADING_HEIGHT * unit),
                  sketch_bold(sketch, TYPE_HEADING, sketch->theme->muted, ALIGN_LEFT), heading);
    return room;
}

void sketch_outline(const Sketch *sketch, Rect box)
{
    Point top = {rect_centre(box).x, box.y};
    Path path = {{top,
                  {rect_right(box), box.y},
                  {rect_right(box), rect_bottom(box)},
                  {box.x, rect_bottom(box)},
                  {box.x, box.y},
                  top},
                 6,
                 fmin(RADIUS * sketch->stroke, fmin(box.w / 4, box.h / 2))};
    if (box.w <= 0 || box.h <= 0)
        return;
    drawing_box(sketch->drawing, box, path.rounding, colour_fade(sketch->theme->accent, 0.08));
    double length = path_length(&path);
    int dashes = (int)ceil(length / (DASH_PITCH * sketch->stroke));
    for (int i = 0; i < dashes; i++)
        drawing_line(sketch->drawing, path_point(&path, length * i / dashes),
                     path_point(&path, length * (i + 0.5) / dashes), DASH_WIDTH * sketch->stroke,
                     sketch->theme->accent);
}

bool sketch_is_at_start(const Sketch *sketch)
{
    return sketch->pane->is_resting && mpz_sgn(sketch->pane->moment->made) == 0;
}

bool sketch_has_all_plans(const Sketch *sketch)
{
    for (int i = 0; i < sketch->view->pane_count; i++)
        if (!sketch->view->panes[i].plan)
            return false;
    return true;
}

bool sketch_explains(const Sketch *sketch, int algorithm)
{
    const PaneView *pane = sketch->pane;
    return sketch->view->look.panels[PANEL_EXPLANATION] && pane->plan &&
           pane->plan->kind == PLAN_OF_TASKS && pane->plan->algorithm == &ALGORITHMS[algorithm];
}

const Ruling *sketch_illegal_move(const Sketch *sketch)
{
    const Plan *plan = sketch->pane->plan;
    bool reached = plan && plan->illegal_move.foul != FOUL_NONE &&
                   mpz_cmp(sketch->pane->moment->made, plan->length) == 0;
    return reached ? &plan->illegal_move : NULL;
}

bool sketch_is_at_first_waste(const Sketch *sketch)
{
    const PaneView *pane = sketch->pane;
    size_t wasted = pane->survey ? pane->survey->review.first_wasted : 0;
    return wasted > 0 && mpz_cmp_ui(pane->moment->made, wasted - 1) == 0;
}

Move sketch_featured_move(const Sketch *sketch)
{
    const PaneView *pane = sketch->pane;
    const Ruling *illegal = sketch_illegal_move(sketch);
    if (illegal)
        return move_make(
            MOVE_PLAIN, illegal->foul == FOUL_NOT_ON_TOP ? illegal->other_disc : illegal->move.disc,
            illegal->move.from, illegal->move.to);
    if (pane->hand)
        return pane->hand->hint;
    return pane->is_rushing ? (Move){0} : pane->moment->move;
}

double sketch_flight_fraction(const Sketch *sketch)
{
    double wait = sketch_explains(sketch, IDLE_PEG) ? THIMBLE_SHARE : 0;
    return (sketch->pane->fraction - wait) / (1 - wait);
}

Phrase sketch_move_count(const Sketch *sketch, int most_digits)
{
    const PaneView *pane = sketch->pane;
    mpz_t number;
    mpz_init(number);
    mpz_add_ui(number, pane->moment->made, !pane->is_resting);
    if (pane->leapt && mpz_sgn(pane->leapt) > 0)
        view_move_number(pane, number);
    Phrase text = readable_count(number, most_digits);
    mpz_clear(number);
    return text;
}

Phrase sketch_move_ahead(const Sketch *sketch)
{
    mpz_t number;
    mpz_init(number);
    mpz_add_ui(number, sketch->pane->moment->made, 1);
    Phrase text = readable_count(number, 12);
    mpz_clear(number);
    return text;
}

int sketch_most_discs(const Sketch *sketch)
{
    int most = 0;
    for (int i = 0; i < sketch->view->pane_count; i++)
        most = (int)fmax(most, puzzle_discs(sketch->view->panes[i].puzzle));
    return most;
}
