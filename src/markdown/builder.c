#include "markdown/builder.h"

#include "base/memory.h"
#include "base/user_text.h"
#include "markdown/cues.h"
#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

enum { TAB_STOP = 4 };

static const char *keep(const Builder *builder, const char *text)
{
    return word_list_add(&builder->outline->texts, text);
}

static int depth_of(const Builder *builder)
{
    return builder->open[ELEMENT_BULLETS] + builder->open[ELEMENT_NUMBERS];
}

static bool is_in_cell(const Builder *builder)
{
    return builder->open[ELEMENT_CELL] || builder->open[ELEMENT_HEADER_CELL];
}

List *builder_list(Builder *builder)
{
    return &builder->lists[depth_of(builder) < DEEPEST_LIST ? depth_of(builder) : DEEPEST_LIST];
}

Emphasis builder_emphasis(const Builder *builder)
{
    const int *open = builder->open;
    return (Emphasis){open[ELEMENT_BOLD],
                      open[ELEMENT_ITALIC],
                      open[ELEMENT_CODE] || open[ELEMENT_LISTING],
                      open[ELEMENT_STRUCK],
                      (open[ELEMENT_POWER] > 0) - (open[ELEMENT_INDEX] > 0),
                      TINT_NONE,
                      false};
}

static void insert(Builder *builder, size_t place, Item item)
{
    Outline *outline = builder->outline;
    item.block.depth = depth_of(builder);
    item.block.is_quoted = builder->open[ELEMENT_QUOTE];
    item.block.line = item.block.line ? item.block.line : builder->line;
    outline->items =
        memory_grow(outline->items, &outline->capacity, outline->count + 1, sizeof item);
    memmove(outline->items + place + 1, outline->items + place,
            (outline->count++ - place) * sizeof item);
    item.notes = builder->notes.size ? keep(builder, builder->notes.data) : NULL;
    builder->notes.size = 0;
    outline->items[place] = item;
    if (place + 1 < outline->count)
        outline->items[place + 1].block.continues = false;
}

// A text that is too long for one item goes on in further ones.
static void add_in_pieces(Builder *builder, Item item, const char *text)
{
    size_t at = 0;
    do {
        char *piece = prose_next_piece(text, &at);
        item.block.text = keep(builder, piece);
        free(piece);
        insert(builder, builder->place++, item);
        item = (Item){ITEM_BLOCK,
                      .block = {item.block.kind, .continues = item.block.kind == BLOCK_CODE_LINE,
                                .line = item.block.line}};
    } while (text[at]);
}

static void end_paragraph(Builder *builder)
{
    const char *text = prose_take(&builder->prose);
    Item item = builder->coming;
    if (*text || item.path) {
        item.kind = ITEM_BLOCK;
        item.block.marker = *builder->marker.text ? keep(builder, builder->marker.text) : NULL;
        add_in_pieces(builder, item, text);
        builder->marker = builder->cue_comment = (Phrase){""};
        builder->coming = (Item){0};
    }
    builder->coming.block.line = 0;
    builder->place = builder->open[ELEMENT_TABLE] ? builder->place : builder->outline->count;
}

// The number of an item that has no paragraph is words too, as in "1883."
static void end_marker(Builder *builder)
{
    Phrase marker = builder->marker;
    builder->marker = (Phrase){""};
    if (builder_list(builder)->after_number)
        prose_add(&builder->prose, (Emphasis){0}, marker.text, strlen(marker.text));
    end_paragraph(builder);
}

// Notes go with the next item, but not into the next scene.
static void hand_back_notes(Builder *builder)
{
    Outline *outline = builder->outline;
    if (builder->notes.size == 0 || outline->count == 0)
        return;
    Item *last = &outline->items[outline->count - 1];
    Bytes all = {0};
    bytes_add_text(&all, last->notes ? last->notes : "");
    bytes_add_text(&all, builder->notes.data);
    last->notes = keep(builder, all.data);
    builder->notes.size = 0;
    free(all.data);
}

