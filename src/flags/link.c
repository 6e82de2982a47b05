#include "flags/link.h"

#include "base/bytes.h"
#include "base/user_text.h"
#include "flags/flags.h"
#include "flags/write.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Sites add these to the links that pass through them.
static bool is_tracker(const char *part)
{
    static const char *const STARTS[] = {"utm_", "fbclid=", "gclid=", "authuser=", NULL};
    for (const char *const *start = STARTS; *start; start++)
        if (phrase_starts(part, *start))
            return true;
    return false;
}

static void add_decoded(Bytes *word, const char *text, const char *end)
{
    while (text < end) {
        bool is_space = *text == '+';
        char byte = user_text_next_of_address(&text);
        bytes_add(word, is_space ? " " : byte ? &byte : "?", 1);
    }
}

// Forms and some course pages turn "fast" into "fast=".
static bool is_switch(const char *name, size_t length)
{
    for (const Flag *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, name, length) == 0)
            return !flag->value_name;
    return false;
}

void link_read(const char *query, WordList *words)
{
    word_list_add(words, "hanoi");
    for (const char *end = query; *(query = end + strspn(end, "&"));) {
        end = query + strcspn(query, "&");
        Bytes word = {0};
        bytes_add(&word, "--", 2);
        add_decoded(&word, query,
                    end - (end[-1] == '=' && is_switch(query, (size_t)(end - 1 - query))));
        if (!is_tracker(query))
            word_list_add(words, word.data);
        free(word.data);
    }
}

char *link_write(const Options *options)
{
    WordList flags = {0};
    flags_write(options, &flags);
    Bytes query = {0};
    bytes_add_text(&query, "");
    for (size_t i = 0; i < flags.count; i++) {
        bytes_add(&query, "&", i > 0);
        const char *equals = strchr(flags.words[i], '=');
        for (const char *c = flags.words[i] + strlen("--"); *c; c++) {
            bool is_plain =
                (*c > 0 && isalnum((unsigned char)*c)) || strchr("-_.,", *c) || c == equals;
            bytes_add_text(&query, phrase(is_plain ? "%c" : "%%%02X", (unsigned char)*c).text);
        }
    }
    word_list_destroy(&flags);
    return query.data;
}
