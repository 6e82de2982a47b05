// The colour and the opacity that each disc has in a frame.
#include "stage/parts.h"
#include "stage/solids.h"

// Groups of discs are few, so they are spread over the whole ramp.
Colour discs_colour(const Page *page, int disc)
{
    const Survey *survey = page->pane->survey;
    if (!page_explains(page, RECURSIVE) || survey->group_count == 0)
        return theme_ramp(page->theme, disc - 1, page_most_discs(page));
    return theme_ramp(page->theme, survey->group[disc] * MAX_DISCS,
                      (int)fmax(1, survey->group_count - 1) * MAX_DISCS + 1);
}

// While tasks are explained, a disc recedes by how far out in the stack it is first found.
static double receding(const Page *page, int disc)
{
    const Trail *trail = &page->pane->moment->trail;
    if (!page_explains(page, RECURSIVE) || trail->depth == 0 || page_is_at_start(page))
        return 0;
    for (int out = 0; out < 2 && out < trail->depth; out++) {
        const Task *task = &trail->level[trail->depth - 1 - out].task;
        if (disc >= task->low && disc <= task->high)
            return 0.4 * out;
    }
    return 0.66;
}

// A disc recedes into haze and not into darkness, which would make its colour muddy.
void discs_fill_palette(const Page *page, Palette *palette)
{
    Colour haze = colour_mix(page->theme->needle, page->theme->background, 0.12);
    for (int disc = 1; disc <= puzzle_discs(page->pane->puzzle); disc++)
        palette->of[disc] =
            colour_blend(discs_colour(page, disc), haze, receding(page, disc) * page_detail(page));
    // A disc that was named but is not on top shows red where it lies.
    const Ruling *illegal = page_illegal_move(page);
    if (illegal && illegal->foul == FOUL_NOT_ON_TOP)
        palette->of[illegal->other_disc] = page->theme->error;
}

// A quick disc thins out in mid-flight, as to a camera, until its passing changes the light by less
// than the tenth that makes a flash.
double discs_opacity_aloft(const Page *page, double freedom)
{
    double thinnest = colour_is_dark(page->theme->background) ? 0.27 : 0.16;
    double thinning = page_shows(page, PART_BLUR) ? page->pane->thinning * freedom : 0;
    return between(1, thinnest, thinning) * (1 - page->pane->exposure.share);
}
