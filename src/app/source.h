// From options to a plan: solved, or read from the user's list.
#pragma once

#include "app/options.h"
#include "app/status.h"
#include "lists/reading.h"

// Reads the list named by --check or --replay. A problem names the file.
bool source_read_list(const Options *options, Reading *reading, Problem *problem);

// The plan may still need its search. NULL means bad input.
Plan *source_plan(const Options *options, Problem *problem);

// Runs the plan's search, if it needs one, on this thread, with progress.
bool source_complete(Plan *plan, bool quiet, Problem *problem);
