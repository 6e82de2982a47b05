// The swapping variant on three needles, as five tasks that call each other.
// In each the largest disc goes from X to Z by one swap, and Y is the third needle.
#include "solve/plan.h"

typedef enum { SOLVE, UNFOLD, FOLD, INSERT, EXTRACT } Kind;
typedef enum { X, Y, Z } Role;

typedef struct {
    Kind kind;
    int fewer_discs;
    Role from, to;
} Call;

static const struct {
    const char *verb;
    Role rest[2]; // where the smaller discs lie, by TaskEnd
    Call before_swap, after_swap;
} TASKS[] = {
    [SOLVE] = {"solve", {X, Z}, {UNFOLD, 1, X, Z}, {FOLD, 1, X, Z}},
    [UNFOLD] = {"unfold", {X, Y}, {UNFOLD, 1, X, Z}, {INSERT, 1, X, Y}},
    [FOLD] = {"fold", {Y, Z}, {EXTRACT, 1, Y, Z}, {FOLD, 1, X, Z}},
    [INSERT] = {"insert", {Z, Z}, {SOLVE, 2, Z, Y}, {FOLD, 1, X, Z}},
    [EXTRACT] = {"extract", {X, X}, {UNFOLD, 1, X, Z}, {SOLVE, 2, Y, X}},
};

static int needle_of(const Task *task, Role role)
{
    const int needles[] = {task->from, third_needle(task->from, task->to), task->to};
    return needles[role];
}

static Task task_of(Kind kind, int discs, int from, int to)
{
    return discs == 1 ? task_move(1, from, to) : task_make(kind, discs, from, to);
}

static Task called(const Task *caller, Call call)
{
    return task_of(call.kind, caller->high - call.fewer_discs, needle_of(caller, call.from),
                   needle_of(caller, call.to));
}

static bool fits(const Puzzle *puzzle)
{
    return puzzle->variant == SWAPPING && puzzle->needles == 3 && puzzle_is_tower_to_tower(puzzle);
}

static Task begin(Plan *plan)
{
    const Puzzle *puzzle = &plan->puzzle;
    plan->standing = STANDING_OPTIMAL; // proved by Stockmeyer and others
    return task_of(SOLVE, puzzle_discs(puzzle), puzzle->start.needle[1], puzzle->goal.needle[1]);
}

static void expand(const Plan *plan, const Task *task, Parts *parts)
{
    (void)plan;
    parts_add(parts, called(task, TASKS[task->kind].before_swap));
    parts_add(parts, task_swap(task->high, task->from, task->to));
    parts_add(parts, called(task, TASKS[task->kind].after_swap));
}

static void place(const Plan *plan, const Task *task, TaskEnd end, Position *position)
{
    (void)plan;
    position_place(position, 1, task->high - 1, needle_of(task, TASKS[task->kind].rest[end]));
    position->needle[task->high] = end == TASK_BEFORE ? task->from : task->to;
}

static const char *verb(const Task *task)
{
    return TASKS[task->kind].verb;
}

const Solver SWAPPING_SOLVER = {fits, begin, expand, place, verb};
