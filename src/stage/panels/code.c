#include "stage/panels/code.h"

#include "base/bounds.h"
#include "base/readable.h"
#include "base/syntax.h"

#include <stdlib.h>
#include <string.h>

// Lettering, in design pixels.
enum { LARGEST = 30 };

// In ems.
static const double ADVANCE = 0.61;
static const double LEADING = 1.42;

static const double LISTING_SHARE = 0.52; // of the width, with the calls beside it

enum { FEWEST_CALLS = 2, MOST_CALLS = 12, FEWEST_ROWS = 4, MOST_ROWS = 32 };
enum { WIDEST_HEAD = 36 }; // columns; a longer first line is broken before it makes all else small
enum { FEWEST_COLUMNS = 26, RUN_ON = 6 }; // the second indents the rest of a broken line

// What the program is doing.
typedef struct {
    const Routine *routines;
    int routine, line;
    int calls; // under way: the trail's outermost, and one more for its leaf
} Execution;

typedef struct {
    int columns, lines, longest_routine;
} Extent;

static Task task_at(const DrawContext *context, int level)
{
    const Moment *moment = context->pane->moment;
    int beyond = level - moment->trail.depth;
    return moment->event.kind != EVENT_NONE && beyond >= 0 && beyond < moment->event.small_count
               ? moment->event.small_calls[beyond]
               : trail_task(&moment->trail, context->pane->plan, level);
}

static Call call_at(const DrawContext *context, int level)
{
    Task task = task_at(context, level);
    return context->pane->plan->solver->call(context->pane->plan, &task);
}

static Execution run_of_event(const DrawContext *context)
{
    const Moment *moment = context->pane->moment;
    int calls = moment->trail.depth + moment->event.small_count;
    Call call = call_at(context, calls > 0 ? calls - 1 : 0);
    return (Execution){call.routines, call.routine, moment->event.line, calls};
}

static Execution run_of_tasks(const DrawContext *context)
{
    const Moment *moment = context->pane->moment;
    if (moment->event.kind != EVENT_NONE)
        return run_of_event(context);
    int depth = moment->trail.depth;
    Call call = call_at(context, 0);
    if (moment->move.kind == MOVE_NONE)
        return (Execution){call.routines, call.routine, NO_LINE, 0};
    if (context_is_at_start(context) || (moment->leaps && depth == 0))
        return (Execution){call.routines, call.routine, 0, 1};
    Task leaf = task_at(context, depth);
    if (task_is_call(&leaf) && !moment->leaps) {
        call = call_at(context, depth);
        return (Execution){call.routines, call.routine, call.lone_move_line, depth + 1};
    }
    const TrailLevel *caller = &moment->trail.level[depth - 1];
    call = call_at(context, depth - 1);
    int slot = plan_expand(context->pane->plan, &caller->task).slot[caller->part];
    return (Execution){call.routines, call.routine, call.first_part_line + slot,
                       depth + moment->leaps};
}

static Execution run_of_rule(const DrawContext *context)
{
    const Routine *routines = context->pane->plan->algorithm->program;
    const Moment *moment = context->pane->moment;
    if (moment->move.kind == MOVE_NONE)
        return (Execution){routines, 0, NO_LINE, 0};
    int line = context->pane->plan->algorithm->lines[mpz_fdiv_ui(moment->made, RULE_PERIOD)];
    return (Execution){routines, 0, context_is_at_start(context) ? 0 : line, 1};
}

// How much of a line goes in a row of so many columns. It is broken at a space, after a comma or
// the like if it can be.
static int fitting(const char *text, int columns)
{
    int length = (int)strcspn(text, "\n");
    int end = columns;
    while (length > columns && end > 0 && (text[end] != ' ' || !strchr(",;:{", text[end - 1])))
        end--;
    for (end = end > columns / 3 ? end : columns; length > columns && end > 0 && text[end] != ' ';)
        end--;
    return length <= columns ? length : end > (int)strspn(text, " ") ? end : columns;
}

