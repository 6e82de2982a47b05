// A plan's tasks: their parts, their lengths, and where they leave their discs.
#include "solve/plan.h"

#include "base/memory.h"

#include <string.h>

mpz_t *plan_new_row(const Plan *plan)
{
    int most = puzzle_discs(&plan->puzzle);
    mpz_t *row = memory_new((size_t)most + 1, sizeof(mpz_t));
    for (int discs = 0; discs <= most; discs++)
        mpz_init(row[discs]);
    return row;
}

static mpz_ptr length_entry(Plan *plan, const Task *task)
{
    mpz_t **row = &plan->lengths[task->kind];
    if (!*row)
        *row = plan_new_row(plan);
    return (*row)[task_discs(task)];
}

mpz_srcptr plan_measure(Plan *plan, const Task *task)
{
    if (task->is_move)
        return plan->one;
    mpz_ptr length = length_entry(plan, task);
    if (mpz_sgn(length) == 0) {
        Parts parts = plan_expand(plan, task);
        for (int i = 0; i < parts.count; i++)
            mpz_add(length, length, plan_measure(plan, &parts.part[i]));
    }
    return length;
}

mpz_srcptr plan_task_length(const Plan *plan, const Task *task)
{
    return task->is_move ? plan->one : plan->lengths[task->kind][task_discs(task)];
}

Parts plan_expand(const Plan *plan, const Task *task)
{
    Parts parts; // not cleared, for speed
    parts.count = parts.offered = 0;
    parts.keeps_empty = false;
    plan->solver->expand(plan, task, &parts);
    return parts;
}

Body plan_body(const Plan *plan, const Task *task)
{
    Call call = plan->solver->call(plan, task);
    if (task_discs(task) == 0)
        return (Body){.opening_lines = call.empty_line};
    Body body = {call.opening_lines, call.first_part_line, {.keeps_empty = true}};
    if (task->is_move && call.lone_move_line < call.first_part_line) {
        body.first_part_line = call.lone_move_line;
        body.opening_lines = call.lone_move_line - 1;
        parts_add(&body.parts, task_move(task->high, task->from, task->to));
    } else {
        plan->solver->expand(plan, task, &body.parts);
    }
    return body;
}

void plan_place(const Plan *plan, const Task *task, TaskEnd end, Position *position)
{
    if (task->is_move) {
        Move move = task_as_move(task);
        position_apply(position, end == TASK_AFTER ? move : move_reversed(move));
    } else if (plan->solver->place) {
        plan->solver->place(plan, task, end, position);
    } else {
        position_place(position, task->low, task->high, end == TASK_AFTER ? task->to : task->from);
    }
}

bool plan_has_splits(const Plan *plan)
{
    return plan->kind == PLAN_OF_TASKS && plan->splits && plan->puzzle.needles > 3 &&
           !plan->root.is_move;
}

Phrase plan_arguments(const Plan *plan, const Task *task, int spare)
{
    const Puzzle *puzzle = &plan->puzzle;
    return phrase("%d, %s, %s, %s", task->high, puzzle_name(puzzle, task->from).text,
                  puzzle_name(puzzle, spare).text, puzzle_name(puzzle, task->to).text);
}

bool plan_check_tasks(const Plan *plan, const char *flag, Problem *problem)
{
    const char *reason =
        plan->kind == PLAN_REPLAYED
            ? MESSAGE("{flag} needs a recursive solution, but these moves come from a list")
        : plan->kind == PLAN_OF_LEGS
            ? MESSAGE("{flag} needs a recursive solution, but this way is pieced together")
        : plan->kind == PLAN_SEARCHED
            ? MESSAGE("{flag} needs a recursive solution, but this puzzle is solved by a search")
            : MESSAGE("{flag} needs a recursive solution, but this algorithm follows a rule");
    return plan_follows_tasks(plan) || COMPLAIN(problem, reason, flag);
}
