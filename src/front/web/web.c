#include "front/web/web.h"

#include "base/memory.h"
#include "flags/link.h"
#include "flags/parse.h"
#include "flags/saved_game.h"
#include "flags/sieve.h"
#include "front/sharing.h"
#include "platform/clock.h"
#include "platform/web/browser.h"

#include <stdlib.h>
#include <string.h>

enum { IDLE_WAIT = 100 }; // milliseconds; notices expire and searches end even when nothing moves

static bool read_options(Web *web, int argc, char **argv, Problem *problem)
{
    options_destroy(&web->options);
    web->options = options_default();
    if (!parse_command_line(&web->options, argc, argv, problem))
        return false;
    web->options.seed =
        0; // so a page's shuffles are the same for a whole class, and after a reload
    web->options.usual_language = language_preferred(web->languages.text);
    const Look *look = &web->options.script.look;
    const Look *changed = &web->options.view.look;
    if (!(web->options.mode & (MODE_WINDOW | MODE_PLAY)) || web->options.root ||
        web->options.has_notes || web->options.screen || look->font_path || look->logo_path ||
        changed->font_path || changed->logo_path)
        return COMPLAIN(problem, "that needs the desktop program");
    return true;
}

static bool try_to_open(void *data, int argc, char **argv, Problem *problem)
{
    Web *web = data;
    Viewer *viewer = &web->viewer;
    if (viewer->views.painter.lettering)
        viewer_close(viewer);
    *viewer = (Viewer){0};
    if (!read_options(web, argc, argv, problem) ||
        viewer_open(viewer, &web->options, problem) != STATUS_DONE)
        return false;
    viewer->views.painter.leaves_out_text = true;
    viewer->loader.is_quiet = web->is_edited;
    PlayerSettings settings = player_settings(&web->options);
    settings.exit_at_end = settings.is_fullscreen = false;
    settings.seed = web->options.script.panes[0].request.seed;
    settings.is_embedded = true;
    settings.opens_paused = settings.prefers_stillness = web->prefers_stillness;
    settings.is_reload = web->is_reload;
    viewer_start(viewer, settings);
    player_take_wishes(viewer->player); // a browser fills the screen only after a click
    const Problem *ending = player_ending(viewer->player);
    return !ending || problem_set(problem, "%s", ending->wording);
}

// A link has none before its names.
static Phrase without_dashes(const char *text)
{
    Phrase bare = {""};
    for (const char *dashes = NULL; (dashes = strstr(text, "--")); text = dashes + strlen("--"))
        phrase_add(&bare, "%.*s", (int)(dashes - text), text);
    phrase_add(&bare, "%s", text);
    return bare;
}

// What a mailer has added is worth only a moment's notice.
static void follow_link(Web *web, const char *query)
{
    WordList old = web->words;
    web->words = (WordList){0};
    link_read(query, &web->words);
    LeftOut left = sieve_open(&web->words, try_to_open, web);
    word_list_destroy(&old);
    if (!*left.parts.text)
        return;
    const Language *language = player_language(web->viewer.player);
    Phrase text = SAY(language, "Left out of the link: {parts}", left.parts.text);
    if (*left.reason.text)
        phrase_add(&text, "\n%s",
                   without_dashes(problem_explain(language, &left.reason).text).text);
    player_notify(web->viewer.player, *left.reason.text
                                          ? notice_of_mistake(ABOUT_PAGE, text.text)
                                          : notice_of_file(ABOUT_PAGE, TONE_PLAIN, text.text));
    browser_grant("old address", "");
}

Web *web_open(const char *query, const char *languages, bool prefers_stillness, bool is_reload)
{
    Web *web = memory_new(1, sizeof *web);
    web->languages = phrase("%s", languages);
    web->prefers_stillness = prefers_stillness;
    web->is_reload = is_reload;
    follow_link(web, query);
    return web;
}

// A page cannot quit. If its first search has failed or was cancelled, the usual puzzle comes on.
static void go_on_after_ending(Web *web)
{
    const Player *player = web->viewer.player;
    if (!player_ending(player))
        return;
    Phrase reason = problem_explain(player_language(player), player_ending(player));
    const Language *chosen = player_choices(player)->language;
    follow_link(web, chosen ? phrase("paused&lang=%s", chosen->code).text : "paused");
    if (*reason.text)
        player_notify(web->viewer.player, notice_of_mistake(ABOUT_PAGE, reason.text));
    browser_grant("old address", "");
}

static void paint(Web *web, bool with_controls)
{
    viewer_paint(&web->viewer, web->size, with_controls);
    surface_update(&web->surface, &web->viewer.views);
}

