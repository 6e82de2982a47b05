#include "stage/panels/tree.h"

#include "base/bounds.h"
#include "base/number.h"
#include "stage/board/disc_colours.h"

// In design pixels.
enum { SMALLEST_NODE = 22, LARGEST_NODE = 40, LOWEST_ROW = 25, BRANCH_ROW = 29, HIGHEST_ROW = 84 };
enum { FEWEST_ROWS = 3, MOST_ROWS = 10, MOST_MOVES = 127, MOST_CALLERS = 2 };
static const double NOTE_LIFT = 0.36; // rows; between the edges that slope away from two callers

typedef enum { PENDING, LIVE, DONE } State;

typedef struct {
    const DrawContext *context;
    const Plan *plan;
    Trail trail;    // to the move being counted, even within a leap
    bool has_begun; // that move
    int lit;        // the deepest level whose edge is lit
    Rect room;
    int rows;
    bool is_to_scale; // or else a task's calls share its width evenly
    double row, node; // pixels
} Tree;

typedef struct {
    Task task;
    State state;
    int level, row;
    int anchor, path; // as in a hotspot
    double left, width;
} Node;

static double moves_of(const Tree *tree, const Task *task)
{
    return mpz_get_d(plan_task_length(tree->plan, task));
}

static Parts parts_of(const Tree *tree, const Task *task)
{
    return task->is_move ? (Parts){0} : plan_expand(tree->plan, task);
}

static int rows_for(const Tree *tree, const Task *task)
{
    Parts parts = parts_of(tree, task);
    int beneath = 0;
    for (int i = 0; i < parts.count; i++)
        beneath = greater(beneath, rows_for(tree, &parts.part[i]));
    return beneath + task_is_call(task);
}

static int callers_shown(const Tree *tree, int level)
{
    return lesser(level, tree->rows > FEWEST_ROWS + 1 ? MOST_CALLERS : 1);
}

static bool fits_whole(const Tree *tree, const Task *task, int level)
{
    double most = fmin(MOST_MOVES, tree->room.w / (SMALLEST_NODE * tree->context->unit));
    return moves_of(tree, task) <= most &&
           rows_for(tree, task) + callers_shown(tree, level) <= tree->rows;
}

static double weight_of(const Tree *tree, const Task *task)
{
    return tree->is_to_scale ? moves_of(tree, task) : task_is_call(task);
}

// A trace may be in a call that has yet to enter its next part.
static int live_part(const Tree *tree, const Node *node)
{
    return node->level < tree->trail.depth ? tree->trail.level[node->level].part : -1;
}

// Every part as a node, the moves too.
static void lay_out_parts(const Tree *tree, const Node *node, const Parts *parts, Node *children)
{
    double all = 0;
    for (int i = 0; i < parts->count; i++)
        all += weight_of(tree, &parts->part[i]);
    double left = node->left;
    for (int i = 0; i < parts->count; i++) {
        int live = node->state == LIVE ? live_part(tree, node) : 0;
        State state = node->state != LIVE ? node->state
                      : i < live          ? DONE
                      : i == live         ? LIVE
                                          : PENDING;
        double width = all > 0 ? node->width * weight_of(tree, &parts->part[i]) / all : 0;
        children[i] = (Node){parts->part[i], state,        node->level + 1,
                             node->row + 1,  node->anchor, trail_path_to(node->path, i),
                             left,           width};
        left += width;
    }
}

static Point centre_of(const Tree *tree, const Node *node)
{
    return (Point){node->left + node->width / 2, tree->room.y + (node->row + 0.5) * tree->row};
}

static bool is_filled(const Tree *tree, const Node *node)
{
    if (node->state != LIVE || node->task.is_move)
        return node->state == DONE || (node->state == LIVE && tree->has_begun);
    Parts parts = parts_of(tree, &node->task);
    int last_own = parts.count - 1;
    while (last_own >= 0 && task_is_call(&parts.part[last_own]))
        last_own--;
    int live = live_part(tree, node);
    return last_own >= 0 && (live > last_own || (live == last_own && tree->has_begun));
}

static Phrase name_of(const Tree *tree, const Node *node)
{
    return tree->context->pane->puzzle->needles == 3 || node->task.low == node->task.high
               ? phrase("%d", node->task.high)
               : phrase("%d–%d", node->task.low, node->task.high);
}

static TextStyle chip_style(const Tree *tree)
{
    double smallest = tree->context->drawing->smallest_text;
    return (TextStyle){fmax(tree->node * 0.6, smallest),
                       tree->context->theme->text,
                       ALIGN_CENTRE,
                       FACE_BOLD,
                       smallest,
                       NULL};
}

static Rect chip_of(const Tree *tree, const Node *node, const char *name)
{
    TextStyle style = chip_style(tree);
    double width =
        fmin(text_width(tree->context->drawing, style, name) + style.size / 2, node->width);
    return rect_around(centre_of(tree, node), fmax(tree->node, width), tree->node);
}

