// A long solution repeats a few short tasks over and over, so each is spelt out once and kept.
// Frame–Stewart moves many different runs of discs in the same way, so a task is kept as if its
// discs began at 1. Otherwise five needles would have thousands of tasks, and few would be met
// again.
#include "solve/stream.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>

enum { LONGEST_BATCH = 1024, KEPT_TASKS = 512 };

typedef struct {
    Task task;
    size_t count;
    Move moves[LONGEST_BATCH];
} KeptTask;

struct Stream {
    Cursor cursor;
    mpz_t left;
    bool started;
    KeptTask kept[KEPT_TASKS];
    Move batch[LONGEST_BATCH];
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

static void copy_shifted(Move *restrict to, const Move *restrict from, size_t count, int shift)
{
    static_assert(sizeof(Move) == sizeof(uint32_t), "a move is shifted as one word, for speed");
    uint32_t one_disc = 0;
    memcpy(&one_disc, &(Move){.disc = 1}, sizeof one_disc);
    for (size_t i = 0; i < count; i++) {
        uint32_t word = 0;
        memcpy(&word, &from[i], sizeof word);
        word += one_disc * (uint32_t)shift;
        memcpy(&to[i], &word, sizeof word);
    }
}

static KeptTask *place_for(Stream *stream, const Task *task)
{
    uint64_t hash = hash_word(task->spares.bits[0], task->high);
    hash = hash_word(hash, (uint64_t)task->kind << 16 | (uint64_t)task->from << 8 | task->to);
    return &stream->kept[hash % KEPT_TASKS];
}

// Writes a task's moves and returns how many there are.
static size_t spell(Stream *stream, const Task *task, Move *moves)
{
    if (task->is_move) {
        *moves = task_as_move(task);
        return 1;
    }
    int shift = task->low - 1;
    Task lowered = *task;
    lowered.low -= shift;
    lowered.high -= shift;
    KeptTask *kept = place_for(stream, &lowered);
    if (task_equal(&kept->task, &lowered)) {
        copy_shifted(moves, kept->moves, kept->count, shift);
        return kept->count;
    }
    size_t count = 0;
    Parts parts = plan_expand(stream->cursor.plan, task);
    for (int i = 0; i < parts.count; i++)
        count += spell(stream, &parts.part[i], moves + count);
    kept->task = lowered;
    kept->count = count;
    copy_shifted(kept->moves, moves, count, -shift);
    return count;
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
    return (Batch){stream->batch, spell(stream, &task, stream->batch)};
}

static Batch read_steps(Stream *stream)
{
    size_t count = 0;
    while (count < LONGEST_BATCH && stream->cursor.now.move.kind != MOVE_NONE) {
        stream->batch[count++] = stream->cursor.now.move;
        cursor_step(&stream->cursor);
    }
    return (Batch){stream->batch, count};
}

Batch stream_read(Stream *stream)
{
    Batch batch = plan_follows_tasks(stream->cursor.plan) ? read_task(stream) : read_steps(stream);
    if (mpz_cmp_ui(stream->left, batch.count) < 0)
        batch.count = mpz_get_ui(stream->left);
    mpz_sub_ui(stream->left, stream->left, batch.count);
    return batch;
}
