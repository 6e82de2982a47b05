#include "front/footage.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

enum { LONGEST_STEADY_VIDEO = 120 }; // seconds
enum { DECIMALS = 9 };

// A recording has no tempo, so that goes into the speed and the times.
static void scale_speed(Digits *speed, const mpq_t tempo)
{
    RATIO(value);
    if (!number_parse(value, speed->text))
        return;
    mpq_mul(value, value, tempo);
    *speed = number_decimal(value, DECIMALS);
}

static void scale_time(Digits *time, const mpq_t tempo)
{
    RATIO(value);
    if (!number_parse_time(value, time->text))
        return;
    mpq_div(value, value, tempo);
    *time = number_decimal(value, DECIMALS);
}

Script footage_script(const Player *player)
{
    const Scene *scene = player_scene(player);
    mpq_srcptr tempo = scene->playhead.haste;
    Script script = scene->script;
    PaceRequest *pace = &script.pace;
    script.place = (Place){0};
    script.source = (Source){0};
    if (scene_seconds(scene) > LONGEST_STEADY_VIDEO * mpq_get_d(tempo) &&
        !(*pace->duration.text && mpq_cmp_ui(tempo, 1, 1) == 0)) {
        *pace = pace_request_hurried(pace);
    } else if (mpq_cmp_ui(tempo, 1, 1) != 0) {
        if (!*pace->duration.text || pace->ramp)
            pace->speed = script_speed(&script);
        scale_speed(&pace->speed, tempo);
        scale_time(&pace->duration, tempo);
        scale_time(&pace->hold, tempo);
    }
    return script;
}

void footage_open(Footage *footage, const Player *player, bool is_whole_show, SoundChoice sound)
{
    const Show *show = player_show(player);
    int count = is_whole_show ? show->scene_count : 1;
    ViewerChoices choices = *player_choices(player);
    choices.sound = sound == SOUND_UNCHOSEN ? choices.sound : sound;
    choices.tempo = (Digits){""};
    footage->scripts = memory_new((size_t)count, sizeof(Script));
    footage->document = document_share(player_page(player)->document);
    for (int i = 0; i < count; i++) {
        footage->scripts[i] = is_whole_show ? show->scripts[i] : footage_script(player);
        choices_lay_over(&choices, &footage->scripts[i]);
    }
    if (is_whole_show)
        show_open_whole_again(&footage->show, footage->scripts, show);
    else
        show_open_again(&footage->show, footage->scripts, player_scene(player), IN_RECORDING);
}

void footage_close(Footage *footage)
{
    show_close(&footage->show);
    document_free(footage->document);
    free(footage->scripts);
}
