// The graph panel: every position, the solution's path, and a marker on it.
#include "puzzle/notation.h"
#include "stage/graph_map.h"
#include "stage/page.h"

static const double SHORTEST_EDGE = 3.5; // window units
static const double HEIGHT_PER_SIDE = 0.8660254;

typedef struct {
    const Page *page;
    GraphMap map;
    double edge; // the length of the shortest edges
    Point point[MAX_GRAPH_NODES];
} Drawing;

static bool is_joined(const GraphMap *map, int from, int to)
{
    int neighbours[MAX_NEIGHBOURS];
    for (int i = graph_map_neighbours(map, from, neighbours); i-- > 0;)
        if (neighbours[i] == to)
            return true;
    return false;
}

static void draw_edges(const Drawing *drawing)
{
    const Page *page = drawing->page;
    Colour colour = page->theme->faint;
    double thickness = clamp(drawing->edge * 0.1, 0.8, 1.3 * page->unit);
    for (int node = 0; node < graph_map_nodes(&drawing->map); node++) {
        int neighbours[MAX_NEIGHBOURS];
        for (int i = graph_map_neighbours(&drawing->map, node, neighbours); i-- > 0;) {
            Point from = drawing->point[node];
            Point to = drawing->point[neighbours[i]];
            bool one_way = !is_joined(&drawing->map, neighbours[i], node);
            if (one_way || node < neighbours[i])
                scene_line(page->scene, from, to, thickness, colour);
            if (one_way && drawing->edge > 20 * page->unit)
                scene_arrowhead(page->scene, from, point_between(from, to, 0.65), 6 * page->unit,
                                colour);
        }
        if (drawing->edge > 7 * page->unit)
            scene_dot(page->scene, drawing->point[node],
                      fmin(drawing->edge * 0.13, 3.2 * page->unit), colour);
    }
}

static double path_thickness(const Drawing *drawing)
{
    return clamp(drawing->edge * 0.3, 2.2 * drawing->page->unit, 3 * drawing->page->unit);
}

// Draws the part of the path that is behind the playhead, or the part ahead of it.
static void draw_path(const Drawing *drawing, bool behind)
{
    const Page *page = drawing->page;
    const Survey *survey = page->view->survey;
    int merged = graph_map_nodes(&(GraphMap){.discs = survey->graph_discs - drawing->map.discs});
    Colour colour = colour_mix(page->theme->accent, page->theme->panel, behind ? 0 : 0.52);
    for (size_t i = 0; i < survey->path_count; i++) {
        const PathEdge *edge = &survey->path[i];
        int from = edge->from / merged;
        int to = edge->to / merged;
        if (from != to && (mpz_cmp(edge->made, page->view->moment->made) < 0) == behind)
            scene_line(page->scene, drawing->point[from], drawing->point[to],
                       path_thickness(drawing) * (behind ? 1 : 0.7), colour);
    }
}

static void draw_marker(const Drawing *drawing)
{
    const Page *page = drawing->page;
    const Moment *moment = page->view->moment;
    Position after = moment->position;
    position_apply(&after, moment->move);
    Point from = drawing->point[survey_node(&moment->position, drawing->map.discs)];
    Point at = point_between(from, drawing->point[survey_node(&after, drawing->map.discs)],
                             ease(page_flight_fraction(page)));
    scene_line(page->scene, from, at, path_thickness(drawing), page->theme->accent);
    scene_dot(page->scene, at, 6.5 * page->unit, page->theme->panel);
    scene_dot(page->scene, at, 5 * page->unit, page->theme->text);
}

// In a wide room all three towers are named beside their corners, and otherwise two go beneath.
static bool names_fit_beside(const Page *page, Rect room)
{
    return room.w > room.h / HEIGHT_PER_SIDE + 104 * page->unit;
}

static void draw_corner_names(const Drawing *drawing, Rect room)
{
    const Page *page = drawing->page;
    int discs = puzzle_discs(page->view->puzzle);
    TextStyle style = page_bold(page, 12.5, page->theme->muted, ALIGN_LEFT);
    for (int needle = 0; needle < 3; needle++) {
        Position tower = position_tower(discs, needle);
        Phrase name = notation_short_position(&tower, 1, discs, 5);
        double width = scene_text_width(page->scene, style, name.text);
        Rect place = rect_around(drawing->map.corner[needle], width, style.size);
        if (needle == 0 || names_fit_beside(page, room))
            place.x += (needle == 1 ? -1 : 1) * (width / 2 + 9 * page->unit);
        else
            place.y += 13 * page->unit;
        place.x = fmax(room.x, fmin(place.x, rect_right(room) - width));
        scene_text(page->scene, place, style, name.text);
    }
}

static Rect triangle_in(const Page *page, Rect room)
{
    if (!names_fit_beside(page, room))
        rect_cut_bottom(&room, 14 * page->unit);
    room = rect_inset(room, 6 * page->unit, 6 * page->unit);
    double side = fmin(room.w, room.h / HEIGHT_PER_SIDE);
    return rect_around(rect_centre(room), side, side * HEIGHT_PER_SIDE);
}

// As many of the largest discs as leave the edges long enough to see.
static int discs_to_draw(const Page *page, double side)
{
    int discs = (int)fmin(puzzle_discs(page->view->puzzle), MAX_GRAPH_DISCS);
    while (discs > 1 && side / ((1 << discs) - 1) < SHORTEST_EDGE * page->view->density)
        discs--;
    return discs;
}

static void draw_graph(const Page *page, Rect room)
{
    Rect box = triangle_in(page, room);
    if (box.w < 16 * page->unit)
        return;
    Drawing drawing = {page,
                       {page->view->puzzle->variant,
                        discs_to_draw(page, box.w),
                        {{rect_centre(box).x, box.y},
                         {box.x, rect_bottom(box)},
                         {rect_right(box), rect_bottom(box)}}},
                       0,
                       {{0, 0}}};
    drawing.edge = box.w / ((1 << drawing.map.discs) - 1);
    for (int node = 0; node < graph_map_nodes(&drawing.map); node++)
        drawing.point[node] = graph_map_point(&drawing.map, node);
    draw_edges(&drawing);
    if (page->view->survey) {
        draw_path(&drawing, false);
        draw_path(&drawing, true);
    }
    draw_corner_names(&drawing, room);
    draw_marker(&drawing);
    if (drawing.map.discs < puzzle_discs(page->view->puzzle)) {
        Rect note = {room.x, room.y, room.w * 0.33, room.h / 3};
        scene_paragraph(page->scene, &note, page_style(page, 12.5, page->theme->muted, ALIGN_LEFT),
                        phrase("by the %d largest discs", drawing.map.discs).text);
    }
}

void graph_draw(const Page *page, Rect area)
{
    Rect room = page_card(
        page, area, page->view->survey ? "EVERY POSITION, AND THE PATH SO FAR" : "EVERY POSITION");
    if (page->view->puzzle->needles == 3)
        draw_graph(page, room);
    else
        scene_paragraph(page->scene, &room, page_style(page, 16, page->theme->text, ALIGN_LEFT),
                        "The graph needs three needles.");
}
