#include "record/schedule.h"

#include "base/number.h"
#include "base/readable.h"

enum { LONGEST_SECONDS = 2 * 60 * 60 };

// The advice names the flag that set the length.
static bool check_length(int fps, const Script *script, const mpq_t seconds, Problem *problem)
{
    bool has_duration = *script->pace.duration.text;
    if (mpq_cmp_ui(seconds, LONGEST_SECONDS, 1) > 0)
        return COMPLAIN(
            problem, "the recording would last {time}, and the limit is 2 hours; {advice}",
            readable_time(ENGLISH, seconds).text,
            WORDING(has_duration ? MESSAGE("give a shorter --duration")
                                 : MESSAGE("fit it with --duration, such as --duration 30"))
                .text);
    if (mpq_cmp_ui(seconds, 1, 2UL * (unsigned long)fps) < 0)
        return COMPLAIN(
            problem,
            "the recording would be shorter than one frame; {advice}, or record a .png still",
            WORDING(has_duration ? MESSAGE("make --duration longer")
                                 : MESSAGE("give it a --duration"))
                .text);
    return true;
}

bool schedule_make(Schedule *schedule, const Show *show, int fps, Problem *problem)
{
    RATIO(length);
    show_seconds(show, length);
    int longest = 0;
    for (int i = 1; i < show->scene_count; i++)
        longest =
            mpq_cmp(show->entries[i].seconds, show->entries[longest].seconds) > 0 ? i : longest;
    const Script *script = &show->scripts[longest];
    bool fits = check_length(fps, script, length, problem) || script_blame(script, 0, problem);
    *schedule = (Schedule){.fps = fps};
    for (int i = 0; i < show->scene_count && fits; i++) {
        mpq_set(length, show->entries[i].seconds);
        number_scale(length, fps, 1);
        schedule->frames += lround(fmax(1, mpq_get_d(length)));
        schedule->starts[i + 1] = schedule->frames;
    }
    return fits;
}

int schedule_scene_at(const Schedule *schedule, long frame)
{
    int scene = 0;
    while (schedule->starts[scene + 1] <= frame)
        scene++;
    return scene;
}
