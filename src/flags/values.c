#include "flags/values.h"

#include "base/bytes.h"
#include "base/spelling.h"
#include "render/format.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool values_refuse(const Flag *flag, const char *value, const char *wanted, Problem *problem)
{
    return COMPLAIN(problem, "{flag} {value} is not valid; give {wanted}",
                    flag_dashed(flag->name).text, phrase_quote(value).text, WORDING(wanted).text);
}

bool values_parse_whole(const char *text, int lowest, int highest, int *value)
{
    if (!*text || text[strspn(text, "0123456789")] != '\0')
        return false;
    long number = strtol(text, NULL, 10);
    *value = number < UNLIMITED ? (int)number : UNLIMITED;
    return *value >= lowest && *value <= highest;
}

bool values_parse_real(const char *text, double lowest, double highest, double *value)
{
    RATIO(number);
    if (!number_parse(number, text) || mpq_cmp_ui(number, UNLIMITED, 1) > 0)
        return false;
    *value = mpq_get_d(number);
    return *value >= lowest && *value <= highest;
}

bool values_next_item(const char **list, Phrase *item)
{
    *list += strspn(*list, ", ");
    int length = (int)strcspn(*list, ", ");
    *item = phrase("%.*s", length, *list);
    *list += length;
    return length > 0;
}

void values_add_item(WordList *texts, const char *item)
{
    if (texts->count == 0) {
        word_list_add(texts, item);
        return;
    }
    Bytes list = {texts->words[0], strlen(texts->words[0]), 0};
    bytes_add_text(&list, phrase(",%s", item).text);
    texts->words[0] = list.data;
}

Wording values_range(int lowest, int highest)
{
    if (highest == UNLIMITED)
        return WORDING("a whole number from {least} up", NUMERAL(lowest));
    return WORDING("a whole number from {least} to {most}", NUMERAL(lowest), NUMERAL(highest));
}

Phrase values_choices(const Flag *flag)
{
    int count = 0;
    while (flag_choice(flag, count))
        count++;
    Phrase list = {""};
    for (int i = 0; i < count; i++)
        wording_add_choice(&list, flag_choice(flag, i), i, count);
    return list;
}

bool values_choose(const Flag *flag, const char *value, int *index, Problem *problem)
{
    Spelling spelling = {.typed = value};
    for (*index = 0; flag_choice(flag, *index); ++*index) {
        if (strcasecmp(value, flag_choice(flag, *index)) == 0)
            return true;
        spelling_consider(&spelling, flag_choice(flag, *index));
    }
    *index = 0;
    Phrase wanted = values_choices(flag);
    if (spelling.best)
        phrase_add(&wanted, " (%s)", WORDING("did you mean {name}?", spelling.best).text);
    return values_refuse(flag, value, wanted.text, problem);
}

static bool read_switch(const Flag *flag, void *field, const char *text, Problem *problem)
{
    (void)flag;
    (void)text;
    (void)problem;
    return *(bool *)field = true;
}

static void write_switch(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    if (*(const bool *)field)
        word_list_add(texts, "");
}

static bool read_whole(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return values_parse_whole(text, flag->lowest, flag->highest, field) ||
           values_refuse(flag, text, values_range(flag->lowest, flag->highest).text, problem);
}

static void write_whole(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    if (*(const int *)field)
        word_list_add(texts, phrase("%d", *(const int *)field).text);
}

static bool read_index(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return values_choose(flag, text, field, problem);
}

static void write_index(const Flag *flag, const void *field, WordList *texts)
{
    word_list_add(texts, flag_choice(flag, *(const int *)field));
}

static bool read_row(const Flag *flag, void *field, const char *text, Problem *problem)
{
    const Choices *choices = &flag->choices;
    int index = 0;
    bool is_known = values_choose(flag, text, &index, problem);
    const char *row = (const char *)choices->rows +
                      (index < choices->count ? index : choices->other_row) * choices->row_size;
    memcpy(field, &row, sizeof row);
    return is_known;
}

static void write_row(const Flag *flag, const void *field, WordList *texts)
{
    const char *const *name = NULL;
    memcpy(&name, field, sizeof name);
    if (name)
        values_write_text(flag, name, texts);
}

static bool read_text(const Flag *flag, void *field, const char *text, Problem *problem)
{
    (void)flag;
    (void)problem;
    *(const char **)field = text;
    return true;
}

void values_write_text(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    if (*(const char *const *)field)
        word_list_add(texts, *(const char *const *)field);
}

static bool read_file(const Flag *flag, void *field, const char *text, Problem *problem)
{
    *(const char **)field = text;
    return *text || values_refuse(flag, text, MESSAGE("a file's name"), problem);
}

static bool read_folder(const Flag *flag, void *field, const char *text, Problem *problem)
{
    struct stat folder;
    *(const char **)field = text;
    return (stat(text, &folder) == 0 && S_ISDIR(folder.st_mode)) ||
           values_refuse(flag, text, MESSAGE("a folder that exists"), problem);
}

static bool read_files(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return read_file(flag, &text, word_list_add(field, text), problem);
}

static bool read_outputs(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return format_for(word_list_add(field, text)) ||
           values_refuse(
               flag, text,
               MESSAGE(
                   "a name that ends in .mp4, .webm, .mov, .gif, .png, .svg, .pdf, .srt or .vtt"),
               problem);
}

static void write_files(const Flag *flag, const void *field, WordList *texts)
{
    const WordList *files = field;
    for (size_t i = 0; i < files->count; i++)
        values_write_text(flag, &files->words[i], texts);
}

const ValueType SWITCH_VALUE = {read_switch, write_switch, false};
const ValueType WHOLE_VALUE = {read_whole, write_whole, false};
const ValueType INDEX_VALUE = {read_index, write_index, false};
const ValueType ROW_VALUE = {read_row, write_row, false};
const ValueType TEXT_VALUE = {read_text, values_write_text, true};
const ValueType FILE_VALUE = {read_file, values_write_text, true};
const ValueType FOLDER_VALUE = {read_folder, values_write_text, true};
const ValueType FILES_VALUE = {read_files, write_files, false};
const ValueType OUTPUTS_VALUE = {read_outputs, write_files, false};
