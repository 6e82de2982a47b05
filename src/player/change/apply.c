#include "player/change/apply.h"

#include "base/readable.h"
#include "player/change/verdict.h"
#include "player/game/current_game.h"
#include "show/place.h"

static const double OFFER_TIME = 8; // seconds

// What a change may go on from.
typedef struct {
    Place place;
    double share;
    bool went_on; // it was playing, or had played to its end
    bool was_by_hand;
    int held; // as in pager_held()
} Before;

static Before note_before(Player *player, const Change *change)
{
    Scene *scene = player_scene(player);
    Playhead *playhead = &scene->playhead;
    if (player->activity == WAITING)
        return (Before){.went_on = true};
    Pager pager = current_caption_pager(player);
    bool has_other_steps =
        change->extent == VARIATION && !mpq_equal(playhead->length, change->scene->playhead.length);
    return (Before){has_other_steps ? place_among_moves(scene) : place_of(scene),
                    scene_share(scene),
                    playhead_is(playhead, PLAYHEAD_PLAYING) ||
                        (playhead_is(playhead, PLAYHEAD_RUN_OUT) && mpq_sgn(playhead->at) > 0),
                    player_is_by_hand(player), pager_held(&pager)};
}

// A tempo that suited one page may be absurd for another.
static void put_on_page(Player *player, Change *change)
{
    Page old = player->page;
    player->page = change->page;
    change->page = old;
    player->readings = (Readings){.count = player->readings.count + 1};
    notices_end(&player->notices, ABOUT_PAGE);
    if (change->start != START_AS_BEFORE)
        player->choices.tempo = (Digits){""};
}

// Outside a page, a link has a view only for a game that came with a file.
static void put_on_scene(Player *player, Change *change)
{
    bool keeps_choice = change->view && !show_has_document(&player->page.show);
    if (!change->file && change->extent != SAME_SCENE)
        player->chosen_puzzle = scene_chosen_puzzle(
            change->scene && !keeps_choice ? change->scene : player_scene(player));
    if (change->scene) {
        show_put_on(&player->page.show, change->index, change->scene);
        change->scene = NULL;
    }
    Scene *scene = player_scene(player);
    if (change->view)
        choices_infer(&player->choices, player_own_script(player), &scene->script);
    choices_lay_over(&player->choices, &scene->script);
    place_set_tempo(scene, &scene->script.place.tempo);
    player->activity = scene->script.kind == SCENE_PUZZLE ? WATCHING : READING;
}

static void cut_to_scene(Player *player, const Change *change)
{
    bool glides = change->extent == VARIATION;
    player->cut = (Cut){player->cut.serial + 1, change->is_dragged ? 0 : 1, .is_brisk = glides};
    if (glides && player->input.grip != GRIP_WIDGET)
        player->input.grip = GRIP_NONE;
    if (glides)
        return;
    player->prompt.is_open = false;
    player->captions = (CaptionState){0};
    hotspots_keep_only(&player->hotspots, TARGET_WIDGET);
}

static void go_to_start(Scene *scene, const Change *change, const Before *before)
{
    if (change->start == START_AT_PLACE)
        place_go_to(scene, &change->place);
    else if (change->start == START_AS_ASKED)
        place_go_to(scene, &scene->script.place);
    else if (change->start == START_AT_SHARE)
        scene_seek_share(scene, change->share);
    else if (change->extent == OTHER_PAGE)
        scene_seek_share(scene, before->share);
    else if (change->extent == VARIATION)
        place_go_to(scene, &before->place);
}

static void bring_game(Player *player, Change *change, const Before *before)
{
    const Scene *scene = player_scene(player);
    bool is_new_page = change->extent == OTHER_PAGE;
    bool goes_on = change->handing == HAND_AS_BEFORE && before->was_by_hand;
    bool is_asked =
        scene->script.place.is_by_hand && (change->handing == HAND_IF_ASKED || is_new_page);
    if (change->game)
        current_game_take_up(player, kept_game_take(&change->game));
    else if (scene->pane_count != 1)
        return;
    else if (is_asked)
        current_game_begin_as_asked(player);
    else if (goes_on || change->handing == HAND_TAKES_OVER)
        current_game_begin(player);
    if (goes_on && is_new_page)
        current_game_go_on(player);
}

