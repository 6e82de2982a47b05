#include "markdown/section.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/styled.h"
#include "base/user_text.h"
#include "flags/parse.h"
#include "markdown/pagination.h"
#include "markdown/shell_words.h"
#include "puzzle/shuffle.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A card has a line or two.
enum { MOST_CARD_PARAGRAPHS = 2, MOST_CARD_COLUMNS = 160 };

static bool find_file(const Section *section, const char **path, Problem *problem)
{
    const char *written = *path;
    Problem reason;
    *path = attachments_find(section->files, written, &reason);
    return *path || COMPLAIN(problem, "cannot read {file}: {reason}", phrase_quote(written).text,
                             reason.wording);
}

static bool find_files(Script *script, const Section *section, Problem *problem)
{
    for (int i = 0; i < script->pane_count; i++)
        if (script->panes[i].list_path && !find_file(section, &script->panes[i].list_path, problem))
            return false;
    Look *look = &script->look;
    const Look *usual = &section->defaults->look;
    return (look->font_path == usual->font_path || find_file(section, &look->font_path, problem)) &&
           (look->logo_path == usual->logo_path || find_file(section, &look->logo_path, problem));
}

static const char *heading_of(const Section *section)
{
    return section->first->kind == ITEM_HEADING ? section->first->block.text : "";
}

static Options options_from_defaults(const Section *section)
{
    const Script *defaults = section->defaults;
    Options options = options_default();
    options.script.source = (Source){section->document, .line = section->first->block.line};
    options.script.look = defaults->look;
    options.script.depth = defaults->depth;
    options.script.direction = defaults->direction;
    options.script.panes[0].style = defaults->panes[0].style;
    options.script.panes[0].request.names = defaults->panes[0].request.names;
    options.script.sound = defaults->sound;
    // A scene keeps its shuffle when the document is read again.
    char *heading = styled_plain(heading_of(section));
    options.seed =
        (int)(hash_text((uint64_t)defaults->panes[0].request.seed, heading) % LARGEST_SEED) + 1;
    free(heading);
    return options;
}

static bool read_command(Script *script, const Section *section, const Block *command, int *line,
                         Problem *problem)
{
    Options options = options_from_defaults(section);
    WordList *texts = section->texts;
    size_t first = texts->count;
    word_list_add(texts, "hanoi");
    *line = command->line;
    if (!shell_words_split(command->text, texts, line, problem))
        return false;
    *line = options.script.source.line = command->line;
    bool is_valid =
        parse_scene(&options, (int)(texts->count - first), texts->words + first, problem) &&
        find_files(&options.script, section, problem);
    *script = options.script;
    script->depth.traces &= !script->depth.is_set; // which a default may have asked for
    script->look.unlit_labels = script->look.hidden[PART_MOVE] && script->look.hidden[PART_ROUTE];
    return is_valid;
}

static Script without_puzzle(const Section *section, SceneKind kind)
{
    const Look *usual = &section->defaults->look;
    Script script = options_from_defaults(section).script;
    script.kind = kind;
    script.pane_count = 0;
    script.look = look_style_of(usual);
    script.direction = (Direction){0};
    script.look.hidden[PART_COUNTER] = true;
    script.look.hidden[PART_TITLE] = kind == SCENE_SLIDE && usual->hidden[PART_TITLE];
    script.look.hidden[PART_TIMELINE] = !look_shows(usual, PART_TIMELINE);
    script.look.hidden[PART_CONTROLS] = !look_shows(usual, PART_CONTROLS);
    script.look.hidden[PART_CAPTIONS] = !look_shows(usual, PART_CAPTIONS);
    return script;
}

// An item's number is part of its caption, and a bullet is not.
static void add_caption(Script *script, const Section *section, const Item *item)
{
    const Block *block = &item->block;
    int index = script->words.caption_count++;
    Bytes text = {0};
    bytes_add_text(&text, block->marker && isdigit((unsigned char)*block->marker)
                              ? phrase("%s ", block->marker).text
                              : "");
    bytes_add_text(&text, block->text);
    script->words.captions[index] = word_list_add(section->texts, text.data);
    script->source.caption_lines[index] = block->line;
    script->cues[index] = item->cue;
    script->cues[index].recording = item->path;
    free(text.data);
}

static bool add_scene(Scenes *scenes, const Section *section, Script *script, Slide slide,
                      Problem *problem)
{
    if (scenes->count == MOST_SCENES)
        return COMPLAIN(problem, "a page has at most {most} scenes", NUMERAL(MOST_SCENES));
    Words *words = &script->words;
    if (!words->title) {
        words->title = *heading_of(section) ? heading_of(section) : section->defaults->words.title;
        script->source.title_line = *heading_of(section) ? section->first->block.line : 0;
    }
    Block *blocks = memory_new((size_t)slide.count + 1, sizeof *blocks);
    words->slide =
        (Slide){memcpy(blocks, slide.blocks, (size_t)slide.count * sizeof *blocks), slide.count};
    blocks->continues = false;
    scenes->scripts =
        memory_grow(scenes->scripts, &scenes->capacity, (size_t)scenes->count + 1, sizeof *script);
    scenes->scripts[scenes->count++] = *script;
    return true;
}

// The blocks of a section that are not yet in a scene, and their items.
typedef struct {
    Block *blocks;
    const Item **items;
    int first, end;
} Remainder;

