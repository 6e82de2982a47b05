// Tells a builder what md4c finds.
#include "markdown/outline.h"

#include "markdown/disguise.h"
#include "markdown/html.h"
#include "markdown/maths.h"
#include "markdown/slips.h"

#include <md4c.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Builder builder;
    Html html;
    Bytes document;
    const char *seen; // the end of the last text that md4c gave from the document itself
    bool starts_line, starts_item, is_in_footnote;

    // Text that is used only once it is whole: a code block, or a picture's words.
    Bytes held;
    int holders, held_line;
    bool holds_code;
} Reader;

static int lines_in(const char *from, const char *to)
{
    int lines = 0;
    for (; from < to; from++)
        lines += *from == '\n';
    return lines;
}

// Whether the text is part of the document, and not made up by md4c.
static bool move_to(Reader *reader, const char *text, size_t size)
{
    if (text < reader->seen || text >= reader->document.data + reader->document.size)
        return false;
    reader->builder.line += lines_in(reader->seen, text + size);
    reader->seen = text + size;
    return true;
}

static void hold(Reader *reader)
{
    if (reader->holders++ > 0)
        return;
    reader->held.size = 0;
    reader->held_line = 0;
    bytes_add_text(&reader->held, "");
}

static void take_code(Reader *reader, const MD_BLOCK_CODE_DETAIL *detail)
{
    bool is_fenced = detail->fence_char;
    Phrase language =
        phrase("%.*s", (int)detail->lang.size, detail->lang.size ? detail->lang.text : "");
    Builder *builder = &reader->builder;
    const char *code = reader->held.data;
    const char *arguments = slips_find_command(code);
    int last_line = builder->line;
    builder->line = reader->held_line ? reader->held_line : last_line;
    if (is_fenced && reader->held_line && !reader->seen[strspn(reader->seen, " \t\n")])
        warnings_add(&builder->outline->warnings, builder->line - 1,
                     WORDING("this code block is never closed"));
    if (!arguments && slip_in_code(code))
        builder_warn(builder, WORDING(slip_in_code(code)));
    if (slip_in_language(language.text))
        warnings_add(&builder->outline->warnings, builder->line - 1,
                     WORDING(slip_in_language(language.text)));
    builder->colourist = syntax_begin(language.text);
    if (strcmp(language.text, "math") == 0) {
        builder_close(builder, ELEMENT_LISTING);
        maths_add(builder, code);
    } else if (arguments) {
        builder_add_command(builder, arguments,
                            builder->line + lines_in(code + strspn(code, " \t\n"), arguments));
    } else {
        builder_add_text(builder, code);
    }
    builder->line = last_line;
}

static void take_remark(Builder *builder, Stretch stretch)
{
    Bytes plain = {0};
    disguise_remove(&plain, stretch.text, (size_t)(stretch.end - stretch.text));
    if (stretch.kind == HIDDEN_NOTE)
        builder_add_note(builder, plain.data);
    else
        builder_add_comment(builder, plain.data);
    free(plain.data);
}

// md4c drops the cells for which the header has no column.
static void check_end_of_row(Reader *reader)
{
    const char *rest = reader->seen + strcspn(reader->seen, "|\n");
    rest += strspn(rest, "| \t");
    Bytes words = {0};
    bytes_add_text(&words, "");
    for (const char *end = rest + strcspn(rest, "\n"); rest < end;) {
        Stretch stretch = disguise_stretch(rest, end);
        if (stretch.kind >= HIDDEN_COMMENT)
            take_remark(&reader->builder, stretch);
        else
            disguise_remove(&words, rest, (size_t)(stretch.end - rest));
        rest = stretch.end;
    }
    if (words.data[strspn(words.data, "| \t")])
        builder_warn(
            &reader->builder,
            WORDING("this row has more cells than its table, so these are left out: {cells}",
                    words.data));
    free(words.data);
}

static Element element_of_block(MD_BLOCKTYPE type)
{
    static const Element ELEMENTS[] = {
        [MD_BLOCK_QUOTE] = ELEMENT_QUOTE,  [MD_BLOCK_UL] = ELEMENT_BULLETS,
        [MD_BLOCK_OL] = ELEMENT_NUMBERS,   [MD_BLOCK_LI] = ELEMENT_ITEM,
        [MD_BLOCK_HR] = ELEMENT_RULE,      [MD_BLOCK_H] = ELEMENT_HEADING,
        [MD_BLOCK_CODE] = ELEMENT_LISTING, [MD_BLOCK_TABLE] = ELEMENT_TABLE,
        [MD_BLOCK_TR] = ELEMENT_ROW,       [MD_BLOCK_TH] = ELEMENT_HEADER_CELL,
        [MD_BLOCK_TD] = ELEMENT_CELL};
    return type <= MD_BLOCK_TD && ELEMENTS[type] ? ELEMENTS[type] : ELEMENT_PARAGRAPH;
}