// What a link directs otherwise than its page does, its viewer had set in place of any cue.
static void keep_viewers_direction(Player *player)
{
    Script *script = &player_scene(player)->script;
    const Direction *own = &player_own_script(player)->direction;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (script->direction.gives[aspect] != own->gives[aspect] ||
            direction_hash(&script->direction, aspect) != direction_hash(own, aspect))
            script_overrule_cues(script, steering_caption(player), aspect);
}

// A scene of a page that has yet to start plays its holds too, even if it has no moves.
static void set_going(Player *player, const Change *change, const Before *before)
{
    Scene *scene = player_scene(player);
    Playhead *playhead = &scene->playhead;
    bool plays = change->going == GO_PLAYING || (change->going == GO_AS_BEFORE && before->went_on);
    if (change->start == START_AS_ASKED)
        plays = !scene->script.place.is_paused && !player->settings.opens_paused;
    if (!plays)
        return;
    if (change->extent >= OTHER_SCENE && show_has_document(&player->page.show) &&
        scene_share(scene) == 0 && !playhead->reversed)
        playhead_go_to_time(playhead, playhead->course.clock); // which is still 0
    else if (!playhead_has_finished(playhead))
        playhead_play(playhead);
    else if (change->start == START_AS_BEFORE)
        playhead->course.motion = PLAYHEAD_RUN_OUT;
}

// A page, a presenter or a time that was asked for has set the pace on purpose.
static void offer_short_way(Player *player)
{
    const Scene *scene = player_scene(player);
    if (!player_has_long_way(player) || !playhead_is(&scene->playhead, PLAYHEAD_PLAYING) ||
        show_has_document(&player->page.show) || player->presenting.is_on ||
        *scene->script.pace.duration.text || !look_shows(&scene->script.look, PART_CONTROLS))
        return;
    Notice offer =
        notice_of(ABOUT_STAGE, TONE_PLAIN,
                  player->front.has_no_keys
                      ? MESSAGE("this is a long way")
                      : MESSAGE("this is a long way. Enter plays it all in half a minute"));
    offer.seconds_left = OFFER_TIME;
    offer.way_out = WAY_OUT_HURRY;
    notices_post(&player->notices, offer);
}

static void tell_of_change(Player *player, const Change *change, const Before *before)
{
    if (*change->notice.text.text)
        player_notify(player, change->notice);
    if (change->file)
        player_notify(player, verdict_on_file(player, change->file));
    else if (player_is_by_hand(player) && change->handing != HAND_OFF)
        current_game_offer_another(player,
                                   change->handing != HAND_IF_ASKED && change->extent <= VARIATION);
    else if (change->extent != SAME_SCENE && (change->start != START_AS_BEFORE || !before->went_on))
        offer_short_way(player);
}

void change_apply(Player *player, Change *change)
{
    bool is_first = player->activity == WAITING;
    Before before = note_before(player, change);
    preview_drop(&player->preview);
    current_game_end(player);
    notices_end(&player->notices, ABOUT_STAGE);
    if (change->extent == OTHER_PAGE)
        put_on_page(player, change);
    put_on_scene(player, change);
    if (change->extent != SAME_SCENE && !is_first)
        cut_to_scene(player, change);
    go_to_start(player_scene(player), change, &before);
    if (change->start == START_AS_ASKED)
        current_caption_begin(player, player_scene(player)->script.place.caption);
    else if (change->extent >= OTHER_SCENE)
        current_caption_begin(player, change->start == START_AS_BEFORE ? before.held : 0);
    bring_game(player, change, &before);
    if (change->view)
        keep_viewers_direction(player);
    if (!player_is_by_hand(player))
        set_going(player, change, &before);
    tell_of_change(player, change, &before);
    player->settings.is_reload = false;
    move_reporter_look(&player->reporter, player_scene(player), true);
    player->frames.is_lagging = !scene_sync_briefly(player_scene(player), player->front.frame_rate);
    player->frames.is_due = true;
}
