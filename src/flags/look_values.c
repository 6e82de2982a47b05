#include "flags/look_values.h"

#include "base/styled.h"
#include "base/user_text.h"

#include <stdlib.h>
#include <string.h>

static bool read_words(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Problem reason;
    *(const char **)field = text;
    return problem_check_text(text, MOST_USER_CHARACTERS, &reason) ||
           COMPLAIN(problem, "the text of {flag} is {fault}", flag_dashed(flag->name).text,
                    reason.wording);
}

// A page's words may be styled, and a flag's are not.
static void write_words(const Flag *flag, const void *field, WordList *texts)
{
    const char *words = *(const char *const *)field;
    char *plain = words ? styled_plain(words) : NULL;
    values_write_text(flag, &plain, texts);
    free(plain);
}

static bool read_caption(const Flag *flag, void *field, const char *text, Problem *problem)
{
    Words *words = field;
    if (words->caption_count == MOST_CAPTIONS)
        return COMPLAIN(problem, "{flag} is given more than {most} times, which is the limit",
                        flag_dashed(flag->name).text, NUMERAL(MOST_CAPTIONS));
    return read_words(flag, &words->captions[words->caption_count++], text, problem);
}

static void write_captions(const Flag *flag, const void *field, WordList *texts)
{
    const Words *words = field;
    for (int i = 0; i < words->caption_count; i++)
        write_words(flag, &words->captions[i], texts);
}

const Language LIST_OF_LANGUAGES = {.code = "list"};

static bool read_language(const Flag *flag, void *field, const char *text, Problem *problem)
{
    const Language **language = field;
    *language =
        strcmp(text, LIST_OF_LANGUAGES.code) == 0 ? &LIST_OF_LANGUAGES : language_find(text);
    Phrase codes = {""};
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        wording_add_choice(&codes, LANGUAGES[i].code, i, LANGUAGE_COUNT);
    return *language || values_refuse(flag, text, codes.text, problem);
}

static void write_language(const Flag *flag, const void *field, WordList *texts)
{
    const Language *language = *(const Language *const *)field;
    if (language)
        values_write_text(flag, &language->code, texts);
}

static bool read_colour(const Flag *flag, void *field, const char *text, Problem *problem)
{
    const char *digits = text + (*text == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 3 && length != 6))
        return values_refuse(
            flag, text,
            MESSAGE("a colour as #rrggbb or #rgb, such as 1b2a49; the # needs quotes in a shell"),
            problem);
    Colour value = (Colour)strtoul(digits, NULL, 16);
    if (length == 3)
        value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
    *(Colour *)field = BLACK | value;
    return true;
}

static void write_colour(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    if (*(const Colour *)field)
        values_add_item(texts, phrase("%06x", (unsigned)*(const Colour *)field & 0xFFFFFFU).text);
}

static bool read_ramp(const Flag *flag, void *field, const char *text, Problem *problem)
{
    DiscRamp *ramp = field;
    ramp->count = 0;
    for (Phrase item; values_next_item(&text, &item) || ramp->count == 0; ramp->count++) {
        if (ramp->count == MOST_RAMP_COLOURS)
            return COMPLAIN(problem, "{flag} takes at most {most} colours",
                            flag_dashed(flag->name).text, NUMERAL(MOST_RAMP_COLOURS));
        if (!read_colour(flag, &ramp->colours[ramp->count], item.text, problem))
            return false;
    }
    return true;
}

static void write_ramp(const Flag *flag, const void *field, WordList *texts)
{
    const DiscRamp *ramp = field;
    for (int i = 0; i < ramp->count; i++)
        write_colour(flag, &ramp->colours[i], texts);
}

static bool read_scale(const Flag *flag, void *field, const char *text, Problem *problem)
{
    return values_parse_real(text, 0.5, 3, field) ||
           values_refuse(flag, text, MESSAGE("a number from 0.5 to 3"), problem);
}

static void write_scale(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    if (*(const double *)field > 0)
        word_list_add(texts, phrase("%.15g", *(const double *)field).text);
}

static bool read_parts(const Flag *flag, void *field, const char *text, Problem *problem)
{
    int count = 0;
    for (Phrase item; values_next_item(&text, &item) || count == 0; count++) {
        int part = 0;
        if (!values_choose(flag, item.text, &part, problem))
            return false;
        ((bool *)field)[part] = true;
    }
    return true;
}

static void write_parts(const Flag *flag, const void *field, WordList *texts)
{
    for (int part = 0; part < PART_COUNT; part++)
        if (((const bool *)field)[part])
            values_add_item(texts, flag_choice(flag, part));
}

static bool read_size(const Flag *flag, void *field, const char *text, Problem *problem)
{
    PictureSize *size = field;
    Phrase copy = phrase("%s", text);
    char *cross = strpbrk(copy.text, "xX");
    if (cross)
        *cross = '\0';
    size->density = 1;
    return (cross &&
            values_parse_whole(copy.text, NARROWEST_PICTURE, WIDEST_PICTURE, &size->width) &&
            values_parse_whole(cross + 1, LOWEST_PICTURE, HIGHEST_PICTURE, &size->height)) ||
           values_refuse(flag, text, MESSAGE("a width and height from 160x120 to 7680x4320"),
                         problem);
}

// In window units, and as near as the limits allow.
static void write_size(const Flag *flag, const void *field, WordList *texts)
{
    (void)flag;
    const PictureSize *size = field;
    if (size->width)
        word_list_add(texts,
                      phrase("%.0fx%.0f",
                             clamp(size->width / size->density, NARROWEST_PICTURE, WIDEST_PICTURE),
                             clamp(size->height / size->density, LOWEST_PICTURE, HIGHEST_PICTURE))
                          .text);
}

const ValueType TITLE_VALUE = {read_words, write_words, true};
const ValueType CAPTIONS_VALUE = {read_caption, write_captions, false};
const ValueType LANGUAGE_VALUE = {read_language, write_language, false};
const ValueType COLOUR_VALUE = {read_colour, write_colour, false};
const ValueType RAMP_VALUE = {read_ramp, write_ramp, true};
const ValueType SCALE_VALUE = {read_scale, write_scale, false};
const ValueType PARTS_VALUE = {read_parts, write_parts, false};
const ValueType SIZE_VALUE = {read_size, write_size, false};
