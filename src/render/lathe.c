// Each column of pixels is an upright slice through the solid. We walk round the slice's outline,
// from behind over the top and down the front, and light it at a few dozen stations. A pixel gets
// what lies between those, by as much as it covers, so that even the thinnest edge is smooth.
#include "render/lathe.h"

#include "base/memory.h"
#include "render/grain.h"

enum { MOST_EDGE_STEPS = 16, MOST_TOP_STEPS = 12, END_SLICES = 4 };

// How far the normal leans outwards at the rim of the top, and up and down on the side. Surfaces
// that were quite true would each be of one dead colour.
static const float DOME = 0.16F, BARREL = 0.14F;

typedef struct {
    float y;    // on the canvas
    float deep; // towards the eye, from the axis
    float down; // from the top
    Normal normal;
    Light light;
    bool is_lit;
} Station;

typedef struct {
    const Workpiece *piece;
    Shade upper, lower; // albedos
    float sine, cosine; // of the tilt, as if from above
    float slope;        // pixels down for each that is nearer
    float corner;       // its radius, which in a round solid is the solid's
    float wide, deep;   // half the straight stretches between the corners
    float side;         // its height
    float barrel;       // none on a rod, so that all its lengths look alike
    int edge_steps, top_steps;
    float leans[MOST_EDGE_STEPS + 1]; // the sines of even steps through a right angle

    // The present column.
    Shade sums[TILE_HEIGHT];    // by row
    int top, bottom;            // the tile's rows, as if from above
    int hidden_from, hidden_to; // rows
    int first_lit, last_lit;

    // The present slice.
    float x, aside; // from the axis, and from the centre of the nearer corners
    float weight;
    Station last;
} Lathe;

static float chord(float radius, float aside)
{
    float square = radius * radius - aside * aside;
    return square > 0 ? sqrtf(square) : 0;
}

// The light that is left on the top, near what lies over it. It comes from the left.
static float unshadowed(const Lathe *lathe, float deep)
{
    const Solid *solid = &lathe->piece->solid;
    float reach = 0.55F * lathe->side + 0.03F * solid->cover;
    float x = lathe->x - 0.45F * reach;
    float beyond = sqrtf(x * x + deep * deep) - solid->cover + solid->bevel;
    return 1 - 0.8F * solid->shadow * light_ramp(reach, -0.5F * reach, beyond);
}

// In the hole we see its far wall, which darkens downwards.
static float outside_hole(const Lathe *lathe, float deep)
{
    float hole = lathe->piece->solid.hole;
    float radius = sqrtf(lathe->x * lathe->x + deep * deep) + 1e-3F;
    float steep = deep / lathe->slope;
    float blur = 0.7F * sqrtf(lathe->x * lathe->x + steep * steep) / radius + 1e-3F;
    float wall = 0.015F + 0.16F * light_ramp(0.3F * hole, -hole, deep);
    return wall + (1 - wall) * light_ramp(-blur, blur, radius - hole);
}

static Shade shade_between(const Lathe *lathe, const Station *a, const Station *b, float t)
{
    const Solid *solid = &lathe->piece->solid;
    float deep = a->deep + (b->deep - a->deep) * t;
    float down = a->down + (b->down - a->down) * t;
    Shade albedo = down > solid->waist * lathe->side ? lathe->lower : lathe->upper;
    if (solid->substance == SUBSTANCE_WOOD) {
        float scale = 1 / solid->ring_width;
        float blur = (0.5F * fabsf(b->deep - a->deep) + fabsf(b->down - a->down)) / (b->y - a->y);
        albedo *= grain_at(lathe->x * scale, deep * scale * 0.62F, -down * scale, solid->seed,
                           blur * scale);
    }
    Shade light = albedo * (a->light.matte + (b->light.matte - a->light.matte) * t) +
                  a->light.gloss + (b->light.gloss - a->light.gloss) * t;
    if (solid->shadow > 0 && down < solid->bevel + 1e-3F)
        light *= 1 + (unshadowed(lathe, deep) - 1) * (1 - down / (solid->bevel + 1e-3F));
    if (solid->corner > 0 && solid->substance != SUBSTANCE_FLAT) // a shelf darkens towards the wall
        light *= 0.8F + 0.27F * deep / (lathe->deep + lathe->corner);
    if (down == 0 && fabsf(lathe->x) < solid->hole + 1 && solid->hole > 0)
        light *= outside_hole(lathe, deep);
    light[3] = 1;
    return light_shown(light);
}

