// The interface's words in the reader's language. A message is its English text, with named slots
// such as {disc}. The translations are compiled from assets/languages.
#pragma once

#include "base/phrase.h"

#include <stddef.h>

enum { MOST_PLURALS = 6 };

typedef struct {
    const char *message;
    const char *forms[MOST_PLURALS];
} Translation;

typedef struct {
    const char *code;                    // such as pt-BR
    unsigned (*plural)(unsigned long n); // which form goes with a count
    const Translation *translations;     // sorted by message
    size_t count;
} Language;

// The first is English.
extern const Language LANGUAGES[];
extern const int LANGUAGE_COUNT;

// The English of the terminal, which has nothing but its letters.
#define ENGLISH ((const Language *)NULL)

// The language for a code or a locale, such as es, pt_BR.UTF-8 or de-AT. NULL if there is none.
const Language *language_find(const char *code);

// The first that we have of a list parted by commas or colons, or NULL if that is English or there
// is none.
const Language *language_preferred(const char *codes);

// "Español".
const char *language_name(const Language *language);

// Marks a message that is translated later.
#define MESSAGE(text) text

// Any text that is no message comes back as it is.
const char *translate(const Language *language, const char *message);

// The texts fill the slots in the order in which the English first names them. A counted
// message has the count that chooses its form before them.
#define SLOTS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SAY(language, message, ...) language_say(language, message, NULL, 0, SLOTS(__VA_ARGS__))
#define SAY_COUNTED(language, one, many, ...) SAY_BY_COUNT(language, one, many, __VA_ARGS__)
#define SAY_BY_COUNT(language, one, many, n, ...)                                                  \
    language_say(language, one, many, (unsigned long)(n), SLOTS(__VA_ARGS__))
Phrase language_say(const Language *language, const char *one, const char *many, unsigned long n,
                    const char *const *slots);

// A number for a slot, in plain digits.
#define NUMERAL(number) (phrase("%lld", (long long)(number)).text)

// Adds a message to a text that has room for `size` bytes.
void language_append(char *text, size_t size, const Language *language, const char *message,
                     const char *const *slots);

// "A → B", which runs from left to right as the stage does, in whatever script its ends are.
Phrase language_join(const char *left, const char *sign, const char *right);

// A call whose arguments keep their order, in whatever script they are.
Phrase language_as_code(const char *call);