typedef struct {
    const char *text;
    int length, indent, line;
} ListingRow;

// A routine as it is shown: lines that are too long go on in the next row.
typedef struct {
    ListingRow rows[MOST_ROWS];
    int count;
} Listing;

static Listing wrap(const char *text, int columns)
{
    Listing listing = {.count = 0};
    for (int line = 0, indent = 0; *text && listing.count < MOST_ROWS; listing.count++) {
        int length = fitting(text, columns - indent);
        listing.rows[listing.count] = (ListingRow){text, length, indent, line};
        text += length;
        line += *text == '\n';
        indent = *text == '\n' ? 0 : RUN_ON;
        text += *text == '\n' || *text == ' ';
    }
    return listing;
}

static Extent extent_of(const Routine *routines, CodeLanguage language, int most_columns)
{
    Extent extent = {.lines = -1};
    for (const Routine *routine = routines; routine->python; routine++) {
        Phrase whole = routine_text(routine, language);
        for (const char *text = whole.text; *text; text = strchr(text, '\n') + 1)
            extent.columns =
                (int)fmax(extent.columns, fmin((double)strcspn(text, "\n"),
                                               text == whole.text ? WIDEST_HEAD : INFINITY));
    }
    extent.columns = lesser(extent.columns, greater(most_columns, FEWEST_COLUMNS));
    for (const Routine *routine = routines; routine->python; routine++) {
        int rows = wrap(routine_text(routine, language).text, extent.columns).count;
        extent.lines += rows + 1;
        extent.longest_routine = greater(extent.longest_routine, rows);
    }
    return extent;
}

static void light_rows(const DrawContext *context, Rect first, int count)
{
    first.h *= count;
    drawing_box(context->drawing, rect_inset(first, -8 * context->stroke, 0), 6 * context->stroke,
                colour_fade(context->theme->accent, 0.1 * context_detail(context)));
}

// The live line is all of one colour, so that it stands out.
static void draw_row(const DrawContext *context, Rect row, TextStyle style, const char *text,
                     bool is_live)
{
    static const char *const NAMES[CODE_LANGUAGE_COUNT] = {"python", "java", "c"};
    Colourist colourist = syntax_begin(is_live ? "" : NAMES[context->view->look.code_language]);
    Bytes styled = {0};
    syntax_add_line(&colourist, &styled, text);
    Tints tints = theme_tints(context->theme);
    style.colour = is_live ? context->theme->accent : context->theme->text;
    style.tints = tints.of;
    text_line(context->drawing, row, style, styled.data);
    free(styled.data);
}

// In too low a room, the rows round the live line are shown.
static void draw_routine(const DrawContext *context, Rect *room, TextStyle style, const char *text,
                         int live)
{
    Listing listing = wrap(text, (int)(room->w / (ADVANCE * style.size) + 0.01));
    int shown = (int)fmin(listing.count, room->h / (LEADING * style.size) + 0.01);
    int last_live = 0;
    for (int i = 0; i < listing.count; i++)
        last_live = listing.rows[i].line == live ? i : last_live;
    int first = (int)clamp(last_live + 2 - shown, 0, listing.count - shown);
    for (int i = first; i < first + shown; i++) {
        Rect row = rect_cut_top(room, LEADING * style.size);
        bool is_live = listing.rows[i].line == live;
        if (is_live && (i == first || listing.rows[i - 1].line != live))
            light_rows(context, row, last_live + 1 - i);
        const ListingRow *own = &listing.rows[i];
        bool is_gap = !is_live &&
                      ((i == first && i > 0) || (i + 1 == first + shown && i + 1 < listing.count));
        draw_row(context, row, style,
                 is_gap ? "  …" : phrase("%*s%.*s", own->indent, "", own->length, own->text).text,
                 is_live);
    }
}

