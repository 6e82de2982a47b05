#include "show/notes.h"

#include "base/memory.h"
#include "base/number.h"

enum { SLICE_RATE = 10, HALVINGS = 8 };

// The notes that a pane's discs have.
typedef struct {
    int discs;
    int too_quick; // so many of the smallest discs are not heard, and leave their notes to others
    double loudness;
} Register;

static void add_note(Notes *notes, Note note)
{
    if (notes->count < MOST_NOTES)
        notes->items[notes->count++] = note;
}

static void add_landing(Notes *notes, double time, Move move, Register range)
{
    int highest = (int)fmin(HIGHEST_DEGREE, 9 + range.discs / 2.0);
    int shift = (int)clamp(range.too_quick, 0, fmax(0, range.discs - highest - 1));
    bool swaps = move.kind == MOVE_SWAP;
    for (int disc = move.disc - swaps; disc <= (int)move.disc; disc++)
        add_note(notes, (Note){time, (int)clamp(highest + 1 + shift - disc, 0, highest),
                               range.loudness * (swaps ? 0.75 : 1)});
}

static void add_chord(Notes *notes, double time, double loudness)
{
    static const int DEGREES[] = {0, 5, 7, 8, 10};
    for (int i = 0; i < LENGTH(DEGREES); i++)
        add_note(notes, (Note){time, DEGREES[i], 0.45 * loudness});
}

void notes_add_move(Notes *notes, Move move, int discs, bool is_finish)
{
    add_landing(notes, 0, move, (Register){discs, 0, 1});
    if (is_finish)
        add_chord(notes, 0, 1);
}

// A slice of the course's clock, and the steps that land in it.
typedef struct {
    const Playhead *playhead;
    int64_t number;
    bool forwards;
    mpz_t first, end;
} Slice;

// The whole steps that lie behind the playhead at a share of the slice, or going backwards, begun.
static void steps_at(const Slice *slice, double share, mpz_t steps)
{
    RATIO(point);
    mpq_set_d(point, (double)slice->number + share);
    number_scale(point, 1, SLICE_RATE);
    playhead_foresee(slice->playhead, point, point);
    if (slice->forwards)
        mpz_fdiv_q(steps, mpq_numref(point), mpq_denref(point));
    else
        mpz_cdiv_q(steps, mpq_numref(point), mpq_denref(point));
}

// A hair before the step lands, so that a course which ends on it still holds the note.
static double landing_time(const Slice *slice, const mpz_t step)
{
    WHOLE(steps);
    double before = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        steps_at(slice, before + exp2(-i), steps);
        before += (mpz_cmp(steps, step) > 0) == slice->forwards ? 0 : exp2(-i);
    }
    return ((double)slice->number + before) / SLICE_RATE;
}

static void add_pane(Notes *notes, const Slice *slice, const Plan *plan, double loudness)
{
    mpz_srcptr count = steps_count(plan);
    if (mpz_cmp(slice->first, slice->end) >= 0 || mpz_cmp(slice->first, count) >= 0)
        return;
    WHOLE(step);
    mpz_sub(step, slice->end, slice->first);
    int discs = puzzle_discs(&plan->puzzle);
    Register range = {discs, (int)(discs * number_log2(step) / fmax(1, number_log2(count))),
                      loudness};
    Move move = steps_find_largest(plan, slice->first, slice->end, step);
    if (move.kind != MOVE_NONE)
        add_landing(notes, landing_time(slice, step), move, range);
    mpz_sub_ui(step, count, 1);
    if (slice->forwards && mpz_cmp(slice->end, count) >= 0 && plan_ends_solved(plan))
        add_chord(notes, landing_time(slice, step), loudness);
}

void notes_add_between(Notes *notes, const Scene *scene, double from, double to)
{
    Slice slice = {&scene->playhead, (int64_t)floor(from * SLICE_RATE - 1e-6),
                   .forwards = playhead_heading(&scene->playhead) > 0};
    mpz_inits(slice.first, slice.end, NULL);
    for (; (double)slice.number <= to * SLICE_RATE; slice.number++) {
        steps_at(&slice, !slice.forwards, slice.first);
        steps_at(&slice, slice.forwards, slice.end);
        Notes all = {.count = 0};
        for (int i = 0; i < scene->pane_count; i++)
            add_pane(&all, &slice, scene->panes[i]->plan, 1 / sqrt(scene->pane_count));
        for (const Note *note = all.items; note < all.items + all.count; note++)
            if (note->time >= from && note->time < to)
                add_note(notes, (Note){note->time - from, note->degree, note->loudness});
    }
    mpz_clears(slice.first, slice.end, NULL);
}

void notes_hand_over(Notes *notes, Mixer *mixer, double start)
{
    for (Note *note = notes->items; note < notes->items + notes->count; note++)
        mixer_add(mixer, (Note){start + note->time, note->degree, note->loudness});
    notes->count = 0;
}
