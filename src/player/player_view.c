// What the player shows and says of its own state: its view, its title, and words for a screen
// reader.
#include "base/number.h"
#include "base/readable.h"
#include "base/styled.h"
#include "player/current_notice.h"
#include "player/input/widgets.h"
#include "puzzle/notation.h"
#include "stage/describe.h"

#include <stdlib.h>

enum { TITLE_DIGITS = 30 };

static Phrase time_left(const Language *language, const Playhead *playhead)
{
    RATIO(seconds);
    playhead_time_left(playhead, seconds);
    Phrase time = readable_time(language, seconds);
    Phrase text = playhead->reversed ? SAY(language, "{time} left, backwards", time.text)
                                     : SAY(language, "{time} left", time.text);
    return playhead_has_finished(playhead) ? (Phrase){""} : text;
}

// A challenge keeps the shortest count to itself until it is solved.
static bool tells_record(const HandPlay *play)
{
    const Game *game = play->hand.game;
    return play->standing != STANDING_UNRATED && (!game->is_challenge || game_is_won(game));
}

static PaneView view_of_game(HandPlay *play, const Scene *scene, bool has_no_keys)
{
    Hand *hand = &play->hand;
    hand->view.game = hand->game;
    const Language *language = look_language(&scene->script.look);
    hand->view.score = SAY(language, "Your moves: {count}", NUMERAL(hand->game->made));
    if (tells_record(play))
        hand->view.score =
            describe_pair(language, hand->view.score.text,
                          describe_record(language, play->standing, play->shortest).text);
    if (game_is_won(hand->game))
        hand->view.advice =
            phrase("%s", translate(language, hand->game->is_challenge
                                                 ? MESSAGE("Save the game, and hand in its file")
                                                 : MESSAGE("+ for one more disc")));
    else if (hand->view.hint.kind == MOVE_NONE)
        hand->view.advice = phrase(
            "%s",
            translate(language, has_no_keys
                                    ? MESSAGE("Drag a disc, or tap two needles")
                                    : MESSAGE("Drag a disc, or press the numbers of two needles")));
    return (PaneView){scene->script.panes[0].style,
                      &hand->game->puzzle,
                      hand->tallest,
                      .moment = &hand->moment,
                      .fraction = hand->fraction,
                      .log_speed = -INFINITY,
                      .log_traffic = -INFINITY,
                      .finish = fmin(1, 2 * hand->view.celebration),
                      .hand = &hand->view};
}

View player_view(Player *player, PictureSize size, Controls *controls)
{
    const Scene *scene = player_scene(player);
    View view = show_view(&player->page.show, size);
    if (player_is_by_hand(player)) {
        view.panes[0] = view_of_game(&player->play, scene, player->front.has_no_keys);
        view.look = scene->script.look;
    }
    Pager pager = current_caption_pager(player);
    pager_show(&pager, &view);
    steering_show(player, &view);
    view.cut = player->cut;
    view.cut.early = view.cut.is_brisk ? 0 : scene_share_under_way(scene, CUT_SECONDS);
    Notice notice = current_notice(player);
    *controls = (Controls){player->settings.is_embedded,
                           .fading = player->controls_fading,
                           .progress = view.progress,
                           .notice = notice_text(&notice, player_language(player)),
                           .tone = notice.tone,
                           .way_out = notice.way_out,
                           .asks_for_move = player->prompt.is_open,
                           .is_blank = player->is_blank,
                           .time_left = time_left(player_language(player), &scene->playhead)};
    if (!controls->are_outside)
        player_list_widgets(player, controls);
    controls->help_lines =
        player->shows_help ? commands_help(player->activity, controls->are_outside, controls->help)
                           : 0;
    view.controls = controls;
    return view;
}

// It is empty for a title card.
static PaneView longest_pane(const Scene *scene)
{
    return scene->pane_count
               ? pane_view(scene->panes[scene->longest], (StageStyle){0}, &scene->playhead)
               : (PaneView){0};
}

static Phrase title_of_game(const Language *language, const HandPlay *play)
{
    const Game *game = play->hand.game;
    Phrase move = !tells_record(play)
                      ? SAY(language, "move {number}", NUMERAL(game->made))
                      : SAY(language, "move {number} of {total}", NUMERAL(game->made),
                            readable_digits(play->shortest, TITLE_DIGITS).text);
    // TRANSLATORS: in the window's title. {move} is such as "move 3 of 7".
    return game_is_won(game) ? SAY(language, "solved by hand, {move}", move.text)
                             : SAY(language, "by hand, {move}", move.text);
}