static void grant_with(const char *wish, char *text)
{
    browser_grant(wish, text);
    free(text);
}

static void grant_wishes(Web *web)
{
    static const char *const DIALOGS[] = {[DIALOG_OPEN] = "open",
                                          [DIALOG_SHARE] = "share",
                                          [DIALOG_EDITOR] = "editor",
                                          [DIALOG_NEW_LESSON] = "new lesson",
                                          [DIALOG_DRAFTS] = "drafts"};
    Player *player = web->viewer.player;
    Wishes wishes = viewer_take_wishes(&web->viewer);
    if (wishes.fullscreen)
        browser_grant("fullscreen", "");
    if (wishes.still && web->size.width > 0) {
        paint(web, false);
        browser_grant("still", "");
        paint(web, true);
    }
    if (wishes.saved_game)
        grant_with("game", web_game(web));
    if (wishes.copied_command)
        grant_with("command",
                   sharing_command(player, web->size,
                                   browser_is_on_windows() ? SHELL_OF_WINDOWS : SHELL_OF_UNIX));
    if (wishes.video)
        browser_grant("video", wishes.whole_show ? "show" : "puzzle");
    if (wishes.dialog)
        browser_grant(DIALOGS[wishes.dialog], "");
    if (wishes.other_language)
        browser_grant("chosen language", player_language(player)->code);
    if (wishes.other_theme)
        browser_grant("chosen theme", player_scene(player)->script.look.theme->name);
    if (wishes.other_sound)
        browser_grant("chosen sound", player_has_sound(player) ? "on" : "");
}

static void catch_up(Web *web)
{
    if (!web->is_seen)
        web->viewer.played_until = clock_now();
    viewer_catch_up(&web->viewer);
    player_hand_over_notes(web->viewer.player, &web->mixer);
}

void web_handle(Web *web, Input input)
{
    catch_up(web);
    viewer_handle(&web->viewer, input);
    grant_wishes(web);
}

void web_open_page(Web *web, const char *path)
{
    web_handle(web, (Input){INPUT_FILE, .text = path});
}

char *web_open_list(Web *web, const char *path, const char *query)
{
    WordList *words = &web->list_flags;
    size_t first = words->count;
    link_read(query, words);
    word_list_add(words, "--replay=list");
    Options options = options_default();
    const PaneScript *told = options.script.panes;
    Problem refusal;
    catch_up(web);
    bool is_open =
        parse_scene(&options, (int)(words->count - first), words->words + first, &refusal) &&
        player_open_list(web->viewer.player, path,
                         &(ListRequest){told->request, .hints = told->hints}, &refusal);
    options_destroy(&options);
    return is_open ? NULL
                   : strdup(problem_explain(player_language(web->viewer.player), &refusal).text);
}

int web_frame(Web *web, int width, int height, double density, bool is_fullscreen,
              bool can_fill_screen, bool has_no_keys)
{
    web->size = (PictureSize){width, height, density};
    player_tell(web->viewer.player,
                (FrontEnd){USUAL_FRAME_RATE, is_fullscreen, .cannot_fill_screen = !can_fill_screen,
                           .has_no_keys = has_no_keys});
    show_loader_poll(&web->viewer.loader, web->viewer.player);
    catch_up(web);
    go_on_after_ending(web);
    browser_grant("language", player_language(web->viewer.player)->code);
    paint(web, true);
    viewer_complain(&web->viewer);
    return player_needs(web->viewer.player).frames ? 0 : IDLE_WAIT;
}

void web_be_seen(Web *web, bool is_seen)
{
    if (!web->is_seen)
        web->viewer.played_until = clock_now();
    web->is_seen = is_seen;
}

void web_paint_afresh(Web *web)
{
    damage_everything(&web->viewer.views.painter.damage);
}

char *web_translate(const Web *web, const char *message)
{
    return strdup(translate(player_language(web->viewer.player), message));
}

void web_say(Web *web, const char *text)
{
    player_say(web->viewer.player, TONE_GOOD, text);
}

void web_complain(Web *web, const char *text, Subject subject)
{
    player_notify(web->viewer.player, notice_of_mistake(subject, text));
}

char *web_link(Web *web)
{
    return sharing_link(&web->viewer.loader, web->viewer.player);
}

char *web_game(const Web *web)
{
    const Game *game = player_game(web->viewer.player);
    return game ? saved_game_write(game) : NULL;
}

bool web_is_audible(const Web *web)
{
    return player_is_audible(web->viewer.player);
}

const int16_t *web_make_sound(Web *web, int count)
{
    if (mixer_is_silent(&web->mixer) || count > MOST_SAMPLES)
        return NULL;
    mixer_make(&web->mixer, web->samples, count);
    return web->samples;
}
