#include "stage/board/disc_colours.h"

static const double FLASH = 0.1;       // the change in relative luminance that WCAG counts as one
static const double MOST_MATTE = 0.75; // what is left of a highlight is less than a flash

enum { COLOURS_TRIED = 8, HALVINGS = 7 };

// Red and blue. One is dark and one light, so that they differ in grey and to any eye.
static const Colour FACES[] = {0xFFD23C32, 0xFF74BBF7};

static Coat coat_of(DiscKind kind, Colour top, Colour other, bool is_blue)
{
    return (Coat){top, kind.turns ? other : 0, .is_blue = is_blue};
}

Coat disc_colours_coat(const DrawContext *context, int disc, bool is_blue)
{
    DiscKind kind = context->pane->puzzle->start.kind;
    return coat_of(kind, kind.is_coloured ? FACES[is_blue] : disc_colours_of(context, disc),
                   FACES[!is_blue], is_blue);
}

Coat disc_colours_resting(const Palette *palette, int disc, bool is_blue)
{
    return coat_of(palette->kind, palette->of[is_blue][disc], palette->of[!is_blue][disc], is_blue);
}

Coat disc_colours_aloft(const Palette *palette, Coat coat, double freedom)
{
    coat.matte = palette->matte * freedom;
    return coat_faded(coat, between(palette->lifting, palette->aloft, freedom));
}

// Groups of discs are few, so they are spread over the whole ramp.
Colour disc_colours_of(const DrawContext *context, int disc)
{
    const Survey *survey = context->pane->survey;
    if (!context_explains(context, RECURSIVE) || survey->group_count == 0)
        return theme_ramp(context->theme, disc - 1, context_most_discs(context));
    return theme_ramp(context->theme, survey->group[disc] * MAX_DISCS,
                      (int)fmax(1, survey->group_count - 1) * MAX_DISCS + 1);
}

// While tasks are explained, a disc recedes by how far out in the stack it is first found.
static double receding(const DrawContext *context, int disc)
{
    const Trail *trail = &context->pane->moment->trail;
    if (!context_explains(context, RECURSIVE) || trail->depth == 0 || context_is_at_start(context))
        return 0;
    for (int out = 0; out < 2 && out < trail->depth; out++) {
        const Task *task = &trail->level[trail->depth - 1 - out].task;
        if (disc >= task->low && disc <= task->high)
            return 0.4 * out;
    }
    return 0.66;
}

// The greatest opacity at which a colour changes the light of the ground by less than a flash.
static double calm_opacity(Colour colour, Colour ground)
{
    double light = colour_luminance(ground);
    double calm = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        double opacity = calm + ldexp(1, -i);
        if (fabs(colour_luminance(colour_mix(ground, colour, opacity)) - light) < FLASH)
            calm = opacity;
    }
    return calm;
}

// A quick disc thins out in mid-flight, as to a camera, until its passing is no flash.
static double thinnest(const DrawContext *context)
{
    double opacity = 1;
    for (int i = 0; i < COLOURS_TRIED; i++) {
        Colour side = context->pane->puzzle->start.kind.is_coloured
                          ? FACES[i % 2]
                          : theme_ramp(context->theme, i, COLOURS_TRIED);
        opacity = fmin(opacity, fmin(calm_opacity(side, context->theme->background),
                                     calm_opacity(theme_top_of(side), context->theme->background)));
    }
    // A magnet's halves and its face lie over each other.
    return context->pane->puzzle->start.kind.turns ? opacity / 2 : opacity;
}

// On a light ground, the highlight between a disc's dark ends makes one pass two flashes. So it is
// dulled by the time that two discs can pass in a second.
static double dulling(const DrawContext *context)
{
    if (colour_is_dark(context->theme->background) || !context_shows(context, PART_BLUR))
        return 0;
    return MOST_MATTE * fmin(1, exp2(context->pane->log_speed));
}

// A disc recedes into haze and not into darkness, which would make its colour muddy.
void disc_colours_fill(const DrawContext *context, Palette *palette)
{
    Colour haze = colour_mix(context->theme->needle, context->theme->background, 0.12);
    DiscKind kind = palette->kind = context->pane->puzzle->start.kind;
    for (int disc = 1; disc <= puzzle_discs(context->pane->puzzle); disc++) {
        // Colours that are part of the rules must stay plain to see.
        double depth = receding(context, disc) * context_detail(context) / (1 + kind.is_coloured);
        for (int is_blue = 0; is_blue <= kind.is_coloured; is_blue++)
            palette->of[is_blue][disc] =
                colour_blend(disc_colours_coat(context, disc, is_blue).top, haze, depth);
        palette->of[1][disc] = palette->of[kind.is_coloured][disc];
    }
    double thinning = context_shows(context, PART_BLUR) ? context->pane->thinning : 0;
    palette->lifting = 1 - context->pane->exposure.share;
    palette->aloft =
        palette->lifting * (thinning > 0 ? between(1, thinnest(context), thinning) : 1);
    palette->matte = dulling(context);
    // A disc that was named but is not on top shows red where it lies.
    const Ruling *illegal = context_illegal_move(context);
    if (illegal && illegal->foul == FOUL_NOT_ON_TOP && !kind.is_coloured)
        palette->of[0][illegal->other_disc] = context->theme->error;
}
