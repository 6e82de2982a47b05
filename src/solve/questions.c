#include "solve/questions.h"

#include "base/memory.h"
#include "solve/dead_ends.h"
#include "solve/flood.h"
#include "solve/plan.h"

#include <limits.h>
#include <stdlib.h>

// For each position that is told apart: its side and its share of the fronts, and its place in a
// level.
static const double BYTES_TO_FLOOD = 1.25, BYTES_TO_KEEP = sizeof(Packed);

static bool begin(Flood *flood, const Puzzle *puzzle, Twinning twinning, double bytes_each,
                  const SearchWatch *watch, Problem *problem)
{
    Twins twins = space_find_twins(puzzle, twinning);
    if (!search_check_size(puzzle, bytes_each / twins_saving(&twins), problem) ||
        !flood_init(flood, puzzle, twinning, false, watch, problem))
        return false;
    flood_begin(flood, TIME_FORWARDS, &puzzle->start);
    return true;
}

// A wave that has run out still has its last level, in the room for the next.
static void describe_last_level(const Flood *flood, const size_t *counts, Farthest *farthest)
{
    Packed least = UINT32_MAX;
    for (int lane = 0; lane < LANES; lane++) {
        for (size_t i = 0; i < counts[lane]; i++) {
            Packed packed = flood->lanes[lane].next.positions[i];
            farthest->count += space_count_alike(&flood->space, packed);
            least = packed < least ? packed : least;
        }
    }
    farthest->example = space_unpack(&flood->space, least);
}

bool questions_find_farthest(const Puzzle *puzzle, const SearchWatch *watch, Farthest *farthest,
                             Problem *problem)
{
    Flood flood;
    if (!begin(&flood, puzzle, TWINS_OF_START, BYTES_TO_FLOOD, watch, problem))
        return false;
    *farthest = (Farthest){.moves = -1};
    size_t counts[LANES] = {0};
    bool is_going = true;
    for (; is_going && flood_front(&flood, TIME_FORWARDS) > 0 && farthest->moves < INT_MAX;
         farthest->moves++) {
        for (int lane = 0; lane < LANES; lane++)
            counts[lane] = flood.lanes[lane].levels[TIME_FORWARDS].count;
        is_going = flood_advance(&flood, TIME_FORWARDS, problem);
    }
    if (is_going && flood_front(&flood, TIME_FORWARDS) > 0)
        is_going = COMPLAIN(
            problem, "the farthest position is over 2 billion moves away, which is the limit");
    if (is_going)
        describe_last_level(&flood, counts, farthest);
    flood_destroy(&flood);
    return is_going;
}

// Every level of the wave from the start, up to the one before the goal's.
typedef struct {
    Level all;
    size_t *ends; // of each within that
    size_t count, capacity;
} History;

// Positions that are equally far from the goal, in order, and the shortest ways from each.
typedef struct {
    Level level;
    mpz_t *ways;
} Tally;

static bool record_levels(Flood *flood, History *history, Problem *problem)
{
    while (!flood_meeting(flood)) {
        for (const Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++)
            for (size_t i = 0; i < lane->levels[TIME_FORWARDS].count; i++)
                level_add(&history->all, lane->levels[TIME_FORWARDS].positions[i]);
        history->ends =
            memory_grow(history->ends, &history->capacity, history->count + 1, sizeof(size_t));
        history->ends[history->count] = history->all.count;
        if (!search_has_levels_left(flood_front(flood, TIME_FORWARDS), (int)history->count++,
                                    problem) ||
            !flood_advance(flood, TIME_FORWARDS, problem))
            return false;
    }
    return true;
}

static int compare(const void *a, const void *b)
{
    return (*(const Packed *)a > *(const Packed *)b) - (*(const Packed *)a < *(const Packed *)b);
}

static const Packed *find(const Level *sorted, Packed packed)
{
    return sorted->count
               ? bsearch(&packed, sorted->positions, sorted->count, sizeof packed, compare)
               : NULL;
}

