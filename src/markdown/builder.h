// Makes an outline of nested elements and their text. Markdown and HTML both speak to it, and it
// takes elements that are never closed, or never opened.
#pragma once

#include "base/syntax.h"
#include "markdown/outline.h"
#include "markdown/prose.h"

typedef enum {
    ELEMENT_SPAN, // which changes nothing
    ELEMENT_BOLD,
    ELEMENT_ITALIC,
    ELEMENT_CODE,
    ELEMENT_STRUCK,
    ELEMENT_POWER,
    ELEMENT_INDEX,
    ELEMENT_PARAGRAPH, // this and the rest end the text before them
    ELEMENT_HEADING,
    ELEMENT_RULE,
    ELEMENT_QUOTE,
    ELEMENT_BULLETS,
    ELEMENT_NUMBERS,
    ELEMENT_ITEM,
    ELEMENT_LISTING,
    ELEMENT_TABLE,
    ELEMENT_ROW,
    ELEMENT_CELL,
    ELEMENT_HEADER_CELL,
    ELEMENT_COUNT
} Element;

enum { DEEPEST_LIST = 16 }; // deeper ones share its numbers

typedef struct {
    long first, next;
    char after_number; // 0 for bullets
} List;

// A zeroed one with an outline is ready for use.
typedef struct {
    Outline *outline;
    int line; // that is being read
    int open[ELEMENT_COUNT];
    List lists[DEEPEST_LIST + 1];

    // What is gathered for the next item, which goes in at `place`, before the pictures that it
    // held.
    Prose prose;
    Item coming;
    size_t place;
    Phrase cue_comment; // the last comment that gave it cues, or empty
    Phrase marker;
    Bytes listing, cells, alignments, notes;
    Colourist colourist; // of the listing
    char alignment;      // of the cell that is open
} Builder;

void builder_open(Builder *builder, Element element);
void builder_close(Builder *builder, Element element);

// Closes all that is open.
void builder_close_all(Builder *builder);
void builder_destroy(Builder *builder);

// The innermost.
List *builder_list(Builder *builder);
Emphasis builder_emphasis(const Builder *builder);

void builder_add_text(Builder *builder, const char *text);
void builder_add_command(Builder *builder, const char *arguments, int line);

enum { LONGEST_IN_LINE = 600 }; // bytes of a formula

// Both take TeX that can be read. A display is a block of its own, for which a heading or a cell
// has no room.
void builder_add_formula(Builder *builder, const char *source, size_t length);
void builder_add_display(Builder *builder, const char *source);
bool builder_has_room_for_block(const Builder *builder);

// A picture, or by its ending a recording of the paragraph.
void builder_add_file(Builder *builder, const char *path, const char *words);

// It has its <!-- and -->. It holds cues for the paragraph that comes next, or else is a note.
void builder_add_comment(Builder *builder, const char *whole);
void builder_add_note(Builder *builder, const char *words);

static inline void builder_warn(const Builder *builder, Wording text)
{
    warnings_add(&builder->outline->warnings, builder->line, text);
}
