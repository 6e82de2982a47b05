// A solution that can be read from any move: a tree of tasks, a row of such trees, or a stored
// list. A complete plan never changes, so threads may share it.
#pragma once

#include "solve/algorithm.h"
#include "solve/legs.h"
#include "solve/search.h"
#include "solve/splits.h"
#include "solve/task.h"

#include <stdatomic.h>

typedef enum { PLAN_OF_TASKS, PLAN_OF_LEGS, PLAN_SEARCHED, PLAN_REPLAYED } PlanKind;
// A plan is unrated unless a proof or an exhaustive search says more.
typedef enum { STANDING_UNRATED, STANDING_BEST_KNOWN, STANDING_OPTIMAL } Standing;

static inline const char *standing_in_words(Standing standing)
{
    return standing == STANDING_OPTIMAL ? "shortest" : "best known";
}

// How many steps each sort of task has at one level of the tree. See steps.h.
typedef struct {
    int kind, discs;
    mpz_t steps;
} StepCount;

typedef struct {
    StepCount *items;
    size_t count, capacity;
} StepCounts;

struct Plan {
    Puzzle puzzle;
    const Algorithm *algorithm;
    PlanKind kind;
    Standing standing;
    atomic_int sharers; // owners besides the first
    bool is_complete;   // false until a search has run
    mpz_t length;

    // Plans of tasks.
    const Solver *solver;
    Task root;
    Splits *splits; // Frame–Stewart only
    int best_split,
        chosen_split; // likewise, of the whole tower; the second is 0 unless the user chose
    uint16_t star_parked[MAX_DISCS + 1]; // the star only, by number of discs
    const struct Book *book;             // recipes only
    struct Listings *listings;           // likewise; owned
    mpz_t *lengths[TASK_KINDS]; // by kind, then by number of discs; 0 where no such task occurs
    mpz_t one;                  // the length of a single move
    StepCounts *step_counts;    // by level, up to the next; NULL without a depth
    int step_level;
    bool is_traced;
    mpz_t *trace_lengths[TASK_KINDS]; // filed as the lengths are

    Legs legs; // for a plan of them, which has Frame–Stewart's solver and splits

    // Searched and replayed plans.
    MoveList list;
    ListSource source;
    Ruling illegal_move; // the move at which a replayed list stops, unless FOUL_NONE
};

// Returns at once: with a plan, which may still need plan_complete(), or with NULL and a problem.
Plan *plan_new(const Puzzle *puzzle, const Algorithm *algorithm, Problem *problem);

// Frame–Stewart, but that the whole tower parks so many discs. The problem names --split.
Plan *plan_new_split(const Puzzle *puzzle, int parked, Problem *problem);

// It takes over the legs.
Plan *plan_new_of_legs(const Puzzle *puzzle, const Legs *legs, Standing standing);

// The shortest solutions between two different classic positions on three needles: 1 or 2.
int plan_count_ways_on_three(const Puzzle *puzzle);

// A complete plan of legal moves. It takes over `list`, which is left empty.
Plan *plan_new_replay(const Puzzle *puzzle, MoveList *list, Ruling illegal_move);

// Runs the search, if the plan still needs one. `watch` may be NULL.
bool plan_complete(Plan *plan, const SearchWatch *watch, Problem *problem);

// False only for a list that stops short or goes wrong.
bool plan_ends_solved(const Plan *plan);

// Both take NULL too. A shared plan lasts until each owner has freed it.
Plan *plan_share(Plan *plan);
void plan_free(Plan *plan);

// Works out the length of a task and of all within it. For solvers, while the plan is being made.
mpz_srcptr plan_measure(Plan *plan, const Task *task);

mpz_srcptr plan_task_length(const Plan *plan, const Task *task);
Parts plan_expand(const Plan *plan, const Task *task);

// What the program does in a call: it runs some opening lines, and then a line for each part.
typedef struct {
    int opening_lines, first_part_line;
    Parts parts; // those with no discs too
} Body;

Body plan_body(const Plan *plan, const Task *task);

// A zero for each number of discs. The plan frees it, once it is among its lengths.
mpz_t *plan_new_row(const Plan *plan);

// Puts a task's discs where they lie before or after it, and leaves the others alone.
void plan_place(const Plan *plan, const Task *task, TaskEnd end, Position *position);

// Whether the plan chooses how many discs to park: Frame–Stewart with more than one spare.
bool plan_has_splits(const Plan *plan);

// Whether its moves come from its tasks, rather than from a rule or a list.
static inline bool plan_follows_tasks(const Plan *plan)
{
    return plan->kind == PLAN_OF_TASKS && !plan->algorithm->rule;
}

// The problem names what needs them, by a flag or a wording.
bool plan_check_tasks(const Plan *plan, const char *flag, Problem *problem);

// The usual arguments of a call: "3, A, B, C".
Phrase plan_arguments(const Plan *plan, const Task *task, int spare);

// What a task does, or NULL if it just moves a tower.
static inline const char *plan_verb(const Plan *plan, const Task *task)
{
    return plan->solver->verb ? plan->solver->verb(plan, task) : NULL;
}

// The usual solution, complete, or NULL if that would take a search of more than so many bits.
Plan *plan_new_quick(const Puzzle *puzzle, int most_bits, const SearchWatch *watch);