// Stations that are hidden are never lit.
static void light_up(const Lathe *lathe, Station *station)
{
    if (station->is_lit)
        return;
    Normal own = station->normal;
    float up = own.y * lathe->cosine - own.z * lathe->sine;
    float near = own.y * lathe->sine + own.z * lathe->cosine;
    station->light =
        light_on(lathe->piece->solid.substance,
                 (Normal){own.x, lathe->piece->solid.tilt < 0 ? -up : up, near > 0 ? near : 0});
    station->is_lit = true;
}

// Only a stretch that leads down the canvas faces the eye.
static void walk_to(Lathe *lathe, float deep, float down, Normal normal)
{
    Station *last = &lathe->last;
    Station next = {lathe->piece->face + down + lathe->slope * deep, deep, down, normal,
                    .is_lit = false};
    int first = last->y >= next.y             ? lathe->bottom
                : last->y > (float)lathe->top ? (int)last->y
                                              : lathe->top;
    for (int row = first; (float)row < next.y && row < lathe->bottom; row++) {
        if (row >= lathe->hidden_from && row < lathe->hidden_to) {
            row = lathe->hidden_to - 1;
            continue;
        }
        lathe->first_lit = row < lathe->first_lit ? row : lathe->first_lit;
        lathe->last_lit = row > lathe->last_lit ? row : lathe->last_lit;
        light_up(lathe, last);
        light_up(lathe, &next);
        float from = (float)row > last->y ? (float)row : last->y;
        float to = (float)row + 1 < next.y ? (float)row + 1 : next.y;
        lathe->sums[row - lathe->top] +=
            shade_between(lathe, last, &next, ((from + to) / 2 - last->y) / (next.y - last->y)) *
            ((to - from) * lathe->weight);
    }
    *last = next;
}

// To a point on a rounded edge, where the normal leans outwards by this sine. The slice may miss
// the inner part of the edge, and then begins further out.
static void walk_on_edge(Lathe *lathe, float lean, bool is_behind, bool is_heel)
{
    float edge = is_heel ? lathe->piece->solid.heel : lathe->piece->solid.bevel;
    float inner = lathe->corner - edge;
    float least = edge > 0 ? (fabsf(lathe->aside) - inner) / edge : 0;
    lean = lean > least ? lean : least;
    float rise = chord(1, lean);
    float radius = inner + edge * lean + 1e-4F;
    float deep = chord(radius, lathe->aside);
    float way = is_behind ? -1 : 1;
    float up = rise < lathe->barrel ? lathe->barrel : rise;
    float out = (up < 1 ? chord(1, up) : DOME) / radius;
    walk_to(lathe, way * (lathe->deep + deep),
            is_heel ? lathe->side - edge * (1 - rise) : edge * (1 - rise),
            (Normal){lathe->aside * out, is_heel ? -up : up, way * deep * out});
}

