// The few shapes that a move is written in. Nothing here decides what a name or a number means:
// that is settled later, once, for the whole list.
#pragma once

#include "lists/list_request.h"
#include "lists/record.h"

// The fields that a table's header row names; −1 for a column that it lacks.
typedef struct {
    int from, to, disc;
} Columns;

// `columns` is NULL unless a header row has been seen.
Candidate shapes_read(const Record *record, const Columns *columns, const ListHints *hints);

// Whether the record is a header row, and if so what it names.
bool shapes_read_header(const Record *record, Columns *columns);
