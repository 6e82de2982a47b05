#include "drawing/path.h"

#include <assert.h>

// The arc that takes the place of a corner.
typedef struct {
    double cut;   // from each of its legs
    double angle; // that it turns through, positive to the right
    double length;
} Bend;

void path_add(Path *path, Point point)
{
    assert(path->count < MOST_PATH_POINTS);
    if (path->count == 0 || point_distance(path->point[path->count - 1], point) > 0)
        path->point[path->count++] = point;
}

static double leg_length(const Path *path, int leg)
{
    return point_distance(path->point[leg], path->point[leg + 1]);
}

static double leg_heading(const Path *path, int leg)
{
    return atan2(path->point[leg + 1].y - path->point[leg].y,
                 path->point[leg + 1].x - path->point[leg].x);
}

static Bend bend_at(const Path *path, int point)
{
    if (point == 0 || point >= path->count - 1)
        return (Bend){0};
    Bend bend = {
        fmin(path->rounding, fmin(leg_length(path, point - 1), leg_length(path, point)) / 2),
        remainder(leg_heading(path, point) - leg_heading(path, point - 1), 2 * PI), 0};
    bend.length =
        fabs(bend.angle) < 1e-6 ? 2 * bend.cut : bend.cut * bend.angle / tan(bend.angle / 2);
    return bend;
}

static double straight_length(const Path *path, int leg)
{
    return leg_length(path, leg) - bend_at(path, leg).cut - bend_at(path, leg + 1).cut;
}

static double length_before_leg(const Path *path, int leg)
{
    double length = 0;
    for (int before = 0; before < leg; before++)
        length += straight_length(path, before) + bend_at(path, before + 1).length;
    return length;
}

double path_length(const Path *path)
{
    return length_before_leg(path, path->count - 1);
}

double path_middle_of_leg(const Path *path, int leg)
{
    return length_before_leg(path, leg) + leg_length(path, leg) / 2 - bend_at(path, leg).cut;
}

static Point along_leg(const Path *path, int leg, double distance)
{
    return point_between(path->point[leg], path->point[leg + 1], distance / leg_length(path, leg));
}

// The chord of an arc points halfway between its two headings.
static Point along_bend(const Path *path, int point, Bend bend, double distance)
{
    Point start = along_leg(path, point - 1, leg_length(path, point - 1) - bend.cut);
    double half_turn = bend.angle * distance / bend.length / 2;
    double chord = fabs(half_turn) < 1e-9 ? distance : distance * sin(half_turn) / half_turn;
    double heading = leg_heading(path, point - 1) + half_turn;
    return (Point){start.x + chord * cos(heading), start.y + chord * sin(heading)};
}

Point path_point(const Path *path, double distance)
{
    distance = fmax(0, distance);
    Bend before = {0};
    for (int leg = 0; leg < path->count - 1; leg++) {
        Bend after = bend_at(path, leg + 1);
        double straight = leg_length(path, leg) - before.cut - after.cut;
        if (distance < straight)
            return along_leg(path, leg, before.cut + distance);
        if (distance < straight + after.length)
            return along_bend(path, leg + 1, after, distance - straight);
        distance -= straight + after.length;
        before = after;
    }
    return path->point[path->count - 1];
}