// Turned metal is a very flat cone, whose highlights run outwards from the middle.
static void walk_over_top(Lathe *lathe)
{
    const Workpiece *piece = lathe->piece;
    float reach = lathe->deep + chord(lathe->corner - piece->solid.bevel, lathe->aside);
    float stride = 2 * lathe->slope * reach / (float)lathe->top_steps; // rows between stations
    for (int step = 1 - lathe->top_steps; step < lathe->top_steps && reach > 0; step += 2) {
        float deep = reach * (float)step / (float)lathe->top_steps;
        float y = piece->face + lathe->slope * deep;
        if (y - stride >= (float)lathe->hidden_from && y + stride <= (float)lathe->hidden_to)
            continue; // the stretches on both sides of it are hidden
        float x = lathe->x / piece->radius;
        float z = deep / (lathe->deep + lathe->corner);
        float out =
            piece->solid.substance == SUBSTANCE_METAL ? DOME / sqrtf(x * x + z * z + 0.01F) : DOME;
        if (fabsf(lathe->aside) < lathe->corner - piece->solid.bevel)
            walk_to(lathe, deep, 0, (Normal){x * out, chord(1, DOME), z * out});
    }
}

// A station on each side of the waist keeps the two colours apart.
static void walk_to_waist(Lathe *lathe)
{
    const Solid *solid = &lathe->piece->solid;
    float down = solid->waist * lathe->side;
    if (down <= lathe->last.down || down >= lathe->side - solid->heel)
        return;
    Normal normal = lathe->last.normal;
    normal.y *= 1 - 2 * solid->waist;
    walk_to(lathe, lathe->last.deep, down, normal);
}

static void cut_slice(Lathe *lathe, float x)
{
    float beyond = fabsf(x) - lathe->wide;
    if (beyond >= lathe->corner)
        return;
    lathe->x = x;
    lathe->aside = beyond > 0 ? copysignf(beyond, x) : 0;
    lathe->last.y = INFINITY;
    int steps = lathe->edge_steps;
    if (!lathe->piece->solid.is_open) {
        for (int step = steps; step >= 0; step--)
            walk_on_edge(lathe, lathe->leans[step], true, false);
        walk_over_top(lathe);
        for (int step = 0; step < steps; step++)
            walk_on_edge(lathe, lathe->leans[step], false, false);
    }
    walk_on_edge(lathe, 1, false, false);
    walk_to_waist(lathe);
    for (int step = steps; step >= 0; step--)
        walk_on_edge(lathe, lathe->leans[step], false, true);
}

// From the axis to the left of a column of the whole canvas.
static float across_at(const Workpiece *piece, int column)
{
    return (float)column - (float)lathe_extent(piece).right / 2 - piece->aside;
}

// Only whole pixels, by the column's outer edge.
static void find_hidden_rows(Lathe *lathe, float outer)
{
    const Workpiece *piece = lathe->piece;
    float depth = lathe->slope * chord(piece->hider.radius, outer);
    lathe->hidden_from = (int)ceilf(piece->hider.face - depth);
    lathe->hidden_to = outer < piece->hider.radius ? (int)(piece->hider.foot + depth) : 0;
}

// Of a thin disc in a stack, a tile has only a curve, which misses most of its columns.
static bool shows_in_column(const Lathe *lathe, float outer)
{
    const Workpiece *piece = lathe->piece;
    float reach = lathe->slope * chord(piece->radius, fmaxf(0, outer - 1)) + 1;
    float top = fmaxf((float)lathe->top, piece->face - reach);
    float bottom = fminf((float)lathe->bottom, piece->foot + reach);
    bool is_hidden = top >= (float)lathe->hidden_from && bottom <= (float)lathe->hidden_to;
    return piece->solid.corner > 0 || (top < bottom && !is_hidden);
}

