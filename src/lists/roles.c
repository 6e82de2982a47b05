#include "lists/roles.h"

#include <stdlib.h>

typedef struct {
    const RecordShape *shape;
    const Sentence *sentence;
    Roles *roles;
} Finder;

typedef struct {
    int items[MOST_COLUMNS];
    int count;
} Columns;

static const Token *token_of(const Finder *finder, int column)
{
    return &finder->sentence->tokens[finder->shape->columns[column].token];
}

// What the words between a column and the one before it mean. "source: A" means "from A".
static unsigned meanings_before(const Finder *finder, int column)
{
    const Token *token = token_of(finder, column);
    unsigned meanings = 0;
    while (--token >= finder->sentence->tokens && !token_is_value(token))
        meanings |= token->meaning;
    if (column > 0 && token->kind == TOKEN_NAME && !finder->shape->columns[column - 1].varies &&
        token_is_mark(token + 1, ":="))
        meanings |= token->value == NAME_SOURCE ? MEANS_FROM
                    : token->value == NAME_GOAL ? MEANS_TO
                                                : 0;
    return meanings;
}

// Whether the word before a column has this meaning, as in "disc no. 3". East Asian
// languages put it after the number, and perhaps after a word for counting.
static bool is_called(const Finder *finder, int column, Meaning meaning)
{
    const Token *token = token_of(finder, column);
    if (token[1].kind == TOKEN_WORD && (unsigned char)*token[1].start >= 0xE3 &&
        (token[1].meaning == meaning || token[2].meaning == meaning) &&
        finder->sentence->numbers + finder->sentence->names > 2)
        return true;
    token--;
    while (token >= finder->sentence->tokens &&
           (token_is_mark(token, "#.:=[({") || token->meaning == MEANS_NUMBER))
        token--;
    return token >= finder->sentence->tokens && token->meaning == meaning;
}

// Steps rise nearly every time. Discs and needles rise no more than two times in three.
static bool rises(const Finder *finder, int column)
{
    const RecordShape *shape = finder->shape;
    return shape->count > 1 && 4 * shape->columns[column].rises > 3 * (shape->count - 1);
}

static bool may_be_needle(const Finder *finder, int column, Naming naming)
{
    const RecordShape *shape = finder->shape;
    if (!(shape->columns[column].namings >> naming & 1))
        return false;
    if (naming != BY_NUMBER)
        return true;
    if (is_called(finder, column, MEANS_DISC)) // but "Move disc: 1 -> 3" names none
        return finder->sentence->numbers == 2 && shape->columns[column].token > 0 &&
               token_is_mark(token_of(finder, column) - 1, ":");
    return !is_called(finder, column, MEANS_STEP) && !(rises(finder, column) && shape->count > 3);
}

// In a wrong list a needle may never change. It is known by the word or the arrow that points to
// it.
static bool may_vary(const Finder *finder, int column, Naming naming)
{
    const RecordShape *shape = finder->shape;
    bool has_varying = false;
    for (int i = 0; i < shape->column_count; i++)
        has_varying |= shape->columns[i].varies && shape->columns[i].namings >> naming & 1;
    return shape->columns[column].varies ||
           (naming == BY_CAPITAL && has_varying &&
            meanings_before(finder, column) & (MEANS_FROM | MEANS_TO | MEANS_ARROW));
}

static Columns candidates(const Finder *finder, Naming naming, bool must_vary)
{
    Columns found = {.count = 0};
    for (int i = 0; i < finder->shape->column_count; i++)
        if (may_be_needle(finder, i, naming) && (!must_vary || may_vary(finder, i, naming)))
            found.items[found.count++] = i;
    return found;
}

// Numbers need more care than names, since a line may have any others. An arrow or "to" points them
// out. Otherwise they are the last two, and those that vary come first.
static Columns choose_numbers(const Finder *finder, Columns all, Columns varying)
{
    for (int i = 1; i < all.count; i++) {
        unsigned before = meanings_before(finder, all.items[i]);
        if (all.items[i] == all.items[i - 1] + 1 &&
            (before & (MEANS_ARROW | MEANS_TO) ||
             (before & MEANS_FROM && meanings_before(finder, all.items[i - 1]) & MEANS_TO)))
            return (Columns){{all.items[i - 1], all.items[i]}, 2};
    }
    Columns from = varying.count >= 2 && finder->shape->count > 4 && finder->sentence->has_words &&
                           varying.items[varying.count - 1] == varying.items[varying.count - 2] + 1
                       ? varying
                       : all;
    return (Columns){{from.items[from.count - 2], from.items[from.count - 1]}, 2};
}

