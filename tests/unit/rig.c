#include "rig.h"

#include "base/memory.h"
#include "flags/link.h"
#include "flags/parse.h"
#include "front/sharing.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "support.h"

#include <ctype.h>
#include <sched.h>
#include <unistd.h>

static void parse(Options *options, int argc, char **argv)
{
    Problem problem = {0};
    *options = options_default();
    ck_assert_msg(parse_command_line(options, argc, argv, &problem), "%s", problem.text);
}

void rig_parse(Options *options, WordList *words, const char *flags)
{
    word_list_add(words, "hanoi");
    for (size_t length = 0; *(flags += strspn(flags, " ")); flags += length) {
        char *word = memory_copy_text(flags, length = strcspn(flags, " "));
        for (char *space = NULL; (space = strchr(word, '~'));)
            *space = ' ';
        word_list_add(words, word);
        free(word);
    }
    parse(options, (int)words->count, words->words);
}

// Opening fonts and shaping words is most of what a rig costs, so each hands them on to the next.
static Lettering *exchange_lettering(Lettering *lettering)
{
    static Lettering *kept;
    Lettering *old = kept;
    kept = lettering;
    return old;
}

__attribute__((destructor)) static void free_kept_lettering(void)
{
    lettering_free(exchange_lettering(NULL));
}

static void open_painter(Rig *rig)
{
    const char *font = rig->options.script.look.font_path;
    rig->painter = (Painter){.lettering = font ? NULL : exchange_lettering(NULL)};
    if (!rig->painter.lettering)
        EXPECT(painter_init(&rig->painter, font, &(Problem){0}));
}

static void close_painter(Rig *rig)
{
    if (!rig->options.script.look.font_path)
        rig->painter.lettering = exchange_lettering(rig->painter.lettering);
    painter_destroy(&rig->painter);
}

static Rig *start(Rig *rig)
{
    const Options *options = &rig->options;
    Problem problem;
    open_painter(rig);
    rig->drawing = painter_new_drawing(&rig->painter);
    rig->size = options->size.width ? (PictureSize){options->size.width, options->size.height, 1}
                                    : (PictureSize){1280, 720, 1};
    Page page = {0};
    EXPECT(view_painter_open(&rig->views, &problem));
    ck_assert_msg(show_loader_open(&rig->loader, options, &rig->views, &page, &problem), "%s",
                  problem.text);
    rig->player = player_open(&page, player_settings(options));
    ck_assert_msg(!rig->player->has_quit, "%s", rig->player->problem.text);
    rig_settle(rig, 0);
    return rig;
}

Rig *rig_open(const char *flags)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig_parse(&rig->options, &rig->words, flags);
    return start(rig);
}

Rig *rig_open_words(WordList words)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->words = words;
    parse(&rig->options, (int)words.count, words.words);
    return start(rig);
}

Rig *rig_open_page(const char *text, const char *flags)
{
    Phrase path = temporary_file(text);
    int errors = process_mute_errors();
    Rig *rig = rig_open(phrase("--show %s %s", path.text, flags).text);
    process_restore_errors(errors);
    unlink(path.text);
    rig->loader.next_look = INT64_MAX; // or a slow run would find it gone
    return rig;
}

Rig *rig_open_link(const char *link)
{
    WordList words = {0};
    link_read(link, &words);
    return rig_open_words(words);
}

Rig *rig_reload(Rig *rig)
{
    char *link = sharing_link(&rig->loader, rig->player);
    rig_close(rig);
    rig = rig_open_link(link);
    free(link);
    return rig;
}

void rig_close(Rig *rig)
{
    player_close(rig->player);
    show_loader_close(&rig->loader);
    view_painter_close(&rig->views);
    cuts_destroy(&rig->cuts);
    drawing_destroy(&rig->drawing);
    close_painter(rig);
    options_destroy(&rig->options);
    word_list_destroy(&rig->words);
    free(rig);
}

void rig_frame(Rig *rig, double seconds)
{
    if (rig->player->wishes.lesson > 0)
        show_loader_open_lesson(&rig->loader, rig->player, rig->player->wishes.lesson - 1);
    if (rig->player->wishes.other_language)
        show_loader_translate(&rig->loader, rig->player);
    rig->player->wishes.lesson = 0;
    rig->player->wishes.other_language = false;
    show_loader_poll(&rig->loader, rig->player);
    player_advance(rig->player, llround(seconds * NANOSECONDS_PER_SECOND));
    rig->view = player_view(rig->player, rig->size, &rig->controls);
    cuts_compose(&rig->cuts, &rig->view, &rig->drawing, &rig->player->hotspots);
}

void rig_settle(Rig *rig, double seconds)
{
    Player *player = rig->player;
    player_advance(player, llround(seconds * NANOSECONDS_PER_SECOND));
    while (player->change.extent != NO_CHANGE || player->next_page.extent != NO_CHANGE ||
           player->frames.is_lagging || (player_is_by_hand(player) && player->play.search)) {
        sched_yield();
        player_advance(player, 0);
    }
    rig_frame(rig, 0);
}

