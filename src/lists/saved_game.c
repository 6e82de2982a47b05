#include "lists/saved_game.h"

#include "puzzle/notation.h"

#include <string.h>

void saved_game_write(FILE *file, const Game *game)
{
    Puzzle puzzle = game->puzzle;
    puzzle.names = NULL;
    char from[POSITION_TEXT_SIZE];
    char to[POSITION_TEXT_SIZE];
    notation_write_position(from, &puzzle.start);
    notation_write_position(to, &puzzle.goal);
    fprintf(file, "# hanoi --needles %d --discs %d --variant %s --from %s --to %s\n",
            puzzle.needles, puzzle_discs(&puzzle), puzzle.variant->name, from, to);
    for (size_t i = 0; i < game->made; i++)
        fprintf(file, "%zu:%s\n", i + 1, notation_sentence(&puzzle, game->history[i]).text);
}

static_assert(POSITION_TEXT_SIZE == 2001, "the format below gives the size");

static bool parse(const char *line, Request *saved)
{
    char needles[3];
    char variant[16];
    char from[POSITION_TEXT_SIZE];
    char to[POSITION_TEXT_SIZE];
    Problem unused;
    if (sscanf(
            line,
            " # hanoi --needles %2[0-9] --discs %*4[0-9] --variant %15s --from %2000s --to %2000s",
            needles, variant, from, to) != 4)
        return false;
    for (const char *digit = needles; *digit; digit++)
        saved->needles = 10 * saved->needles + *digit - '0';
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (strcmp(variant, VARIANTS[i].name) == 0)
            saved->variant = &VARIANTS[i];
    return saved->variant && saved->needles >= MIN_NEEDLES && saved->needles <= MAX_NEEDLES &&
           notation_parse_position(&saved->from.position, from, &unused) &&
           notation_parse_position(&saved->to.position, to, &unused);
}

// Takes out colour codes, and turns no-break spaces into spaces.
static void copy_plainly(char *plain, size_t size, const char *line)
{
    const char *last = plain + size - 1;
    while (*line && plain < last) {
        if (*line == '\033') {
            line += 1 + strspn(line + 1, "[0123456789;");
            line += *line != '\0';
        } else if (strncmp(line, "\u00A0", 2) == 0) {
            *plain++ = ' ';
            line += 2;
        } else {
            *plain++ = *line++;
        }
    }
    *plain = '\0';
}

// Its positions are of no use to a tower of another height.
bool saved_game_read_puzzle(const char *line, Request *request)
{
    Request saved = {0};
    char plain[3 * POSITION_TEXT_SIZE];
    copy_plainly(plain, sizeof plain, line);
    if (!parse(plain, &saved))
        return false;
    saved.discs = saved.from.position.discs;
    request_fill(request, &saved);
    if (request_discs(request) != saved.discs)
        return true;
    if (request->from.position.discs == 0)
        request->from = saved.from;
    if (request->to.position.discs == 0)
        request->to = saved.to;
    return true;
}
