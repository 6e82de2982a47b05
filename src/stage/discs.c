// The discs: at rest, in flight and in the hand.
#include "stage/flight.h"
#include "stage/page.h"

static const Colour WHITE = 0xFFFFFFFF;
static const Colour BLACK = 0xFF000000;

// Discs that are not on their needles in this frame.
typedef struct {
    int count;
    int disc[2];
    Point centre[2];
    bool is_at_fault;
} Aloft;

Colour discs_colour(const Page *page, int disc)
{
    const PaneView *pane = page->pane;
    int place = disc - 1;
    int places = page_most_discs(page);
    if (page_explains(page, RECURSIVE) && pane->survey->group_count > 0) {
        place = pane->survey->group[disc];
        places = pane->survey->group_count;
    }
    return theme_ramp(page->theme, places > 1 ? (double)place / (places - 1) : 0);
}

// While tasks are explained, a disc fades by how far out in the stack it is first found.
static double fading(const Page *page, int disc)
{
    const Trail *trail = &page->pane->moment->trail;
    if (!page_explains(page, RECURSIVE) || page->pane->is_rushing || trail->depth == 0)
        return 0;
    for (int out = 0; out < 2 && out < trail->depth; out++) {
        const Task *task = &trail->level[trail->depth - 1 - out].task;
        if (disc >= task->low && disc <= task->high)
            return 0.3 * out;
    }
    return 0.5;
}

static void draw_disc(const Page *page, ShapeKind kind, Rect box, int disc, Colour colour)
{
    double shading = clamp(box.h / 2 - 1, 0, 1); // on thin discs it would only shimmer
    if (box.h >= 8 * page->view->size.density)
        rect_cut_top(&box, fmax(1, round(box.h * 0.04))); // a seam between neighbours
    drawing_add(page->drawing, (Shape){kind, .colour = colour_mix(colour, WHITE, 0.3 * shading),
                                       .shade = colour_mix(colour, BLACK, 0.1 * shading),
                                       .box = box, .size = box.h * 0.42});
    TextStyle style = {fmin(box.h * 0.76, box.h * 0.3 + 6 * page->unit), page->theme->ink,
                       ALIGN_CENTRE, true};
    if (style.size >= page->drawing->smallest_text)
        drawing_text(page->drawing, rect_inset(box, box.h * 0.1, 0), style,
                     phrase("%d", disc).text);
}

static void trace(const Page *page, const Flight *flight, Colour colour)
{
    if (page->view->look.bare)
        return;
    for (int i = 0; i < flight->routes; i++)
        for (int leg = 0; leg + 1 < flight->waypoints; leg++)
            drawing_dotted_line(page->drawing, flight->route[i].waypoint[leg],
                                flight->route[i].waypoint[leg + 1], fmax(1.5, 2.3 * page->unit),
                                colour_fade(colour, 0.85));
}

static Aloft in_flight(const Flight *flight, double fraction)
{
    Aloft aloft = {.count = flight->routes};
    for (int i = 0; i < flight->routes; i++) {
        aloft.disc[i] = flight->route[i].disc;
        aloft.centre[i] = flight_point(flight, i, fraction);
    }
    return aloft;
}

// The disc of an illegal move hangs over the needle that it may not join.
static Aloft stopped_short(const Page *page, const Layout *layout, const Stacks *stacks, Move move)
{
    if (move.disc == NO_DISC)
        return (Aloft){0};
    Flight flight = flight_plan(layout, stacks, move, page->pane->style.fast);
    Point *end = &flight.route[0].waypoint[flight.waypoints - 1];
    end->y =
        fmax(end->y - fmax(layout->pitch * 0.6, 14 * page->unit), layout_hover(layout, move.to).y);
    trace(page, &flight, page->theme->error);
    return (Aloft){1, {move.disc}, {*end}, true};
}

// Traces the featured move's route, and finds what is in the air.
static Aloft fly(const Page *page, const Layout *layout, const Stacks *stacks)
{
    const PaneView *pane = page->pane;
    const HandView *hand = pane->hand;
    Move featured = page_featured_move(page);
    if (page_illegal_move(page))
        return stopped_short(page, layout, stacks, featured);
    if (featured.kind != MOVE_NONE) {
        Flight flight = flight_plan(layout, stacks, featured, pane->style.fast);
        trace(page, &flight, page->theme->accent);
    }
    if (hand && hand->is_held)
        return (Aloft){1, {hand->disc}, {hand->point}, false};
    if (pane->moment->move.kind == MOVE_NONE || (!hand && page_flight_fraction(page) <= 0))
        return (Aloft){0};
    Flight flight = flight_plan(layout, stacks, pane->moment->move, pane->style.fast);
    if (hand && hand->disc != NO_DISC)
        flight_divert(&flight, hand->disc, hand->point);
    Aloft aloft = in_flight(&flight, page_flight_fraction(page));
    aloft.is_at_fault = hand && hand->was_refused;
    return aloft;
}

// Where the goal is not one tower, ghosts of the discs show where they belong.
static void draw_goal(const Page *page, const Layout *layout)
{
    const Position *goal = &page->pane->puzzle->goal;
    if (page->view->look.bare || position_tower_needle(goal) != NO_NEEDLE)
        return;
    int height[MAX_NEEDLES] = {0};
    for (int disc = goal->discs; disc >= 1; disc--) {
        int needle = goal->needle[disc];
        Rect box = layout_disc(layout, disc, layout_rest(layout, needle, height[needle]++));
        drawing_box(page->drawing, rect_inset(box, 0, box.h * 0.04), box.h * 0.42,
                    colour_fade(discs_colour(page, disc), 0.14));
    }
}

void discs_draw(const Page *page, const Layout *layout)
{
    const Position *position = &page->pane->moment->position;
    Stacks stacks = stacks_of(position);
    draw_goal(page, layout);
    Aloft aloft = fly(page, layout, &stacks);

    int height[MAX_NEEDLES] = {0};
    for (int disc = position->discs; disc >= 1; disc--) {
        int needle = position->needle[disc];
        Rect box = layout_disc(layout, disc, layout_rest(layout, needle, height[needle]++));
        if (disc != aloft.disc[0] && disc != aloft.disc[1])
            draw_disc(
                page, SHAPE_CRISP, box, disc,
                colour_mix(discs_colour(page, disc), page->theme->background, fading(page, disc)));
    }
    for (int i = 0; i < aloft.count; i++) {
        Rect box = layout_disc(layout, aloft.disc[i], aloft.centre[i]);
        box = rect_around(aloft.centre[i], box.w, fmax(box.h, 3 * page->unit)); // stays visible
        draw_disc(page, SHAPE_BOX, box, aloft.disc[i],
                  aloft.is_at_fault ? page->theme->error : discs_colour(page, aloft.disc[i]));
    }
}
