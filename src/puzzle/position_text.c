#include "puzzle/position_text.h"

#include "base/readable.h"

enum { SHORTEST_POWER = 4, MOST_LETTERS = 80 };

// A letter, or a run of one letter written as a power.
typedef struct {
    int needle;
    bool is_blue;
    int repeats;
} LetterPower;

char *position_text_write(char *out, const Position *position)
{
    for (int piece = position_pieces(position); piece >= 1; piece--) {
        const char *letter = label_letter(position->needle[piece]);
        *out++ = letter[0];
        if (letter[1])
            *out++ = letter[1];
        if (position->is_blue[piece])
            *out++ = '.';
    }
    *out = '\0';
    return out;
}

static int split_runs(LetterPower *runs, const Position *position, int low, int high,
                      bool as_powers)
{
    int count = 0;
    for (int piece = high; piece >= low; piece -= runs[count++].repeats) {
        int needle = position->needle[piece];
        bool is_blue = position->is_blue[piece];
        int repeats = 1;
        while (as_powers && piece - repeats >= low && position->needle[piece - repeats] == needle &&
               position->is_blue[piece - repeats] == is_blue)
            repeats++;
        runs[count] = (LetterPower){needle, is_blue, repeats >= SHORTEST_POWER ? repeats : 1};
    }
    return count;
}

// How many runs fit in `room` letters, counting from `first` in steps of `step`.
static int runs_fitting(const LetterPower *first, int count, int step, int room)
{
    int fitting = 0;
    for (const LetterPower *run = first; fitting < count; run += step) {
        room -= 1 + (run->repeats > 1) + (run->repeats > 99);
        if (room < 0 || ++fitting == count)
            break;
    }
    return fitting;
}

static void add_runs(Phrase *to, const LetterPower *runs, int count)
{
    for (int i = 0; i < count; i++)
        phrase_add(to, "%s%s%s", label_letter(runs[i].needle), runs[i].is_blue ? "." : "",
                   runs[i].repeats > 1 ? readable_superscript(runs[i].repeats).text : "");
}

Phrase position_text_short(const Position *position, int low, int high, int most_letters)
{
    int room = most_letters < MOST_LETTERS ? most_letters : MOST_LETTERS;
    LetterPower runs[MAX_PIECES] = {{0}};
    low = kind_pieces(position->kind, low - 1) + 1;
    high = kind_pieces(position->kind, high);
    int count = split_runs(runs, position, low, high, high - low + 1 > room);
    Phrase result = {""};
    if (runs_fitting(runs, count, 1, room) == count) {
        add_runs(&result, runs, count);
        return result;
    }
    int tail = runs_fitting(&runs[count - 1], count, -1, (room - 1) / 2);
    add_runs(&result, runs, runs_fitting(runs, count, 1, room / 2));
    phrase_add(&result, "…");
    add_runs(&result, runs + count - tail, tail);
    return result;
}

bool position_text_parse(Position *position, const char *text, Problem *problem)
{
    LetterPower pieces[MAX_PIECES];
    int count = 0;
    for (const char *rest = text; *rest || count == 0; count++) {
        int needle = label_scan(&rest);
        if (needle == NO_NEEDLE)
            return COMPLAIN(problem,
                            "{text} is not a position; give a needle such as B, or one letter a "
                            "disc, largest first, such as ACBB",
                            phrase_quote(text).text);
        if (count == MAX_PIECES)
            return COMPLAIN(problem, "{text} has more than {most} discs", phrase_quote(text).text,
                            NUMERAL(MAX_DISCS));
        pieces[count] = (LetterPower){needle, *rest == '.', 1};
        rest += *rest == '.';
    }
    *position = (Position){.discs = count};
    for (int i = 0; i < count; i++) {
        position->needle[count - i] = (uint8_t)pieces[i].needle;
        position->is_blue[count - i] = pieces[i].is_blue;
    }
    return true;
}
