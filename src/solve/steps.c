#include "solve/steps.h"

#include "base/memory.h"
#include "base/number.h"
#include "solve/trace.h"

#include <stdlib.h>

static StepCount *find_count(const StepCounts *counts, const Task *task)
{
    for (size_t i = 0; i < counts->count; i++)
        if (counts->items[i].kind == task->kind && counts->items[i].discs == task_discs(task))
            return &counts->items[i];
    return NULL;
}

int steps_level(const Plan *plan)
{
    return plan->step_counts ? plan->step_level : MAX_DISCS + 1;
}

static bool is_step(const Plan *plan, const Task *task, int level)
{
    return task->is_move || level >= steps_level(plan);
}

static mpz_srcptr steps_in(const Plan *plan, const Task *task, int level)
{
    if (!plan->step_counts)
        return plan_task_length(plan, task);
    return is_step(plan, task, level) ? plan->one
                                      : find_count(&plan->step_counts[level], task)->steps;
}

static void count_steps(Plan *plan, const Task *task, int level)
{
    StepCounts *counts = &plan->step_counts[level];
    if (is_step(plan, task, level) || find_count(counts, task))
        return;
    counts->items =
        memory_grow(counts->items, &counts->capacity, counts->count + 1, sizeof(StepCount));
    StepCount *entry = &counts->items[counts->count++];
    *entry = (StepCount){task->kind, .discs = task_discs(task)};
    mpz_init(entry->steps);
    Parts parts = plan_expand(plan, task);
    for (int i = 0; i < parts.count; i++) {
        count_steps(plan, &parts.part[i], level + 1);
        mpz_add(entry->steps, entry->steps, steps_in(plan, &parts.part[i], level + 1));
    }
}

void steps_fold(Plan *plan, Depth depth)
{
    if (!plan_follows_tasks(plan) || plan->step_counts || plan->is_traced)
        return;
    if (!depth.is_set) {
        if (depth.traces)
            trace_prepare(plan);
        return;
    }
    plan->step_level = depth.levels;
    plan->step_counts = memory_new((size_t)depth.levels + 1, sizeof(StepCounts));
    count_steps(plan, &plan->root, 0);
}

mpz_srcptr steps_count(const Plan *plan)
{
    if (plan->is_traced)
        return trace_length(plan, &plan->root);
    return plan->step_counts ? steps_in(plan, &plan->root, 0) : plan->length;
}

bool steps_are_moves(const Plan *plan)
{
    return mpz_cmp(steps_count(plan), plan->length) == 0;
}

// Sets the moves before a step of a trace, and says whether it makes one.
static bool is_traced_move(const Plan *plan, const mpz_t step, mpz_t made)
{
    Trail trail;
    Position position = plan->puzzle.start;
    mpz_set(made, plan->length);
    return mpz_cmp(step, steps_count(plan)) < 0 &&
           trace_seek(plan, step, made, &trail, &position).kind == EVENT_MOVE;
}

bool steps_is_still(const Plan *plan, const mpz_t step)
{
    WHOLE(made);
    return plan->is_traced && !is_traced_move(plan, step, made);
}

// Tasks of one kind and size are equally high, so `known` keeps each height, plus 1.
static int height_of(const Plan *plan, const Task *task, uint16_t (*known)[MAX_DISCS + 1])
{
    if (mpz_cmp_ui(plan_task_length(plan, task), 1) == 0)
        return 0;
    uint16_t *entry = &known[task->kind][task_discs(task)];
    Parts parts = *entry ? (Parts){0} : plan_expand(plan, task);
    for (int i = 0; i < parts.count; i++) {
        int height = 1 + height_of(plan, &parts.part[i], known);
        *entry = height >= *entry ? (uint16_t)(height + 1) : *entry;
    }
    return *entry - 1;
}

int steps_full_depth(const Plan *plan)
{
    uint16_t(*known)[MAX_DISCS + 1] = memory_new(TASK_KINDS, sizeof *known);
    int height = height_of(plan, &plan->root, known);
    free(known);
    return height < MAX_DEPTH ? height : MAX_DEPTH;
}

typedef mpz_srcptr Measure(const Plan *plan, const Task *task, int level);

static mpz_srcptr moves_in(const Plan *plan, const Task *task, int level)
{
    (void)level;
    return plan_task_length(plan, task);
}

static void add_whole(mpq_t sum, int sign, const mpz_t whole)
{
    if (sign > 0)
        mpz_addmul(mpq_numref(sum), mpq_denref(sum), whole);
    else
        mpz_submul(mpq_numref(sum), mpq_denref(sum), whole);
}

