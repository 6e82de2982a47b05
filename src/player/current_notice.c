#include "player/current_notice.h"

#include "base/readable.h"
#include "stage/describe.h"

static Notice state_says(Phrase text, Tone tone, WayOut way_out)
{
    return (Notice){text, tone, SUBJECT_COUNT, .starts_with_name = true, way_out};
}

static Phrase percent(double share)
{
    return phrase("%.0f%%", 100 * share);
}

static const Scene *scene_being_solved(const Player *player)
{
    if (player->change.scene)
        return player->change.scene;
    if (player->activity == WAITING)
        return player_scene(player);
    return player_is_by_hand(player) ? player->play.search : NULL;
}

static Notice search_progress(const Player *player, const Scene *scene)
{
    const Language *language = player_language(player);
    Phrase share = percent(scene_search_share(scene));
    bool escapes = (player->activity != WAITING || !show_has_document(&player->page.show)) &&
                   !player->settings.is_embedded;
    return state_says(
        escapes
            ? SAY(language, "Searching: {share} of all positions seen. Esc cancels.", share.text)
            : SAY(language, "Searching: {share} of all positions seen.", share.text),
        TONE_PLAIN, WAY_OUT_CANCEL);
}

static Phrase offer_of_return(const Player *player)
{
    const Language *language = player_language(player);
    const HandPlay *play = &player->play;
    if (player->front.has_no_keys)
        return phrase("%s",
                      translate(language, "Too many positions to search from here. Undo, or press "
                                          "Solve from here to go back to a known way."));
    size_t astray = play->hand.game->made - play->rejoined_at;
    if (play->known.plan)
        return SAY_COUNTED(
            language,
            "Too many positions to search. Undo {count} move, or press P, to be on a known way.",
            "Too many positions to search. Undo {count} moves, or press P, to be on a known way.",
            astray, NUMERAL(astray));
    return SAY(language,
               "Too many positions to search from here. Undo, or press P to go "
               "back to move {number} of the list.",
               readable_count(language, play->rejoin, 12).text);
}

static Phrase congratulation(const Language *language, const HandPlay *play)
{
    mpz_t made;
    mpz_init_set_ui(made, play->hand.game->made);
    bool is_perfect = play->standing != STANDING_UNRATED && mpz_cmp(play->shortest, made) >= 0;
    Phrase text = describe_solved(language, made, is_perfect ? STANDING_UNRATED : play->standing,
                                  play->shortest);
    mpz_clear(made);
    return is_perfect ? SAY(language, "{verdict}. Perfect!", text.text) : text;
}

static Notice said_of_game(const Player *player)
{
    const Game *game = player_game(player);
    if (game && player->play.offers_return)
        return state_says(offer_of_return(player), TONE_PLAIN, WAY_OUT_NONE);
    return state_says(game && game_is_won(game)
                          ? congratulation(player_language(player), &player->play)
                          : (Phrase){""},
                      TONE_GOOD, WAY_OUT_NONE);
}

// What is amiss in a page is for its author, and not for the class.
static bool may_show(const Player *player, Subject subject)
{
    return subject != ABOUT_PAGE || !(player_has_audience(player) || player->front.is_fullscreen);
}

// From the most pressing to the least.
Notice current_notice_if_fresh(const Player *player)
{
    const Language *language = player_language(player);
    const Notice *about = player->notices.about;
    if (player->prompt.is_open && !player->settings.is_embedded)
        return state_says(
            SAY(language, "Go to move: {typed}", phrase("%s_", player->prompt.typed.text).text),
            TONE_PLAIN, WAY_OUT_NONE);
    for (Subject subject = 0; subject < ABOUT_STAGE; subject++)
        if (about[subject].seconds_left > 0 && may_show(player, subject))
            return about[subject];
    if (scene_being_solved(player))
        return search_progress(player, scene_being_solved(player));
    if (player->next_page.extent != NO_CHANGE)
        return notice_of(SUBJECT_COUNT, TONE_PLAIN, MESSAGE("preparing the show"));
    if (about[ABOUT_STAGE].seconds_left > 0 || about[ABOUT_STAGE].stays)
        return about[ABOUT_STAGE];
    if (player->front.is_filming)
        return state_says(SAY(language, "Making a video: {share}. The menu can cancel it.",
                              percent(player->front.filmed_share).text),
                          TONE_PLAIN, WAY_OUT_NONE);
    return said_of_game(player);
}

Notice current_notice(const Player *player)
{
    Notice notice = current_notice_if_fresh(player);
    for (Subject subject = 0; subject < SUBJECT_COUNT && !*notice.text.text; subject++)
        if (player->notices.about[subject].stays && may_show(player, subject))
            notice = player->notices.about[subject];
    return notice;
}

Phrase player_mistake_in_page(const Player *player)
{
    const Notice *notice = &player->notices.about[ABOUT_PAGE];
    return notice->stays ? notice_text(notice, player_language(player)) : (Phrase){""};
}