// HTML that was left open does not reach into the next scene.
static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    Builder *builder = &reader->builder;
    if (type == MD_BLOCK_H || type == MD_BLOCK_HR)
        builder_close_all(builder);
    builder_open(builder, element_of_block(type));
    const MD_BLOCK_OL_DETAIL *list = detail;
    const MD_BLOCK_LI_DETAIL *item = detail;
    if (type == MD_BLOCK_OL)
        *builder_list(builder) = (List){list->start, list->start, list->mark_delimiter};
    if (type == MD_BLOCK_LI && item->is_task)
        builder_add_text(builder, item->task_mark == ' ' ? "○ " : "✓ ");
    if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
        builder->alignment = "llcr"[((const MD_BLOCK_TD_DETAIL *)detail)->align];
    reader->holds_code = type == MD_BLOCK_CODE;
    if (type == MD_BLOCK_CODE)
        hold(reader);
    reader->starts_item |= type == MD_BLOCK_LI;
    reader->starts_line = true;
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    html_end_block(&reader->html);
    if (type == MD_BLOCK_CODE && --reader->holders == 0)
        take_code(reader, detail);
    if (type == MD_BLOCK_TR)
        check_end_of_row(reader);
    builder_close(&reader->builder, element_of_block(type));
    reader->is_in_footnote = false;
    return 0;
}

static Element element_of_span(MD_SPANTYPE type)
{
    return type == MD_SPAN_EM       ? ELEMENT_ITALIC
           : type == MD_SPAN_STRONG ? ELEMENT_BOLD
           : type == MD_SPAN_CODE   ? ELEMENT_CODE
           : type == MD_SPAN_DEL    ? ELEMENT_STRUCK
                                    : ELEMENT_SPAN;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    (void)detail;
    Reader *reader = data;
    if (type == MD_SPAN_IMG)
        hold(reader);
    else
        builder_open(&reader->builder, element_of_span(type));
    return 0;
}

static void take_picture(Reader *reader, MD_ATTRIBUTE source)
{
    Bytes path = {0};
    bytes_add_text(&path, "");
    for (const MD_OFFSET *part = source.substr_offsets; *part < source.size; part++)
        if (source.substr_types[part - source.substr_offsets] == MD_TEXT_ENTITY)
            html_add_entity(&path,
                            phrase("%.*s", (int)(part[1] - *part), source.text + *part).text);
        else
            disguise_remove(&path, source.text + *part, part[1] - *part);
    // The address of ![words][label] stands elsewhere.
    if (source.text >= reader->seen &&
        source.text < reader->document.data + reader->document.size &&
        source.text > reader->document.data && strchr("(<", source.text[-1]))
        move_to(reader, source.text, source.size);
    builder_add_file(&reader->builder, path.data, reader->held.data);
    free(path.data);
}

static int leave_span(MD_SPANTYPE type, void *detail, void *data)
{
    Reader *reader = data;
    if (type == MD_SPAN_IMG && --reader->holders == 0)
        take_picture(reader, ((const MD_SPAN_IMG_DETAIL *)detail)->src);
    else
        builder_close(&reader->builder, element_of_span(type));
    return 0;
}

// Markdown counts on from a list's first number. A year or a rank that was written is kept.
static void keep_written_number(Reader *reader, const char *text)
{
    List *list = builder_list(&reader->builder);
    while (text > reader->document.data && text[-1] != '\n')
        text--;
    char *end = NULL;
    long number = strtol(text + strspn(text, " \t>-*+"), &end, 10);
    if (list->after_number && *end == list->after_number && number != list->first &&
        *reader->builder.marker.text) {
        reader->builder.marker = phrase("%ld%c", number, *end);
        list->next = number + 1;
    }
}

// A footnote's mark is raised, and its text starts a paragraph.
static void take_prose(Reader *reader, const char *text, const char *end)
{
    Builder *builder = &reader->builder;
    Bytes piece = {0};
    for (const char *at = text; at <= end; at++) {
        bool starts = at < end && (*at == DISGUISED_FOOTNOTE || *at == DISGUISED_DEFINITION);
        if (at < end && !starts && !(reader->is_in_footnote && *at == ']'))
            continue;
        piece.size = 0;
        disguise_remove(&piece, text, (size_t)(at - text));
        builder_add_text(builder, piece.data);
        if (starts && *at == DISGUISED_DEFINITION)
            builder_open(builder, ELEMENT_PARAGRAPH);
        text = at;
        if (starts ? at + 1 < end && at[1] == '^' : at < end) {
            if (starts)
                builder_open(builder, ELEMENT_POWER);
            else
                builder_close(builder, ELEMENT_POWER);
            reader->is_in_footnote = starts;
            text += 1 + (starts || (at + 1 < end && at[1] == ':'));
        }
    }
    free(piece.data);
}