static void convert(const Plan *plan, mpq_t point, Measure *from, Measure *to)
{
    if (mpq_cmp_z(point, from(plan, &plan->root, 0)) >= 0) {
        mpq_set_z(point, to(plan, &plan->root, 0));
        return;
    }
    WHOLE(passed);
    Task task = plan->root;
    int level = 0;
    for (; !is_step(plan, &task, level); level++) {
        Parts parts = plan_expand(plan, &task);
        const Task *part = parts.part;
        for (; mpq_cmp_z(point, from(plan, part, level + 1)) >= 0; part++) {
            add_whole(point, -1, from(plan, part, level + 1));
            mpz_add(passed, passed, to(plan, part, level + 1));
        }
        task = *part;
    }
    mpz_mul(mpq_numref(point), mpq_numref(point), to(plan, &task, level));
    mpz_mul(mpq_denref(point), mpq_denref(point), from(plan, &task, level));
    mpq_canonicalize(point);
    add_whole(point, 1, passed);
}

static void trace_to_moves(const Plan *plan, mpq_t point)
{
    WHOLE(step);
    WHOLE(made);
    number_floor(step, point);
    if (!is_traced_move(plan, step, made))
        mpq_set_z(point, step);
    mpz_sub(made, made, step);
    add_whole(point, 1, made);
}

static void trace_from_moves(const Plan *plan, mpq_t point)
{
    if (mpq_cmp_z(point, plan->length) >= 0) {
        mpq_set_z(point, steps_count(plan));
    } else if (mpq_sgn(point) > 0) {
        WHOLE(made);
        WHOLE(step);
        mpz_cdiv_q(made, mpq_numref(point), mpq_denref(point));
        mpz_sub_ui(made, made, 1);
        trace_find_move(plan, made, step);
        mpz_sub(step, step, made);
        add_whole(point, 1, step);
    }
}

void steps_to_moves(const Plan *plan, mpq_t point)
{
    if (plan->is_traced)
        trace_to_moves(plan, point);
    if (plan->step_counts)
        convert(plan, point, steps_in, moves_in);
}

void steps_from_moves(const Plan *plan, mpq_t point)
{
    if (plan->is_traced)
        trace_from_moves(plan, point);
    if (plan->step_counts)
        convert(plan, point, moves_in, steps_in);
}

typedef struct {
    const Plan *plan;
    mpz_srcptr first, end;
    mpz_ptr step;
    Move move;
} Largest;

// The parts with the task's largest disc go first, which mostly rules out the others.
static void look_within(Largest *largest, const Task *task, int level, const mpz_t start)
{
    if (task->high <= largest->move.disc)
        return;
    if (is_step(largest->plan, task, level)) {
        largest->move = task_as_move(task);
        mpz_set(largest->step, start);
        return;
    }
    Parts parts = plan_expand(largest->plan, task);
    WHOLE(from);
    WHOLE(to);
    for (int i = 0; i < 2 * parts.count; i++) {
        const Task *part = &parts.part[i % parts.count];
        mpz_set(from, part == parts.part ? start : to);
        mpz_add(to, from, steps_in(largest->plan, part, level + 1));
        if ((part->high == task->high) == (i < parts.count) && mpz_cmp(from, largest->end) < 0 &&
            mpz_cmp(to, largest->first) > 0)
            look_within(largest, part, level + 1, from);
    }
}

static Move find_largest(const Plan *plan, const mpz_t first, const mpz_t end, mpz_t step)
{
    Largest largest = {plan, first, end, .step = step};
    WHOLE(start);
    WHOLE(after);
    if (plan->kind == PLAN_OF_TASKS)
        look_within(&largest, &plan->root, 0, start);
    for (size_t i = 0; i < plan->legs.count && mpz_cmp(start, end) < 0;
         i++, mpz_set(start, after)) {
        mpz_add(after, start, plan_task_length(plan, &plan->legs.tasks[i]));
        if (mpz_cmp(after, first) > 0)
            look_within(&largest, &plan->legs.tasks[i], 0, start);
    }
    for (size_t i = mpz_get_ui(first); i < plan->list.count && mpz_cmp_ui(end, i) > 0; i++) {
        if (plan->list.moves[i].disc > largest.move.disc) {
            largest.move = plan->list.moves[i];
            mpz_set_ui(step, i);
        }
    }
    return largest.move;
}

Move steps_find_largest(const Plan *plan, const mpz_t first, const mpz_t end, mpz_t step)
{
    if (!plan->is_traced)
        return find_largest(plan, first, end, step);
    WHOLE(before);
    WHOLE(after);
    WHOLE(made);
    is_traced_move(plan, first, before);
    is_traced_move(plan, end, after);
    if (mpz_cmp(before, after) == 0)
        return (Move){0};
    Move move = find_largest(plan, before, after, made);
    trace_find_move(plan, made, step);
    return move;
}
