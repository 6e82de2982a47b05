// Takes the place of wayland.c in a build without wayland-client.
#include "app/window/wayland.h"

bool wayland_lacks_seat(void)
{
    return false;
}
