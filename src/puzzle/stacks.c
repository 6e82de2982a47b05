#include "puzzle/stacks.h"

static void push(Stacks *stacks, int needle, int disc)
{
    stacks->below[disc] = stacks->top[needle];
    stacks->top[needle] = (uint16_t)disc;
    stacks->height[needle]++;
}

static int pop(Stacks *stacks, int needle)
{
    int disc = stacks->top[needle];
    stacks->top[needle] = stacks->below[disc];
    stacks->height[needle]--;
    return disc;
}

Stacks stacks_of(const Position *position)
{
    Stacks stacks = {0};
    for (int disc = position->discs; disc >= 1; disc--)
        push(&stacks, position->needle[disc], disc);
    return stacks;
}

void stacks_apply(Stacks *stacks, Move move)
{
    int disc = pop(stacks, move.from);
    if (move.kind == MOVE_SWAP)
        push(stacks, move.from, pop(stacks, move.to));
    push(stacks, move.to, disc);
}
