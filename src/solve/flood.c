#include "solve/flood.h"

#include "base/memory.h"
#include "platform/system.h"
#include "platform/worker.h"

#include <math.h>
#include <stdlib.h>

// In positions. After each stretch the lanes exchange their crossings.
enum { POSITIONS_BETWEEN_WATCHES = 1 << 16, WORTH_SHARING = 1 << 12, STRETCH = 1 << 15 };

void level_add(Level *level, Packed packed)
{
    if (level->count == level->capacity)
        level->positions =
            memory_grow(level->positions, &level->capacity, level->count + 1, sizeof packed);
    level->positions[level->count++] = packed;
}

static size_t side_bytes(const Flood *flood)
{
    return (size_t)(flood->space.positions / 4 + 1);
}

void flood_destroy(Flood *flood)
{
    for (Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++) {
        free(lane->levels[0].positions);
        free(lane->levels[1].positions);
        free(lane->next.positions);
        free(lane->crossings);
    }
    system_free_table(flood->sides, side_bytes(flood));
    system_free_table(flood->arrivals, (size_t)flood->space.positions * flood->arrival_bytes);
    space_destroy(&flood->space);
}

bool flood_init(Flood *flood, const Puzzle *puzzle, Twinning twinning, bool notes_arrivals,
                const SearchWatch *watch, Problem *problem)
{
    *flood = (Flood){.watch = watch};
    space_init(&flood->space, puzzle, twinning);
    // Each position notes the move that reached it, because its depth could not retrace one-way
    // moves.
    flood->arrival_bytes = !notes_arrivals                                                 ? 0
                           : position_pieces(&puzzle->start) * puzzle->needles > UINT8_MAX ? 2
                                                                                           : 1;
    flood->sides = system_new_table(side_bytes(flood));
    if (notes_arrivals)
        flood->arrivals = system_new_table((size_t)flood->space.positions * flood->arrival_bytes);
    if (flood->sides && (flood->arrivals || !notes_arrivals))
        return true;
    flood_destroy(flood);
    return COMPLAIN(problem, "there is not enough memory for this search");
}

// Fibonacci hashing.
static inline int lane_of(Packed packed)
{
    return (int)((packed >> LANE_BITS) * UINT32_C(2654435769) >> 29);
}

static_assert(LANES == 1 << (32 - 29), "a hash has a value for each lane");

static inline unsigned side_of(const Flood *flood, Packed packed)
{
    return flood->sides[packed / 4] >> (packed % 4 * 2) & 3;
}

static inline void claim(Flood *flood, Packed packed, Level *level)
{
    flood->sides[packed / 4] |= (uint8_t)((1 + flood->direction) << (packed % 4 * 2));
    level_add(level, packed);
}

static void claim_end(Flood *flood, Position *end, int needle)
{
    const Space *space = &flood->space;
    if (needle == (int)space->needles || end->kind.is_coloured == space->kind.is_coloured) {
        Packed packed = space_pack(space, end);
        claim(flood, packed, &flood->lanes[lane_of(packed)].levels[flood->direction]);
        return;
    }
    claim_end(flood, end, needle + 1);
    bool has_discs = false;
    for (int disc = 1; disc <= end->discs; disc++) {
        has_discs |= end->needle[disc] == needle;
        end->is_blue[disc] ^= end->needle[disc] == needle;
    }
    if (has_discs)
        claim_end(flood, end, needle + 1);
}

void flood_begin(Flood *flood, TimeDirection direction, const Position *end)
{
    Position copy = *end;
    flood->direction = direction;
    claim_end(flood, &copy, 0);
}

// The code holds the disc and the needle that it left, and of a pair which piece it now is.
static void note_arrival(Flood *flood, Packed packed, Move move)
{
    const Space *space = &flood->space;
    unsigned code = (move.disc - 1U) * space->needles + move.from;
    if (space->kind.is_paired)
        code = 2 * code + (space_lie(space, packed, move.disc).upper == move.to);
    code++;
    for (size_t i = 0; i < flood->arrival_bytes; i++)
        flood->arrivals[packed * flood->arrival_bytes + i] = (uint8_t)(code >> (8 * i));
}

Move flood_way_back(const Flood *flood, Packed packed)
{
    const Space *space = &flood->space;
    unsigned code = 0;
    for (size_t i = 0; i < flood->arrival_bytes; i++)
        code |= (unsigned)flood->arrivals[packed * flood->arrival_bytes + i] << (8 * i);
    if (code-- == 0)
        return (Move){0};
    bool is_upper = code & space->kind.is_paired;
    code >>= space->kind.is_paired;
    int disc = (int)(code / space->needles) + 1;
    Lie lie = space_lie(space, packed, disc);
    int origin = (int)(code % space->needles);
    bool swapped = disc > 1 && space_lie(space, packed, disc - 1).upper == origin;
    return move_make(swapped ? MOVE_SWAP : MOVE_PLAIN, disc, is_upper ? lie.upper : lie.beneath,
                     origin);
}