// Towards the two ends the outline is steep, and takes several slices to a pixel.
static void cut_column(Lathe *lathe, const Canvas *canvas, int column)
{
    float left = across_at(lathe->piece, lathe->piece->left + column);
    float outer = fabsf(left + 0.5F) + 0.5F;
    float steep = 2 + 0.3F * lathe->piece->solid.bevel + lathe->slope * lathe->piece->rim / 2;
    int slices = outer > lathe->piece->radius - steep ? END_SLICES : 1;
    find_hidden_rows(lathe, outer);
    if (!shows_in_column(lathe, outer))
        return;
    lathe->first_lit = lathe->bottom;
    lathe->last_lit = 0;
    lathe->weight = 1 / (float)slices;
    for (int slice = 0; slice < slices; slice++)
        cut_slice(lathe, left + ((float)slice + 0.5F) * lathe->weight);
    for (int row = lathe->first_lit - lathe->top; row <= lathe->last_lit - lathe->top; row++) {
        if (lathe->sums[row][3] == 0)
            continue;
        int y = lathe->piece->solid.tilt < 0 ? canvas->height - 1 - row : row;
        canvas_row(canvas, y)[column] = light_colour(lathe->sums[row]);
        lathe->sums[row] = (Shade){0};
    }
}

// From beneath it is cut as if from above, and then turned upside down.
static Region tile_of(const Workpiece *piece)
{
    Region all = lathe_extent(piece);
    Region tile = region_overlap(
        all, (Region){piece->left, piece->top, piece->left + TILE_WIDTH, piece->top + TILE_HEIGHT});
    return piece->solid.tilt < 0
               ? (Region){tile.left, all.bottom - tile.bottom, tile.right, all.bottom - tile.top}
               : tile;
}

bool lathe_is_blank(const Workpiece *piece)
{
    Region tile = tile_of(piece);
    float left = across_at(piece, tile.left);
    float right = across_at(piece, tile.right);
    float outer = fmaxf(-left, right);
    float slope = piece->rim / piece->radius;
    float reach = slope * chord(piece->radius, fmaxf(0, fmaxf(left, -right))) + 1;
    float hidden = slope * chord(piece->hider.radius, outer) - 1;
    bool is_beside =
        (float)tile.bottom < piece->face - reach || (float)tile.top > piece->foot + reach;
    bool is_hidden = outer < piece->hider.radius && (float)tile.top > piece->hider.face - hidden &&
                     (float)tile.bottom < piece->hider.foot + hidden;
    return piece->solid.corner == 0 && (is_beside || is_hidden);
}

static Lathe set_up(const Workpiece *piece, Region tile)
{
    const Solid *solid = &piece->solid;
    Lathe lathe = {piece,
                   light_albedo(solid->tilt < 0 ? piece->lower : piece->upper),
                   light_albedo(solid->tilt < 0 ? piece->upper : piece->lower),
                   fabsf(sinf(solid->tilt)),
                   cosf(solid->tilt),
                   .corner = solid->corner > 0 ? solid->corner : piece->radius,
                   .side = piece->foot - piece->face,
                   .barrel = solid->heel > 0 ? BARREL : 0,
                   .edge_steps = (int)clamp(0.8 * solid->bevel + 1, 1, MOST_EDGE_STEPS),
                   .top_steps = (int)clamp(piece->rim / 3, 1, MOST_TOP_STEPS),
                   .top = tile.top,
                   .bottom = tile.bottom};
    lathe.slope = fmaxf(1e-3F, solid->corner > 0 ? lathe.sine : piece->rim / piece->radius);
    lathe.wide = piece->radius - lathe.corner;
    lathe.deep = solid->corner > 0 ? fmaxf(0, piece->rim / lathe.slope - lathe.corner) : 0;
    for (int step = 0; step <= lathe.edge_steps; step++)
        lathe.leans[step] = sinf((float)(PI / 2 * step / lathe.edge_steps));
    return lathe;
}

Canvas lathe_turn(const Workpiece *piece)
{
    Region tile = tile_of(piece);
    Canvas canvas = {NULL, tile.right - tile.left, tile.bottom - tile.top};
    canvas.pixels = memory_new((size_t)canvas.width * (size_t)canvas.height, sizeof(uint32_t));
    Lathe lathe = set_up(piece, tile);
    for (int column = 0; column < canvas.width; column++)
        cut_column(&lathe, &canvas, column);
    return canvas;
}
