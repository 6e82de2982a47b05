// A user's PNG, JPEG, GIF or SVG file as pixels.
#pragma once

#include "base/problem.h"
#include "drawing/picture.h"

// NULL after a problem, which does not name the file. Otherwise the problem says what of the
// picture is lost, or is empty.
Picture *picture_file_read(const char *path, Problem *problem);
