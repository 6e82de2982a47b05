#include "puzzle/links.h"

#include "base/memory.h"

#include <string.h>

// What may stand between two needles. A sign comes before those that it begins with.
static const struct {
    const char *text;
    bool is_two_way;
} SIGNS[] = {{"<->", true}, {"↔", true}, {"->", false}, {">", false},
             {"→", false},  {"-", true}, {"", false}};

void links_add(Links *links, int from, int to)
{
    links->bits[from][to / 8] |= (uint8_t)(1 << to % 8);
    int needed = 1 + (from > to ? from : to);
    links->needles = links->needles > needed ? links->needles : needed;
}

bool links_equal(const Links *a, const Links *b)
{
    return memcmp(a->bits, b->bits, sizeof a->bits) == 0;
}

// With no capital and no Greek letter among them, small letters stand for capitals.
static int scan_needle(const char **text, bool is_lower_case)
{
    *text += strspn(*text, " ");
    int needle = label_scan(text);
    return is_lower_case && needle != NO_NEEDLE ? label_upper(needle) : needle;
}

static bool has_only_small_letters(const char *text)
{
    while (*text) {
        int needle = label_scan(&text);
        if (needle != NO_NEEDLE && label_upper(needle) == needle)
            return false;
        text += needle == NO_NEEDLE;
    }
    return true;
}

static bool scan_link(Links *links, const char **text, bool is_lower_case)
{
    int from = scan_needle(text, is_lower_case);
    *text += strspn(*text, " ");
    int sign = 0;
    while (!phrase_starts(*text, SIGNS[sign].text))
        sign++;
    *text += strlen(SIGNS[sign].text);
    int to = scan_needle(text, is_lower_case);
    if (from == NO_NEEDLE || to == NO_NEEDLE || from == to || !strchr(",; ", **text))
        return false;
    links_add(links, from, to);
    if (SIGNS[sign].is_two_way)
        links_add(links, to, from);
    return true;
}

bool links_parse(Links *links, const char *text, Problem *problem)
{
    *links = (Links){0};
    bool is_lower_case = has_only_small_letters(text);
    for (text += strspn(text, ",; "); *text || !links->needles; text += strspn(text, ",; ")) {
        Phrase item = phrase("%.*s", (int)strcspn(text, ",;"), text);
        if (!scan_link(links, &text, is_lower_case))
            return COMPLAIN(problem,
                            "{text} is not a link; give two different needles, as AB for one way "
                            "or A-B for both",
                            phrase_quote(item.text).text);
    }
    return true;
}

void links_write(const Links *links, bool has_arrows, Bytes *text)
{
    static const char *const WRITTEN[2][3] = {{"", "-", ","},
                                              {"\u00A0→\u00A0", "\u00A0↔\u00A0", ", "}};
    const char *const *signs = WRITTEN[has_arrows];
    const char *comma = "";
    for (int from = 0; from < links->needles; from++) {
        for (int to = 0; to < links->needles; to++) {
            bool is_two_way = links_have(links, to, from);
            if (!links_have(links, from, to) || (is_two_way && to < from))
                continue;
            bytes_add_text(text, phrase("%s%s%s%s", comma, label_letter(from), signs[is_two_way],
                                        label_letter(to))
                                     .text);
            comma = signs[2];
        }
    }
}

Links links_closure(const Links *links)
{
    Links ways = *links;
    for (int via = 0; via < ways.needles; via++)
        for (int from = 0; from < ways.needles; from++)
            for (int i = 0; links_have(&ways, from, via) && i < LENGTH(*ways.bits); i++)
                ways.bits[from][i] |= ways.bits[via][i];
    return ways;
}
