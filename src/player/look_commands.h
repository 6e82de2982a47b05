// The commands that change the picture.
#pragma once

#include "player/action.h"

Action look_next_columns, look_toggle_fast, look_next_theme, look_toggle_explanation,
    look_toggle_graph;
Describer look_describe_fast, look_describe_explanation, look_describe_graph;
