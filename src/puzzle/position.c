#include "puzzle/position.h"

#include <string.h>

Position position_tower(int discs, int needle)
{
    Position position = {.discs = discs};
    position_place(&position, 1, discs, needle);
    return position;
}

void position_place(Position *position, int low, int high, int needle)
{
    int count = high - low + 1;
    if (count > 0)
        memset(position->needle + low, needle, (size_t)count);
}

void position_apply(Position *position, Move move)
{
    if (move.kind != MOVE_NONE)
        position->needle[move.disc] = move.to;
    if (move.kind == MOVE_SWAP)
        position->needle[move.disc - 1] = move.from;
}

bool position_equal(const Position *a, const Position *b)
{
    return a->discs == b->discs && memcmp(a->needle + 1, b->needle + 1, (size_t)a->discs) == 0;
}

int position_common_needle(const Position *position, int low, int high)
{
    for (int disc = low; disc < high; disc++)
        if (position->needle[disc] != position->needle[high])
            return NO_NEEDLE;
    return position->needle[high];
}

int position_tower_needle(const Position *position)
{
    return position_common_needle(position, 1, position->discs);
}

int position_highest_needle(const Position *position)
{
    int highest = 0;
    for (int disc = 1; disc <= position->discs; disc++)
        if (position->needle[disc] > highest)
            highest = position->needle[disc];
    return highest;
}
