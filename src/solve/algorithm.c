#include "solve/algorithm.h"

#include <stdlib.h>

static int source(const Puzzle *puzzle)
{
    return puzzle->start.needle[1];
}

static int destination(const Puzzle *puzzle)
{
    return puzzle->goal.needle[1];
}

// The only legal move that leaves `idle` alone: the smallest disc elsewhere crosses over.
static Move move_avoiding(const Position *position, int idle)
{
    int disc = 1;
    while (position->needle[disc] == idle)
        disc++;
    int from = position->needle[disc];
    return move_make(MOVE_PLAIN, disc, from, third_needle(from, idle));
}

int algorithm_next_needle(const Puzzle *puzzle, int disc, int needle)
{
    int largest_step = destination(puzzle) - source(puzzle);
    bool like_largest = (puzzle_discs(puzzle) - disc) % 2 == 0;
    return (needle + (like_largest ? largest_step : -largest_step) + 3) % 3;
}

static Move olive(const Puzzle *puzzle, const Position *position, const mpz_t made)
{
    int smallest_on = position->needle[1];
    if (mpz_odd_p(made))
        return move_avoiding(position, smallest_on);
    return move_make(MOVE_PLAIN, 1, smallest_on, algorithm_next_needle(puzzle, 1, smallest_on));
}

// The thimble circles against disc 1, as a disc 0 would.
static int thimble_step(const Puzzle *puzzle, int needle)
{
    return algorithm_next_needle(puzzle, 0, needle);
}

int algorithm_thimble(const Puzzle *puzzle, const mpz_t number)
{
    int needle = source(puzzle);
    for (unsigned long steps = mpz_fdiv_ui(number, 3); steps > 0; steps--)
        needle = thimble_step(puzzle, needle);
    return needle;
}

static Move idle_peg(const Puzzle *puzzle, const Position *position, const mpz_t made)
{
    return move_avoiding(position, thimble_step(puzzle, algorithm_thimble(puzzle, made)));
}

NeedlePair algorithm_pair(const Puzzle *puzzle, int turn)
{
    int from = source(puzzle);
    int to = destination(puzzle);
    int spare = from == to ? (from + 1) % 3 : third_needle(from, to);
    if (turn == 2)
        return (NeedlePair){spare, to};
    bool odd_tower = puzzle_discs(puzzle) % 2 == 1;
    return (NeedlePair){from, odd_tower == (turn == 0) ? to : spare};
}

static Move iterative(const Puzzle *puzzle, const Position *position, const mpz_t made)
{
    NeedlePair pair = algorithm_pair(puzzle, (int)mpz_fdiv_ui(made, 3));
    return move_avoiding(position, third_needle(pair.a, pair.b));
}

// Counting on turns on the lowest bit that is off.
static Move binary(const Puzzle *puzzle, const Position *position, const mpz_t made)
{
    int disc = (int)mpz_scan0(made, 0) + 1;
    int from = position->needle[disc];
    return move_make(MOVE_PLAIN, disc, from, algorithm_next_needle(puzzle, disc, from));
}

// Counting on raises the lowest digit that is not 2. Its disc has crossed once for each count of
// the digits above.
static Move ternary(const Puzzle *puzzle, const Position *position, const mpz_t made)
{
    mpz_t above;
    mpz_init_set(above, made);
    int disc = 1;
    while (mpz_fdiv_q_ui(above, above, 3) == 2)
        disc++;
    int way = (destination(puzzle) - source(puzzle)) / (mpz_odd_p(above) ? -2 : 2);
    mpz_clear(above);
    return move_make(MOVE_PLAIN, disc, position->needle[disc], position->needle[disc] + way);
}

static const Routine OLIVE_PROGRAM[] = {
    {"def olive(n, a, b, c):\n"
     "  if n % 2 == 1: b, c = c, b\n"
     "  for m in range(1, 2**n):\n"
     "    if m % 2 == 1:\n"
     "      move(1, a, b)\n"
     "      a, b, c = b, c, a\n"
     "    else:\n"
     "      legal_move(b, c)\n",

     "void olive(int n, char a, char b, char c) {\n"
     "  if (n % 2 == 1) { char t = b; b = c; c = t; }\n"
     "  for (long m = 1; m < 1L << n; m++)\n"
     "    if (m % 2 == 1) {\n"
     "      move(1, a, b);\n"
     "      char t = a; a = b; b = c; c = t;\n"
     "    } else\n"
     "      legal_move(b, c);\n"
     "}\n"},
    {NULL, NULL},
};

static const Routine IDLE_PEG_PROGRAM[] = {
    {"def idle_peg(n, idle, b, c):\n"
     "  if n % 2 == 0: b, c = c, b\n"
     "  for m in range(1, 2**n):\n"
     "    idle, b, c = b, c, idle\n"
     "    legal_move(b, c)\n",

     "void idle_peg(int n, char idle, char b, char c) {\n"
     "  if (n % 2 == 0) { char t = b; b = c; c = t; }\n"
     "  for (long m = 1; m < 1L << n; m++) {\n"
     "    char t = idle; idle = b; b = c; c = t;\n"
     "    legal_move(b, c);\n"
     "  }\n"
     "}\n"},
    {NULL, NULL},
};

