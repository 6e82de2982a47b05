// Reads a move by where its values stand, when its words are not known.
#pragma once

#include "lists/list_request.h"
#include "lists/record.h"

// The disc goes from the first needle named to the second, unless an arrow or "from" says
// otherwise.
Candidate slots_read_in_order(const Record *record);

// With --fields, the values are the numbers and whatever else names the needles. `usual` is the
// reading without.
Candidate slots_read_fields(const Record *record, Candidate usual, const ListHints *hints);
