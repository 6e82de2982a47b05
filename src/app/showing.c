#include "app/showing.h"

#include "base/number.h"

View showing_view(const Playback *playback, Look look, int width, int height)
{
    const Plan *plan = playback->plan;
    const Survey *survey = solver_thread_survey(playback->solver);
    return (View){
        .width = width,
        .height = height,
        .density = 1,
        .look = look,
        .puzzle = &plan->puzzle,
        .tallest = survey->tallest,
        .plan = plan,
        .survey = survey,
        .moment = &playback->moment,
        .fraction = playback->fraction,
        .is_racing = playback->is_racing,
        .progress = number_share(playback->moment.made, plan->length) +
                    playback->fraction * number_share(plan->one, plan->length),
    };
}
