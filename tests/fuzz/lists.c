// libFuzzer's entry to the move-list reader. The first byte chooses what the user's flags fix.
#include "lists/reading.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Request request_for(uint8_t choice)
{
    Request request = {.needles = choice & 1 ? 4 : 0, .discs = choice & 2 ? 3 : 0};
    Problem problem;
    if (choice & 4)
        request.variant = &VARIANTS[(choice >> 5) % VARIANT_COUNT];
    if (choice & 8)
        request_parse_end(&request.from, choice & 16 ? "ACB" : "b", &problem);
    return request;
}

// Whatever was understood must replay to the position that was reported.
static void verify(const Reading *reading)
{
    Position position = reading->puzzle.start;
    for (size_t i = 0; i < reading->legal.count; i++) {
        if (position.needle[reading->legal.moves[i].disc] != reading->legal.moves[i].from)
            abort();
        position_apply(&position, reading->legal.moves[i]);
    }
    if (!position_equal(&position, &reading->end) ||
        !*puzzle_explain_foul(&reading->puzzle, reading->illegal_move).text)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    Request request = request_for(data[0]);
    FILE *file = fmemopen((void *)(data + 1), size - 1, "rb");
    Reading reading;
    Problem problem = {""};
    if (reading_read(&reading, file, &request, &problem)) {
        verify(&reading);
        move_list_destroy(&reading.legal);
    } else if (!*problem.text || strchr(problem.text, '\n')) {
        abort();
    }
    fclose(file);
    return 0;
}
