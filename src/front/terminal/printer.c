#include "front/terminal/printer.h"

#include "base/memory.h"
#include "front/terminal/csv.h"
#include "puzzle/notation.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BLOCK = 1 << 16,
    LOW_DIGITS = 4,
    LOW_RANGE = 10000,
    USUAL_HIGH = 8,
    USUAL_PIECE = 32,

    HIGH_SIZE = 512, // 3^1000 has 478 digits
    LONGEST_LINE = HIGH_SIZE + 2 * sizeof(Phrase) + POSITION_TEXT_SIZE,
};

// Copying a fixed size is far quicker than copying a length, so pieces are copied whole and the
// next one overwrites the surplus.
typedef struct {
    char text[7];
    uint8_t length;
} LowDigits;

typedef struct {
    char start[USUAL_PIECE + 16]; // padded, so that finding a piece is a shift;
    char *whole;                  // owned
    size_t length;
} Snippet;

// A move's number is `high`, which seldom changes, followed by the four digits of `low`.
struct Printer {
    int descriptor;
    bool csv;
    int needles;
    mpz_t high;
    char high_text[HIGH_SIZE];
    size_t high_length;
    unsigned low;
    Position position;
    size_t longest_rest; // of a line, after its number
    size_t used;
    char block[BLOCK + LONGEST_LINE];
    LowDigits padded[LOW_RANGE], unpadded[LOW_RANGE];
    Snippet piece[MAX_NEEDLES << 8]; // by index_of()
};

// Returns the end, where the terminator is.
static char *put_text(char *out, const char *text)
{
    return (char *)memcpy(out, text, strlen(text) + 1) + strlen(text);
}

// It follows the layout of a Move, so that it takes no multiplying.
static size_t index_of(Move move)
{
    static_assert(MAX_NEEDLES <= 1 << 7 && MOVE_SWAP >> 1 == 1, "the parts must not collide");
    return ((size_t)move.to << 8 | move.from) | (size_t)(move.kind >> 1) << 7;
}

static LowDigits digits_of(unsigned number, int at_least)
{
    LowDigits digits = {"", 1};
    for (unsigned rest = number / 10; rest > 0 || digits.length < at_least; rest /= 10)
        digits.length++;
    for (int i = digits.length - 1; i >= 0; i--, number /= 10)
        digits.text[i] = (char)('0' + number % 10);
    return digits;
}

// Where commas are decimal points, a spreadsheet parts its cells at semicolons.
static void add_csv_field(Phrase *line, Phrase name)
{
    Bytes field = {0};
    csv_add_field(&field, name.text, ";");
    phrase_add(line, "%s,", field.data);
    free(field.data);
}

static Snippet piece_for(const Puzzle *puzzle, Move move, bool csv)
{
    Phrase text = csv ? phrase(",") : phrase(":%s\n", notation_sentence(puzzle, move).text);
    if (csv) {
        add_csv_field(&text, puzzle_name(puzzle, move.from));
        add_csv_field(&text, puzzle_name(puzzle, move.to));
    }
    Snippet piece = {.length = strlen(text.text)};
    piece.whole = memcpy(memory_new(piece.length + 1, 1), text.text, piece.length);
    memcpy(piece.start, text.text, USUAL_PIECE);
    return piece;
}

// Counts through every kind of move between every two needles.
static Move nth_move(int needles, int index)
{
    return move_make(index % 2 ? MOVE_SWAP : MOVE_PLAIN, 0, index / 2 / needles,
                     index / 2 % needles);
}

static void spell_high(Printer *printer)
{
    mpz_get_str(printer->high_text, 10, printer->high);
    printer->high_length = mpz_sgn(printer->high) ? strlen(printer->high_text) : 0;
}

static void prepare_pieces(Printer *printer, const Puzzle *puzzle)
{
    int needles = printer->needles = puzzle->needles;
    for (int i = 0; i < 2 * needles * needles; i++) {
        Move move = nth_move(needles, i);
        Snippet *piece = &printer->piece[index_of(move)];
        *piece = piece_for(puzzle, move, printer->csv);
        if (piece->length > printer->longest_rest)
            printer->longest_rest = piece->length;
    }
}

Printer *printer_new(int descriptor, bool csv, const Puzzle *puzzle, const mpz_t made,
                     const Position *position)
{
    Printer *printer = memory_new(1, sizeof *printer);
    printer->descriptor = descriptor;
    printer->csv = csv;
    printer->position = *position;
    mpz_init(printer->high);
    mpz_add_ui(printer->high, made, 1);
    printer->low = (unsigned)mpz_fdiv_q_ui(printer->high, printer->high, LOW_RANGE);
    spell_high(printer);
    for (unsigned number = 0; number < LOW_RANGE; number++) {
        printer->padded[number] = digits_of(number, LOW_DIGITS);
        printer->unpadded[number] = digits_of(number, 1);
    }
    prepare_pieces(printer, puzzle);
    printer->longest_rest += csv ? USUAL_PIECE + 3 * (size_t)position_pieces(position) : 0;
    if (csv)
        printer->used = (size_t)(put_text(printer->block, "move,kind,disc,from,to,position\n") -
                                 printer->block);
    return printer;
}

