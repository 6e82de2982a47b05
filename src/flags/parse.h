#pragma once

#include "flags/options.h"

// Reads the command line into the default options, and checks that its flags go together.
bool parse_command_line(Options *options, int argc, char **argv, Problem *problem);

// The same for a command in a document, which can choose no output and no mode but --play and
// --challenge.
bool parse_scene(Options *options, int argc, char **argv, Problem *problem);