// In code, a comment and a formula are only text. A note never is.
static void take_stretch(Reader *reader, MD_TEXTTYPE type, Stretch stretch)
{
    Builder *builder = &reader->builder;
    bool is_code = type == MD_TEXT_CODE || (reader->holders && reader->holds_code);
    bool is_in_markup = reader->html.unfinished.size > 0 || *reader->html.hidden.text;
    bool is_prose =
        !is_code && !is_in_markup && !reader->holders && !builder_emphasis(builder).is_code;
    Bytes plain = {0};
    disguise_remove(&plain, stretch.text, (size_t)(stretch.end - stretch.text));
    if (stretch.kind == HIDDEN_NOTE || (stretch.kind == HIDDEN_COMMENT && !is_code))
        take_remark(builder, stretch);
    else if (stretch.kind == HIDDEN_FORMULA && is_prose)
        maths_add(builder, plain.data);
    else if (reader->holders && type == MD_TEXT_ENTITY)
        html_add_entity(&reader->held, plain.data);
    else if (reader->holders)
        bytes_add_text(&reader->held, plain.data);
    else if (type == MD_TEXT_HTML || type == MD_TEXT_ENTITY)
        html_take(&reader->html, plain.data);
    else if (type == MD_TEXT_NORMAL && !stretch.kind)
        take_prose(reader, stretch.text, stretch.end);
    else
        builder_add_text(builder, plain.data);
    free(plain.data);
}

// GitHub's alerts, such as [!TIP], begin with their word. Returns what follows.
static const char *take_alert(Builder *builder, const char *text, const char *end)
{
    size_t length = end - text > 3 && strncmp(text, "[!", 2) == 0 ? strcspn(text + 2, "]\n") : 0;
    if (!builder->open[ELEMENT_QUOTE] || text + length + 3 > end ||
        !phrase_lists(" NOTE TIP IMPORTANT WARNING CAUTION ", text + 2, length))
        return text;
    Phrase word =
        phrase_capitalised(phrase_lowered(phrase("%.*s: ", (int)length, text + 2).text).text);
    builder_open(builder, ELEMENT_BOLD);
    builder_add_text(builder, word.text);
    builder_close(builder, ELEMENT_BOLD);
    return text + length + 3;
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Reader *reader = data;
    bool is_own = move_to(reader, text, size);
    bool is_break = type == MD_TEXT_BR || type == MD_TEXT_SOFTBR;
    if (is_own && reader->starts_item)
        keep_written_number(reader, text);
    if (is_own && reader->starts_line && !reader->holders &&
        slip_in_prose(text, reader->document.data))
        builder_warn(&reader->builder, WORDING(slip_in_prose(text, reader->document.data)));
    const char *at = is_break ? " " : text;
    const char *end = at + (is_break ? 1 : size);
    if (is_own && reader->starts_line && type == MD_TEXT_NORMAL)
        at = take_alert(&reader->builder, at, end);
    for (Stretch stretch = {.end = at}; stretch.end < end;) {
        stretch = disguise_stretch(stretch.end, end);
        take_stretch(reader, type, stretch);
    }
    reader->held_line = reader->held_line || !is_own ? reader->held_line : reader->builder.line;
    reader->starts_item &= !is_own;
    reader->starts_line = is_break;
    return 0;
}

bool outline_read(Outline *outline, const char *text)
{
    static const MD_PARSER PARSER = {.flags =
                                         MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_STRIKETHROUGH,
                                     enter_block,
                                     leave_block,
                                     enter_span,
                                     leave_span,
                                     take_text};
    Reader reader = {{outline, .line = 1}, .document = disguise(text, &outline->warnings)};
    html_begin(&reader.html, &reader.builder, reader.document.data);
    reader.seen = reader.document.data;
    int result = md_parse(reader.document.data, (MD_SIZE)reader.document.size, &PARSER, &reader);
    builder_close_all(&reader.builder);
    builder_open(&reader.builder, ELEMENT_RULE);
    builder_destroy(&reader.builder);
    free(reader.html.unfinished.data);
    free(reader.document.data);
    free(reader.held.data);
    return result == 0;
}

void outline_destroy(Outline *outline)
{
    for (size_t i = 0; i < outline->picture_count; i++)
        picture_free(outline->pictures[i].picture);
    free(outline->pictures);
    for (size_t i = 0; i < outline->direction_count; i++)
        free(outline->directions[i]);
    free(outline->directions);
    warnings_destroy(&outline->warnings);
    word_list_destroy(&outline->texts);
    free(outline->items);
}