static void end_scene(Builder *builder, ItemKind kind, const char *title)
{
    if (*builder->cue_comment.text)
        builder_warn(builder,
                     WORDING("no caption follows {cue} in its scene", builder->cue_comment.text));
    builder->cue_comment = (Phrase){""};
    add_in_pieces(builder, (Item){kind, .block.line = builder->coming.block.line}, title);
    builder->coming = (Item){.path = builder->coming.path};
}

static void add_code_line(Builder *builder, const char *line, size_t size, Block block)
{
    Bytes text = {0};
    int column = 0;
    for (const char *at = line, *first = at; at < line + size; first = at, column++) {
        int32_t character = user_text_next(&at);
        for (; character == '\t' && (column + 1) % TAB_STOP; column++)
            bytes_add_text(&text, " ");
        prose_add_visibly(&text, character == '\t' ? " " : first);
    }
    Bytes styled = {0};
    syntax_add_line(&builder->colourist, &styled, text.size ? text.data : " ");
    add_in_pieces(builder, (Item){ITEM_BLOCK, .block = block}, styled.data);
    free(styled.data);
    free(text.data);
}

static void end_listing(Builder *builder)
{
    Block block = {BLOCK_CODE_LINE, .line = builder->coming.block.line};
    bytes_add_text(&builder->listing, "");
    for (const char *line = builder->listing.data; line[strspn(line, " \t\n")]; block.line++) {
        size_t size = strcspn(line, "\n");
        if (size > 0 || block.continues)
            add_code_line(builder, line, size, block);
        block.continues |= size > 0;
        line += size + (line[size] == '\n');
    }
    builder->listing.size = 0;
    builder->colourist = (Colourist){0};
}

static void end_cell(Builder *builder)
{
    if (!is_in_cell(builder))
        return;
    builder->coming.block.is_header = builder->open[ELEMENT_HEADER_CELL] &&
                                      (builder->coming.block.is_header || !builder->cells.size);
    builder->open[ELEMENT_CELL] = builder->open[ELEMENT_HEADER_CELL] = 0;
    bytes_add_text(&builder->cells, prose_take(&builder->prose));
    bytes_add_text(&builder->cells, "\t");
    bytes_add(&builder->alignments, &builder->alignment, 1);
}

// The cells of a row that is too large for a slide become paragraphs.
static void end_row(Builder *builder)
{
    end_cell(builder);
    char *cells = builder->cells.data;
    size_t count = builder->alignments.size;
    Block row = builder->coming.block;
    builder->cells.size = builder->alignments.size = 0;
    builder->coming.block = (Block){0};
    if (count == 0 || !cells[strspn(cells, "\t")])
        return;
    if (count <= MOST_CELLS && phrase_characters(cells) <= MOST_USER_CHARACTERS) {
        const Block *before =
            builder->place ? &builder->outline->items[builder->place - 1].block : NULL;
        insert(builder, builder->place++,
               (Item){ITEM_BLOCK,
                      .block = {BLOCK_ROW, keep(builder, cells),
                                keep(builder, builder->alignments.data), .is_header = row.is_header,
                                .continues = before && before->kind == BLOCK_ROW && !row.is_header,
                                .line = row.line}});
        return;
    }
    builder_warn(
        builder,
        WORDING("this row is too large for a table, so its cells stand one under another"));
    for (char *end = NULL; (end = strchr(cells, '\t')); cells = end + 1) {
        *end = '\0';
        if (*cells)
            add_in_pieces(builder, (Item){ITEM_BLOCK, .block.line = row.line}, cells);
    }
}

