#include "script/script.h"

#include <string.h>

Script script_default(void)
{
    return (Script){
        .panes[0].algorithm = &ALGORITHMS[RECURSIVE], .pane_count = 1, .look.theme = THEMES};
}

PaneScript script_further_pane(const Script *script)
{
    PaneScript pane = script->panes[0];
    pane.list_path = pane.moves = NULL;
    pane.split = 0;
    pane.hints.pattern_count = 0; // which would add to its own
    return pane;
}

void script_set_puzzle(Script *script, int index, const Puzzle *puzzle)
{
    PaneScript *pane = &script->panes[index];
    *pane = (PaneScript){request_of(puzzle, index ? &script->panes[0].request : &(Request){0}),
                         pane->algorithm, pane->split, .style = pane->style};
    script_forget_moves(script);
}

void script_forget_moves(Script *script)
{
    script->pace.start = script->pace.stop = script->place.at = (Digits){""};
}

void script_take_look(Script *script, const Script *other)
{
    script->look = other->look;
    script->direction = other->direction;
    script->pace.speed = other->pace.speed;
    for (int i = 0; i < script->pane_count; i++)
        script->panes[i].style = other->panes[i < other->pane_count ? i : 0].style;
}

// No flag can give a page's words, and a link can name no font or logo.
Script script_changed_to(const Script *own, const Script *view)
{
    Script script = *view;
    script.look.language = own->look.language;
    script.look.font_path = own->look.font_path;
    script.look.logo_path = own->look.logo_path;
    script.look.unlit_labels = own->look.unlit_labels;
    if (!own->source.document)
        return script;
    script.kind = own->kind;
    script.pane_count = own->kind == SCENE_PUZZLE ? view->pane_count : 0;
    script.words = own->words;
    script.notes = own->notes;
    memcpy(script.cues, own->cues, sizeof script.cues);
    script.source = own->source;
    return script;
}

const Direction *script_direction_at(const Script *script, int caption, Aspect aspect)
{
    while (caption >= 0 && !script->cues[caption].directions[aspect])
        caption--;
    return caption >= 0 ? script->cues[caption].directions[aspect] : &script->direction;
}

bool script_overrule_cues(Script *script, int caption, Aspect aspect)
{
    bool was_cued = script_direction_at(script, caption, aspect) != &script->direction;
    for (; caption >= 0; caption--)
        script->cues[caption].directions[aspect] = NULL;
    return was_cued;
}

PaceRequest pace_request_hurried(const PaceRequest *pace)
{
    return (PaceRequest){.duration = {"30"}, .start = pace->start, pace->stop, true, pace->loop};
}

bool script_has_voices(const Script *script)
{
    for (int i = 0; i < script->words.caption_count; i++)
        if (script->cues[i].voice.length)
            return true;
    return false;
}

Digits script_speed(const Script *script)
{
    bool is_fast = false;
    for (int i = 0; i < script->pane_count; i++)
        is_fast |= script->panes[i].style.fast;
    if (*script->pace.speed.text)
        return script->pace.speed;
    return is_fast ? (Digits){"3"} : (Digits){"1"};
}

bool script_blame(const Script *script, int line, Problem *problem)
{
    if (script->source.document)
        problem_place(problem, script->source.document, line ? line : script->source.line);
    return false;
}
