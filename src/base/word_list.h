// Texts in a row, such as a command's arguments.
#pragma once

#include <stddef.h>

// All is owned, and the array ends with NULL. A zeroed one is empty.
typedef struct {
    char **words;
    size_t count, capacity;
} WordList;

// Returns the copy, which lasts as long as the list.
const char *word_list_add(WordList *list, const char *word);
void word_list_destroy(WordList *list);
