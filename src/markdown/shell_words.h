// Splits a document's command into words as a shell would, but expands and runs nothing.
#pragma once

#include "base/problem.h"
#include "base/word_list.h"

// If the text, after any comments and a prompt, calls this program: its arguments. Otherwise NULL.
const char *shell_words_find_arguments(const char *text);

// `line` counts on from the text's first, and stops at a problem.
bool shell_words_split(const char *text, WordList *words, int *line, Problem *problem);

// The command that a flag such as --run gives, which must name a program.
bool shell_words_of_flag(const char *flag, const char *command, WordList *words, Problem *problem);