static Phrase title_of_scene(const Player *player)
{
    if (player_is_by_hand(player))
        return title_of_game(player_language(player), &player->play);
    const Scene *scene = player_scene(player);
    PaneView pane = longest_pane(scene);
    if (script_is_challenge(&scene->script) && pane.plan)
        return SAY(player_language(player), "move {number}", "0");
    if (!pane.plan)
        return phrase("%s", translate(player_language(player), "searching"));
    WHOLE(number);
    view_move_number(&pane, number);
    if (scene->script.look.hidden[PART_COUNTER]) // the count may be what a lesson asks for
        return SAY(player_language(player), "move {number}",
                   readable_digits(number, TITLE_DIGITS).text);
    return SAY(player_language(player), "move {number} of {total}",
               readable_digits(number, TITLE_DIGITS).text,
               readable_digits(pane.plan->length, TITLE_DIGITS).text);
}

Phrase player_title(const Player *player)
{
    const Show *show = &player->page.show;
    int scene = show_is_measured(show) ? show->current : show->first;
    Phrase title = show_has_document(show)
                       ? SAY(player_language(player), "scene {number} of {total}",
                             NUMERAL(scene + 1), NUMERAL(show->scene_count))
                       : phrase("hanoi");
    if (player_scene(player)->script.kind == SCENE_PUZZLE && scene == show->current)
        phrase_add(&title, ": %s", title_of_scene(player).text);
    return title;
}

static Phrase step_in_words(const Language *language, const PaneView *pane)
{
    if (pane->moment->move.kind == MOVE_NONE)
        return phrase("%s", translate(language, "The end"));
    if (event_moves_nothing(&pane->moment->event))
        return describe_step(language, pane, pane->moment->move);
    Phrase step = pane->moment->leaps ? describe_leap(language, pane, false)
                                      : notation_brief(language, pane->puzzle, pane->moment->move);
    // TRANSLATORS: this and the next few are spoken by a screen reader.
    return pane->is_resting ? SAY(language, "Next, {step}", step.text) : step;
}

static void add_plainly(Phrase *text, const char *words, const char *after)
{
    char *plain = styled_plain(words);
    phrase_add(text, "%s%s", plain, after);
    free(plain);
}

Phrase player_task_in_words(const Player *player)
{
    const Game *game = player_game(player);
    const Puzzle *puzzle = game ? &game->puzzle : longest_pane(player_scene(player)).puzzle;
    return puzzle ? describe_puzzle(player_language(player), &(PaneView){.puzzle = puzzle},
                                    MOST_DETAIL)
                  : (Phrase){""};
}

// Quick moves are passed over, since nobody could listen to them.
Phrase player_narration(const Player *player)
{
    const Language *language = player_language(player);
    Notice notice = current_notice_if_fresh(player);
    Phrase text = notice_text(&notice, language);
    const Scene *scene = player_scene(player);
    if (notice.way_out == WAY_OUT_CANCEL)
        return phrase_capitalised(translate(language, "searching"));
    if (*text.text)
        return text;
    PaneView pane = longest_pane(scene);
    if (scene->script.words.title)
        add_plainly(&text, scene->script.words.title, ". ");
    const Position *position = player_is_by_hand(player) ? &player_game(player)->position : NULL;
    if (position && player->play.hand.view.is_held)
        return SAY(language, "Disc {disc} is lifted. Choose a needle for it.",
                   NUMERAL(kind_disc(position->kind, player->play.hand.view.piece)));
    const HandView *hand = &player->play.hand.view;
    if (position && hand->hint.kind != MOVE_NONE)
        return SAY(language, "Hint: {move}. {advice}",
                   notation_brief(language, &player_game(player)->puzzle, hand->hint).text,
                   hand->advice.text);
    if (position)
        phrase_add(&text, "%s. %s. ", title_of_scene(player).text,
                   SAY(language, "Position {letters}",
                       position_text_short(position, 1, position->discs, 24).text)
                       .text);
    else if (playhead_log_speed(&scene->playhead) > 1)
        phrase_add(&text, "%s. ", translate(language, "Playing"));
    else if (pane.plan)
        phrase_add(&text, "%s. %s. ", title_of_scene(player).text,
                   step_in_words(language, &pane).text);
    const Words *words = &scene->script.words;
    if (words->caption_count > 0 && scene->script.kind != SCENE_SLIDE)
        add_plainly(&text, words->captions[current_caption(player)], words->slide.count ? " " : "");
    Pager pager = current_caption_pager(player);
    View view = {.kind = scene->script.kind, .words = *words};
    pager_show(&pager, &view);
    for (int i = 0; i < words->slide.count - view.blocks_held_back; i++)
        add_plainly(&text, words->slide.blocks[i].text, " ");
    return text;
}
