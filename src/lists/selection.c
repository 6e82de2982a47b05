#include "lists/selection.h"

Candidate selection_reordered(Candidate move, Order order)
{
    Candidate was = move;
    unsigned number = was.number < UINT8_MAX ? was.number : UINT8_MAX;
    if (order == ORDER_DISC_LAST)
        move.from = number, move.to = was.from, move.number = was.to;
    if (order == ORDER_DISC_BETWEEN)
        move.from = number, move.number = was.from;
    if (order == ORDER_REVERSED)
        move.from = was.to, move.to = was.from;
    if (order == ORDER_NO_DISC)
        move.role = NUMBER_NONE;
    return move;
}
