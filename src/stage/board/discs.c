#include "stage/board/discs.h"

#include "stage/board/disc_colours.h"
#include "stage/board/exposure.h"
#include "stage/board/flight.h"
#include "stage/board/leap.h"
#include "stage/board/solids.h"

// Discs that are not on their needles in this frame.
typedef struct {
    int count; // of the poses, which a leap does not use
    PieceRun pieces;
    DiscPose pose[2];
    int piece[2];
    double freedom[2]; // from 0 where a disc rests to 1 well away from there
    bool is_at_fault;
    double load[MAX_NEEDLES]; // how many of them still or already press on each stack
} Aloft;

// The route's needle that passes through a point, or NO_NEEDLE.
static int needle_through(const Layout *layout, const Route *route, Point point)
{
    const int needles[] = {route->from, route->to};
    for (int i = 0; i < 2; i++)
        if (rect_contains(layout_needle(layout, needles[i]), point))
            return needles[i];
    return NO_NEEDLE;
}

// The needles show the way where they stand, so the dots leave them alone.
static void trace(const DrawContext *context, const Layout *layout, const Flight *flight,
                  Colour colour)
{
    double radius = fmax(0.75, 1.2 * context->stroke);
    colour = colour_fade(colour, 0.85 * context_detail(context));
    if (!context_shows(context, PART_ROUTE) || colour >> 24 == 0)
        return;
    for (const Route *route = flight->route; route < flight->route + flight->routes; route++) {
        double length = path_length(&route->path);
        int gaps = (int)lround(length / (6.4 * radius));
        for (int i = 1; i < gaps; i++) {
            Point dot = path_point(&route->path, length * i / gaps);
            if (needle_through(layout, route, dot) == NO_NEEDLE &&
                needle_through(layout, route, (Point){dot.x, dot.y + 3 * radius}) == NO_NEEDLE)
                drawing_dot(context->drawing, dot, radius, colour);
        }
    }
}

static double from_rest(const Route *route, Point centre)
{
    const Path *path = &route->path;
    return fmin(point_distance(centre, path->point[0]),
                point_distance(centre, path->point[path->count - 1]));
}

static void add_flier(Aloft *aloft, const Layout *layout, const Stacks *stacks, const Route *route,
                      Flier flier)
{
    int piece = aloft->piece[aloft->count] = stacks->top[route->from];
    aloft->pieces = (PieceRun){piece, aloft->piece[0]};
    Point centre = flier.seat.centre;
    Point hole = {centre.x, centre.y - flier.seat.thickness / 2};
    aloft->pose[aloft->count++] =
        (DiscPose){route->disc, flier.seat, .needle = needle_through(layout, route, hole),
                   .turn = stacks->kind.turns ? flier.turn : 0};
    aloft->load[route->from] += flier.on_from;
    aloft->load[route->to] += flier.on_to;
}

static Aloft in_flight(const Layout *layout, const Stacks *stacks, const Flight *flight,
                       double fraction)
{
    Aloft aloft = {0};
    for (int i = 0; i < flight->routes; i++) {
        add_flier(&aloft, layout, stacks, &flight->route[i], flight_at(flight, i, fraction));
        double away = from_rest(&flight->route[i], aloft.pose[i].seat.centre) / layout->pitch;
        aloft.pose[i].shadow = 0.99 * (1 - ease(away / 0.3));
        aloft.freedom[i] = ease(away);
    }
    return aloft;
}

// The disc of an illegal move hangs over the needle that it may not join.
static Aloft stopped_short(const DrawContext *context, const Layout *layout, const Stacks *stacks,
                           Move move)
{
    if (move.disc == NO_DISC)
        return (Aloft){0};
    Flight flight = flight_plan(layout, stacks, move, context->pane->style.fast);
    const Path *path = &flight.route[0].path;
    Point end = path->point[path->count - 1];
    end.y =
        fmax(end.y - fmax(layout->pitch, 14 * context->stroke), layout_hover(layout, move.to).y);
    trace(context, layout, &flight, context->theme->error);
    Aloft aloft = {.is_at_fault = true};
    add_flier(&aloft, layout, stacks, flight.route,
              (Flier){.seat = {end, layout->pitch}, .turn = move.from != move.to});
    return aloft;
}

static Flier held(const DrawContext *context, const Layout *layout, const Stacks *stacks)
{
    const HandView *hand = context->pane->hand;
    int from = context->pane->moment->position.needle[hand->piece];
    return flight_in_hand(layout, from, stacks->height[from], hand->point);
}

