// --check: the verdict on a move list, and the puzzle that it was judged against.
#include "app/modes.h"
#include "app/progress.h"
#include "puzzle/notation.h"

static void print_position(const Position *position)
{
    char text[POSITION_TEXT_SIZE];
    notation_write_position(text, position);
    fputs(text, stdout);
}

static void print_end(const char *word, const Position *position)
{
    printf(" %s ", word);
    if (position_tower_needle(position) == NO_NEEDLE)
        print_position(position);
    else
        fputs(label_name(position_tower_needle(position)), stdout);
}

static void print_puzzle(const Reading *reading)
{
    const Puzzle *puzzle = &reading->puzzle;
    printf("%s, %d needles, %d disc%s,", puzzle->variant->name, puzzle->needles,
           puzzle_discs(puzzle), phrase_plural(puzzle_discs(puzzle)));
    print_end("from", &puzzle->start);
    print_end("to", &puzzle->goal);
    printf("; inferred: %s; %zu line%s skipped\n",
           *reading->inferred.text ? reading->inferred.text : "nothing", reading->skipped_lines,
           phrase_plural((long long)reading->skipped_lines));
}

// A puzzle that is too large to search has no known shortest, and that is no error.
static void print_solved(const Reading *reading, bool quiet)
{
    Problem unknown;
    Plan *plan = plan_new(&reading->puzzle, &ALGORITHMS[RECURSIVE], &unknown);
    bool is_known = plan && progress_complete_plan(plan, quiet, &unknown);
    printf("solved in %zu move%s", reading->legal.count,
           phrase_plural((long long)reading->legal.count));
    if (is_known)
        gmp_printf(" (%s: %Zd)", plan->standing == STANDING_OPTIMAL ? "shortest" : "best known",
                   plan->length);
    putchar('\n');
    plan_free(plan);
}

static Status print_verdict(const Reading *reading, bool quiet)
{
    size_t count = reading->legal.count;
    if (reading->illegal_move.foul != FOUL_NONE) {
        printf("illegal move %zu (line %u): %s\n", count + 1, reading->illegal_line,
               puzzle_explain_foul(&reading->puzzle, reading->illegal_move).text);
        return STATUS_FAILED;
    }
    if (position_equal(&reading->end, &reading->puzzle.goal)) {
        print_solved(reading, quiet);
        return STATUS_DONE;
    }
    printf("not solved after %zu move%s: position ", count, phrase_plural((long long)count));
    print_position(&reading->end);
    putchar('\n');
    return STATUS_FAILED;
}

// The commonest failures come from a list that means other ends than the defaults.
static void suggest_ends(const Reading *reading)
{
    int tower = position_tower_needle(&reading->end);
    if (reading->illegal_move.foul == FOUL_EMPTY_NEEDLE && reading->legal.count == 0)
        printf("if that is where the tower starts, add --from %s\n",
               label_name(reading->illegal_move.move.from));
    else if (reading->illegal_move.foul == FOUL_NONE && tower != NO_NEEDLE &&
             !position_equal(&reading->end, &reading->puzzle.start))
        printf("the tower ends whole on %s; if that is the goal, add --to %s\n", label_name(tower),
               label_name(tower));
}

Status check_run(const Options *options)
{
    Problem problem;
    Reading reading;
    if (!script_read_list(options->script.panes, &reading, &problem))
        return status_report(STATUS_BAD_INPUT, &problem);
    Status status = print_verdict(&reading, options->quiet);
    print_puzzle(&reading);
    if (status == STATUS_FAILED)
        suggest_ends(&reading);
    move_list_destroy(&reading.legal);
    return status;
}