void rig_enter(Rig *rig, int index, double share, Going going)
{
    change_begin(rig->player,
                 (Change){OTHER_SCENE, .index = index,
                          .scene = show_open_scene(player_show(rig->player), index),
                          .start = START_AT_SHARE, .share = share, going, HAND_IF_ASKED});
}

void rig_paint(Rig *rig)
{
    cuts_compose(&rig->cuts, &rig->view, &rig->drawing, &rig->player->hotspots);
    painter_paint(&rig->painter, &rig->drawing);
}

static void send_key(Rig *rig, int key, bool is_repeat)
{
    bool types = key >= ' ' && key <= '~';
    int named = !types || key == ' ' ? key : isalpha(key) ? tolower(key) : KEY_OTHER;
    player_handle(rig->player, (Input){INPUT_KEY, named, .is_repeat = is_repeat});
    if (types)
        player_handle(rig->player, (Input){INPUT_TEXT, .text = (char[]){(char)key, '\0'}});
}

void rig_key(Rig *rig, int key)
{
    send_key(rig, key, false);
}

void rig_hold_key(Rig *rig, int key)
{
    send_key(rig, key, true);
}

void rig_type(Rig *rig, const char *text)
{
    for (; *text; text++) {
        rig_key(rig, *text);
        rig_settle(rig, 0);
    }
}

void rig_mouse(Rig *rig, InputKind kind, Point point)
{
    player_handle(rig->player, (Input){kind, .point = point});
}

void rig_click(Rig *rig, Point point)
{
    rig_mouse(rig, INPUT_PRESS, point);
    rig_mouse(rig, INPUT_RELEASE, point);
}

Rect rig_hotspot(const Rig *rig, Target target, int index)
{
    const Hotspots *hotspots = &rig->player->hotspots;
    for (int i = 0; i < hotspots->count; i++)
        if (hotspots->spots[i].target == target && index-- == 0)
            return hotspots->spots[i].area;
    return (Rect){0};
}

static const Shape *find_text(const Rig *rig, const char *wanted, bool is_whole)
{
    const Drawing *drawing = &rig->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++) {
        const char *text = shape->kind == SHAPE_TEXT ? drawing->texts + shape->text : "";
        if (is_whole ? strcmp(text, wanted) == 0 : strstr(text, wanted) != NULL)
            return shape;
    }
    return NULL;
}

const Shape *rig_shows(const Rig *rig, const char *part)
{
    return find_text(rig, part, false);
}

const Shape *rig_text(const Rig *rig, const char *text)
{
    return find_text(rig, text, true);
}

const Shape *rig_shape(const Rig *rig, Thing thing, int number, ShapeKind kind)
{
    const Drawing *drawing = &rig->drawing;
    for (const Shape *shape = drawing->shapes; shape < drawing->shapes + drawing->count; shape++)
        if (shape->thing == (thing << 24 | (unsigned)number) && shape->kind == kind)
            return shape;
    return NULL;
}

Rect rig_disc(const Rig *rig, int disc)
{
    const Shape *body = rig_shape(rig, THING_DISC, disc, SHAPE_SOLID);
    return body ? rect_inset(body->box, 0, body->size) : (Rect){0};
}

const Game *rig_game(const Rig *rig)
{
    EXPECT(player_is_by_hand(rig->player));
    return rig->player->play.hand.game;
}

Phrase rig_open_file(Rig *rig, const char *text)
{
    Phrase path = temporary_file(text);
    player_handle(rig->player, (Input){INPUT_FILE, .text = path.text});
    unlink(path.text);
    rig_settle(rig, 0);
    return phrase("%s", strrchr(path.text, '/') + 1);
}

void rig_undo(Rig *rig)
{
    rig_key(rig, WITH_CONTROL + 'z');
    rig_settle(rig, 0);
}

void rig_expect_title(const Rig *rig, const char *title)
{
    Phrase actual = player_title(rig->player);
    Phrase expected = phrase(phrase_starts(title, "scene ") ? "%s" : "hanoi: %s", title);
    ck_assert_str_eq(actual.text, expected.text);
}

Point rig_widget(const Rig *rig, const char *label, int side)
{
    const Widgets *lists[] = {&rig->controls.bar, &rig->controls.menu};
    Rect area = {0};
    for (int list = 0; list < LENGTH(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (strcmp(lists[list]->items[i].label.text, label) == 0)
                area = hotspots_area_of(&rig->player->hotspots,
                                        (WidgetPart){lists[list]->items[i].id, side});
    ck_assert_msg(area.w > 0, "no widget says %s", label);
    return rect_centre(area);
}

void rig_choose(Rig *rig, const char *label)
{
    rig_click(rig, rig_widget(rig, label, 0));
    rig_settle(rig, 0);
}
