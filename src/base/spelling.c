#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 24 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

// Letters inserted, dropped, replaced or transposed.
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int differs = a[i - 1] != b[j - 1];
            cost[i][j] =
                least(cost[i - 1][j - 1] + differs, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

void spelling_consider(Spelling *spelling, const char *candidate)
{
    int typed_length = (int)strnlen(spelling->typed, LONGEST_WORD);
    int length = (int)strnlen(candidate, LONGEST_WORD);
    char typed[LONGEST_WORD] = {0};
    for (int i = 0; i < typed_length; i++)
        typed[i] = (char)tolower((unsigned char)spelling->typed[i]);
    int distance = edit_distance(typed, typed_length, candidate, length);
    if (typed_length >= 3 && strncasecmp(spelling->typed, candidate, (size_t)typed_length) == 0)
        distance = least(distance, 1);
    if (distance <= 1 + length / 5 && (!spelling->best || distance < spelling->distance)) {
        spelling->best = candidate;
        spelling->distance = distance;
    }
}