// A small letter that never changes may be a word, as in "o disco de a a c". One that is next to
// the other needle in the alphabet is taken before it.
static Columns choose_small_letters(const Finder *finder, Columns all, Columns varying)
{
    const Column *columns = finder->shape->columns;
    int known = varying.count ? varying.items[0] : all.items[all.count - 1];
    int other = -1;
    for (int i = 0; i < all.count; i++) {
        int letter = columns[all.items[i]].first;
        if (all.items[i] != known && abs(letter - columns[known].first) < MIN_NEEDLES &&
            (other < 0 || columns[other].first == FIRST_LOWER_CASE) &&
            (other < 0 || letter != FIRST_LOWER_CASE))
            other = all.items[i];
    }
    return other < 0 ? all
                     : (Columns){{other < known ? other : known, other < known ? known : other}, 2};
}

// Looks for the surest kind of name that has two columns which vary; failing that one, and then
// none. Any line may have two numbers that vary, so one name that varies beats them.
static bool find_needles(const Finder *finder)
{
    for (int least = 2; least >= 0; least--) {
        for (Naming naming = 0; naming < NAMING_COUNT; naming++) {
            Columns all = candidates(finder, naming, false);
            Columns varying = candidates(finder, naming, true);
            if (all.count < 2 || varying.count < least || (naming == BY_NUMBER && least == 2))
                continue;
            Columns two = naming == BY_NUMBER ? choose_numbers(finder, all, varying)
                          : least == 2        ? varying
                          : naming == BY_SMALL_LETTER && finder->sentence->has_words
                              ? choose_small_letters(finder, all, varying)
                              : all;
            *finder->roles = (Roles){.from = two.items[0], two.items[1], naming};
            return two.count == 2;
        }
    }
    return false;
}

// "1 to Post3" and a planner's "d1 peg3" are not two needles.
static bool are_named_alike(const Finder *finder)
{
    const Token *first = token_of(finder, finder->roles->from);
    const Token *second = token_of(finder, finder->roles->to);
    bool is_glued = second[-1].kind == TOKEN_WORD && second[-1].end == second->start &&
                    !(*second[-1].start & 0x80) && !(second[-1].meaning & MEANS_TO);
    return finder->roles->naming != BY_NUMBER || !is_glued ||
           (first > finder->sentence->tokens && first[-1].mask == second[-1].mask);
}

static void find_direction(const Finder *finder)
{
    Roles *roles = finder->roles;
    unsigned first = meanings_before(finder, roles->from);
    unsigned second = meanings_before(finder, roles->to);
    for (int i = roles->from + 1; i < roles->to; i++)
        second |= meanings_before(finder, i);
    roles->is_directed =
        (second & (MEANS_ARROW | MEANS_TO | MEANS_SWAP) || first & (MEANS_FROM | MEANS_SWAP) ||
         (first & MEANS_TO && second & MEANS_FROM)) &&
        (roles->naming != BY_NUMBER || roles->to == roles->from + 1);
    if (second & MEANS_BACKWARDS ||
        (second & MEANS_FROM && !(second & MEANS_TO) && !(first & MEANS_FROM))) {
        int to = roles->from;
        roles->from = roles->to;
        roles->to = to;
    }
}

// A leading number that never falls is a step too, unless it is one of a bare triple.
static bool counts_moves(const Finder *finder, int column)
{
    bool leads = column == 0 &&
                 (finder->sentence->has_words || token_is_mark(token_of(finder, 0) + 1, ".):"));
    return rises(finder, column) || is_called(finder, column, MEANS_STEP) ||
           (leads && !finder->shape->columns->falls);
}

