#include "front/web/controls.h"

#include "base/hash.h"
#include "base/json.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

// In CSS pixels.
static void add_rect(Bytes *json, const char *key, Rect rect, double density)
{
    const double sides[] = {rect.x, rect.y, rect.w, rect.h};
    json_open(json, key, "[");
    for (int i = 0; i < LENGTH(sides); i++)
        json_number(json, NULL, round(sides[i] / density));
    json_close(json, "]");
}

static void add_widgets(Bytes *json, const char *key, const Widgets *widgets,
                        const Language *language)
{
    static const char *const KINDS[] = {
        [WIDGET_BUTTON] = "button", [WIDGET_STEPPER] = "stepper", [WIDGET_OPENER] = "opener"};
    static const char *const ICONS[] = {[ICON_BACK] = "back",
                                        [ICON_ON] = "on",
                                        [ICON_PLAY] = "play",
                                        [ICON_PAUSE] = "pause",
                                        [ICON_MORE] = "more"};
    json_open(json, key, "[");
    for (const Widget *widget = widgets->items; widget < widgets->items + widgets->count;
         widget++) {
        json_open(json, NULL, "{");
        json_number(json, "id", widget->id);
        json_text(json, "kind", KINDS[widget->kind]);
        json_text(json, "icon", ICONS[widget->icon]);
        json_text(json, "name", widget->name);
        json_text(json, "label", widget->label.text);
        json_text(json, "keys", widget->keys ? translate(language, widget->keys) : "");
        json_truth(json, "isOn", widget->is_on);
        json_truth(json, "isDim", widget->is_dim);
        json_truth(json, "isLessDim", widget->is_less_dim);
        json_truth(json, "startsGroup", widget->starts_group);
        json_truth(json, "repeats", widget->repeats);
        json_number(json, "width", widget->width);
        json_number(json, "fold", widget->fold);
        json_close(json, "}");
    }
    json_close(json, "]");
}

static void add_help(Bytes *json, const Controls *controls, const Language *language)
{
    json_open(json, "help", "[");
    for (int i = 0; i < controls->help_lines; i++) {
        json_open(json, NULL, "[");
        json_text(json, NULL, translate(language, controls->help[i].keys));
        json_text(json, NULL, translate(language, controls->help[i].does));
        json_close(json, "]");
    }
    json_close(json, "]");
}

static void add_notice(Bytes *json, const Controls *controls, Rect room, double density)
{
    static const char *const TONES[] = {
        [TONE_PLAIN] = "plain", [TONE_BAD] = "bad", [TONE_GOOD] = "good"};
    static const char *const WAYS[] = {[WAY_OUT_CLOSE] = "close",
                                       [WAY_OUT_CANCEL] = "cancel",
                                       [WAY_OUT_UNDO] = "undo",
                                       [WAY_OUT_HURRY] = "hurry",
                                       [WAY_OUT_SCENE] = "scene"};
    json_open(json, "notice", "{");
    json_text(json, "text", controls->notice.text);
    json_text(json, "tone", TONES[controls->tone]);
    json_text(json, "wayOut", WAYS[controls->way_out]);
    add_rect(json, "room", room, density);
    json_close(json, "}");
}

static void add_needles(Bytes *json, Player *player, double density)
{
    const Layout *layout = player_hotspots(player)->layouts;
    const Game *game = player_game(player);
    json_open(json, "needles", "[");
    for (int i = 0; game && layout->needles == game->puzzle.needles && i < layout->needles; i++) {
        json_open(json, NULL, "{");
        json_text(json, "words", player_needle_in_words(player, i).text);
        add_rect(json, "place", rect_common(layout_cell(layout, i), layout->window), density);
        json_close(json, "}");
    }
    json_close(json, "]");
    json_number(json, "chosenNeedle", player_chosen_needle(player));
}

static void add_colours(Bytes *json, const Look *look, bool is_blank)
{
    Theme theme = look_theme(look);
    const struct {
        const char *name;
        Colour colour;
    } colours[] = {{"background", is_blank ? BLACK : theme.background},
                   {"panel", theme.panel},
                   {"base", theme.base},
                   {"text", theme.text},
                   {"muted", theme.muted},
                   {"accent", theme.accent},
                   {"bad", theme.error},
                   {"good", theme.success}};
    json_open(json, "colours", "{");
    for (int i = 0; i < LENGTH(colours); i++)
        json_text(json, colours[i].name,
                  phrase("#%06x", (unsigned)(colours[i].colour & 0xFFFFFF)).text);
    json_close(json, "}");
}

static bool show_has_notes(const Player *player)
{
    const Show *show = player_show(player);
    SoundChoice choice = player_choices(player)->sound;
    bool has_notes = choice == SOUND_ON;
    for (int i = 0; i < show->scene_count && choice == SOUND_UNCHOSEN; i++)
        has_notes |= show->scripts[i].sound;
    return has_notes;
}

char *web_controls(Web *web)
{
    Player *player = web->viewer.player;
    Controls *controls = &web->viewer.controls;
    player_list_widgets(player, controls);
    const Look *look = &player_scene(player)->script.look;
    const Hotspots *hotspots = player_hotspots(player);
    Bytes json = {0};
    json_open(&json, NULL, "{");
    json_text(&json, "language", look_language(look)->code);
    json_truth(&json, "hasBar", look_shows(look, PART_CONTROLS));
    json_truth(&json, "isFaded", controls->fading > 0 || controls->is_blank);
    add_widgets(&json, "bar", &controls->bar, look_language(look));
    add_widgets(&json, "menu", &controls->menu, look_language(look));
    json_number(&json, "opener", controls->opener);
    add_rect(&json, "track", hotspots->track, web->size.density);
    add_notice(&json, controls, hotspots->notices, web->size.density);
    add_help(&json, controls, look_language(look));
    json_truth(&json, "asksForMove", controls->asks_for_move);
    json_text(&json, "task", player_task_in_words(player).text);
    add_needles(&json, player, web->size.density);
    add_colours(&json, look, controls->is_blank);
    json_truth(&json, "keepsAwake", player_needs(player).screen_awake);
    json_truth(&json, "hasNotes", player_has_sound(player));
    json_truth(&json, "showHasNotes", show_has_notes(player));
    json_number(&json, "scene", player_show(player)->current);
    json_number(&json, "readings", web->viewer.loader.told);
    json_close(&json, "}");
    uint64_t hash = hash_bytes(1, json.data, json.size);
    if (hash == web->controls_told) {
        free(json.data);
        return NULL;
    }
    web->controls_told = hash;
    return json.data;
}

double web_progress(const Web *web)
{
    return web->viewer.controls.progress;
}

char *web_title(const Web *web)
{
    return strdup(player_title(web->viewer.player).text);
}

char *web_narration(const Web *web)
{
    return strdup(player_narration(web->viewer.player).text);
}
