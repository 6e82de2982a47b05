#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "front/window/screen.h"
#include "render/frame.h"

#include <SDL.h>

enum { WIDTH = 642, HEIGHT = 362 };

static const Region WHOLE = {0, 0, WIDTH, HEIGHT};

static Rig *small_rig(const char *flags)
{
    return rig_open(phrase("--size %dx%d %s", WIDTH, HEIGHT, flags).text);
}

// The fresh painter has no earlier frame, so it paints and converts everything.
static void expect_same_as_afresh(const Rig *rig, Painter *fresh, const Frame *patched)
{
    fresh->damage.width = 0;
    painter_paint(fresh, &rig->drawing);
    EXPECT(have_same_pixels(fresh, &rig->painter));
    Frame whole;
    frame_init(&whole, patched->layout, WIDTH, HEIGHT);
    frame_convert(&whole, &fresh->canvas, WHOLE);
    EXPECT(memcmp(whole.bytes, patched->bytes, whole.size) == 0);
    frame_destroy(&whole);
}

START_TEST(changed_rectangles_alone_give_the_same_as_whole_frames)
{
    static const char *const FLAGS[] = {"-d 4 --variant swapping --explain --graph",
                                        "-n 8 -d 11 -c 4", "-n 4 -d 12 -f --speed 11"};
    Rig *rig = small_rig(FLAGS[_i]);
    player_scene(rig->player)->script.look.transparent = _i == FRAME_YUVA;
    Problem problem;
    Painter fresh;
    ck_assert(painter_init(&fresh, NULL, &problem));
    Frame frame;
    frame_init(&frame, (FrameLayout)_i, WIDTH, HEIGHT);
    long converted = 0;
    for (int i = 0; i < 60; i++) {
        rig_settle(rig, 0.13);
        rig_paint(rig);
        for (const Region *region = rig->painter.damage.regions;
             region < rig->painter.damage.regions + rig->painter.damage.count; region++) {
            frame_convert(&frame, &rig->painter.canvas, *region);
            converted += (long)(region->right - region->left) * (region->bottom - region->top);
        }
        expect_same_as_afresh(rig, &fresh, &frame);
    }
    ck_assert_int_lt(converted, 60L * WIDTH * HEIGHT / 2);
    frame_destroy(&frame);
    painter_destroy(&fresh);
    rig_close(rig);
}
END_TEST

START_TEST(colours_convert_as_bt709_says)
{
    // The 100% colour bars, as Y, Cb and Cr.
    static const struct {
        uint32_t pixel;
        uint8_t yuv[3];
    } BARS[] = {{0xFFFFFFFF, {235, 128, 128}},
                {0xFF000000, {16, 128, 128}},
                {0xFFFF0000, {63, 102, 240}},
                {0xFF00FF00, {173, 42, 26}},
                {0xFF0000FF, {32, 240, 118}}};
    Frame frame;
    frame_init(&frame, FRAME_YUV, 2, 2);
    for (int i = 0; i < LENGTH(BARS); i++) {
        uint32_t pixels[] = {BARS[i].pixel, BARS[i].pixel, BARS[i].pixel, BARS[i].pixel};
        frame_convert(&frame, &(Canvas){pixels, 2, 2}, (Region){0, 0, 2, 2});
        ck_assert_mem_eq(frame.bytes + 3, BARS[i].yuv, 3);
    }
    frame_destroy(&frame);
}
END_TEST

START_TEST(a_stack_of_subpixel_discs_is_solid_with_its_true_outline)
{
    Rig *rig = small_rig("-d 1000 --paused --bare");
    rig->view.look.transparent = true;
    rig_paint(rig);
    const Layout *layout = &rig->player->hotspots.layouts[0];
    ck_assert(layout_thickness(layout, 0, MAX_DISCS) < 0.5);
    for (int y = (int)rig_disc(rig, 100).y; y < layout_shelf(layout, 0).y - 1; y++) {
        double half = 0; // of the widest ellipse that crosses this row
        for (int disc = 1; disc <= MAX_DISCS; disc++) {
            Rect side =
                layout_disc(layout, disc, layout_rest(layout, 0, MAX_DISCS - disc, MAX_DISCS));
            double depth = (y + 0.5 - side.y) / layout->slope;
            half = fmax(half, sqrt(fmax(0, side.w * side.w / 4 - depth * depth)));
        }
        const uint32_t *row = canvas_row(&rig->painter.canvas, y);
        int axis = (int)layout_needle_x(layout, 0);
        for (int x = axis - (int)half + 3; x < axis + (int)half - 2; x++)
            EXPECT(row[x] >> 24 == 0xFF);
        EXPECT(row[axis - (int)half - 4] == 0 && row[axis + (int)half + 4] == 0);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_lost_device_is_redrawn_in_full)
{
    Rig *rig = small_rig("--paused");
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    Screen screen = {.renderer = SDL_CreateSoftwareRenderer(surface)};
    const Uint32 events[] = {SDL_FIRSTEVENT, SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET};
    Problem problem;
    for (int i = 0; i < LENGTH(events); i++) {
        if (screen.texture) // as the loss would leave it
            SDL_UpdateTexture(screen.texture, NULL,
                              memset(surface->pixels, 0, (size_t)surface->pitch * HEIGHT),
                              surface->pitch);
        screen_handle(&screen, &(SDL_Event){.type = events[i]});
        rig_paint(rig);
        ck_assert(screen_update(&screen, &rig->painter, &problem));
        screen_present(&screen);
        ck_assert(memcmp(surface->pixels, rig->painter.canvas.pixels,
                         sizeof(uint32_t) * WIDTH * HEIGHT) == 0);
    }
    screen_forget(&screen);
    SDL_DestroyRenderer(screen.renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    rig_close(rig);
}
END_TEST

TCase *painter_tests(void)
{
    TCase *tests = tcase_create("painter");
    tcase_add_loop_test(tests, changed_rectangles_alone_give_the_same_as_whole_frames, FRAME_RGBA,
                        FRAME_YUVA + 1);
    tcase_add_test(tests, colours_convert_as_bt709_says);
    tcase_add_test(tests, a_stack_of_subpixel_discs_is_solid_with_its_true_outline);
    tcase_add_test(tests, a_lost_device_is_redrawn_in_full);
    return tests;
}