// A number is the disc if it is called so, or if it is the only one that neither counts the moves
// nor, in a sentence, stays the same. Returns how many could be.
static int find_disc(const Finder *finder)
{
    Roles *roles = finder->roles;
    const RecordShape *shape = finder->shape;
    int called = -1;
    Columns others = {.count = 0};
    for (int i = 0; i < shape->column_count; i++) {
        if (roles->slots[i] != NO_SLOT || token_of(finder, i)->kind != TOKEN_NUMBER)
            continue;
        bool is_wording = !shape->columns[i].varies && finder->sentence->has_words;
        roles->slots[i] = is_wording && shape->count > 1 ? NO_SLOT : FIELD_STEP;
        roles->has_extra_number = true;
        if (is_called(finder, i, MEANS_DISC) && called < 0)
            called = i;
        else if (is_called(finder, i, MEANS_DISC) || !(is_wording || counts_moves(finder, i)))
            others.items[others.count++] = i;
    }
    roles->guesses_disc = called < 0 && others.count == 1;
    if (called >= 0 || roles->guesses_disc)
        roles->slots[called >= 0 ? called : others.items[0]] = FIELD_DISC;
    return (called >= 0) + others.count;
}

// Beside two needles, only their roles may change with them, as in "from A (start) to C (goal)".
static bool account_for_names(const Finder *finder)
{
    Roles *roles = finder->roles;
    for (int i = 0; i < finder->shape->column_count; i++) {
        const Column *column = &finder->shape->columns[i];
        if (roles->slots[i] != NO_SLOT || !column->varies || column->namings >> BY_NUMBER)
            continue;
        if (column->namings != 1U << BY_PLACE || abs(roles->to - roles->from) != 2)
            return false;
        roles->slots[i] = SLOT_ANYTHING;
    }
    return true;
}

// --fields names every value, or else just says which needle comes first and whether there is a
// disc.
static void follow_fields(Roles *roles, const RecordShape *shape, const ListHints *hints)
{
    Columns values = {.count = 0};
    for (int i = 0; i < shape->column_count; i++)
        if (roles->slots[i] < FIELD_COUNT)
            values.items[values.count++] = i;
    int needles[] = {roles->from < roles->to ? roles->from : roles->to,
                     roles->from < roles->to ? roles->to : roles->from};
    bool has_disc = false;
    for (int i = 0, needle = 0; i < hints->field_count; i++) {
        Field field = hints->fields[i];
        int column = values.count == hints->field_count ? values.items[i]
                     : field >= FIELD_FROM              ? needles[needle++ > 0]
                                                        : -1;
        has_disc |= field == FIELD_DISC;
        if (column >= 0)
            roles->slots[column] = (int)field;
        roles->from = field == FIELD_FROM ? column : roles->from;
        roles->to = field == FIELD_TO ? column : roles->to;
    }
    for (int i = 0; i < shape->column_count && !has_disc; i++)
        roles->slots[i] = roles->slots[i] == FIELD_DISC ? FIELD_STEP : roles->slots[i];
}

bool roles_find(Roles *roles, const RecordShape *shape, const Sentence *sentence,
                const ListHints *hints)
{
    Finder finder = {shape, sentence, roles};
    if (!find_needles(&finder) || !are_named_alike(&finder))
        return false;
    find_direction(&finder);
    for (int i = 0; i < shape->column_count; i++)
        roles->slots[i] = i == roles->from ? FIELD_FROM : i == roles->to ? FIELD_TO : NO_SLOT;
    int discs = find_disc(&finder);
    if (hints->field_count > 0)
        follow_fields(roles, shape, hints);
    return account_for_names(&finder) && (discs <= 1 || hints->field_count > 0 ||
                                          roles->naming != BY_NUMBER || roles->is_directed);
}

Phrase roles_pattern(const Roles *roles, const RecordShape *shape, const Sentence *sentence)
{
    Phrase text = {""};
    const char *at = shape->first.text.start;
    for (int i = 0; i <= shape->column_count; i++) {
        const Token *token =
            i < shape->column_count ? &sentence->tokens[shape->columns[i].token] : NULL;
        if (token && roles->slots[i] == NO_SLOT)
            continue;
        for (const char *end = token ? token->start : shape->first.text.end; at < end; at++)
            if ((unsigned char)*at > ' ' || (unsigned char)at[-1] > ' ')
                phrase_add(&text, "%c", (unsigned char)*at > ' ' ? *at : ' ');
        phrase_add(&text, "%s", token ? SLOT_NAMES[roles->slots[i]] : "");
        at = token ? token->end : at;
    }
    return text;
}
