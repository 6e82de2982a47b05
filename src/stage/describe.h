// Puzzles in words.
#pragma once

#include "view/view.h"

enum { MOST_DETAIL = 3 };

// What sets a variant apart, or nothing.
Phrase describe_rule(const Language *language, const Puzzle *puzzle);

// The goal, the method and the length. `detail` runs from 0, the shortest.
Phrase describe_puzzle(const Language *language, const PaneView *pane, int detail);

// What a race's puzzles share, and what sets each apart.
Phrase describe_in_common(const View *view);
Phrase describe_pane(const View *view, const PaneView *pane);

// "Cyclic Tower of Hanoi".
Phrase describe_title(const View *view);

// The pane's leap: "discs 1–3 from A to B", or as a caption "Discs 1–3: A → B".
Phrase describe_leap(const Language *language, const PaneView *pane, bool is_caption);

// The caption of its next step, be that a leap or a move.
Phrase describe_step(const Language *language, const PaneView *pane, Move move);

// "discs 1–3" or "unfold 3", and where those discs lie at one end, in about so many letters.
Phrase describe_task(const Language *language, const Plan *plan, const Task *task);
Phrase describe_task_end(const Plan *plan, const Task *task, TaskEnd end, int letters);

// "1–3", or "3".
Phrase describe_discs(int low, int high);

Phrase describe_pair(const Language *language, const char *first, const char *second);

// "shortest: 15", or "best known: 15".
Phrase describe_record(const Language *language, Standing standing, const mpz_t moves);

// "Park 4 first".
Phrase describe_split(const Language *language, int parked);

// "Solved in 9 moves", and the record if that is known.
Phrase describe_solved(const Language *language, const mpz_t moves, Standing standing,
                       const mpz_t record);
