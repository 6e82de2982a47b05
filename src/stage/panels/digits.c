#include "stage/panels/digits.h"

#include "base/bounds.h"
#include "base/number.h"
#include "stage/board/disc_colours.h"

// Widths of a digit's cell, in design pixels.
enum { LARGEST_CELL = 150, COMFORTABLE_CELL = 34, SMALLEST_CELL = 26 };
enum { FEWEST_DIGITS = 4, GROUP = 4 };

// In widths of a cell.
static const double CELL_HEIGHT = 1.2, MARGIN = 0.07, NUMERAL_SIZE = 0.8, ROLL = 0.3, RING = 0.045;

static const double ROLLING = 0.25; // of a move: while the disc lifts

// A digit that changes this often, as log2 of the times a second, begins to blur and is all blur.
static const double BLUR_BEGINS = 1.5, BLUR_ENDS = 2.5;

typedef struct {
    const DrawContext *context;
    int base, discs;
    uint8_t before[MAX_DISCS + 1], after[MAX_DISCS + 1]; // by disc
    double rolled;    // from the first to the second, from 0 to 1
    double log_speed; // of the count
} Counter;

static void spell(const Counter *counter, mpz_t number, uint8_t *digits)
{
    for (int disc = 1; disc <= counter->discs; disc++)
        digits[disc] = (uint8_t)mpz_fdiv_q_ui(number, number, (unsigned long)counter->base);
}

static Counter counter_of(const DrawContext *context)
{
    const PaneView *pane = context->pane;
    const Moment *moment = pane->moment;
    Counter counter = {context, algorithm_counting_base(pane->puzzle), puzzle_discs(pane->puzzle),
                       .rolled = !moment_is_plain(moment) ? 1 : ease(pane->fraction / ROLLING),
                       pane->log_speed};
    if (moment->leaps)
        counter.log_speed += number_log2(plan_task_length(pane->plan, &moment->task));
    mpz_t number;
    mpz_init_set(number, moment->made);
    spell(&counter, number, counter.before);
    view_move_number(pane, number);
    spell(&counter, number, counter.after);
    mpz_clear(number);
    return counter;
}

static double blur_of(const Counter *counter, int disc)
{
    double changes = counter->log_speed - (disc - 1) * log2(counter->base);
    return clamp((changes - BLUR_BEGINS) / (BLUR_ENDS - BLUR_BEGINS), 0, 1);
}

static void draw_numeral(const Counter *counter, Rect chip, int digit, Colour ink, double drop)
{
    Drawing *drawing = counter->context->drawing;
    TextStyle style = {floor(NUMERAL_SIZE * chip.w), ink, ALIGN_CENTRE, .face = FACE_BOLD};
    chip.y += drop * ROLL * chip.w;
    if (ink >> 24)
        text_line(drawing, chip, style, phrase("%d", digit).text);
}

// A chip never changes its colour, so nothing flashes. A digit that is too quick shows all its
// values at once, faintly, as in a long exposure.
static void draw_digit(const Counter *counter, Rect cell, int disc)
{
    const DrawContext *context = counter->context;
    Rect chip = rect_inset(cell, MARGIN * cell.w, MARGIN * cell.w);
    Colour colour = disc_colours_of(context, disc);
    Colour ink = theme_ink(colour);
    double blur = blur_of(counter, disc);
    bool rolls = counter->before[disc] != counter->after[disc];
    if (counter->after[disc] > counter->before[disc] && !context->pane->moment->leaps) {
        double ring = fmax(1, RING * cell.w);
        drawing_box(context->drawing, rect_inset(chip, -1.8 * ring, -1.8 * ring), 0.26 * cell.w,
                    colour_fade(context->theme->text,
                                counter->rolled * context_detail(context) * (1 - blur)));
        drawing_box(context->drawing, rect_inset(chip, -0.8 * ring, -0.8 * ring), 0.22 * cell.w,
                    context->theme->panel);
    }
    drawing_box(context->drawing, chip, 0.18 * cell.w, colour);
    for (int digit = 0; digit < counter->base && blur > 0; digit++)
        draw_numeral(counter, chip, digit, colour_fade(ink, blur * 0.5 / counter->base), 0);
    double rolled = rolls ? counter->rolled : 1;
    draw_numeral(counter, chip, counter->before[disc],
                 colour_fade(ink, (1 - blur) * (1 - rolled) * (1 - rolled)), -rolled);
    draw_numeral(counter, chip, counter->after[disc],
                 colour_fade(ink, (1 - blur) * rolled * rolled), 1 - rolled);
}

