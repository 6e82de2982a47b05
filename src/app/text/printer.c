#include "app/text/printer.h"

#include "base/memory.h"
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
    LONGEST_LINE = HIGH_SIZE + 128 + POSITION_TEXT_SIZE,
};

// Copying a fixed size is far quicker than copying a length, so pieces are copied whole and the
// next one overwrites the surplus.
typedef struct {
    char text[7];
    uint8_t length;
} Digits;

typedef struct {
    char text[63];
    uint8_t length;
} Piece;

// A move's number is `high`, which seldom changes, followed by the four digits of `low`.
struct Printer {
    int descriptor;
    bool csv;
    mpz_t high;
    char high_text[HIGH_SIZE];
    size_t high_length;
    unsigned low;
    Position position;
    size_t used;
    char block[BLOCK + LONGEST_LINE];
    Digits padded[LOW_RANGE], unpadded[LOW_RANGE];
    Piece piece[2][MAX_NEEDLES][MAX_NEEDLES]; // by "is a swap", from and to
};

static Digits digits_of(unsigned number, int at_least)
{
    Digits digits = {"", 1};
    for (unsigned rest = number / 10; rest > 0 || digits.length < at_least; rest /= 10)
        digits.length++;
    for (int i = digits.length - 1; i >= 0; i--, number /= 10)
        digits.text[i] = (char)('0' + number % 10);
    return digits;
}

static Piece piece_for(Move move, bool csv)
{
    Phrase text = csv ? phrase(",%s,%s,", label_name(move.from), label_name(move.to))
                      : phrase(":%s\n", notation_sentence(move).text);
    Piece piece = {"", (uint8_t)strlen(text.text)};
    memcpy(piece.text, text.text, piece.length);
    return piece;
}

static void spell_high(Printer *printer)
{
    mpz_get_str(printer->high_text, 10, printer->high);
    printer->high_length = mpz_sgn(printer->high) ? strlen(printer->high_text) : 0;
}

Printer *printer_new(int descriptor, bool csv, int needles, const mpz_t made,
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
    for (int from = 0; from < needles; from++) {
        for (int to = 0; to < needles; to++) {
            printer->piece[false][from][to] = piece_for(move_make(MOVE_PLAIN, 0, from, to), csv);
            printer->piece[true][from][to] = piece_for(move_make(MOVE_SWAP, 0, from, to), csv);
        }
    }
    if (csv)
        printer->used =
            (size_t)(stpcpy(printer->block, "move,kind,disc,from,to,position\n") - printer->block);
    return printer;
}

void printer_free(Printer *printer)
{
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

static const Piece *piece_of(const Printer *printer, Move move)
{
    return &printer->piece[move.kind == MOVE_SWAP][move.from][move.to];
}

static char *put_csv_fields(char *out, Printer *printer, Move move)
{
    out = stpcpy(out, move.kind == MOVE_SWAP ? ",swap," : ",move,");
    out = stpcpy(out, printer->unpadded[move.disc].text);
    out = stpcpy(out, piece_of(printer, move)->text);
    position_apply(&printer->position, move);
    out = notation_write_position(out, &printer->position);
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

// Formats a run, or as much as fills the block, and returns how many moves that was. The next
// line's piece is fetched a turn early, so that no line waits to learn where it starts.
static size_t format_run(Printer *printer, Batch batch)
{
    const Digits *low = (printer->high_length ? printer->padded : printer->unpadded) + printer->low;
    size_t most = run_length(printer, batch);
    size_t high_length = printer->high_length;
    size_t number_length = high_length + low->length;
    bool csv = printer->csv;
    char high[USUAL_HIGH];
    memcpy(high, printer->high_text, sizeof high);
    char *out = printer->block + printer->used;
    const Piece *next = piece_of(printer, batch.moves[0]);
    size_t count = 0;
    for (; count < most && out < printer->block + BLOCK; count++) {
        const Piece *piece = next;
        size_t piece_length = piece->length;
        next = piece_of(printer, batch.moves[count + (count + 1 < most)]);
        memcpy(out, high, sizeof high);
        if (high_length > sizeof high)
            memcpy(out, printer->high_text, high_length);
        memcpy(out + high_length, &low[count], sizeof *low);
        out += number_length;
        memcpy(out, piece, USUAL_PIECE);
        if (piece_length > USUAL_PIECE)
            memcpy(out, piece, sizeof *piece);
        out = csv ? put_csv_fields(out, printer, batch.moves[count]) : out + piece_length;
    }
    printer->used = (size_t)(out - printer->block);
    printer->low += (unsigned)count;
    return count;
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
