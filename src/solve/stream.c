// A long solution repeats a few short tasks over and over, so each is spelt out once and kept.
#include "solve/stream.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

enum { LONGEST_BATCH = 2048, KEPT_TASKS = 512 };

typedef struct {
    Task task;
    size_t count;
    Move moves[LONGEST_BATCH];
} Spelling;

struct Stream {
    Cursor cursor;
    mpz_t left;
    bool started;
    Spelling kept[KEPT_TASKS];
    Move stepped[LONGEST_BATCH];
};

Stream *stream_new(const Plan *plan, const mpz_t start, const mpz_t stop, Position *position)
{
    Stream *stream = memory_new(1, sizeof *stream);
    cursor_init(&stream->cursor, plan);
    cursor_seek(&stream->cursor, start);
    *position = stream->cursor.now.position;
    mpz_init(stream->left);
    mpz_sub(stream->left, stop, start);
    return stream;
}

void stream_free(Stream *stream)
{
    mpz_clear(stream->left);
    cursor_destroy(&stream->cursor);
    free(stream);
}

static void spell(const Plan *plan, const Task *task, Spelling *spelling)
{
    if (task_is_move(task)) {
        spelling->moves[spelling->count++] = task_as_move(task);
        return;
    }
    Parts parts = plan_expand(plan, task);
    for (int i = 0; i < parts.count; i++)
        spell(plan, &parts.part[i], spelling);
}

static Batch moves_of(Stream *stream, const Task *task)
{
    uint64_t hash = hash_word(task->spares.bits[0], (uint64_t)task->low << 16 | task->high);
    hash = hash_word(hash, (uint64_t)task->kind << 16 | (uint64_t)task->from << 8 | task->to);
    Spelling *spelling = &stream->kept[hash % KEPT_TASKS];
    if (!task_equal(&spelling->task, task)) {
        spelling->task = *task;
        spelling->count = 0;
        spell(stream->cursor.plan, task, spelling);
    }
    return (Batch){spelling->moves, spelling->count};
}

static Batch read_task(Stream *stream)
{
    Moment *now = &stream->cursor.now;
    if (!stream->started) {
        stream->started = true;
        return (Batch){&now->move, 1};
    }
    Task task;
    if (!trail_next(&now->trail, stream->cursor.plan, LONGEST_BATCH, &task))
        return (Batch){0};
    return moves_of(stream, &task);
}

static Batch read_steps(Stream *stream)
{
    size_t count = 0;
    while (count < LONGEST_BATCH && stream->cursor.now.move.kind != MOVE_NONE) {
        stream->stepped[count++] = stream->cursor.now.move;
        cursor_step(&stream->cursor);
    }
    return (Batch){stream->stepped, count};
}

Batch stream_read(Stream *stream)
{
    Batch batch =
        cursor_follows_tasks(stream->cursor.plan) ? read_task(stream) : read_steps(stream);
    if (mpz_cmp_ui(stream->left, batch.count) < 0)
        batch.count = mpz_get_ui(stream->left);
    mpz_sub_ui(stream->left, stream->left, batch.count);
    return batch;
}
