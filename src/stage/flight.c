#include "stage/flight.h"

// A disc's two resting places.
typedef struct {
    int disc;
    int from, to;
    Point start, end;
} Journey;

static Route straight(const Journey *journey)
{
    return (Route){journey->disc, {journey->start, journey->end}};
}

static Route along_skyway(const Layout *layout, const Journey *journey, int lane)
{
    double y = layout_lane_y(layout, layout_row_of(layout, journey->from), lane);
    return (Route){journey->disc,
                   {journey->start, {journey->start.x, y}, {journey->end.x, y}, journey->end}};
}

// The last needle stands in the elevator, so its discs need not stop at the bottom skyway.
static bool is_in_elevator(const Layout *layout, int needle)
{
    return needle == layout->needles - 1;
}

// Rides the elevator first, then leaves it along the upper row's lower lane.
static Route upwards(const Layout *layout, const Journey *journey)
{
    double shaft = layout_elevator_x(layout);
    Point lifted = is_in_elevator(layout, journey->from) ? journey->start
                                                         : layout_hover(layout, journey->from);
    Point above = layout_hover(layout, journey->to);
    return (Route){journey->disc,
                   {journey->start,
                    lifted,
                    {shaft, lifted.y},
                    {shaft, above.y},
                    above,
                    above,
                    above,
                    journey->end}};
}

// Waits in the top lane until the elevator is free, passes the other disc, and rides down.
static Route downwards(const Layout *layout, const Journey *journey)
{
    double shaft = layout_elevator_x(layout);
    Point lifted = {journey->start.x,
                    layout_lane_y(layout, layout_row_of(layout, journey->from), layout->lanes - 1)};
    Point above =
        is_in_elevator(layout, journey->to) ? journey->end : layout_hover(layout, journey->to);
    return (Route){journey->disc,
                   {journey->start,
                    lifted,
                    lifted,
                    lifted,
                    {shaft, lifted.y},
                    {shaft, above.y},
                    above,
                    journey->end}};
}

static void add_route(Flight *flight, const Layout *layout, const Journey *journey, bool fast)
{
    int climb = layout_row_of(layout, journey->to) - layout_row_of(layout, journey->from);
    Route *route = &flight->route[flight->routes];
    if (fast) {
        *route = straight(journey);
        flight->waypoints = 2;
    } else if (climb == 0) {
        *route = along_skyway(layout, journey, flight->routes);
        flight->waypoints = 4;
    } else {
        *route = climb > 0 ? upwards(layout, journey) : downwards(layout, journey);
        flight->waypoints = MAX_WAYPOINTS;
    }
    flight->routes++;
}

Flight flight_plan(const Layout *layout, const Stacks *stacks, Move move, bool fast)
{
    bool lands_on_top = move.kind != MOVE_SWAP && move.from != move.to;
    Point start = layout_rest(layout, move.from, stacks->height[move.from] - 1);
    Point end = layout_rest(layout, move.to, stacks->height[move.to] - !lands_on_top);
    Flight flight = {0};
    add_route(&flight, layout, &(Journey){move.disc, move.from, move.to, start, end}, fast);
    if (move.kind == MOVE_SWAP)
        add_route(&flight, layout, &(Journey){move.disc - 1, move.to, move.from, end, start}, fast);
    return flight;
}

void flight_divert(Flight *flight, int disc, Point origin)
{
    Route *route = &flight->route[flight->route[0].disc == disc ? 0 : 1];
    for (int i = 0; i == 0 || i < flight->waypoints - 2; i++)
        route->waypoint[i] = origin;
}

// Under steady acceleration, time goes as the root of distance.
static double leg_time(const Flight *flight, int leg)
{
    double longest = 0;
    for (int i = 0; i < flight->routes; i++) {
        const Point *waypoint = &flight->route[i].waypoint[leg];
        longest = fmax(longest, point_distance(waypoint[0], waypoint[1]));
    }
    return sqrt(longest);
}

Point flight_point(const Flight *flight, int route, double fraction)
{
    const Point *waypoint = flight->route[route].waypoint;
    int legs = flight->waypoints - 1;
    double time = 0;
    for (int leg = 0; leg < legs; leg++)
        time += leg_time(flight, leg) * fraction;
    for (int leg = 0; leg < legs; leg++) {
        double needed = leg_time(flight, leg);
        if (time < needed)
            return point_between(waypoint[leg], waypoint[leg + 1], ease(time / needed));
        time -= needed;
    }
    return waypoint[legs];
}
