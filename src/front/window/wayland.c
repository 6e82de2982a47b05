#include "front/window/wayland.h"

#include <stdlib.h>
#include <string.h>
#include <wayland-client.h>

static void note_global(void *has_seat, struct wl_registry *registry, uint32_t name,
                        const char *interface, uint32_t version)
{
    (void)registry;
    (void)name;
    (void)version;
    *(bool *)has_seat |= strcmp(interface, wl_seat_interface.name) == 0;
}

static void ignore_removal(void *has_seat, struct wl_registry *registry, uint32_t name)
{
    (void)has_seat;
    (void)registry;
    (void)name;
}

bool wayland_lacks_seat(void)
{
    static const struct wl_registry_listener LISTENER = {note_global, ignore_removal};
    struct wl_display *compositor = getenv("WAYLAND_DISPLAY") ? wl_display_connect(NULL) : NULL;
    if (!compositor)
        return false;
    bool has_seat = false;
    struct wl_registry *registry = wl_display_get_registry(compositor);
    wl_registry_add_listener(registry, &LISTENER, &has_seat);
    wl_display_roundtrip(compositor);
    wl_registry_destroy(registry);
    wl_display_disconnect(compositor);
    return !has_seat;
}