// Within a cell there are only lines.
static void end_text(Builder *builder, Element edge)
{
    const Bytes *text = &builder->prose.text;
    if (is_in_cell(builder) && edge < ELEMENT_TABLE) {
        if (text->size > 0 && text->data[text->size - 1] != '\n')
            prose_break_line(&builder->prose);
        return;
    }
    if (builder->open[ELEMENT_TABLE] && edge >= ELEMENT_CELL)
        end_cell(builder);
    else if (builder->open[ELEMENT_TABLE] && edge >= ELEMENT_TABLE)
        end_row(builder);
    if (builder->open[ELEMENT_HEADING] && edge != ELEMENT_PARAGRAPH) {
        builder->open[ELEMENT_HEADING] = 0;
        end_scene(builder, ITEM_HEADING, prose_take(&builder->prose));
    }
    if (builder->open[ELEMENT_LISTING])
        end_listing(builder);
    if (builder->open[ELEMENT_HEADING])
        prose_break_line(&builder->prose);
    else if (builder->prose.text.size > 0 || !builder->cells.size)
        end_paragraph(builder);
    if (edge != ELEMENT_PARAGRAPH && edge != ELEMENT_QUOTE && *builder->marker.text)
        end_marker(builder);
    memset(builder->open, 0, ELEMENT_PARAGRAPH * sizeof *builder->open);
}

static void open_item(Builder *builder)
{
    List *list = builder_list(builder);
    Phrase marker = list->after_number ? phrase("%ld%c", list->next++, list->after_number)
                                       : phrase(depth_of(builder) % 2 ? "•" : "–");
    if (is_in_cell(builder))
        builder_add_text(builder, phrase("%s ", marker.text).text);
    else
        builder->marker = depth_of(builder) ? marker : (Phrase){""};
}

void builder_open(Builder *builder, Element element)
{
    if (element == ELEMENT_HEADING && is_in_cell(builder))
        element = ELEMENT_PARAGRAPH;
    if (element >= ELEMENT_PARAGRAPH)
        end_text(builder, element);
    if (element == ELEMENT_HEADING || element == ELEMENT_RULE)
        hand_back_notes(builder);
    builder->open[ELEMENT_TABLE] += element >= ELEMENT_ROW && !builder->open[ELEMENT_TABLE];
    builder->open[element]++;
    if (element == ELEMENT_BULLETS || element == ELEMENT_NUMBERS)
        *builder_list(builder) = (List){1, 1, element == ELEMENT_NUMBERS ? '.' : '\0'};
    else if (element == ELEMENT_ITEM)
        open_item(builder);
    else if (element == ELEMENT_RULE && !is_in_cell(builder))
        end_scene(builder, ITEM_RULE, "");
    else if (element >= ELEMENT_CELL)
        builder->alignment = 'l';
}

void builder_close(Builder *builder, Element element)
{
    if (element >= ELEMENT_PARAGRAPH)
        end_text(builder, element);
    builder->open[element] -= builder->open[element] > 0;
    if (element == ELEMENT_TABLE)
        builder->place = builder->outline->count;
}

void builder_close_all(Builder *builder)
{
    builder_close(builder, ELEMENT_TABLE);
    memset(builder->open, 0, sizeof builder->open);
}

void builder_destroy(Builder *builder)
{
    free(builder->prose.text.data);
    free(builder->listing.data);
    free(builder->notes.data);
    free(builder->cells.data);
    free(builder->alignments.data);
}

void builder_add_text(Builder *builder, const char *text)
{
    bool is_listed = builder->open[ELEMENT_LISTING] && !is_in_cell(builder);
    if (!builder->coming.block.line && (is_listed || text[strspn(text, " \t\n")]))
        builder->coming.block.line = builder->line;
    if (is_listed)
        bytes_add_text(&builder->listing, text);
    else
        prose_add(&builder->prose, builder_emphasis(builder), text, strlen(text));
}

void builder_add_formula(Builder *builder, const char *source, size_t length)
{
    builder->coming.block.line =
        builder->coming.block.line ? builder->coming.block.line : builder->line;
    prose_add_formula(&builder->prose, builder_emphasis(builder), source, length);
}

bool builder_has_room_for_block(const Builder *builder)
{
    return !is_in_cell(builder) && !builder->open[ELEMENT_HEADING];
}

