#include "markdown/html.h"

#include "base/hash.h"

#include <ctype.h>
#include <md4c-html.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long lists go on in the next line
static const char *const TAGS[ELEMENT_COUNT] = {
    [ELEMENT_SPAN] = " a span u ins mark small big font abbr q time label button picture source "
                     "wbr thead tbody tfoot col colgroup ",
    [ELEMENT_BOLD] = " b strong ",
    [ELEMENT_ITALIC] = " i em cite dfn var ",
    [ELEMENT_CODE] = " code kbd samp tt ",
    [ELEMENT_STRUCK] = " s del strike ",
    [ELEMENT_POWER] = " sup ",
    [ELEMENT_INDEX] = " sub ",
    [ELEMENT_PARAGRAPH] = " p div center section article aside header footer main nav details "
                          "summary figure figcaption caption dl dt dd address html body ",
    [ELEMENT_HEADING] = " h1 h2 h3 h4 h5 h6 ",
    [ELEMENT_RULE] = " hr ",
    [ELEMENT_QUOTE] = " blockquote ",
    [ELEMENT_BULLETS] = " ul ",
    [ELEMENT_NUMBERS] = " ol ",
    [ELEMENT_ITEM] = " li ",
    [ELEMENT_LISTING] = " pre ",
    [ELEMENT_TABLE] = " table ",
    [ELEMENT_ROW] = " tr ",
    [ELEMENT_CELL] = " td ",
    [ELEMENT_HEADER_CELL] = " th ",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static void collect(const MD_CHAR *text, MD_SIZE size, void *bytes)
{
    bytes_add(bytes, text, size);
}

// md4c has the table of names only in its writer of HTML, which escapes four signs again.
bool html_add_entity(Bytes *text, const char *entity)
{
    Bytes html = {0};
    md_html(entity, (MD_SIZE)strlen(entity), collect, &html, 0, 0);
    bytes_add_text(&html, "");
    Phrase inner = phrase("%.*s", (int)(html.size - strlen("<p></p>\n")),
                          html.size > strlen("<p></p>\n") ? html.data + strlen("<p>") : "");
    free(html.data);
    const char *escape = *inner.text == '&' ? strstr("&amp;&&lt;<&gt;>&quot;\"", inner.text) : NULL;
    bool is_known = escape || *inner.text != '&';
    bytes_add_text(text, escape     ? phrase("%c", escape[strlen(inner.text)]).text
                         : is_known ? inner.text
                                    : entity);
    return is_known;
}

// The caller frees it. It is empty if the tag has no such attribute.
static char *attribute_of(const char *tag, const char *name)
{
    Bytes value = {0};
    bytes_add_text(&value, "");
    for (const char *at = tag + strcspn(tag, " \t\n"); *at && *at != '>' && !value.size;) {
        const char *key = at + strspn(at, " \t\n");
        size_t length = strcspn(key, "= \t\n>");
        at = key + length + strspn(key + length, " \t\n");
        if (*at != '=')
            continue;
        at += 1 + strspn(at + 1, " \t\n");
        bool is_quoted = *at == '"' || *at == '\'';
        const char *end =
            at + is_quoted + strcspn(at + is_quoted, is_quoted ? (char[]){*at, '\0'} : " \t\n>");
        for (at += is_quoted;
             at < end && length == strlen(name) && strncasecmp(key, name, length) == 0; at++) {
            size_t size = *at == '&' ? 1 + strcspn(at + 1, ";&\"' >") : 0;
            if (size && at[size] == ';' && size < sizeof(Phrase) / 2) {
                html_add_entity(&value, phrase("%.*s", (int)size + 1, at).text);
                at += size;
            } else {
                bytes_add(&value, at, 1);
            }
        }
        at = end + (is_quoted && *end);
    }
    return value.data;
}

static void open_element(Builder *builder, Element element, const char *tag)
{
    builder_open(builder, element);
    char *value = attribute_of(tag, element == ELEMENT_NUMBERS ? "start" : "align");
    if (element == ELEMENT_NUMBERS && *value)
        builder_list(builder)->next = strtol(value, NULL, 10) % 1000000000;
    else if (element >= ELEMENT_CELL && *value)
        builder->alignment = (char)tolower((unsigned char)*value);
    free(value);
}

static void take_file(Builder *builder, const char *tag)
{
    char *path = attribute_of(tag, "src");
    char *words = attribute_of(tag, "alt");
    builder_add_file(builder, path, words);
    free(path);
    free(words);
}

// With a space on each side, and in small letters.
static Phrase name_of(const char *tag)
{
    const char *start = tag + 1 + (tag[1] == '/');
    return phrase_lowered(phrase(" %.*s ", (int)strcspn(start, " \t\n/>"), start).text);
}

static size_t slot_of(const Phrase *name)
{
    return hash_text(1, name->text) % CLOSED_SLOTS;
}

void html_begin(Html *html, Builder *builder, const char *document)
{
    *html = (Html){.builder = builder};
    for (const char *at = document; (at = strstr(at, "</")); at++) {
        Phrase name = name_of(phrase("%.40s", at).text);
        html->is_closed[slot_of(&name)] = true;
    }
}

// Set<Label>, "from <source>" and a<b and c>d are words, unless the page closes such a tag.
static bool is_words(const Html *html, const char *tag, Element element)
{
    Phrase name = name_of(tag);
    if (strpbrk(tag, "=/:!?") || strstr(" wbr col colgroup thead tbody tfoot ", name.text))
        return false;
    bool has_more = tag[strlen(name.text) - 1] != '>';
    if (has_more && (element == ELEMENT_COUNT || strlen(name.text) == strlen(" b ")))
        return true;
    return (element == ELEMENT_COUNT || element == ELEMENT_SPAN) &&
           !html->is_closed[slot_of(&name)];
}

static void take_tag(Html *html, const char *tag)
{
    Builder *builder = html->builder;
    Phrase name = name_of(tag);
    bool closes = tag[1] == '/';
    Element element = 0;
    while (element < ELEMENT_COUNT && !strstr(TAGS[element], name.text))
        element++;
    bool is_void = strstr(" br img audio style script ", name.text);
    if (!is_void && is_words(html, tag, element)) {
        builder_add_text(builder, tag);
    } else if (element < ELEMENT_COUNT && closes) {
        builder_close(builder, element);
    } else if (element < ELEMENT_COUNT) {
        open_element(builder, element, tag);
    } else if (strcmp(name.text, " br ") == 0) {
        prose_break_line(&builder->prose);
    } else if (!closes && strstr(" img audio ", name.text)) {
        take_file(builder, tag);
    } else if (!closes && strstr(" style script ", name.text)) {
        html->hidden = name;
        builder_warn(builder, WORDING("this {tag} is left out",
                                      strstr(name.text, "style") ? "style" : "script"));
    } else if (!closes) {
        builder_warn(builder, WORDING("this tag is left out: {tag}", tag));
    }
}

static void take_entity(Builder *builder, const char *entity)
{
    Bytes text = {0};
    if (!html_add_entity(&text, entity))
        builder_warn(
            builder,
            WORDING("{entity} is no character that HTML knows, so it is shown as it is", entity));
    builder_add_text(builder, text.data);
    free(text.data);
}

static void give_up(Html *html)
{
    if (html->unfinished.size > 0 && !*html->hidden.text)
        builder_add_text(html->builder, html->unfinished.data);
    html->unfinished.size = 0;
    html->quote = '\0';
}

// Whether a byte can go on with what is unfinished.
static bool goes_on(const Html *html, char byte)
{
    const Bytes *start = &html->unfinished;
    if (*start->data == '&')
        return isalnum((unsigned char)byte) || byte == '#' || (byte == ';' && start->size > 1);
    if (*html->hidden.text)
        return start->size == 1 ? byte == '/' : byte != '<';
    return start->size > 1 || isalpha((unsigned char)byte) || strchr("/!?", byte);
}

static bool ends_in_equals(const Bytes *tag)
{
    size_t size = tag->size;
    while (size > 1 && isspace((unsigned char)tag->data[size - 1]))
        size--;
    return tag->data[size - 1] == '=';
}

static void add_byte(Html *html, char byte)
{
    Bytes *whole = &html->unfinished;
    bool is_comment = whole->size > 0 && strncmp(whole->data, "<!--", 4) == 0;
    if ((byte == '"' || byte == '\'') && !is_comment &&
        (html->quote ? byte == html->quote : ends_in_equals(whole)))
        html->quote = html->quote ? '\0' : byte;
    bytes_add(whole, &byte, 1);
    if (*whole->data == '&' ? byte != ';'
                            : byte != '>' || html->quote ||
                                  (is_comment && strcmp(whole->data + whole->size - 3, "-->") != 0))
        return;
    whole->size = 0;
    if (*html->hidden.text)
        html->hidden =
            strcmp(name_of(whole->data).text, html->hidden.text) == 0 ? (Phrase){""} : html->hidden;
    else if (*whole->data == '&')
        take_entity(html->builder, whole->data);
    else if (is_comment)
        builder_add_comment(html->builder, whole->data);
    else
        take_tag(html, whole->data);
}

void html_take(Html *html, const char *piece)
{
    while (*piece) {
        if (html->unfinished.size > 0 && !goes_on(html, *piece))
            give_up(html);
        size_t size = html->unfinished.size > 0 ? 0 : strcspn(piece, "<&");
        if (size == 0) {
            add_byte(html, *piece++);
            continue;
        }
        bytes_add(&html->unfinished, piece, size);
        give_up(html);
        piece += size;
    }
}

void html_end_block(Html *html)
{
    if (html->unfinished.size > 1 && *html->unfinished.data == '<' && !*html->hidden.text)
        builder_warn(html->builder, WORDING("this HTML is never closed, so it is shown as it is"));
    give_up(html);
    html->hidden = (Phrase){""};
}