// A table that goes on has its header again, in the place of the last row that was taken.
static Slide take_slide(Remainder *rest, int columns)
{
    while (rest->first + 1 < rest->end && rest->blocks[rest->first].continues &&
           pagination_is_gap(&rest->blocks[rest->first]))
        rest->first++;
    int start = rest->first;
    int header = start;
    while (start < rest->end && header > 0 && rest->blocks[header].continues)
        header--;
    if (header < start && rest->blocks[header].is_header)
        rest->blocks[--start] = rest->blocks[header];
    int count = pagination_count((Slide){rest->blocks + start, rest->end - start}, columns);
    rest->first = start + count + (start < rest->first && count == 1);
    return (Slide){rest->blocks + start, rest->first - start};
}

static bool add_slides(Scenes *scenes, const Section *section, Remainder *rest, int *line,
                       Problem *problem)
{
    while (rest->first < rest->end) {
        Script script = without_puzzle(section, SCENE_SLIDE);
        int first = rest->first;
        *line = script.source.line = rest->blocks[first].line;
        Slide slide = take_slide(rest, SLIDE_COLUMNS);
        for (int i = first; i < rest->first; i++)
            if (rest->blocks[i].kind == BLOCK_PARAGRAPH || rest->blocks[i].kind == BLOCK_FORMULA)
                add_caption(&script, section, rest->items[i]);
        if (!add_scene(scenes, section, &script, slide, problem))
            return false;
    }
    return true;
}

// A puzzle or a title card has its paragraphs as captions, and leaves the other blocks.
static bool add_captioned(Scenes *scenes, const Section *section, const Block *command,
                          Remainder *rest, int *line, Problem *problem)
{
    Script script = without_puzzle(section, SCENE_CARD);
    if (command && !read_command(&script, section, command, line, problem))
        return false;
    int count = rest->end;
    rest->end = 0;
    for (int i = 0; i < count; i++) {
        *line = rest->blocks[i].line;
        if (rest->blocks[i].kind != BLOCK_PARAGRAPH) {
            rest->items[rest->end] = rest->items[i];
            rest->blocks[rest->end] = rest->blocks[i];
            rest->blocks[rest->end++].depth = 0;
        } else if (script.words.caption_count == MOST_CAPTIONS) {
            return COMPLAIN(problem, "a scene has at most {most} captions", NUMERAL(MOST_CAPTIONS));
        } else {
            add_caption(&script, section, rest->items[i]);
        }
    }
    if (command && script.words.caption_count == 0) {
        memcpy(script.words.captions, section->defaults->words.captions,
               sizeof script.words.captions);
        script.words.caption_count = section->defaults->words.caption_count;
    }
    *line = section->first->block.line;
    return add_scene(scenes, section, &script, take_slide(rest, COLUMNS_BESIDE_STAGE), problem);
}

// A note belongs to the last scene that begins before it. The notes of a section with no scene go
// to the scene before that section.
static void add_notes(const Scenes *scenes, const Section *section, int first)
{
    int scene = first < scenes->count ? first : scenes->count - 1;
    Bytes notes = {0};
    for (const Item *item = section->first; item <= section->end && scene >= 0; item++) {
        Script *script = &scenes->scripts[scene];
        bool has_ended = item == section->end ||
                         (scene + 1 < scenes->count && script[1].source.line <= item->block.line &&
                          script->kind == SCENE_SLIDE);
        if (has_ended && notes.size > 0)
            script->notes = word_list_add(section->texts, notes.data);
        notes.size = has_ended ? 0 : notes.size;
        scene += has_ended;
        if (item == section->end || !item->notes)
            continue;
        if (notes.size == 0 && scenes->scripts[scene].notes)
            bytes_add_text(&notes, scenes->scripts[scene].notes);
        bytes_add_text(&notes, item->notes);
    }
    free(notes.data);
}

static bool is_card(const Section *section, const Remainder *rest)
{
    int columns = 0;
    for (const Block *block = rest->blocks; block < rest->blocks + rest->end; block++) {
        char *plain = styled_plain(block->text);
        columns += block->kind == BLOCK_PARAGRAPH && block->depth == 0 ? user_text_columns(plain)
                                                                       : MOST_CARD_COLUMNS + 1;
        free(plain);
    }
    return section->first->kind == ITEM_HEADING && rest->end <= MOST_CARD_PARAGRAPHS &&
           columns <= MOST_CARD_COLUMNS;
}

bool section_add_scenes(Scenes *scenes, const Section *section, int *line, Problem *problem)
{
    size_t count = (size_t)(section->end - section->first);
    Remainder rest = {memory_new(count, sizeof(Block)), memory_new(count, sizeof(Item *)), 0, 0};
    const Block *command = NULL;
    int first = scenes->count;
    bool is_valid = true;
    for (const Item *item = section->first; item < section->end && is_valid; item++) {
        *line = item->block.line;
        is_valid = item->kind != ITEM_COMMAND || !command ||
                   COMPLAIN(problem, "a scene has only one command; start another with a heading");
        command = item->kind == ITEM_COMMAND ? &item->block : command;
        if (item->kind != ITEM_BLOCK)
            continue;
        rest.items[rest.end] = item;
        rest.blocks[rest.end++] = item->block;
    }
    is_valid = is_valid &&
               (!(command || is_card(section, &rest)) ||
                add_captioned(scenes, section, command, &rest, line, problem)) &&
               add_slides(scenes, section, &rest, line, problem);
    add_notes(scenes, section, first);
    free(rest.blocks);
    free(rest.items);
    return is_valid;
}