typedef struct {
    int across, rows;
    double width; // of a cell
    double label; // the height of the disc's number beneath it, or 0
} DigitGrid;

// The fewest rows in which cells are easy to read, or else as many of the smallest as fit.
static DigitGrid grid_for(const DrawContext *context, Rect room, int discs)
{
    double smallest = fmax(SMALLEST_CELL * context->stroke,
                           context->drawing->smallest_text / (NUMERAL_SIZE * (1 - 2 * MARGIN)) + 1);
    DigitGrid best = {(int)(room.w / smallest), (int)(room.h / (CELL_HEIGHT * smallest)), smallest,
                      0};
    for (int rows = best.rows; rows > 0; rows--) {
        int across = rows == 1 ? discs : GROUP * (int)ceil((double)discs / rows / GROUP);
        double width =
            fmin(fmin(room.w / across, room.h / rows / CELL_HEIGHT), LARGEST_CELL * context->unit);
        if (width >= fmin(best.width, COMFORTABLE_CELL * context->unit))
            best = (DigitGrid){across, (discs - 1) / across + 1, width, 0};
    }
    double label = 1.4 * context_style(context, TYPE_BODY, 0, ALIGN_CENTRE).size;
    double width = fmin(best.width, (room.h - label) / CELL_HEIGHT);
    return best.rows == 1 && width >= fmax(smallest, 1.3 * label)
               ? (DigitGrid){best.across, 1, width, label}
               : best;
}

// If not all fit, those show that are round the moving disc, or at speed round the first that can
// be read.
static int lowest_shown(const Counter *counter, int shown)
{
    int focus = counter->context->pane->fading > 0
                    ? 1
                    : greater(1, counter->context->pane->moment->move.disc);
    focus = (int)clamp(fmax(focus, counter->log_speed / log2(counter->base)), 1, counter->discs);
    int page = (int)fmax(1, shown / 2.0);
    return (int)clamp(focus - (focus - 1) % page - (focus > page) * floor(page / 2.0), 1,
                      counter->discs - shown + 1);
}

bool digits_draw_counter(const DrawContext *context, Rect room)
{
    Counter counter = counter_of(context);
    DigitGrid grid = grid_for(context, room, counter.discs);
    int shown = lesser(counter.discs, grid.across * grid.rows);
    if (shown < fmin(counter.discs, FEWEST_DIGITS))
        return false;
    int lowest = lowest_shown(&counter, shown);
    double height = CELL_HEIGHT * grid.width;
    room = rect_around(rect_centre(room), grid.width * fmin(shown, grid.across),
                       height * grid.rows + grid.label);
    TextStyle small = context_style(context, TYPE_BODY, context->theme->muted, ALIGN_CENTRE);
    for (int i = 0; i < shown; i++) {
        int disc = lowest + i;
        int row = grid.rows - 1 - i / grid.across;
        Rect cell = {rect_right(room) - (i % grid.across + 1) * grid.width, room.y + row * height,
                     grid.width, height};
        bool is_cut_off = (i == shown - 1 && disc < counter.discs) || (i == 0 && disc > 1);
        if (is_cut_off)
            text_line(context->drawing, cell, small, "…");
        else
            draw_digit(&counter, cell, disc);
        if (grid.label > 0 && !is_cut_off)
            text_line(context->drawing, (Rect){cell.x, rect_bottom(cell), cell.w, grid.label},
                      small, phrase("%d", disc).text);
    }
    return true;
}

bool digits_draw(const DrawContext *context, Rect area)
{
    bool is_binary = algorithm_counting_base(context->pane->puzzle) == 2;
    return digits_draw_counter(context, context_panel(context, area,
                                                      is_binary ? MESSAGE("Counting in twos")
                                                                : MESSAGE("Counting in threes")));
}
