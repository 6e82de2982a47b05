#include "front/remarks.h"

#include "front/status.h"

// These are known only once the moves are.
static void add_remarks_on_cues(Warnings *warnings, const Script *script, const SceneEntry *entry)
{
    for (int i = 0; i < script->words.caption_count; i++) {
        int line = script->source.caption_lines[i];
        if (entry->has_stray_cue[i])
            warnings_add(warnings, line,
                         WORDING("the scene does not reach <!-- at {move} --> from here, so this "
                                 "caption just follows the one before",
                                 script->cues[i].move));
        Problem misfit;
        for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
            if (script->cues[i].directions[aspect] &&
                !direction_fits(script->cues[i].directions[aspect], aspect, aspect_name(aspect),
                                entry->size, &misfit))
                warnings_add(warnings, line, WORDING("the cue {fault}", misfit.wording));
        if (script->cues[i].is_unheard)
            warnings_add(warnings, line,
                         WORDING("cannot play {file}: it is missing, or of a kind that this "
                                 "browser does not read",
                                 script->cues[i].recording));
    }
}

Problem remarks_print(Document *document, const Show *show)
{
    Warnings *warnings = &document->outline.warnings;
    for (int i = 0; i < show->scene_count; i++)
        add_remarks_on_cues(warnings, &show->scripts[i], &show->entries[i]);
    Problem summary = {.text = ""};
    for (size_t i = 0; i < warnings->count; i++) {
        Problem remark;
        problem_set(&remark, "%s", warnings->items[i].wording);
        script_blame(document->scripts, warnings->items[i].line, &remark);
        status_report(STATUS_DONE, &remark);
        if (i == 0 && warnings->count > 1)
            COMPLAIN(&summary, "{warning} (and {count} more)", remark.wording,
                     NUMERAL(warnings->count - 1));
        else if (i == 0)
            summary = remark;
    }
    return summary;
}
