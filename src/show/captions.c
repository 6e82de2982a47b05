#include "show/captions.h"

#include "base/number.h"

static const double FADE_SECONDS = 0.25;
enum { SHORTEST_CAPTION = 20 }; // characters: even one word takes a moment to notice

static double length_of(const Look *look, int caption)
{
    return fmax(SHORTEST_CAPTION, phrase_characters(look->captions[caption]));
}

static double share_of_scene(const Playhead *playhead)
{
    mpq_t time;
    mpq_init(time);
    playhead_scene_time(playhead, time);
    double share = clamp(number_ratio(time, playhead->pace.seconds), 0, 1);
    mpq_clear(time);
    return share;
}

void captions_choose(View *view, const Playhead *playhead)
{
    const Look *look = &view->look;
    if (look->caption_count < 2)
        return;
    double all = 0;
    for (int i = 0; i < look->caption_count; i++)
        all += length_of(look, i);
    int last = look->caption_count - 1;
    double read = all * share_of_scene(playhead);
    for (view->caption = 0; view->caption < last && read >= length_of(look, view->caption);)
        read -= length_of(look, view->caption++);
    double to_change = fmin(view->caption > 0 ? read : all,
                            view->caption < last ? length_of(look, view->caption) - read : all);
    double seconds = to_change / all * exp2(fmin(60, number_log2_ratio(playhead->pace.seconds)));
    if (playhead->course.motion == PLAYHEAD_PLAYING)
        view->caption_fading = 1 - ease(seconds / FADE_SECONDS);
}
