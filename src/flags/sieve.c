// A word is to blame if the problem changes without it. Of several, the one that comes last in the
// table of flags goes, so the puzzle itself outlasts what is done with it.
#include "flags/sieve.h"

#include "base/memory.h"
#include "flags/flags.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIALS = 1000 }; // then all is left out, so that even a hopeless link is quick

typedef struct {
    SieveTrial *trial;
    void *data;
    char **kept, **spare; // each has room for all words
    int count, trials;
} Sieve;

static Phrase name_of(const char *word)
{
    word += strlen("--");
    return phrase("%.*s", (int)strcspn(word, "="), word);
}

// A stranger comes after all flags.
static int rank_of(const char *word)
{
    Phrase name = name_of(word);
    int rank = 0;
    while (rank < FLAG_COUNT && strcmp(FLAGS[rank].name, name.text) != 0 &&
           !(FLAGS[rank].alias && strcmp(FLAGS[rank].alias, name.text) == 0))
        rank++;
    return rank;
}

// Copies all but a word and its repeats, and returns how many that is.
static int copy_without(char **to, const Sieve *sieve, const char *word)
{
    int count = 0;
    for (int i = 0; i < sieve->count; i++)
        if (strcmp(sieve->kept[i], word) != 0)
            to[count++] = sieve->kept[i];
    return count;
}

static bool try_without(Sieve *sieve, const char *word, Problem *problem)
{
    sieve->trials++;
    int count = copy_without(sieve->spare, sieve, word);
    sieve->spare[count] = NULL;
    return sieve->trial(sieve->data, count, sieve->spare, problem);
}

static bool is_to_blame(Sieve *sieve, const char *word, const Problem *problem)
{
    Problem other;
    return try_without(sieve, word, &other) || strcmp(other.text, problem->text) != 0;
}

// The flag that the problem names is tried first. If no one word is to blame, it is the last.
static const char *culprit_of(Sieve *sieve, const Problem *problem)
{
    for (int i = 1; i < sieve->count && problem->flag; i++)
        if (rank_of(sieve->kept[i]) == flag_named(problem->flag) - FLAGS &&
            is_to_blame(sieve, sieve->kept[i], problem))
            return sieve->kept[i];
    for (int rank = FLAG_COUNT; rank >= 0; rank--)
        for (int i = 1; i < sieve->count && sieve->trials < MOST_TRIALS; i++)
            if (rank_of(sieve->kept[i]) == rank && is_to_blame(sieve, sieve->kept[i], problem))
                return sieve->kept[i];
    return sieve->kept[sieve->count - 1];
}

// Of a stranger it says only what may have been meant.
static Problem reason_for(const char *word, const Problem *problem)
{
    if (rank_of(word) < FLAG_COUNT)
        return *problem;
    Problem reason = {.text = ""};
    const char *nearest = flag_nearest(name_of(word).text);
    if (nearest)
        COMPLAIN(&reason, "did you mean {name}?", nearest);
    return reason;
}

static void leave_out(Sieve *sieve, const char *word, const Problem *problem, LeftOut *left)
{
    phrase_add(&left->parts, "%s%s", *left->parts.text ? ", " : "",
               phrase_quote(word + strlen("--")).text);
    if (!*left->reason.text)
        left->reason = reason_for(word, problem);
    sieve->count = copy_without(sieve->kept, sieve, word);
}

LeftOut sieve_open(const WordList *words, SieveTrial *trial, void *data)
{
    Sieve sieve = {trial,
                   data,
                   memory_new(words->count + 1, sizeof(char *)),
                   memory_new(words->count + 1, sizeof(char *)),
                   (int)words->count,
                   0};
    memcpy(sieve.kept, words->words, words->count * sizeof(char *));
    LeftOut left = {.parts = {""}};
    for (Problem problem; !try_without(&sieve, "", &problem) && sieve.count > 1;) {
        leave_out(&sieve, culprit_of(&sieve, &problem), &problem, &left);
        sieve.count = sieve.trials < MOST_TRIALS ? sieve.count : 1;
    }
    free(sieve.kept);
    free(sieve.spare);
    return left;
}
