// Reads the values of the flags for words and colours.
#pragma once

#include "app/cli/values.h"

Store store_title, store_caption, store_labels, store_colours, store_background, store_accent,
    store_font;
Store store_text_scale, store_hidden, store_depth;

const char *part_choice(int index);
