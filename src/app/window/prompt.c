// G: go to a typed move.
#include "app/window/actions.h"

void prompt_open(Animator *animator, int direction)
{
    (void)direction;
    animator->asks_move = true;
    animator->typed[0] = '\0';
}

static void go(Animator *animator)
{
    Playback *playback = animator->playback;
    Problem problem;
    Mark mark;
    mpq_t point;
    mpq_inits(mark.value, point, NULL);
    if (!mark_parse(&mark, animator->typed)) {
        animator_notify(animator, TONE_BAD, phrase("type a move such as 12, 1e6, 2^63 or 50%%"));
    } else if (!mark_resolve(&mark, "move", playback->plan->length, point, &problem)) {
        animator_notify(animator, TONE_BAD, phrase("%s", problem.text));
    } else {
        playhead_pause(&playback->playhead);
        playhead_seek(&playback->playhead, point);
    }
    mpq_clears(mark.value, point, NULL);
}

void prompt_press(Animator *animator, SDL_Keycode key)
{
    size_t length = strlen(animator->typed);
    bool accepts = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    if (key == SDLK_BACKSPACE && length > 0)
        animator->typed[length - 1] = '\0';
    if (accepts && length > 0 && animator_activity(animator) == WATCHING)
        go(animator);
    if (accepts || key == SDLK_ESCAPE)
        animator->asks_move = false;
}

void prompt_type(Animator *animator, char character)
{
    size_t length = strlen(animator->typed);
    if (character && strchr("0123456789,_.e^%", character) && length < LONGEST_TYPED) {
        animator->typed[length] = character;
        animator->typed[length + 1] = '\0';
    }
}
