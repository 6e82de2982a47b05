#include "lists/vocabulary.h"

#include "base/hash.h"
#include "base/memory.h"
#include "puzzle/label.h"

#include <ctype.h>

static const struct {
    TokenKind kind;
    uint32_t value;
    const char *words;
} MEANINGS[] = {
    {TOKEN_PLACE, PLACE_LEFT, "left leftmost first"},
    {TOKEN_PLACE, PLACE_MIDDLE, "middle mid centre center central second"},
    {TOKEN_PLACE, PLACE_RIGHT, "right rightmost third"},
    {TOKEN_PLACE, PLACE_SOURCE, "source src start origin initial begin beg"},
    {TOKEN_PLACE, PLACE_SPARE,
     "spare aux auxiliary auxillary auxilary helper help temp tmp temporary store storage buffer "
     "intermediate inter via extra transit"},
    {TOKEN_PLACE, PLACE_GOAL, "destination dest dst target tgt goal end final finish"},
    {TOKEN_FROM, 0, "from"},
    {TOKEN_TO, 0, "to onto into"},
    {TOKEN_SWAP, 0, "swap swaps swapping swapped exchange"},
    {TOKEN_VERB, 0,
     "move moving moved put place placed take transfer transferring transferred shift shifting"},
    {TOKEN_DISC, 0, "disc disk ring plate"},
    {TOKEN_DISCS, 0, "discs disks rings plates"},
    {TOKEN_TOWER, 0, "tower"},
    {TOKEN_STEP, 0, "step turn"},
    {TOKEN_PROMPT, 0, "enter input many moves steps solution total"},
    {TOKEN_NEEDLE, 0, "peg rod needle pole post stack pin column spindle"},
    {TOKEN_FILLER, 0, "the top topmost of on and is then it no nr number size"},
};

// In German, Dutch, French, Spanish, Portuguese and Italian, by Place. These count only where
// nothing else names the needles: "von Quelle 1 nach Ziel 3" goes by its numbers.
static const char *const FOREIGN_PLACES[] = {
    "links linker gauche izquierda izquierdo esquerda esquerdo sinistra sinistro",
    "mitte midden milieu medio centro meio centrale",
    "rechts rechter droite derecha derecho direita direito destra destro",
    "quelle anfang ausgang bron départ depart origine origen inicio início origem sorgente "
    "partenza",
    "hilf hilfe hilfs hilfsstab ablage zwischen puffer hulp auxiliaire intermédiaire intermediaire "
    "auxiliar temporal ausiliario appoggio",
    "ziel ende doel arrivée arrivee cible destino destinazione arrivo",
};

static uint64_t hash_ignoring_case(const char *word, size_t length)
{
    uint64_t hash = 1;
    for (size_t i = 0; i < length; i++)
        hash = hash * 257 + ((unsigned char)word[i] | 0x20U);
    return hash_word(0, hash);
}

static size_t slot_for(const Vocabulary *vocabulary, uint64_t hash)
{
    size_t slot = hash % VOCABULARY_SLOTS;
    while (vocabulary->slot[slot].hash && vocabulary->slot[slot].hash != hash)
        slot = (slot + 1) % VOCABULARY_SLOTS;
    return slot;
}

static void learn(Vocabulary *vocabulary, const char *words, Token token)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        uint64_t hash = hash_ignoring_case(words, length);
        size_t slot = slot_for(vocabulary, hash);
        vocabulary->slot[slot].hash = hash;
        vocabulary->slot[slot].token = token;
        words += length + (words[length] == ' ');
    }
}

void vocabulary_init(Vocabulary *vocabulary)
{
    *vocabulary = (Vocabulary){0};
    for (int i = 0; i < LENGTH(MEANINGS); i++)
        learn(vocabulary, MEANINGS[i].words, (Token){MEANINGS[i].kind, .value = MEANINGS[i].value});
    for (int i = 0; i < LENGTH(FOREIGN_PLACES); i++)
        learn(vocabulary, FOREIGN_PLACES[i],
              (Token){TOKEN_OTHER, .may_be_place = true, .value = (uint32_t)(PLACE_LEFT + i)});
    for (int needle = FIRST_GREEK; needle < MAX_NEEDLES; needle++)
        learn(vocabulary, label_name(needle), (Token){TOKEN_LABEL, .value = (uint32_t)needle});
}

Token vocabulary_look_up(const Vocabulary *vocabulary, const char *word, size_t length)
{
    uint64_t hash = hash_ignoring_case(word, length);
    size_t slot = slot_for(vocabulary, hash);
    if (vocabulary->slot[slot].hash)
        return vocabulary->slot[slot].token;
    int first = length <= 2 ? label_scan(&word) : NO_NEEDLE;
    if (first != NO_NEEDLE && !*word)
        return (Token){TOKEN_LABEL, .value = (uint32_t)first};
    int second = first != NO_NEEDLE ? label_scan(&word) : NO_NEEDLE;
    if (second != NO_NEEDLE && (first < FIRST_LOWER_CASE) == (second < FIRST_LOWER_CASE))
        return (Token){TOKEN_LETTER_PAIR, .value = (uint32_t)(first * MAX_NEEDLES + second)};
    return (Token){TOKEN_OTHER, .value = (uint32_t)hash};
}
