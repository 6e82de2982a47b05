#include "puzzle/position.h"

#include <string.h>

Position position_tower(int discs, int needle)
{
    return position_tower_of((DiscKind){0}, discs, needle);
}

Position position_tower_of(DiscKind kind, int discs, int needle)
{
    Position position = {.discs = discs, kind};
    position_place(&position, 1, discs, needle);
    for (int piece = 1; kind.is_paired && piece < position_pieces(&position); piece += 2)
        position.is_blue[piece] = kind.is_coloured;
    return position;
}

void position_place(Position *position, int low, int high, int needle)
{
    int count = kind_pieces(position->kind, high - low + 1);
    if (count > 0)
        memset(position->needle + kind_pieces(position->kind, low - 1) + 1, needle, (size_t)count);
}

static void exchange_pair(Position *position, int disc)
{
    int beneath = kind_pieces(position->kind, disc);
    uint8_t needle = position->needle[beneath];
    bool is_blue = position->is_blue[beneath];
    position->needle[beneath] = position->needle[beneath - 1];
    position->is_blue[beneath] = position->is_blue[beneath - 1];
    position->needle[beneath - 1] = needle;
    position->is_blue[beneath - 1] = is_blue;
}

void position_overturn(Position *position, int high)
{
    if (position->kind.is_paired)
        exchange_pair(position, high);
    else if (position->kind.is_coloured)
        memset(position->is_blue + 1, !position->is_blue[high], (size_t)high);
}

void position_order_pair(Position *position, int disc)
{
    int beneath = kind_pieces(position->kind, disc);
    if (position->kind.is_paired && position->needle[beneath] > position->needle[beneath - 1])
        exchange_pair(position, disc);
}

// The piece that moves is first made the upper one, as it will be if it joins its twin.
static void move_one_of_pair(Position *position, Move move)
{
    int upper = kind_pieces(position->kind, move.disc) - 1;
    if (position->needle[upper] != move.from)
        exchange_pair(position, move.disc);
    position->needle[upper] = move.to;
    position_order_pair(position, move.disc);
}

void position_apply(Position *position, Move move)
{
    if (move.kind == MOVE_NONE || move.from == move.to)
        return;
    if (position->kind.is_paired) {
        move_one_of_pair(position, move);
        return;
    }
    position->needle[move.disc] = move.to;
    position->is_blue[move.disc] ^= position->kind.turns && position->kind.is_coloured;
    if (move.kind == MOVE_SWAP)
        position->needle[move.disc - 1] = move.from;
}

bool position_equal(const Position *a, const Position *b)
{
    size_t pieces = (size_t)position_pieces(a);
    return a->discs == b->discs && a->kind.is_paired == b->kind.is_paired &&
           memcmp(a->needle + 1, b->needle + 1, pieces) == 0 &&
           (!a->kind.is_coloured || !b->kind.is_coloured ||
            memcmp(a->is_blue + 1, b->is_blue + 1, pieces) == 0);
}

int position_tower_needle(const Position *position)
{
    int last = position_pieces(position);
    for (int piece = 1; piece < last; piece++)
        if (position->needle[piece] != position->needle[last])
            return NO_NEEDLE;
    return position->needle[last];
}

int position_label(const Position *position)
{
    Position tower = position_tower_of(position->kind, position->discs, position->needle[1]);
    return position_equal(position, &tower) ? position->needle[1] : NO_NEEDLE;
}

int position_highest_needle(const Position *position)
{
    int highest = 0;
    for (int piece = 1; piece <= position_pieces(position); piece++)
        if (position->needle[piece] > highest)
            highest = position->needle[piece];
    return highest;
}
