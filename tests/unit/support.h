#pragma once

#include "solve/cursor.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>

// Each test file offers one of these.
TCase *number_tests(void);
TCase *solver_tests(void);
TCase *search_tests(void);
TCase *variants_tests(void);
TCase *list_tests(void);
TCase *review_tests(void);
TCase *playback_tests(void);
TCase *geometry_tests(void);
TCase *explanation_tests(void);
TCase *painter_tests(void);
TCase *drawing_tests(void);
TCase *flashing_tests(void);
TCase *show_tests(void);
TCase *player_tests(void);
TCase *control_tests(void);
TCase *game_tests(void);
TCase *kept_game_tests(void);
TCase *frontend_tests(void);
TCase *step_tests(void);
TCase *panel_tests(void);
TCase *scene_tests(void);
TCase *script_tests(void);
TCase *command_writing_tests(void);
TCase *footage_tests(void);
TCase *crowd_tests(void);
TCase *legibility_tests(void);
TCase *cut_tests(void);
TCase *language_tests(void);
TCase *event_tests(void);
TCase *exercise_tests(void);
TCase *markdown_tests(void);
TCase *light_tests(void);
TCase *motion_tests(void);
TCase *change_tests(void);
TCase *menu_tests(void);
TCase *camera_tests(void);
TCase *formula_tests(void);
TCase *trace_tests(void);
TCase *hint_tests(void);
TCase *question_tests(void);
TCase *lecture_tests(void);

// Check's own assertions report to the runner even when they pass, which is too slow for millions.
#define EXPECT(condition) ((condition) ? (void)0 : expect_failed(__FILE__, __LINE__, #condition))
_Noreturn void expect_failed(const char *file, int line, const char *condition);

// How many rounds a random test has. AddressSanitizer sees most in them, and ThreadSanitizer is
// slow.
#if defined __SANITIZE_THREAD__
#define ROUNDS(fewest, usual, most) (fewest)
#elif defined __SANITIZE_ADDRESS__
#define ROUNDS(fewest, usual, most) (most)
#else
#define ROUNDS(fewest, usual, most) (usual)
#endif

typedef struct {
    uint64_t state; // the seed
} Random;

// From `lowest` to `highest`, both included.
int random_between(Random *random, int lowest, int highest);
Position random_position(Random *random, int needles, int discs);

// A random whole number from 0 to `highest`.
void random_up_to(Random *random, const mpz_t highest, mpz_t value);

// A new file that holds a text. The caller removes it.
Phrase temporary_file(const char *text);

const Variant *variant_named(const char *name);
Puzzle towers(const Variant *variant, int needles, int discs, int from, int to);
Puzzle random_puzzle(Random *random, const Variant *variant, int needles, int discs);

// A complete plan, which the caller frees.
Plan *solved(const Puzzle *puzzle, int algorithm);

bool moments_equal(const Moment *a, const Moment *b);