static inline void arrive(Flood *flood, Lane *lane, Packed reached, Move move)
{
    unsigned side = side_of(flood, reached);
    if (side == 0) {
        claim(flood, reached, &lane->next);
        if (flood->arrivals)
            note_arrival(flood, reached, move);
    } else if (side != 1U + flood->direction) {
        lane->meeting = (Arrival){reached, move};
    }
}

typedef struct {
    Flood *flood;
    int index;
} LaneAtWork;

static inline void follow(void *data, Packed reached, Move move)
{
    const LaneAtWork *work = data;
    Lane *lane = &work->flood->lanes[work->index];
    if (lane_of(reached) == work->index) {
        arrive(work->flood, lane, reached, move);
        return;
    }
    if (lane->crossing_count == lane->crossing_capacity)
        lane->crossings = memory_grow(lane->crossings, &lane->crossing_capacity,
                                      lane->crossing_count + 1, sizeof(Arrival));
    lane->crossings[lane->crossing_count++] = (Arrival){reached, move};
}

// Takes the lane's next stretch of the front, or what is left of it.
static void expand_lane(void *data, int index)
{
    Flood *flood = data;
    Lane *lane = &flood->lanes[index];
    const Level *level = &lane->levels[flood->direction];
    size_t end = lane->expanded + STRETCH < level->count ? lane->expanded + STRETCH : level->count;
    Visitor visitor;
    space_begin_visits(&visitor, &flood->space);
    lane->crossing_count = 0;
    for (; lane->expanded < end && lane->meeting.move.kind == MOVE_NONE; lane->expanded++)
        space_visit(&visitor, level->positions[lane->expanded], flood->direction, follow,
                    &(LaneAtWork){flood, index});
}

static void receive_crossings(void *data, int index)
{
    Flood *flood = data;
    for (const Lane *other = flood->lanes; other < flood->lanes + LANES; other++)
        for (size_t i = 0; i < other->crossing_count; i++)
            if (lane_of(other->crossings[i].reached) == index)
                arrive(flood, &flood->lanes[index], other->crossings[i].reached,
                       other->crossings[i].move);
}

static void work_in_lanes(Flood *flood, void (*work)(void *data, int index), size_t load)
{
    if (load >= WORTH_SHARING && flood->space.positions >> LANE_BITS > 1)
        worker_share(work, flood, LANES);
    else
        for (int index = 0; index < LANES && load > 0; index++)
            work(flood, index);
}

size_t flood_front(const Flood *flood, TimeDirection direction)
{
    size_t count = 0;
    for (const Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++)
        count += lane->levels[direction].count - lane->expanded;
    return count;
}

const Arrival *flood_meeting(const Flood *flood)
{
    for (const Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++)
        if (lane->meeting.move.kind != MOVE_NONE)
            return &lane->meeting;
    return NULL;
}

static bool keeps_going(Flood *flood, size_t expanded)
{
    flood->expanded += expanded;
    if (!flood->watch || flood->expanded - flood->watched < POSITIONS_BETWEEN_WATCHES)
        return true;
    flood->watched = flood->expanded;
    double share = (double)flood->expanded * twins_saving(&flood->space.twins) /
                   (double)flood->space.positions;
    return flood->watch->keep_going(flood->watch->data, fmin(share, 0.99));
}

// Both waves hold whole levels, so the first meeting is on a shortest way.
bool flood_advance(Flood *flood, TimeDirection direction, Problem *problem)
{
    flood->direction = direction;
    for (size_t left; (left = flood_front(flood, direction)) > 0 && !flood_meeting(flood);) {
        work_in_lanes(flood, expand_lane, left);
        size_t crossings = 0;
        for (const Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++)
            crossings += lane->crossing_count;
        work_in_lanes(flood, receive_crossings, crossings);
        if (!keeps_going(flood, left - flood_front(flood, direction)))
            return COMPLAIN(problem, "the search was cancelled");
    }
    for (Lane *lane = flood->lanes; lane < flood->lanes + LANES; lane++) {
        Level spent = lane->levels[direction];
        lane->levels[direction] = lane->next;
        lane->next = (Level){spent.positions, 0, spent.capacity};
        lane->expanded = 0;
    }
    return true;
}
