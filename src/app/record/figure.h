// What --record writes that does not move: a still, or a sheet of positions.
#pragma once

#include "app/options.h"
#include "app/status.h"
#include "platform/draft.h"
#include "show/show.h"

// Writes the ready show into the draft, keeps it, and says what it is, as in "still, 1920x1080".
Status figure_write(const Options *options, Show *show, Draft *draft, Phrase *summary,
                    Problem *problem);
