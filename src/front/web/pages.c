#include "front/web/pages.h"

#include "base/json.h"
#include "base/styled.h"
#include "front/sharing.h"
#include "platform/unicode.h"

#include <stdlib.h>
#include <string.h>

// A section that is cut into several slides has its heading in the first.
static void add_scenes(Bytes *json, const Document *document)
{
    json_open(json, "scenes", "[");
    for (int i = 0; document->name && i < document->count; i++) {
        const Source *source = &document->scripts[i].source;
        const char *styled = document->scripts[i].words.title;
        char *title = styled_plain(styled ? styled : "");
        bool has_heading =
            source->title_line &&
            (i == 0 || source->title_line != document->scripts[i - 1].source.title_line);
        json_open(json, NULL, "{");
        json_text(json, "title", title);
        json_number(json, "line", has_heading ? source->title_line : source->line);
        json_close(json, "}");
        free(title);
    }
    json_close(json, "]");
}

static void add_mistake(Bytes *json, const Language *language, const Warning *mistake)
{
    json_open(json, NULL, "{");
    json_number(json, "line", mistake->line);
    json_text(json, "text", warning_in(language, mistake).text);
    json_close(json, "}");
}

// While a mistake keeps the new text from opening, the warnings are of the old one.
static void add_mistakes(Bytes *json, const Player *player)
{
    Problem refusal = player_readings(player)->mistake;
    const Warnings *warnings = &player_page(player)->document->outline.warnings;
    json_truth(json, "isRefused", *refusal.text);
    json_open(json, "mistakes", "[");
    if (*refusal.text)
        add_mistake(json, player_language(player),
                    &(Warning){refusal.line, refusal.wording + refusal.reason});
    for (size_t i = 0; i < warnings->count && !*refusal.text; i++)
        add_mistake(json, player_language(player), &warnings->items[i]);
    json_close(json, "]");
}

char *web_page(const Web *web)
{
    const Document *document = player_page(web->viewer.player)->document;
    Bytes json = {0};
    json_open(&json, NULL, "{");
    json_text(&json, "name", document->name ? document->name : "");
    add_scenes(&json, document);
    add_mistakes(&json, web->viewer.player);
    json_truth(&json, "isComing", player_awaits_page(web->viewer.player));
    json_open(&json, "lessons", "{");
    for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++)
        json_text(&json, lesson->name,
                  translate(player_language(web->viewer.player), lesson->title));
    json_close(&json, "}}");
    return json.data;
}

char *web_page_text(const Web *web, const char *name)
{
    const Language *language = player_language(web->viewer.player);
    Bytes bytes = {0};
    Bytes text = {0};
    bool is_there = document_fetch(name, &bytes, &(Problem){.text = ""});
    const Lesson *lesson = is_there ? lesson_of(&bytes) : NULL;
    if (lesson) {
        bytes_add_text(&text, phrase("---\nlang: %s\n---\n\n", language->code).text);
        lesson_add_translated(lesson, language, &text);
    } else if (is_there) {
        text = unicode_to_utf8(bytes.data, bytes.size);
    }
    free(bytes.data);
    return text.data;
}

static void add_file(Bytes *json, const char *path, bool is_voice)
{
    if (!path)
        return;
    json_open(json, NULL, "{");
    json_text(json, "path", path);
    json_truth(json, "isVoice", is_voice);
    json_close(json, "}");
}

char *web_files_of(const char *name)
{
    Script defaults = script_default();
    Document *document = document_read(name, &defaults, &(Problem){.text = ""});
    Bytes json = {0};
    json_open(&json, NULL, "[");
    for (size_t i = 0; document && i < document->outline.count; i++) {
        const Item *item = &document->outline.items[i];
        add_file(&json, item->path, item->block.kind != BLOCK_PICTURE);
    }
    for (int i = 0; document && i < document->count; i++) {
        add_file(&json, document->scripts[i].look.logo_path, false);
        for (int pane = 0; pane < document->scripts[i].pane_count; pane++)
            add_file(&json, document->scripts[i].panes[pane].list_path, false);
    }
    json_close(&json, "]");
    document_free(document);
    return json.data;
}

char *web_scene_command(Web *web)
{
    Player *player = web->viewer.player;
    return player_activity(player) & (WAITING | READING) ? NULL : sharing_scene(player);
}

void web_go_to_scene(Web *web, int index)
{
    player_go_to_scene(web->viewer.player, index);
}

void web_tell_of_editor(Web *web, bool is_open)
{
    web->viewer.loader.is_quiet = web->is_edited = is_open;
    player_notify(web->viewer.player, (Notice){.subject = ABOUT_PAGE});
}