static void draw_chip(const Tree *tree, const Node *node)
{
    const DrawContext *context = tree->context;
    Colour colour = disc_colours_of(context, node->task.high);
    Phrase text = name_of(tree, node);
    TextStyle style = chip_style(tree);
    Rect chip = chip_of(tree, node, text.text);
    if (tree->plan->is_traced && node->state == LIVE && node->level == tree->lit)
        drawing_box(context->drawing, rect_inset(chip, -tree->node / 8, -tree->node / 8),
                    tree->node * 0.44, context->theme->text);
    drawing_box(context->drawing, chip, tree->node * 0.32, colour);
    if (is_filled(tree, node))
        style.colour = theme_ink(colour);
    else
        drawing_box(context->drawing, rect_inset(chip, tree->node / 12, tree->node / 12),
                    tree->node * 0.25, context->theme->panel);
    text_line(context->drawing, chip, style, text.text);
    if (context->hotspots->count < MOST_PANEL_HOTSPOTS)
        hotspots_add(context->hotspots,
                     (Hotspot){chip, TARGET_TASK, context->index, node->anchor, node->path});
}

static void draw_edge(const Tree *tree, const Node *from, const Node *to)
{
    const DrawContext *context = tree->context;
    bool is_lit = to->state == LIVE && to->level <= tree->lit;
    drawing_line(context->drawing, centre_of(tree, from), centre_of(tree, to),
                 (is_lit ? 2.6 : 1.3) * context->unit,
                 is_lit ? context->theme->accent : context->theme->faint);
}

// The calls beneath a node that there is no room for.
static void draw_fold(const Tree *tree, const Node *node)
{
    Point top = centre_of(tree, node);
    double half = fmin(node->width * 0.45, 1.3 * tree->row);
    double base = top.y + tree->row;
    drawing_triangle(
        tree->context->drawing, top, (Point){top.x - half, base}, (Point){top.x + half, base},
        node->state == DONE ? colour_fade(disc_colours_of(tree->context, node->task.high), 0.6)
                            : tree->context->theme->base);
}

static void draw_node(const Tree *tree, const Node *node)
{
    const DrawContext *context = tree->context;
    double top = tree->room.y + node->row * tree->row;
    if (context->pane->moment->leaps && node->state == LIVE && node->level == tree->lit)
        context_outline(context,
                        (Rect){node->left, top, node->width, rect_bottom(tree->room) - top});
    Parts parts = parts_of(tree, &node->task);
    Node children[MAX_PARTS];
    lay_out_parts(tree, node, &parts, children);
    bool folds = false;
    for (int i = 0; i < parts.count && !tree->is_to_scale; i++)
        folds |= task_is_call(&parts.part[i]) &&
                 (node->row + 2 >= tree->rows || children[i].width < 2.2 * tree->node);
    if (folds)
        draw_fold(tree, node);
    for (int i = 0; i < parts.count && !folds; i++) {
        if (task_is_call(&parts.part[i])) {
            draw_edge(tree, node, &children[i]);
            draw_node(tree, &children[i]);
        }
    }
    draw_chip(tree, node);
}

static Node trail_node(const Tree *tree, int level, int row)
{
    const Moment *moment = tree->context->pane->moment;
    bool is_over = moment->move.kind == MOVE_NONE ||
                   (moment->event.kind == EVENT_RETURN && moment->event.line == NO_LINE);
    return (Node){trail_task(&tree->trail, tree->plan, level),
                  is_over ? DONE : LIVE,
                  level,
                  row,
                  level,
                  0,
                  tree->room.x,
                  tree->room.w};
}

// A caller of the branch, with its other calls folded at the two ends of the next row. True if
// more of them are on the right.
static bool draw_caller(const Tree *tree, const Node *caller, const Node *beneath)
{
    Parts parts = parts_of(tree, &caller->task);
    Node children[MAX_PARTS];
    lay_out_parts(tree, caller, &parts, children);
    Rect ends = tree->room;
    for (int i = 0; i < 2 * parts.count; i++) {
        bool is_left = i < parts.count;
        Node *child = &children[is_left ? i : 2 * parts.count - 1 - i];
        if (!task_is_call(&child->task) || child->state != (is_left ? DONE : PENDING))
            continue;
        double width = 2.6 * tree->node;
        Rect place = is_left ? rect_cut_left(&ends, width) : rect_cut_right(&ends, width);
        child->left = place.x;
        child->width = place.w;
        draw_edge(tree, caller, child);
        draw_chip(tree, child);
    }
    draw_edge(tree, caller, beneath);
    draw_chip(tree, caller);
    return ends.x - tree->room.x < rect_right(tree->room) - rect_right(ends);
}

