// A canvas as a PNG.
#pragma once

#include "base/bytes.h"
#include "platform/draft.h"
#include "render/frame.h"

// The frame is in RGBA. This replaces what `png` holds. One of many is made quickly, and is larger
// for it.
void still_encode(const Frame *frame, bool is_one_of_many, Bytes *png);

// `name` is for the problem.
bool still_write_bytes(const Bytes *png, Draft *draft, const char *name, Problem *problem);
bool still_write(const Canvas *canvas, Draft *draft, const char *name, Problem *problem);
