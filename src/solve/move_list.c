#include "solve/move_list.h"

#include "base/memory.h"

#include <stdlib.h>

enum { CHECKPOINT_INTERVAL = 4096 };

void move_list_add(MoveList *list, Move move)
{
    list->moves = memory_grow(list->moves, &list->capacity, list->count + 1, sizeof move);
    list->moves[list->count++] = move;
}

void move_list_destroy(MoveList *list)
{
    free(list->moves);
    free(list->checkpoints);
    *list = (MoveList){0};
}

void move_list_index(MoveList *list, const Position *start)
{
    list->checkpoints = memory_new(list->count / CHECKPOINT_INTERVAL + 1, sizeof(Position));
    Position position = *start;
    for (size_t made = 0; made <= list->count; made++) {
        if (made % CHECKPOINT_INTERVAL == 0)
            list->checkpoints[made / CHECKPOINT_INTERVAL] = position;
        if (made < list->count)
            position_apply(&position, list->moves[made]);
    }
}

Position move_list_position(const MoveList *list, size_t made)
{
    Position position = list->checkpoints[made / CHECKPOINT_INTERVAL];
    for (size_t i = made - made % CHECKPOINT_INTERVAL; i < made; i++)
        position_apply(&position, list->moves[i]);
    return position;
}

void list_source_destroy(ListSource *source)
{
    transcript_destroy(&source->transcript);
    free(source->lines);
    *source = (ListSource){0};
}

Phrase list_source_line(const ListSource *source, size_t made)
{
    return transcript_line(&source->transcript, made < source->count ? source->lines[made] : 0);
}
