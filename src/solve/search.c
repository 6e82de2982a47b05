// A wave goes out from each end, the smaller first, until the two meet.
#include "solve/search.h"

#include "platform/system.h"
#include "solve/flood.h"

#include <math.h>
#include <string.h>

static_assert(SEARCH_POSITION_BITS * 100 / 158 <= MOST_TABLED_DISCS,
              "three needles take 1.58 bits a disc, and every searchable disc must be tabled");

// For each position that is told apart: its side, its arrival, and its share of the widest fronts.
static const double BYTES_TO_SEARCH = 2.25;

double search_bits(const Puzzle *puzzle)
{
    return puzzle_discs(puzzle) * log2(lie_count(puzzle->start.kind, puzzle->needles));
}

static int most_discs(const Puzzle *puzzle)
{
    uint64_t base = (uint64_t)lie_count(puzzle->start.kind, puzzle->needles);
    int discs = 0;
    for (uint64_t count = base; count <= UINT64_C(1) << SEARCH_POSITION_BITS; count *= base)
        discs++;
    return discs;
}

bool search_check_size(const Puzzle *puzzle, double bytes_each, Problem *problem)
{
    if (puzzle_discs(puzzle) > most_discs(puzzle))
        return COMPLAIN(
            problem,
            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): one message
            "this puzzle needs a search, which on {needles} needles takes at most {most} "
            "discs, not {discs}",
            NUMERAL(puzzle->needles), NUMERAL(most_discs(puzzle)), NUMERAL(puzzle_discs(puzzle)));
    if (search_bits(puzzle) <= LANE_BITS)
        return true;
    double needed = exp2(search_bits(puzzle)) * bytes_each;
    return needed <= system_memory() ||
           COMPLAIN(problem,
                    "this search needs {needed} GB of memory, and there are only {there} GB",
                    phrase("%.1f", needed / 1e9).text, phrase("%.1f", system_memory() / 1e9).text);
}

// A small search is over at once anyway.
static Twinning twinning_of(const Puzzle *puzzle)
{
    return search_bits(puzzle) > LANE_BITS ? TWINS_OF_BOTH_ENDS : NO_TWINS;
}

bool search_is_possible(const Puzzle *puzzle, Problem *problem)
{
    Twins twins = space_find_twins(puzzle, twinning_of(puzzle));
    return search_check_size(puzzle, BYTES_TO_SEARCH / twins_saving(&twins), problem);
}

bool search_has_levels_left(size_t front, int moves, Problem *problem)
{
    if (front == 0)
        return COMPLAIN(problem, "these rules give no way from the start to the goal");
    return moves < MAX_LISTED_MOVES ||
           COMPLAIN(problem, "the solution is longer than the search's limit of "
                             "20 million moves; use fewer discs");
}

static bool run(Flood *flood, Problem *problem)
{
    for (int moves = 0; !flood_meeting(flood); moves++) {
        size_t ahead = flood_front(flood, TIME_FORWARDS);
        size_t behind = flood_front(flood, TIME_BACKWARDS);
        if (!search_has_levels_left(behind < ahead ? behind : ahead, moves, problem) ||
            !flood_advance(flood, behind < ahead ? TIME_BACKWARDS : TIME_FORWARDS, problem))
            return false;
    }
    return true;
}

// Each move is found for the position that stands for this one, and given this one's names.
static void add_way_back(const Flood *flood, Visitor *visitor, Packed from, MoveList *list)
{
    uint8_t names[MAX_NEEDLES];
    for (Move move; (move = flood_way_back(flood, space_rename(&flood->space, from, names))).kind !=
                    MOVE_NONE;) {
        move.from = (uint8_t)((uint8_t *)memchr(names, move.from, flood->space.needles) - names);
        move.to = (uint8_t)((uint8_t *)memchr(names, move.to, flood->space.needles) - names);
        move_list_add(list, move);
        from = space_after(visitor, from, move);
    }
}

static void retrace(const Flood *flood, MoveList *solution)
{
    Arrival meeting = *flood_meeting(flood);
    Visitor visitor;
    space_begin_visits(&visitor, &flood->space);
    Packed left = space_after(&visitor, meeting.reached, move_reversed(meeting.move));
    bool is_forwards = flood->direction == TIME_FORWARDS;
    MoveList undoing = {0};
    add_way_back(flood, &visitor, is_forwards ? left : meeting.reached, &undoing);
    for (size_t i = undoing.count; i > 0; i--)
        move_list_add(solution, move_reversed(undoing.moves[i - 1]));
    move_list_destroy(&undoing);
    move_list_add(solution, is_forwards ? meeting.move : move_reversed(meeting.move));
    add_way_back(flood, &visitor, is_forwards ? meeting.reached : left, solution);
}

bool search_shortest(const Puzzle *puzzle, const SearchWatch *watch, MoveList *solution,
                     Problem *problem)
{
    if (position_equal(&puzzle->start, &puzzle->goal))
        return true;
    Flood flood;
    if (!flood_init(&flood, puzzle, twinning_of(puzzle), true, watch, problem))
        return false;
    flood_begin(&flood, TIME_FORWARDS, &puzzle->start);
    flood_begin(&flood, TIME_BACKWARDS, &puzzle->goal);
    bool is_found = run(&flood, problem);
    if (is_found)
        retrace(&flood, solution);
    flood_destroy(&flood);
    return is_found;
}
