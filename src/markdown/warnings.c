#include "markdown/warnings.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void warnings_add(Warnings *warnings, int line, Wording text)
{
    size_t place = warnings->count;
    while (place > 0 && warnings->items[place - 1].line > line)
        place--;
    if (place > 0 && warnings->items[place - 1].line == line &&
        strcmp(warnings->items[place - 1].wording, text.text) == 0)
        return;
    warnings->items =
        memory_grow(warnings->items, &warnings->capacity, warnings->count + 1, sizeof(Warning));
    Warning *warning = &warnings->items[place];
    memmove(warning + 1, warning, (warnings->count++ - place) * sizeof *warning);
    *warning = (Warning){line, memory_copy_text(text.text, strlen(text.text))};
}

void warnings_destroy(Warnings *warnings)
{
    for (size_t i = 0; i < warnings->count; i++)
        free(warnings->items[i].wording);
    free(warnings->items);
}

Wording warning_in(const Language *language, const Warning *warning)
{
    return wording_in(language,
                      WORDING("Line {number}: {mistake}",
                              NUMERAL(warning->line ? warning->line : 1), warning->wording)
                          .text);
}
