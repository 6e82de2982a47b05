#include "player/change/scenes.h"

int scenes_coming(const Player *player)
{
    return player->change.extent == OTHER_SCENE ? player->change.index : player->page.show.current;
}

static Change to_scene(const Player *player, int index, Start start)
{
    return (Change){
        OTHER_SCENE,    .index = index,     .scene = show_open_scene(&player->page.show, index),
        .start = start, .going = GO_PAUSED, .handing = HAND_IF_ASKED};
}

void scenes_go_to(Player *player, int index)
{
    change_begin(player, to_scene(player, index, START_AS_ASKED));
}

void player_go_to_scene(Player *player, int index)
{
    if (player->activity != WAITING && index < player->page.show.scene_count &&
        index != scenes_coming(player))
        scenes_go_to(player, index);
}

// A game has no end to go to.
void scenes_go_to_end_of(Player *player, int index)
{
    bool is_game = player->page.show.scripts[index].place.is_by_hand;
    Change change = to_scene(player, index, is_game ? START_AS_ASKED : START_AT_SHARE);
    change.share = 1;
    change_begin(player, change);
}

void scenes_drag_to(Player *player, double share)
{
    int index = show_scene_at(&player->page.show, &share);
    if (index != scenes_coming(player) ||
        (player_is_by_hand(player) && !player->change.is_dragged)) {
        Change change = to_scene(player, index, START_AT_SHARE);
        change.share = share;
        change.handing = HAND_OFF;
        change.is_dragged = true;
        change_begin(player, change);
    } else if (player->change.is_dragged) {
        player->change.share = share;
    } else {
        scene_seek_share(player_scene(player), share);
    }
}

void scenes_end_drag(Player *player, bool plays_on)
{
    const Show *show = &player->page.show;
    const Place *asked = &show->scripts[scenes_coming(player)].place;
    bool is_game = show_has_document(show) && asked->is_by_hand;
    plays_on &= !(show_has_document(show) && asked->is_paused);
    if (player->change.is_dragged && is_game)
        scenes_go_to(player, player->change.index);
    else if (player->change.is_dragged)
        player->change.going = plays_on ? GO_PLAYING : GO_PAUSED;
    else if (is_game && player->activity == WATCHING && player_scene(player)->pane_count == 1)
        change_begin(player, (Change){SAME_SCENE, .handing = HAND_IF_ASKED});
    else if (plays_on && !playhead_has_finished(player_playhead(player)))
        playhead_play(player_playhead(player));
}

void player_open_page(Player *player, Document *document, bool stays)
{
    Change change = {OTHER_PAGE, .start = stays ? START_AS_BEFORE : START_AS_ASKED,
                     .handing = stays ? HAND_AS_BEFORE : HAND_IF_ASKED};
    Problem problem;
    change_cancel(&player->next_page);
    if (page_open(&change.page, document, &problem)) {
        change_begin(player, change);
    } else {
        player_refuse_page(player, &problem);
        change_cancel(&change);
    }
}

void player_give_up_page(Player *player, const Problem *problem)
{
    change_cancel(&player->next_page);
    player_refuse_page(player, problem);
}

bool player_awaits_page(const Player *player)
{
    return player->next_page.extent != NO_CHANGE || player->activity == WAITING;
}
