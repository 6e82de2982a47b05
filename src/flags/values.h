// The general kinds of value that a flag can take, and what the readers of other kinds share.
#pragma once

#include "flags/flags.h"

extern const ValueType SWITCH_VALUE;                         // bool
extern const ValueType WHOLE_VALUE;                          // int
extern const ValueType INDEX_VALUE, ROW_VALUE;               // a choice, as an int or a pointer
extern const ValueType TEXT_VALUE, FILE_VALUE, FOLDER_VALUE; // const char *
extern const ValueType FILES_VALUE, OUTPUTS_VALUE;           // WordList

// As a flag's `highest`: any larger number counts as this one.
enum { UNLIMITED = 1000000 };

// These read a number within limits. A whole one is in plain digits.
bool values_parse_whole(const char *text, int lowest, int highest, int *value);
bool values_parse_real(const char *text, double lowest, double highest, double *value);

// "a whole number from 3 to 76".
Wording values_range(int lowest, int highest);

// The wording of "a, b or c".
Phrase values_choices(const Flag *flag);

// Finds a value among the flag's choices.
bool values_choose(const Flag *flag, const char *value, int *index, Problem *problem);

// Always false. `wanted` is a message or a wording.
bool values_refuse(const Flag *flag, const char *value, const char *wanted, Problem *problem);

// Takes the next item of a list that is parted by commas or spaces. False at its end.
bool values_next_item(const char **list, Phrase *item);

// Adds an item to a list that is parted by commas, and that is one text of its own.
void values_add_item(WordList *texts, const char *item);

// The writer for any field that is a text.
void values_write_text(const Flag *flag, const void *field, WordList *texts);