// A formula that has a cue or a voice stays a caption.
void builder_add_display(Builder *builder, const char *source)
{
    if (builder->prose.text.size > 0)
        end_paragraph(builder);
    bool is_caption =
        (*builder->cue_comment.text || builder->coming.path) && strlen(source) <= LONGEST_IN_LINE;
    builder_add_formula(builder, source, strlen(source));
    if (is_caption)
        return;
    insert(builder, builder->place++,
           (Item){ITEM_BLOCK, .block = {BLOCK_FORMULA, keep(builder, prose_take(&builder->prose)),
                                        .line = builder->line}});
    builder->coming.block.line = 0;
    builder->marker = builder_list(builder)->after_number ? builder->marker : (Phrase){""};
}

void builder_add_command(Builder *builder, const char *arguments, int line)
{
    insert(builder, builder->place++,
           (Item){ITEM_COMMAND, .block = {.text = keep(builder, arguments), .line = line}});
}

static bool is_sound(const char *path)
{
    static const char ENDINGS[] = ".wav.mp3.m4a.aac.ogg.oga.opus.flac.aif.aiff.aifc.wma.caf.amr.au."
                                  "mka.weba.webm.mp2.ac3.spx.3gp.wv.";
    Phrase name = phrase("%.*s", (int)strcspn(path, "?"), path);
    Phrase ending = phrase("%s.", strrchr(name.text, '.') ? strrchr(name.text, '.') : ".");
    return strstr(ENDINGS, phrase_lowered(ending.text).text);
}

void builder_add_file(Builder *builder, const char *path, const char *words)
{
    Outline *outline = builder->outline;
    if (is_sound(path)) {
        if (builder->coming.path)
            end_text(builder, ELEMENT_PARAGRAPH);
        builder->coming.path = keep(builder, path);
        builder_add_text(builder, words);
        return;
    }
    bool is_in_flow = builder_has_room_for_block(builder) && !builder->open[ELEMENT_TABLE];
    if (is_in_flow && builder->prose.text.size > 0)
        end_paragraph(builder);
    Prose own = {0};
    Phrase name = phrase_quote(path + system_folder_length(path));
    const char *shown = words[strspn(words, " \t\n")] ? words : name.text;
    prose_add(&own, (Emphasis){0}, shown, strlen(shown));
    bool continues =
        outline->count > 0 && outline->items[outline->count - 1].block.kind == BLOCK_PICTURE;
    Item picture = {
        ITEM_BLOCK, {BLOCK_PICTURE, .continues = continues}, .path = keep(builder, path)};
    // A table or a heading has its pictures after it.
    size_t place = builder->place;
    builder->place = outline->count;
    add_in_pieces(builder, picture, prose_take(&own));
    builder->place = is_in_flow ? builder->place : place;
    free(own.text.data);
}

void builder_add_note(Builder *builder, const char *words)
{
    words += strspn(words, " \t\n");
    size_t length = strlen(words);
    while (length > 0 && strchr(" \t\n", words[length - 1]))
        length--;
    bytes_add(&builder->notes, words, length);
    bytes_add(&builder->notes, "\n", length > 0);
}

static void take_comment(Builder *builder, const char *comment)
{
    Cue cue = {0};
    Problem slip;
    if (!cues_read(&cue, comment, builder->outline, &slip)) {
        if (*slip.text)
            builder_warn(builder, WORDING("this comment is a note and no cue, since {reason}",
                                          slip.wording));
        builder_add_note(builder, comment);
        return;
    }
    if (builder->prose.text.size > 0)
        end_text(builder, ELEMENT_PARAGRAPH);
    if (cues_clash(&builder->coming.cue, &cue))
        builder_warn(builder, WORDING("no caption follows {cue}", builder->cue_comment.text));
    cues_merge(&builder->coming.cue, &cue);
    builder->cue_comment = phrase("<!--%.60s-->", comment);
}

void builder_add_comment(Builder *builder, const char *whole)
{
    size_t signs = strlen("<!---->");
    char *comment =
        memory_copy_text(whole + strlen("<!--"), strlen(whole) > signs ? strlen(whole) - signs : 0);
    take_comment(builder, comment);
    free(comment);
}