static Aloft in_the_hand(const DrawContext *context, const Layout *layout, const Stacks *stacks)
{
    const HandView *hand = context->pane->hand;
    Route route = {kind_disc(stacks->kind, hand->piece),
                   context->pane->moment->position.needle[hand->piece], .to = hand->chosen};
    Aloft aloft = {0};
    add_flier(&aloft, layout, stacks, &route, held(context, layout, stacks));
    return aloft;
}

static Aloft in_a_leap(const DrawContext *context)
{
    const Moment *moment = context->pane->moment;
    Position after = moment_outcome(moment, context->pane->plan);
    Aloft aloft = {.pieces = leap_pieces(moment)};
    for (int piece = aloft.pieces.low; piece <= aloft.pieces.high; piece++) {
        aloft.load[moment->position.needle[piece]] += 1 - ease(context->pane->fraction);
        aloft.load[after.needle[piece]] += ease(context->pane->fraction);
    }
    return aloft;
}

// Traces the featured move's route, and finds what is in the air.
static Aloft fly(const DrawContext *context, const Layout *layout, const Stacks *stacks)
{
    const PaneView *pane = context->pane;
    const HandView *hand = pane->hand;
    Move featured = context_featured_move(context);
    const Ruling *illegal = context_illegal_move(context);
    if (illegal)
        return illegal->foul == FOUL_NOT_ON_TOP ? (Aloft){0}
                                                : stopped_short(context, layout, stacks, featured);
    if (pane->moment->leaps)
        return in_a_leap(context);
    if (featured.kind != MOVE_NONE) {
        Flight flight = flight_plan(layout, stacks, featured, pane->style.fast);
        trace(context, layout, &flight,
              context_is_at_first_waste(context) ? context->theme->error : context->theme->accent);
    }
    if (hand && hand->is_held)
        return in_the_hand(context, layout, stacks);
    if (pane->moment->move.kind == MOVE_NONE || (!hand && context_flight_fraction(context) <= 0))
        return (Aloft){0};
    Flight flight = flight_plan(layout, stacks, pane->moment->move, pane->style.fast);
    if (hand && hand->piece != NO_DISC)
        flight_divert(&flight, kind_disc(stacks->kind, hand->piece), held(context, layout, stacks));
    Aloft aloft = in_flight(layout, stacks, &flight, context_flight_fraction(context));
    aloft.is_at_fault = hand && hand->was_refused;
    return aloft;
}

static void draw_stacks(const DrawContext *context, const Layout *layout, const Palette *palette,
                        Stacks *stacks, const Aloft *aloft)
{
    const Position *position = &context->pane->moment->position;
    for (int piece = 1; piece <= position_pieces(position); piece++)
        stacks->height[position->needle[piece]] -= piece_run_has(aloft->pieces, piece);
    int height[MAX_NEEDLES] = {0};
    for (int piece = position_pieces(position); piece >= 1; piece--) {
        int needle = position->needle[piece];
        int disc = kind_disc(position->kind, piece);
        Seat seat = layout_rest(layout, needle, height[needle]++,
                                stacks->height[needle] + aloft->load[needle]);
        if (!piece_run_has(aloft->pieces, piece))
            solids_draw_disc(
                context, layout,
                (DiscPose){disc, seat,
                           disc_colours_resting(palette, disc, position->is_blue[piece]), needle,
                           height[needle] < stacks->height[needle], 1,
                           .is_twin = kind_is_twin(position->kind, piece)});
    }
}

void discs_draw(const DrawContext *context, const Layout *layout)
{
    const PaneView *pane = context->pane;
    Stacks stacks = stacks_of(&pane->moment->position);
    Palette palette;
    disc_colours_fill(context, &palette);

    Aloft aloft = fly(context, layout, &stacks);
    if (pane->exposure.share > 0)
        exposure_draw(context, layout, &palette, aloft.pieces);
    else
        draw_stacks(context, layout, &palette, &stacks, &aloft);
    if (pane->moment->leaps && pane->exposure.share < 1)
        leap_draw(context, layout, &palette);
    for (int i = 0; i < aloft.count && pane->exposure.share < 1; i++) {
        Coat coat = disc_colours_coat(context, aloft.pose[i].disc,
                                      pane->moment->position.is_blue[aloft.piece[i]]);
        if (aloft.is_at_fault && !stacks.kind.is_coloured)
            coat.top = context->theme->error;
        aloft.pose[i].coat = disc_colours_aloft(&palette, coat, aloft.freedom[i]);
        aloft.pose[i].is_twin = kind_is_twin(stacks.kind, aloft.piece[i]);
        solids_draw_disc(context, layout, aloft.pose[i]);
    }
}
