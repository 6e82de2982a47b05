#include "stage/page.h"

#include "base/readable.h"
#include "drawing/path.h"

enum { SMALLEST_TEXT = 9 }; // window units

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

Page page_of_pane(const Page *page, int index)
{
    Page result = *page;
    result.index = index;
    result.pane = &page->readouts[index];
    const Puzzle *puzzle = result.pane->puzzle;
    result.shows_links =
        !page->view->look.bare && !variant_links_all(puzzle->variant, puzzle->needles);
    return result;
}

Page page_begin(PageStore *store, const View *view, Drawing *drawing, double stroke)
{
    const Look *look = &view->look;
    store->theme = look->background ? theme_on(look->theme, look->background) : *look->theme;
    if (look->ramp.count > 0)
        store->theme.ramp = look->ramp;
    for (int i = 0; i < MAX_PANES; i++)
        store->readouts[i] = readout_of(view->panes[i]);
    Page page = {view,
                 store->readouts,
                 .theme = &store->theme,
                 drawing,
                 &store->hotspots,
                 .stroke = stroke,
                 stroke * (look->text_scale > 0 ? look->text_scale : 1)};
    return page_of_pane(&page, view->longest);
}

void page_clear(const Page *page, PictureSize size)
{
    drawing_clear(page->drawing, size.width, size.height,
                  page->view->look.transparent ? 0 : page->theme->background,
                  round(SMALLEST_TEXT * size.density));
}

void page_complain(const Page *page, const char *flag, const char *text, const char *remedy)
{
    Problem line; // which cannot hold control characters
    problem_set(&line, "%s %s does not fit the picture; shorten it, or try a larger --size%s%s%s",
                flag, phrase_quote(text).text, remedy ? " or " : "", remedy ? remedy : "",
                page->unit > page->stroke ? " or a smaller --text-scale" : "");
    page->drawing->complaint = phrase("%s", line.text);
}

bool page_marks_goal(const Page *page, int needle)
{
    const Puzzle *puzzle = page->pane->puzzle;
    return needle == position_tower_needle(&puzzle->goal) &&
           (needle != puzzle->needles - 1 || page->pane->hand ||
            (page->pane->plan && page->pane->plan->kind == PLAN_REPLAYED));
}

// Lettering that the user has enlarged gives that up before it is dropped.
TextStyle page_style(const Page *page, double size, Colour colour, Align align)
{
    double pixels = size * page->unit;
    double smallest = page->drawing->smallest_text;
    return (TextStyle){fmax(pixels, smallest), colour, align, false,
                       0.7 * size * fmin(page->unit, page->stroke)};
}

TextStyle page_bold(const Page *page, double size, Colour colour, Align align)
{
    TextStyle style = page_style(page, size, colour, align);
    style.face = FACE_BOLD;
    return style;
}

Rect page_panel(const Page *page, Rect area, const char *heading)
{
    double unit = page->unit;
    drawing_box(page->drawing, area, 12 * unit, page->theme->panel);
    Rect room = rect_inset(area, 16 * unit, 10 * unit);
    if (room.h > 150 * unit)
        text_line(page->drawing, rect_cut_top(&room, 24 * unit),
                  page_bold(page, 12, page->theme->muted, ALIGN_LEFT), heading);
    return room;
}

void page_outline(const Page *page, Rect box)
{
    Point top = {rect_centre(box).x, box.y};
    Path path = {{top,
                  {rect_right(box), box.y},
                  {rect_right(box), rect_bottom(box)},
                  {box.x, rect_bottom(box)},
                  {box.x, box.y},
                  top},
                 6,
                 fmin(12 * page->stroke, fmin(box.w / 4, box.h / 2))};
    if (box.w <= 0 || box.h <= 0)
        return;
    drawing_box(page->drawing, box, path.rounding, colour_fade(page->theme->accent, 0.08));
    double length = path_length(&path);
    int dashes = (int)ceil(length / (11 * page->stroke));
    for (int i = 0; i < dashes; i++)
        drawing_line(page->drawing, path_point(&path, length * i / dashes),
                     path_point(&path, length * (i + 0.5) / dashes), 1.6 * page->stroke,
                     page->theme->accent);
}

bool page_is_at_start(const Page *page)
{
    return page->pane->is_resting && mpz_sgn(page->pane->moment->made) == 0;
}

bool page_has_all_plans(const Page *page)
{
    for (int i = 0; i < page->view->pane_count; i++)
        if (!page->view->panes[i].plan)
            return false;
    return true;
}

bool page_explains(const Page *page, int algorithm)
{
    const PaneView *pane = page->pane;
    return page->view->look.panels[PANEL_EXPLANATION] && pane->plan &&
           pane->plan->kind == PLAN_OF_TASKS && pane->plan->algorithm == &ALGORITHMS[algorithm];
}

const Ruling *page_illegal_move(const Page *page)
{
    const Plan *plan = page->pane->plan;
    bool reached = plan && plan->illegal_move.foul != FOUL_NONE &&
                   mpz_cmp(page->pane->moment->made, plan->length) == 0;
    return reached ? &plan->illegal_move : NULL;
}

bool page_is_at_first_waste(const Page *page)
{
    const PaneView *pane = page->pane;
    size_t wasted = pane->survey ? pane->survey->review.first_wasted : 0;
    return wasted > 0 && mpz_cmp_ui(pane->moment->made, wasted - 1) == 0;
}

Move page_featured_move(const Page *page)
{
    const PaneView *pane = page->pane;
    const Ruling *illegal = page_illegal_move(page);
    if (illegal)
        return move_make(
            MOVE_PLAIN, illegal->foul == FOUL_NOT_ON_TOP ? illegal->other_disc : illegal->move.disc,
            illegal->move.from, illegal->move.to);
    if (pane->hand)
        return pane->hand->hint;
    return pane->is_rushing ? (Move){0} : pane->moment->move;
}

double page_flight_fraction(const Page *page)
{
    double wait = page_explains(page, IDLE_PEG) ? THIMBLE_SHARE : 0;
    return (page->pane->fraction - wait) / (1 - wait);
}

Phrase page_move_count(const Page *page, int most_digits)
{
    const PaneView *pane = page->pane;
    mpz_t number;
    mpz_init(number);
    mpz_add_ui(number, pane->moment->made, !pane->is_resting);
    if (pane->leapt && mpz_sgn(pane->leapt) > 0)
        view_move_number(pane, number);
    Phrase text = readable_count(number, most_digits);
    mpz_clear(number);
    return text;
}

Phrase page_move_ahead(const Page *page)
{
    mpz_t number;
    mpz_init(number);
    mpz_add_ui(number, page->pane->moment->made, 1);
    Phrase text = readable_count(number, 12);
    mpz_clear(number);
    return text;
}

int page_most_discs(const Page *page)
{
    int most = 0;
    for (int i = 0; i < page->view->pane_count; i++)
        most = (int)fmax(most, puzzle_discs(page->view->panes[i].puzzle));
    return most;
}
