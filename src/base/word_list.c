#include "base/word_list.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const char *word_list_add(WordList *list, const char *word)
{
    list->words = memory_grow(list->words, &list->capacity, list->count + 2, sizeof(char *));
    list->words[list->count + 1] = NULL;
    return list->words[list->count++] = memory_copy_text(word, strlen(word));
}

void word_list_destroy(WordList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->words[i]);
    free(list->words);
}
