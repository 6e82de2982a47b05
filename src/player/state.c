#include "player/state.h"

#include "base/number.h"

enum { LONG_WAY = 600, POINTER_SHOWN = 2 }; // seconds

// A browser keeps to itself the Esc that ends full screen.
void player_tell(Player *player, FrontEnd front)
{
    if (player->settings.is_embedded && player->front.is_fullscreen && !front.is_fullscreen)
        player->presenting.is_on = false;
    player->front = front;
}

void player_notify(Player *player, Notice notice)
{
    notices_post(&player->notices, notice);
}

void player_say(Player *player, Tone tone, const char *text)
{
    player_notify(player, notice_of(ABOUT_COMMAND, tone, text));
}

void player_tell_problem(Player *player, Tone tone, const Problem *problem)
{
    player_say(player, tone, problem_explain(player_language(player), problem).text);
}

void player_refuse_page(Player *player, const Problem *problem)
{
    player->readings = (Readings){player->readings.count + 1, *problem};
}

const Readings *player_readings(const Player *player)
{
    return &player->readings;
}

const ViewerChoices *player_choices(const Player *player)
{
    return &player->choices;
}

Wishes player_take_wishes(Player *player)
{
    Wishes wishes = player->wishes;
    wishes.saved_game &= player_game(player) != NULL;
    player->wishes = (Wishes){0};
    return wishes;
}

Needs player_needs(const Player *player)
{
    bool plays = playhead_is(player_playhead(player), PLAYHEAD_PLAYING);
    return (Needs){.frames = player->frames.is_due,
                   .screen_awake = player->presenting.is_on || plays,
                   .pointer_shown = player->controls_fading < 1 || player_is_by_hand(player) ||
                                    player->input.still_seconds < POINTER_SHOWN,
                   .wishes_now = player->wishes.saved_game || player->wishes.video ||
                                 player->wishes.copied_command};
}

const Problem *player_ending(const Player *player)
{
    return player->has_quit ? &player->problem : NULL;
}

Hotspots *player_hotspots(Player *player)
{
    return &player->hotspots;
}

Activity player_activity(const Player *player)
{
    return player->activity;
}

bool player_is_presenting(const Player *player)
{
    return player->presenting.is_on;
}

bool player_is_set_a_challenge(const Player *player)
{
    return player->activity == CHALLENGED && script_is_challenge(player_own_script(player));
}

bool player_may_play(const Player *player, const Puzzle *puzzle, bool is_challenge)
{
    return !player_is_set_a_challenge(player) ||
           (is_challenge && puzzle_equal(puzzle, &player_game(player)->puzzle));
}

bool player_has_long_way(const Player *player)
{
    RATIO(seconds);
    playhead_time_left(player_playhead(player), seconds);
    return player->activity == WATCHING && mpq_cmp_ui(seconds, LONG_WAY, 1) > 0;
}

const Request *player_chosen_puzzle(const Player *player)
{
    return &player->chosen_puzzle;
}

const Page *player_page(const Player *player)
{
    return &player->page;
}

const Show *player_show(const Player *player)
{
    return &player->page.show;
}

const Script *player_own_script(const Player *player)
{
    return &player->page.show.scripts[player->page.show.current];
}

Scene *player_scene(const Player *player)
{
    return show_scene(&player->page.show);
}

Playhead *player_playhead(const Player *player)
{
    return &player_scene(player)->playhead;
}

bool player_has_sound(const Player *player)
{
    return player_scene(player)->script.sound;
}

bool player_is_audible(const Player *player)
{
    return player_has_sound(player) || (player->choices.sound == SOUND_UNCHOSEN &&
                                        script_has_voices(&player_scene(player)->script));
}

const Game *player_game(const Player *player)
{
    return player_is_by_hand(player) ? player->play.hand.game : NULL;
}

const Position *player_position(const Player *player, int pane)
{
    return player_is_by_hand(player) ? &player_game(player)->position
                                     : &player_scene(player)->panes[pane]->moment.position;
}

const Layout *player_layout(const Player *player)
{
    const Layout *layout = &player->hotspots.layouts[0];
    const Scene *scene = player_scene(player);
    return scene->pane_count > 0 && layout->needles == scene->panes[0]->plan->puzzle.needles
               ? layout
               : NULL;
}

const Language *player_language(const Player *player)
{
    return look_language(&player_scene(player)->script.look);
}

int player_chosen_needle(const Player *player)
{
    return player_is_by_hand(player) ? player->play.hand.view.chosen : NO_NEEDLE;
}