// Its last arguments give way, if it would take more than so many columns.
static Phrase call_in_words(const DrawContext *context, const Execution *run, int level,
                            int columns)
{
    static const size_t DEF = sizeof "def";
    Call call = call_at(context, level); // a rule takes the same arguments as the recursion
    const char *name =
        run->routines[context->pane->plan->algorithm->rule ? 0 : call.routine].python + DEF;
    Phrase start = phrase("%.*s(%s", (int)strcspn(name, "("), name, call.arguments.text);
    const char *end = ")";
    while (phrase_characters(start.text) + phrase_characters(end) > columns &&
           strchr(start.text, ',')) {
        *strrchr(start.text, ',') = '\0';
        end = ", …)";
    }
    return language_as_code(phrase("%s%s", start.text, end).text);
}

// A deep stack keeps its outermost call and as many of its innermost as fit.
static void draw_calls(const DrawContext *context, const Execution *run, Rect room, TextStyle style)
{
    int rows = (int)fmin(MOST_CALLS, room.h / (LEADING * style.size) + 0.01);
    int folded = run->calls > rows ? run->calls - rows + (rows > 2) : 0;
    int first_folded = rows > 1;
    style.least = context->drawing->smallest_text;
    for (int level = 0, row = 0; level < run->calls; level++) {
        bool is_folded = level >= first_folded && level < first_folded + folded;
        if (is_folded && (level > first_folded || rows <= 2))
            continue;
        Rect line = rect_cut_top(&room, LEADING * style.size);
        rect_cut_left(&line, fmin(row++, 6) * style.size * 0.4);
        style.colour = is_folded                 ? context->theme->muted
                       : level == run->calls - 1 ? context->theme->accent
                                                 : context->theme->text;
        bool follows_gap = rows <= 2 && folded > 0 && level == run->calls - 1;
        Phrase call =
            phrase("%s%s", follows_gap ? "… " : "",
                   call_in_words(context, run, level,
                                 (int)(line.w / (ADVANCE * style.least)) - 2 * follows_gap)
                       .text);
        text_line(context->drawing, line, style,
                  is_folded ? SAY_COUNTED(context->language, "… {count} more", "… {count} more",
                                          folded, NUMERAL(folded))
                                  .text
                            : call.text);
    }
    if (context->pane->plan->algorithm->rule && run->line > 0)
        text_line(context->drawing, rect_cut_top(&room, LEADING * style.size), style,
                  phrase("  m = %s", context_move_ahead(context).text).text);
}

// "7 + 1 + 7 = 15 moves". The whole sum is the count, and one that is too long is left out.
static void draw_sum(const DrawContext *context, Rect row, double size)
{
    const Plan *plan = context->pane->plan;
    Parts parts = plan_expand(plan, &plan->root);
    Phrase sum = {""};
    for (int i = 0; i < parts.count; i++)
        phrase_add(
            &sum, "%s %s ",
            readable_count(context->language, plan_task_length(plan, &parts.part[i]), 9).text,
            i + 1 < parts.count ? "+" : "=");
    phrase_add(&sum, "%s", readable_count(context->language, plan->length, 9).text);
    Phrase moves = SAY_COUNTED(context->language, "{count} move", "{count} moves",
                               readable_plural(plan->length, 9), sum.text);
    TextStyle style = {size, context->theme->text, .least = context->drawing->smallest_text};
    if (text_fits(context->drawing, row.w, style, moves.text))
        text_line(context->drawing, row, style, moves.text);
}

