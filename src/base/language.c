#include "base/language.h"

#include "base/memory.h"
#include "base/styled.h"
#include "base/user_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Unicode's marks that keep a stretch of text from being reordered with what surrounds it. They are
// not nested, and always name a direction, since FriBidi 1.0.8 gets the other cases wrong.
// NOLINTBEGIN(misc-misleading-bidirectional): they are spelt out
static const char LEFT_TO_RIGHT[] = "\xE2\x81\xA6", RIGHT_TO_LEFT[] = "\xE2\x81\xA7",
                  END[] = "\xE2\x81\xA9";
// NOLINTEND(misc-misleading-bidirectional)

// How far two codes agree, counting only whole parts.
static size_t agreement(const char *code, const char *wanted)
{
    size_t agreed = 0;
    for (size_t i = 0;; i++) {
        bool ends[] = {!isalnum((unsigned char)code[i]), !isalnum((unsigned char)wanted[i])};
        agreed = ends[0] && ends[1] ? i : agreed;
        if (!code[i] || !wanted[i] || ends[0] != ends[1] ||
            (!ends[0] && tolower((unsigned char)code[i]) != tolower((unsigned char)wanted[i])))
            return agreed;
    }
}

const Language *language_find(const char *code)
{
    const Language *best = NULL;
    for (const Language *language = LANGUAGES; language < LANGUAGES + LANGUAGE_COUNT; language++)
        if (agreement(language->code, code) > (best ? agreement(best->code, code) : 0))
            best = language;
    return best;
}

const Language *language_preferred(const char *codes)
{
    const Language *language = NULL;
    for (; *codes && !language; codes += strcspn(codes, ",:")) {
        codes += *codes == ',' || *codes == ':';
        language = language_find(codes);
    }
    return language == LANGUAGES ? NULL : language;
}

const char *language_name(const Language *language)
{
    // TRANSLATORS: the name of your own language, in that language.
    return translate(language, "English");
}

static int compare(const void *message, const void *translation)
{
    return strcmp(message, ((const Translation *)translation)->message);
}

static const Translation *find(const Language *language, const char *message)
{
    return language && language->count > 0 ? bsearch(message, language->translations,
                                                     language->count, sizeof(Translation), compare)
                                           : NULL;
}

const char *translate(const Language *language, const char *message)
{
    const Translation *translation = find(language, message);
    return translation ? translation->forms[0] : message;
}

// The length of the slot that starts here, with its braces, or 0.
static size_t slot_length(const char *text)
{
    size_t name = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return name > 0 && text[name + 1] == '}' ? name + 2 : 0;
}

// A slot that the English lacks, or that was given no text, gives NULL.
static const char *text_for(const char *slot, const char *english, const char *const *texts)
{
    for (const char *at = english; *at && *texts; at++) {
        size_t length = slot_length(at);
        if (length == 0 || strstr(english, phrase("%.*s", (int)length, at).text) != at)
            continue;
        if (strncmp(at, slot, length) == 0)
            return *texts;
        texts++;
    }
    return NULL;
}

// Text that is shown gets marks that keep each slot's own direction. Text for the terminal gets
// none.
static void fill(char *text, size_t size, const char *form, const char *english,
                 const char *const *slots, bool is_shown)
{
    bool is_mirrored = user_text_has_right_to_left(form);
    for (size_t length = 0; *form; form += length) {
        length = slot_length(form);
        const char *slot = length > 0 ? text_for(form, english, slots) : NULL;
        if (!slot) {
            length = 1 + strcspn(form + 1, "{");
            phrase_append(text, size, "%.*s", (int)length, form);
        } else if (is_shown && user_text_has_right_to_left(slot) != is_mirrored &&
                   !strstr(slot, END)) {
            phrase_append(text, size, "%s%s%s", is_mirrored ? LEFT_TO_RIGHT : RIGHT_TO_LEFT, slot,
                          END);
        } else {
            phrase_append(text, size, "%s", slot);
        }
    }
}

Phrase language_say(const Language *language, const char *one, const char *many, unsigned long n,
                    const char *const *slots)
{
    const Translation *translation = find(language, one);
    unsigned plural = translation && many ? language->plural(n) : 0;
    const char *english = many && n != 1 ? many : one;
    bool is_translated = translation && plural < MOST_PLURALS && translation->forms[plural];
    Phrase said = {""};
    fill(said.text, sizeof said.text, is_translated ? translation->forms[plural] : english,
         many ? many : one, slots, language != ENGLISH);
    return said;
}

void language_append(char *text, size_t size, const Language *language, const char *message,
                     const char *const *slots)
{
    fill(text, size, translate(language, message), message, slots, language != ENGLISH);
}

Phrase language_join(const char *left, const char *sign, const char *right)
{
    if (!user_text_has_right_to_left(left) && !user_text_has_right_to_left(right))
        return phrase("%s%s%s", left, sign, right);
    return phrase("%s%s%s%s%s%s%s", LEFT_TO_RIGHT, left, LEFT_TO_RIGHT_MARK, sign,
                  LEFT_TO_RIGHT_MARK, right, END);
}

Phrase language_as_code(const char *call)
{
    Phrase result = {""};
    const char *mark = user_text_has_right_to_left(call) ? LEFT_TO_RIGHT_MARK : "";
    for (size_t length = 0; *call; call += length) {
        length = 1 + strcspn(call + 1, ",)]");
        phrase_add(&result, "%.*s%s", (int)length, call, mark);
    }
    return result;
}
