// A document's bytes as text that the Markdown parser can take.
#pragma once

#include "base/bytes.h"
#include "base/problem.h"

// Makes it UTF-8 with \n for every line end. A problem is on `line`.
bool clean_text(Bytes *text, int *line, Problem *problem);