static void draw_stack(const DrawContext *context, const Execution *run, Rect room, TextStyle style)
{
    const Plan *plan = context->pane->plan;
    text_line(context->drawing, rect_cut_top(&room, 1.1 * LEADING * style.size),
              context_bold(context, TYPE_BODY, context->theme->muted, ALIGN_LEFT),
              translate(context->language, run->calls ? MESSAGE("Calls under way")
                                                      : MESSAGE("Every call has returned")));
    style.size = fmax(floor(0.9 * style.size), context->drawing->smallest_text);
    double row = LEADING * style.size;
    int deepest =
        lesser(lesser(puzzle_discs(&plan->puzzle), steps_level(plan) + 1), 5) + plan->is_traced;
    if (plan_follows_tasks(plan) && !plan->root.is_move && room.h >= (deepest + 1) * row)
        draw_sum(context, rect_cut_bottom(&room, row), style.size);
    draw_calls(context, run, room, style);
}

// Where the calls go.
typedef enum { CALLS_BENEATH, CALLS_BESIDE, CALLS_LEFT_OUT } CallsPlace;

static double size_for(const DrawContext *context, Rect room, int columns, int lines,
                       CallsPlace place)
{
    double rows = place == CALLS_BENEATH ? lines + 1.4 + FEWEST_CALLS : lines;
    double width = place == CALLS_BESIDE ? room.w * LISTING_SHARE : room.w;
    return floor(fmin(fmin(width / (columns * ADVANCE), room.h / (rows * LEADING)),
                      LARGEST * context->unit));
}

static CallsPlace place_calls(const DrawContext *context, Rect room, Extent extent)
{
    double beside = size_for(context, room, extent.columns, extent.longest_routine, CALLS_BESIDE);
    double beneath = size_for(context, room, extent.columns, extent.longest_routine, CALLS_BENEATH);
    if (fmax(beside, beneath) < context->drawing->smallest_text)
        return CALLS_LEFT_OUT;
    return beside > beneath ? CALLS_BESIDE : CALLS_BENEATH;
}

double code_least_width(const DrawContext *context)
{
    double size = fmax(context->drawing->smallest_text, floor(TYPE_BODY * context->stroke));
    return ceil(FEWEST_COLUMNS * ADVANCE * size + 2 * PANEL_PADDING * context->unit);
}

bool code_draw(const DrawContext *context, Rect area)
{
    CodeLanguage language = (CodeLanguage)context->view->look.code_language;
    Execution run =
        context->pane->plan->algorithm->rule ? run_of_rule(context) : run_of_tasks(context);
    Rect room = context_panel(context, area, MESSAGE("The program"));
    Extent extent = extent_of(run.routines, language,
                              (int)(room.w / (ADVANCE * context->drawing->smallest_text)));
    CallsPlace place = place_calls(context, room, extent);
    bool is_beside = place == CALLS_BESIDE;
    bool shows_all = size_for(context, room, extent.columns, extent.lines, place) >=
                     fmin(TYPE_BODY * context->unit,
                          size_for(context, room, extent.columns, extent.longest_routine, place));
    int lines = shows_all ? extent.lines : extent.longest_routine;
    TextStyle style = {size_for(context, room, extent.columns, lines, place), .face = FACE_CODE};
    style.size = fmax(style.size, context->drawing->smallest_text);
    if (room.w < fmin(extent.columns, FEWEST_COLUMNS) * ADVANCE * style.size ||
        room.h < FEWEST_ROWS * LEADING * style.size)
        return false;
    double height = place == CALLS_LEFT_OUT ? room.h : (lines + 0.3) * LEADING * style.size;
    Rect listing =
        is_beside ? rect_cut_left(&room, room.w * LISTING_SHARE) : rect_cut_top(&room, height);
    rect_cut_left(&room, is_beside ? style.size : 0);
    for (int i = 0; run.routines[i].python; i++) {
        if (shows_all || i == run.routine) {
            draw_routine(context, &listing, style, routine_text(&run.routines[i], language).text,
                         i == run.routine ? run.line : NO_LINE);
            rect_cut_top(&listing, LEADING * style.size);
        }
    }
    if (place != CALLS_LEFT_OUT)
        draw_stack(context, &run, room, style);
    return true;
}