static const Routine ITERATIVE_PROGRAM[] = {
    {"def iterative(n, a, b, c):\n"
     "  if n % 2 == 1: b, c = c, b\n"
     "  for m in range(1, 2**n):\n"
     "    if m % 3 == 1: legal_move(a, b)\n"
     "    if m % 3 == 2: legal_move(a, c)\n"
     "    if m % 3 == 0: legal_move(b, c)\n",

     "void iterative(int n, char a, char b, char c) {\n"
     "  if (n % 2 == 1) { char t = b; b = c; c = t; }\n"
     "  for (long m = 1; m < 1L << n; m++) {\n"
     "    if (m % 3 == 1) legal_move(a, b);\n"
     "    if (m % 3 == 2) legal_move(a, c);\n"
     "    if (m % 3 == 0) legal_move(b, c);\n"
     "  }\n"
     "}\n"},
    {NULL, NULL},
};

static const Routine BINARY_PROGRAM[] = {
    {"def binary(n, a, b, c):\n"
     "  ring = [a, b, c]\n"
     "  for m in range(1, 2**n):\n"
     "    d, k = 1, m\n"
     "    while k % 2 == 0: d += 1; k //= 2\n"
     "    way = 1 if (n-d) % 2 else 2\n"
     "    i = k//2 * way % 3\n"
     "    move(d, ring[i], ring[(i+way) % 3])\n",

     "void binary(int n, char a, char b, char c) {\n"
     "  char ring[] = {a, b, c};\n"
     "  for (long m = 1; m < 1L << n; m++) {\n"
     "    int d = 1; long k = m;\n"
     "    while (k % 2 == 0) { d++; k /= 2; }\n"
     "    int way = (n-d) % 2 == 1 ? 1 : 2;\n"
     "    int i = (int) (k/2 * way % 3);\n"
     "    move(d, ring[i], ring[(i+way) % 3]);\n"
     "  }\n"
     "}\n"},
    {NULL, NULL},
};

static const Routine TERNARY_PROGRAM[] = {
    {"def ternary(n, a, b, c):\n"
     "  walk = [a, b, c, c, b, a]\n"
     "  for m in range(1, 3**n):\n"
     "    d, k = 1, m\n"
     "    while k % 3 == 0: d += 1; k //= 3\n"
     "    i = k % 6\n"
     "    move(d, walk[i-1], walk[i])\n",

     "void ternary(int n, char a, char b, char c) {\n"
     "  char walk[] = {a, b, c, c, b, a};\n"
     "  for (long m = 1; m < power(3, n); m++) {\n"
     "    int d = 1; long k = m;\n"
     "    while (k % 3 == 0) { d++; k /= 3; }\n"
     "    int i = (int) (k % 6);\n"
     "    move(d, walk[i-1], walk[i]);\n"
     "  }\n"
     "}\n"},
    {NULL, NULL},
};

const Algorithm ALGORITHMS[METHOD_COUNT] = {
    [RECURSIVE] = {"recursive", .title = MESSAGE("Recursive")},
    [OLIVE] = {"olive", MESSAGE("Olive’s rule"), olive, OLIVE_PROGRAM, {4, 7, 4, 7, 4, 7}},
    [IDLE_PEG] = {"idle-peg", MESSAGE("Idle peg"), idle_peg, IDLE_PEG_PROGRAM, {4, 4, 4, 4, 4, 4}},
    [ITERATIVE] =
        {"iterative", MESSAGE("Iterative"), iterative, ITERATIVE_PROGRAM, {3, 4, 5, 3, 4, 5}},
    [BINARY] = {"binary", MESSAGE("Binary counting"), binary, BINARY_PROGRAM, {7, 7, 7, 7, 7, 7}},
    [TERNARY] =
        {"ternary", MESSAGE("Ternary counting"), ternary, TERNARY_PROGRAM, {6, 6, 6, 6, 6, 6}},
    [SEARCH] = {"search", .title = MESSAGE("Search")},
    [GROUPS] = {"groups", .title = MESSAGE("In groups")},
};

int algorithm_counting_base(const Puzzle *puzzle)
{
    if (puzzle->needles != 3 || !puzzle_is_tower_to_tower(puzzle))
        return 0;
    return puzzle_is_classic(puzzle)                                                     ? 2
           : puzzle->variant == LINEAR && abs(destination(puzzle) - source(puzzle)) == 2 ? 3
                                                                                         : 0;
}

bool algorithm_fits(const Algorithm *algorithm, const Puzzle *puzzle, Problem *problem)
{
    if (algorithm == &ALGORITHMS[TERNARY])
        return algorithm_counting_base(puzzle) == 3 ||
               COMPLAIN(problem, "this algorithm needs the linear variant, 3 needles "
                                 "and a whole tower from end to end");
    return !algorithm->rule || algorithm_counting_base(puzzle) == 2 ||
           COMPLAIN(problem,
                    "this algorithm needs the classic variant, 3 needles and a whole tower");
}
