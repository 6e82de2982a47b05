#include "player/commands/camera_commands.h"

enum { TILT_STEP = 5 }; // degrees

static FramingKind framing_kind(const Player *player)
{
    return steering_direction(player, ASPECT_CAMERA)->camera.kind;
}

void camera_show_all(Player *player, IGNORED Argument argument)
{
    steering_set(player, ASPECT_CAMERA, &(Direction){0});
}

void camera_describe_showing_all(const Player *player, IGNORED Argument argument,
                                 Description *description)
{
    description->is_on = framing_kind(player) == FRAMING_ALL;
}

// Where a page directs the camera, nothing is amiss.
void camera_describe_way_back(const Player *player, IGNORED Argument argument,
                              Description *description)
{
    description->is_absent = framing_kind(player) != FRAMING_CLOSE_UP;
}

void camera_toggle_follow(Player *player, IGNORED Argument argument)
{
    FramingKind kind = framing_kind(player) == FRAMING_FOLLOW ? FRAMING_ALL : FRAMING_FOLLOW;
    steering_set(player, ASPECT_CAMERA, &(Direction){.camera.kind = kind});
}

void camera_describe_follow(const Player *player, IGNORED Argument argument,
                            Description *description)
{
    description->is_on = framing_kind(player) == FRAMING_FOLLOW;
}

// It closes in on the tallest stack.
void camera_zoom(Player *player, Argument argument)
{
    const Layout *layout = player_layout(player);
    Stacks stacks = stacks_of(player_position(player, 0));
    int tallest = 0;
    for (int needle = 0; needle < layout->needles; needle++)
        tallest = stacks.height[needle] > stacks.height[tallest] ? needle : tallest;
    Point point = steering_is_close(player) ? rect_centre(layout->area)
                                            : rect_centre(layout_needle(layout, tallest));
    steering_zoom(player, point, exp2(argument.direction / 2.0), false);
}

void camera_describe_zoom(const Player *player, Argument argument, Description *description)
{
    const Layout *layout = player_layout(player);
    double zoom = layout ? layout->close_up.zoom : 1;
    if (!layout || (argument.direction > 0 ? zoom >= MOST_ZOOM : zoom <= 1))
        COMPLAIN(&description->hindrance, "the camera can go no further");
}

static int tilt_of(const Player *player)
{
    Tilt tilt = steering_direction(player, ASPECT_TILT)->tilt;
    return (int)lround(tilt.is_chosen ? tilt.degrees
                                      : asin(player->hotspots.layouts->slope) * 180 / PI);
}

// To the next whole number of steps.
void camera_tilt(Player *player, Argument argument)
{
    int steps = argument.direction > 0 ? tilt_of(player) / TILT_STEP + 1
                                       : (tilt_of(player) - 1) / TILT_STEP;
    steering_set(player, ASPECT_TILT, &(Direction){.tilt = {true, TILT_STEP * steps}});
}

void camera_describe_tilt(const Player *player, Argument argument, Description *description)
{
    description->label = SAY(player_language(player), "Tilt {degrees}°", NUMERAL(tilt_of(player)));
    if (tilt_of(player) == (argument.direction > 0 ? MOST_TILT : 0))
        COMPLAIN(&description->hindrance, "the camera can go no further");
}

static int last_in_focus(const Player *player)
{
    return selection_last_disc(&steering_direction(player, ASPECT_FOCUS)->focus);
}

// One more or one fewer of the smallest discs, which is how a tower's tasks go.
void camera_focus_smallest(Player *player, Argument argument)
{
    int discs = player_position(player, 0)->discs;
    int last = (int)clamp(last_in_focus(player) + argument.direction, 0, discs);
    Direction direction = {0};
    if (last > 0)
        direction.focus = selection_of_discs(1, last);
    steering_set(player, ASPECT_FOCUS, &direction);
}

void camera_describe_focus(const Player *player, IGNORED Argument argument,
                           Description *description)
{
    description->is_on = !selection_is_empty(&steering_direction(player, ASPECT_FOCUS)->focus);
}