void printer_free(Printer *printer)
{
    for (int i = 0; i < 2 * printer->needles * printer->needles; i++)
        free(printer->piece[index_of(nth_move(printer->needles, i))].whole);
    mpz_clear(printer->high);
    free(printer);
}

bool printer_flush(Printer *printer)
{
    for (size_t written = 0; written < printer->used;) {
        ssize_t count =
            write(printer->descriptor, printer->block + written, printer->used - written);
        if (count < 0)
            return false;
        written += (size_t)count;
    }
    printer->used = 0;
    return true;
}

static const Snippet *piece_of(const Printer *printer, Move move)
{
    return &printer->piece[index_of(move)];
}

static char *put_csv_fields(char *out, Printer *printer, Move move)
{
    out = put_text(out, move.kind == MOVE_SWAP ? ",swap," : ",move,");
    out = put_text(out, printer->unpadded[move.disc].text);
    out = put_text(out, piece_of(printer, move)->whole);
    position_apply(&printer->position, move);
    out = position_text_write(out, &printer->position);
    *out = '\n';
    return out + 1;
}

// The moves from the batch's first whose numbers differ only in `low` and are equally long.
static size_t run_length(const Printer *printer, Batch batch)
{
    unsigned end = printer->high_length ? LOW_RANGE : 10;
    while (end <= printer->low)
        end *= 10;
    return batch.count < end - printer->low ? batch.count : end - printer->low;
}

// The usual line is plain and short, and is three copies of fixed sizes with no test between them.
// All is fetched before anything is stored, and the next piece a turn early, so that no load waits
// for a store. So the run's last line is left to the caller.
static char *format_usual_lines(const Printer *printer, const LowDigits *low, Batch run, char *out)
{
    size_t high_length = printer->high_length;
    size_t number_length = high_length + low->length;
    char high[USUAL_HIGH];
    memcpy(high, printer->high_text, sizeof high);
    const Snippet *piece = piece_of(printer, run.moves[0]);
    size_t piece_length = piece->length;
    for (size_t i = 0; i + 1 < run.count; i++) {
        const Snippet *next = piece_of(printer, run.moves[i + 1]);
        size_t next_length = next->length;
        char text[USUAL_PIECE];
        LowDigits digits = low[i];
        memcpy(text, piece, sizeof text);
        memcpy(out, high, sizeof high);
        memcpy(out + high_length, &digits, sizeof digits);
        memcpy(out + number_length, text, sizeof text);
        out += number_length + piece_length;
        piece = next;
        piece_length = next_length;
    }
    return out;
}

static char *format_any_lines(Printer *printer, const LowDigits *low, Batch run, char *out)
{
    for (size_t i = 0; i < run.count; i++) {
        const Snippet *piece = piece_of(printer, run.moves[i]);
        memcpy(out, printer->high_text, printer->high_length);
        memcpy(out + printer->high_length, &low[i], sizeof *low);
        out += printer->high_length + low->length;
        memcpy(out, piece->whole, piece->length);
        out = printer->csv ? put_csv_fields(out, printer, run.moves[i]) : out + piece->length;
    }
    return out;
}

// Formats a run, or as much as surely fits the block, and returns how many moves that was.
static size_t format_run(Printer *printer, Batch batch)
{
    const LowDigits *low =
        (printer->high_length ? printer->padded : printer->unpadded) + printer->low;
    size_t longest_line = printer->high_length + LOW_DIGITS + printer->longest_rest;
    size_t fitting = (BLOCK - printer->used) / longest_line + 1;
    Batch run = {batch.moves, run_length(printer, batch)};
    run.count = run.count < fitting ? run.count : fitting;
    char *out = printer->block + printer->used;
    size_t done = 0;
    if (printer->high_length <= USUAL_HIGH && printer->longest_rest <= USUAL_PIECE) {
        out = format_usual_lines(printer, low, run, out);
        done = run.count - 1;
    }
    out = format_any_lines(printer, low + done, (Batch){run.moves + done, run.count - done}, out);
    printer->used = (size_t)(out - printer->block);
    printer->low += (unsigned)run.count;
    return run.count;
}

bool printer_print(Printer *printer, Batch batch)
{
    while (batch.count > 0) {
        size_t count = format_run(printer, batch);
        batch = (Batch){batch.moves + count, batch.count - count};
        if (printer->low == LOW_RANGE) {
            printer->low = 0;
            mpz_add_ui(printer->high, printer->high, 1);
            spell_high(printer);
        }
        if (printer->used >= BLOCK && !printer_flush(printer))
            return false;
    }
    return true;
}
