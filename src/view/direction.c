#include "view/direction.h"

#include "base/hash.h"

const char *aspect_name(Aspect aspect)
{
    static const char *const NAMES[ASPECT_COUNT] = {"camera", "tilt", "focus"};
    return NAMES[aspect];
}

int selection_last_disc(const Selection *selection)
{
    int disc = MAX_DISCS;
    while (disc > NO_DISC && !selection->discs[disc])
        disc--;
    return disc;
}

int selection_last_needle(const Selection *selection)
{
    int needle = MAX_NEEDLES - 1;
    while (needle > NO_NEEDLE && !selection->needles[needle])
        needle--;
    return needle;
}

Selection selection_of_discs(int one, int other)
{
    Selection selection = {0};
    for (int disc = 1; disc <= MAX_DISCS; disc++)
        selection.discs[disc] = (disc - one) * (disc - other) <= 0;
    return selection;
}

void direction_take(Direction *direction, const Direction *other, Aspect aspect)
{
    direction->gives[aspect] = other->gives[aspect];
    if (aspect == ASPECT_CAMERA)
        direction->camera = other->camera;
    else if (aspect == ASPECT_TILT)
        direction->tilt = other->tilt;
    else
        direction->focus = other->focus;
}

uint64_t direction_hash(const Direction *direction, Aspect aspect)
{
    const Framing *camera = &direction->camera;
    if (aspect == ASPECT_TILT)
        return hash_real(direction->tilt.is_chosen, direction->tilt.degrees);
    if (aspect == ASPECT_FOCUS)
        return hash_bytes(1, &direction->focus, sizeof(Selection));
    return hash_bytes(hash_bytes(camera->kind, &camera->named, sizeof(Selection)),
                      &camera->close_up, sizeof(CloseUp));
}

bool direction_fits(const Direction *direction, Aspect aspect, const char *name, PuzzleSize size,
                    Problem *problem)
{
    const Selection *named = aspect == ASPECT_FOCUS ? &direction->focus : &direction->camera.named;
    if (direction->gives[aspect] && size.needles == 0)
        return COMPLAIN(problem, "{cue} needs a scene with a puzzle", name);
    if (aspect == ASPECT_TILT)
        return true;
    if (selection_last_disc(named) > size.discs)
        return COMPLAIN(problem, "{cue} names disc {disc}, but the largest is {largest}", name,
                        NUMERAL(selection_last_disc(named)), NUMERAL(size.discs));
    return selection_last_needle(named) < size.needles ||
           COMPLAIN(problem, "{cue} names needle {needle}, but the last is {last}", name,
                    label_name(selection_last_needle(named)), label_name(size.needles - 1));
}