static void sort(Level *level)
{
    if (level->count > 0)
        qsort(level->positions, level->count, sizeof(Packed), compare);
}

static Tally tally_of(Level level, unsigned long ways)
{
    sort(&level);
    Tally tally = {level, memory_new(level.count + 1, sizeof(mpz_t))};
    for (size_t i = 0; i < level.count; i++)
        mpz_init_set_ui(tally.ways[i], ways);
    return tally;
}

static void tally_destroy(Tally *tally)
{
    for (size_t i = 0; i < tally->level.count; i++)
        mpz_clear(tally->ways[i]);
    free(tally->ways);
    free(tally->level.positions);
}

static void collect(void *level, Packed reached, Move move)
{
    (void)move;
    level_add(level, reached);
}

typedef struct {
    const Tally *nearer;
    mpz_ptr sum;
} Sum;

static void add_ways(void *data, Packed reached, Move move)
{
    (void)move;
    const Sum *sum = data;
    const Packed *found = find(&sum->nearer->level, reached);
    if (found)
        mpz_add(sum->sum, sum->sum, sum->nearer->ways[found - sum->nearer->level.positions]);
}

// Of a level's positions, those that are one move before some of `nearer`.
static Tally step_back(Visitor *visitor, const Tally *nearer, const Packed *first,
                       const Packed *end)
{
    Level before = {0};
    for (size_t i = 0; i < nearer->level.count; i++)
        space_visit(visitor, nearer->level.positions[i], TIME_BACKWARDS, collect, &before);
    sort(&before);
    Level on_the_way = {0};
    for (const Packed *packed = first; packed < end; packed++)
        if (find(&before, *packed))
            level_add(&on_the_way, *packed);
    free(before.positions);
    Tally tally = tally_of(on_the_way, 0);
    for (size_t i = 0; i < tally.level.count; i++)
        space_visit(visitor, tally.level.positions[i], TIME_FORWARDS, add_ways,
                    &(Sum){nearer, tally.ways[i]});
    return tally;
}

static void count_back(const Flood *flood, const History *history, mpz_t ways)
{
    Visitor visitor;
    space_begin_visits(&visitor, &flood->space);
    Level goals = {0};
    for (const Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++)
        for (size_t i = 0; i < lane->levels[TIME_BACKWARDS].count; i++)
            level_add(&goals, lane->levels[TIME_BACKWARDS].positions[i]);
    Tally tally = tally_of(goals, 1);
    for (size_t level = history->count; level-- > 0;) {
        const Packed *all = history->all.positions;
        Tally further = step_back(&visitor, &tally, all + (level ? history->ends[level - 1] : 0),
                                  all + history->ends[level]);
        tally_destroy(&tally);
        tally = further;
    }
    mpz_set(ways, tally.ways[0]);
    tally_destroy(&tally);
}

bool questions_count_ways(const Puzzle *puzzle, const SearchWatch *watch, mpz_t ways,
                          Problem *problem)
{
    bool is_solved = position_equal(&puzzle->start, &puzzle->goal);
    if (is_solved || ANY_POSITION_SOLVER.fits(puzzle)) {
        mpz_set_si(ways, is_solved ? 1 : plan_count_ways_on_three(puzzle));
        return true;
    }
    Flood flood;
    if (!dead_ends_check(puzzle, problem) ||
        !begin(&flood, puzzle, TWINS_OF_BOTH_ENDS, BYTES_TO_FLOOD + BYTES_TO_KEEP, watch, problem))
        return false;
    flood_begin(&flood, TIME_BACKWARDS, &puzzle->goal);
    History history = {.count = 0};
    bool is_found = record_levels(&flood, &history, problem);
    if (is_found)
        count_back(&flood, &history, ways);
    free(history.all.positions);
    free(history.ends);
    flood_destroy(&flood);
    return is_found;
}