// The second row holds a task of this level, and those between it and the root are left out.
static void note_gap(const Tree *tree, int level, bool is_on_the_left)
{
    const DrawContext *context = tree->context;
    TextStyle style = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_CENTRE);
    Phrase text = SAY_COUNTED(context->language, "{count} level down", "{count} levels down", level,
                              NUMERAL(level));
    Node node = trail_node(tree, level, 1);
    Rect chip = chip_of(tree, &node, name_of(tree, &node).text);
    double width = text_width(context->drawing, style, text.text) + 2;
    double aside = (chip.w + tree->node + width) / 2;
    Rect note = rect_around((Point){rect_centre(chip).x + (is_on_the_left ? -aside : aside),
                                    rect_centre(chip).y - NOTE_LIFT * tree->row},
                            width, style.size);
    for (const Shape *shape = context->drawing->shapes;
         shape < context->drawing->shapes + context->drawing->count; shape++)
        if (shape->kind == SHAPE_TEXT && rect_overlaps(shape->box, note))
            return;
    drawing_box(context->drawing, note, 0, context->theme->panel);
    text_line(context->drawing, note, style, text.text);
}

// The outermost task under way that fits whole, or else one that shows the step.
static int choose_branch(Tree *tree)
{
    const Moment *moment = tree->context->pane->moment;
    int beneath = moment->leaps ? greater(1, lesser(2, tree->rows - 2 - MOST_CALLERS)) : 1;
    int deepest =
        context_is_at_start(tree->context) ? 0 : greater(0, moment->trail.depth - beneath);
    for (int level = 0;; level++) {
        Task task = trail_task(&tree->trail, tree->plan, level);
        tree->is_to_scale = fits_whole(tree, &task, level);
        if (tree->is_to_scale || level == deepest)
            return level;
    }
}

static void find_place_in_trace(Tree *tree)
{
    const PaneView *pane = tree->context->pane;
    const Event *event = &pane->moment->event;
    WHOLE(made);
    WHOLE(before);
    tree->trail = pane->moment->trail;
    view_move_number(pane, made);
    trail_progress(&tree->trail, tree->plan, 0, before);
    tree->has_begun = mpz_cmp(made, before) > 0;
    tree->lit = tree->trail.depth - 1 + (event->small_count > 0 && event->small_calls->is_move);
}

static void find_place(Tree *tree)
{
    const PaneView *pane = tree->context->pane;
    if (pane->moment->event.kind != EVENT_NONE) {
        find_place_in_trace(tree);
        return;
    }
    WHOLE(made);
    view_move_number(pane, made);
    tree->has_begun = mpz_cmp(made, pane->moment->made) > 0;
    mpz_sub_ui(made, made, tree->has_begun);
    Position unused = pane->puzzle->start;
    if (pane->moment->move.kind != MOVE_NONE)
        trail_seek(&tree->trail, tree->plan, made, &unused);
    tree->lit =
        context_is_at_start(tree->context) && !pane->moment->leaps ? 0 : pane->moment->trail.depth;
}

bool tree_draw(const DrawContext *context, Rect area)
{
    Tree tree = {context, context->pane->plan,
                 .room = context_panel(context, area,
                                       MESSAGE("Every call, filled once it has made its move"))};
    tree.rows = (int)fmin(MOST_ROWS, tree.room.h / (LOWEST_ROW * context->unit));
    if (tree.rows < FEWEST_ROWS || tree.room.w < 12 * SMALLEST_NODE * context->unit)
        return false;
    if (!fits_whole(&tree, &tree.plan->root, 0))
        tree.rows = (int)clamp(tree.room.h / (BRANCH_ROW * context->unit), FEWEST_ROWS, MOST_ROWS);
    find_place(&tree);
    int level = choose_branch(&tree);
    int callers = callers_shown(&tree, level);
    Node branch = trail_node(&tree, level, callers);
    bool is_whole = tree.is_to_scale && level == 0;
    tree.row = fmin(tree.room.h / (is_whole ? rows_for(&tree, &branch.task) : tree.rows),
                    HIGHEST_ROW * context->unit);
    tree.node = fmin(tree.row * 0.86, LARGEST_NODE * context->unit);
    if (tree.is_to_scale)
        tree.node = fmin(tree.node, 0.98 * tree.room.w / moves_of(&tree, &branch.task));
    bool leans_right[MOST_CALLERS] = {false};
    for (int row = 0; row < callers; row++) {
        Node caller = trail_node(&tree, row == 0 ? 0 : level - 1, row);
        Node beneath = row + 1 == callers ? branch : trail_node(&tree, level - 1, row + 1);
        leans_right[row] = draw_caller(&tree, &caller, &beneath);
    }
    draw_node(&tree, &branch);
    if (level > callers)
        note_gap(&tree, level - callers + 1, leans_right[0]);
    return true;
}
