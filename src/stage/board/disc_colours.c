#include "stage/board/disc_colours.h"

#include "base/bounds.h"
#include "stage/board/focus.h"

// Red and blue. One is dark and one light, so that they differ in grey and to any eye.
static const Colour FACES[] = {0xFFBC2420, 0xFF7CC0FA};

// With more discs than this, neighbours on a ramp are too alike, so every other one is paler.
enum { DISTINCT_HUES = 16 };
static const double PALENESS = 0.3;

// In pixels. Stripes that are finer would beat against the rows of pixels, so they run together.
static const double FINEST_STRIPE = 2, CLEAR_STRIPE = 4;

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

Colour disc_colours_of_trail(const Palette *palette, int disc)
{
    return colour_mix(palette->of[0][disc], palette->of[1][disc], 0.5);
}

static Colour colour_near(const Palette *palette, double disc)
{
    disc = clamp(disc, 1, palette->discs);
    return colour_mix(palette->of[0][(int)disc], palette->of[0][(int)ceil(disc)],
                      disc - floor(disc));
}

// Two colours that are a whole disc apart cancel whatever alternates.
Colour disc_colours_blurred(const Palette *palette, double disc, double blue)
{
    if (palette->kind.is_coloured)
        return colour_mix(palette->of[0][(int)disc], palette->of[1][(int)disc], blue);
    return colour_mix(colour_near(palette, disc - 0.5), colour_near(palette, disc + 0.5), 0.5);
}

Coat disc_colours_in_block(const Palette *palette, DiscPose pose, bool is_blue)
{
    Coat coat = disc_colours_in_view(palette, pose.disc, is_blue);
    double stripe = pose.seat.thickness / (1 + palette->kind.turns);
    if (stripe >= CLEAR_STRIPE)
        return coat;
    double share = ease((CLEAR_STRIPE - stripe) / (CLEAR_STRIPE - FINEST_STRIPE));
    Colour mean = disc_colours_blurred(palette, pose.disc, 0.5);
    return (Coat){colour_mix(coat.top, mean, share),
                  coat.beneath ? colour_mix(coat.beneath, mean, share) : 0, coat.is_blue};
}

Coat disc_colours_in_view(const Palette *palette, int disc, bool is_blue)
{
    return coat_of(palette->kind, palette->of[is_blue][disc], palette->of[!is_blue][disc], is_blue);
}

// The top of a stack always shows its true colour.
Coat disc_colours_resting(const Palette *palette, DiscPose pose, bool is_blue)
{
    return pose.cover.nearness == 1 ? disc_colours_in_block(palette, pose, is_blue)
                                    : disc_colours_in_view(palette, pose.disc, is_blue);
}

static Colour colour_of_size(const DrawContext *context, int disc)
{
    const Material *material = context->theme->material;
    int discs = context_most_discs(context);
    if (material->odd_discs && context->view->look.ramp.count == 0)
        return disc % 2 ? material->odd_discs : material->even_discs;
    if (discs <= DISTINCT_HUES || discs <= context->theme->ramp.count)
        return theme_ramp(context->theme, disc - 1, discs);
    double first = layout_rank(1, discs);
    double along = fmin(1, (layout_rank(disc, discs) - first) / (1 - first));
    return colour_mix(theme_ramp(context->theme, along * (discs - 1), discs), WHITE,
                      disc % 2 ? 0 : PALENESS);
}

// Groups of discs are few, so they are spread over the whole ramp.
Colour disc_colours_of(const DrawContext *context, int disc)
{
    const Survey *survey = context->pane->survey;
    if (!context_explains(context, RECURSIVE) || survey->group_count == 0)
        return colour_of_size(context, disc);
    return theme_ramp(context->theme, survey->group[disc] * MAX_DISCS,
                      greater(1, survey->group_count - 1) * MAX_DISCS + 1);
}

// A disc recedes into haze and not into darkness, which would make its colour muddy.
void disc_colours_fill(const DrawContext *context, Calm calm, Palette *palette)
{
    palette->calm = calm;
    palette->discs = puzzle_discs(context->pane->puzzle);
    Colour haze = colour_mix(context->theme->needle, context->theme->background, 0.12);
    DiscKind kind = palette->kind = context->pane->puzzle->start.kind;
    float receding[MAX_DISCS + 1];
    focus_on_discs(context, receding);
    for (int disc = 1; disc <= palette->discs; disc++) {
        // Colours that are part of the rules must stay plain to see.
        double depth = receding[disc] / (1.0 + kind.is_coloured);
        for (int is_blue = 0; is_blue <= kind.is_coloured; is_blue++)
            palette->of[is_blue][disc] =
                colour_blend(disc_colours_coat(context, disc, is_blue).top, haze, depth);
        palette->of[1][disc] = palette->of[kind.is_coloured][disc];
    }
    // A disc that was named but is not on top shows red where it lies.
    const Ruling *illegal = context_illegal_move(context);
    if (illegal && illegal->foul == FOUL_NOT_ON_TOP && !kind.is_coloured)
        palette->of[0][illegal->other_disc] = context->theme->error;
}
