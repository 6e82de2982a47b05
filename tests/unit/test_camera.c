// Where the eye is led: by flags, by cues and by gestures, with the camera or the focus.
#include "pictures.h"
#include "rig.h"
#include "support.h"

#include "base/memory.h"
#include "base/number.h"
#include "front/sharing.h"
#include "show/jumps.h"

#include <string.h>

static const char PAGE[] = "## Cued\n\n    hanoi -n 5 -d 6 --speed 2\n\nAll at first.\n\n"
                           "<!-- at 3; camera A,B; focus 1-2 -->\nTwo needles.\n\n"
                           "<!-- tilt 30 --> <!-- at 8; camera follow; say: a; b -->\nFollowed.\n\n"
                           "<!-- at end; camera 6; focus none -->\nThe largest.\n";

static const Layout *seen(const Rig *rig)
{
    return rig->player->hotspots.layouts;
}

static uint64_t picture_of(Rig *rig)
{
    return painter_fingerprint(&rig->painter, &rig->drawing);
}

// Its body, wherever the lens puts it.
static Rect disc_in_picture(const Rig *rig, int disc)
{
    const Shape *body = rig_shape(rig, THING_DISC, disc, SHAPE_SOLID);
    if (!body)
        return (Rect){0};
    return body->lens ? lens_rect(&rig->drawing.lenses[body->lens], body->box) : body->box;
}

// A disc that is not drawn passes.
static bool is_in_view(const Rig *rig, int disc)
{
    Rect body = disc_in_picture(rig, disc);
    return body.w == 0 || lies_within(body, seen(rig)->area, 2);
}

static void turn_wheel(Rig *rig, Point point, double zoom)
{
    player_handle(rig->player, (Input){INPUT_ZOOM, .point = point, .zoom = zoom});
    rig_settle(rig, 0);
    rig_settle(rig, 1);
    rig_settle(rig, 0);
}

static void drag(Rig *rig, Point from, Point to)
{
    rig_mouse(rig, INPUT_PRESS, from);
    for (int i = 1; i <= 20; i++) {
        rig_mouse(rig, INPUT_MOVE, point_between(from, to, i / 20.0));
        rig_settle(rig, 0.01);
    }
    rig_mouse(rig, INPUT_RELEASE, to);
    rig_settle(rig, 1);
    rig_settle(rig, 1);
}

// Once it has paused, and any glide is over.
static uint64_t picture_at_rest(Rig *rig)
{
    if (!playhead_rests(player_playhead(rig->player)))
        playhead_pause(player_playhead(rig->player));
    player_playhead(rig->player)->reversed = false;
    for (int i = 0; i < 3; i++)
        rig_settle(rig, 2);
    return picture_of(rig);
}

static const char *const CAMERAS[] = {"-n 8 -d 11 -c 4 --camera follow",
                                      "-n 20 -d 19 --fast --speed 2 --camera follow --tilt 25",
                                      "-n 6 -d 9 --camera 1-2,C",
                                      "-n 8 -d 11 -c 4 --camera A,B --focus 3,B",
                                      "-d 5 --camera 3x,20,60",
                                      "-n 6 -d 12 --depth 2 --camera follow",
                                      "-d 4 --versus -n 9 --camera follow"};

static Rig *open_camera(int index)
{
    return index < LENGTH(CAMERAS) ? rig_open(phrase("--hide controls %s", CAMERAS[index]).text)
                                   : rig_open_page(PAGE, "--hide controls");
}

// Each way leads to the end of a step, in the middle of the run.
static void come_by(Rig *rig, int way, int step)
{
    Playhead *playhead = player_playhead(rig->player);
    RATIO(point);
    mpq_set_si(point, way == 0 ? step : way == 1 ? step - 1 : step + 1, 1);
    playhead_pause(playhead);
    playhead_seek(playhead, point);
    rig_settle(rig, 0.1);
    if (way > 0)
        rig_key(rig, way == 1 ? KEY_RIGHT : KEY_LEFT);
    rig_settle(rig, 0.1);
    rig_settle(rig, 5);
}

START_TEST(seeking_and_stepping_give_the_frames_of_playing)
{
    Random random = {36 + (uint64_t)_i};
    Rig *played = open_camera(_i);
    Rig *other = open_camera(_i);
    Playhead *playhead = player_playhead(played->player);
    int steps = (int)mpq_get_d(playhead->length);
    for (int step = 1; step < steps; step += random_between(&random, 1, 4)) {
        RATIO(time);
        mpq_set_si(time, step, 1);
        pace_time(&playhead->pace, time, time);
        if (pace_waits_at(&playhead->pace, playhead->at))
            continue;
        playhead_go_to_time(playhead, time);
        uint64_t expected = picture_at_rest(played);
        come_by(other, random_between(&random, 0, 2), step);
        ck_assert_msg(picture_at_rest(other) == expected, "camera %d at step %d", _i, step);
    }
    rig_close(played);
    rig_close(other);
}
END_TEST

START_TEST(playing_backwards_shows_what_playing_did)
{
    enum { FRAMES = 120 };
    CloseUp shown[FRAMES + 1];
    Rig *rig = open_camera(_i);
    for (int frame = 0; frame <= FRAMES; frame++) {
        rig_settle(rig, frame ? 0.05 : 0);
        shown[frame] = seen(rig)->close_up;
    }
    rig_key(rig, 'r');
    for (int frame = FRAMES - 1; frame > 0 && !playhead_rests(player_playhead(rig->player));
         frame--) {
        rig_settle(rig, 0.05);
        ck_assert_double_eq_tol(seen(rig)->close_up.zoom, shown[frame].zoom, 1e-9);
        ck_assert_double_eq_tol(seen(rig)->close_up.centre.x, shown[frame].centre.x, 1e-9);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_camera_that_follows_never_loses_the_moving_disc_or_a_smaller_one)
{
    Random random = {360 + (uint64_t)_i};
    static const char *const EXTRAS[] = {"", "--fast", "--depth 2", "--tilt 30", "--explain"};
    Phrase flags =
        phrase("-n %d -d %d --speed %.1f --hold 1 --camera follow --hide blur %s",
               random_between(&random, 4, _i % 2 ? 12 : 70), random_between(&random, 5, 30),
               random_between(&random, 5, 70) / 10.0, EXTRAS[_i % LENGTH(EXTRAS)]);
    Rig *rig = rig_open(flags.text);
    rig->size = _i % 3 ? rig->size : (PictureSize){540, 960, 1};
    rig->player->settings.prefers_stillness = _i % 4 == 3;
    int judged = 0;
    for (int frame = 0; frame < 150; frame++) {
        rig_settle(rig, 0.07);
        if (frame % 50 == 49)
            playhead_seek_share(player_playhead(rig->player),
                                random_between(&random, 0, 90) / 100.0);
        const PaneView *pane = rig->view.panes;
        if (frame % 50 == 49 || pane->fraction == 0)
            continue;
        judged += disc_in_picture(rig, pane->moment->move.disc).w > 0;
        for (int smaller = pane->moment->move.disc; smaller >= 1; smaller--)
            ck_assert_msg(is_in_view(rig, smaller), "%s: frame %d, disc %d", flags.text, frame,
                          smaller);
    }
    ck_assert_int_gt(judged, 5);
    rig_close(rig);
}
END_TEST

START_TEST(a_camera_that_follows_starts_close_and_only_ever_pulls_back)
{
    Rig *rig = rig_open("-n 65 -d 64 -c 8 --fast --hold 3 --stop 63 --camera follow");
    double zoom = seen(rig)->close_up.zoom;
    ck_assert_double_gt(zoom, 3);
    for (int frame = 0; frame < 600; frame++) {
        rig_settle(rig, 1.0 / 30);
        ck_assert_double_le(seen(rig)->close_up.zoom, zoom + 1e-9);
        ck_assert_double_gt(seen(rig)->close_up.zoom, zoom / 1.08);
        zoom = seen(rig)->close_up.zoom;
    }
    ck_assert_double_eq(zoom, 1);
    rig_close(rig);
    rig = rig_open("-n 30 -d 1000 --speed 100 --camera follow");
    rig_settle(rig, 3);
    ck_assert_double_eq(seen(rig)->close_up.zoom, 1);
    rig_close(rig);
}
END_TEST

START_TEST(a_cue_eases_in_and_a_viewer_who_wants_stillness_gets_a_cut)
{
    Rig *rig = rig_open_page(PAGE, "");
    rig->player->settings.prefers_stillness = _i;
    int moves = 0;
    for (double before = 0.5; rig->view.caption < 2; before = seen(rig)->close_up.centre.x) {
        rig_settle(rig, 0.02);
        double now = seen(rig)->close_up.centre.x;
        ck_assert(rig->view.caption == 2 || now <= before);
        moves += rig->view.caption < 2 && now < before;
    }
    ck_assert_msg(_i ? moves == 1 : moves > 50, "%d", moves);
    ck_assert_str_eq(player_scene(rig->player)->script.cues[2].speech, "a; b");
    rig_close(rig);
}
END_TEST

START_TEST(close_up_a_thin_disc_has_its_number_and_nothing_runs_under_the_words)
{
    Rig *wide = rig_open("-d 64 --paused --explain --caption Words --hide controls");
    Rig *near =
        rig_open("-d 64 --paused --explain --caption Words --hide controls --camera 8x,17,50");
    ck_assert(!rig_text(wide, "30") && rig_text(near, "30"));
    rig_paint(wide);
    rig_paint(near);
    Rect stage = rect_inset(seen(wide)->area, -9, -9);
    int changed = 0;
    for (int y = 0; y < wide->size.height; y++) {
        for (int x = (int)stage.x; x < wide->size.width; x++) {
            bool differs =
                canvas_row(&wide->painter.canvas, y)[x] != canvas_row(&near->painter.canvas, y)[x];
            changed += differs;
            EXPECT(!differs || y > rect_bottom(seen(wide)->area) ||
                   rect_contains(stage, (Point){x, y}));
            EXPECT(!differs || y < rect_bottom(seen(wide)->area) + 30);
        }
    }
    ck_assert_int_gt(changed, 100000);
    ck_assert(near->drawing.lenses[1].scale == 1 && near->drawing.lenses[1].shift.x == 0);
    rig_close(wide);
    rig_close(near);
}
END_TEST

START_TEST(repainting_only_the_changes_gives_the_same_pixels_under_a_moving_camera)
{
    Rig *rig = rig_open_page(PAGE, "--material wood");
    rig->size = (PictureSize){640, 360, 1};
    Painter fresh;
    ck_assert(painter_init(&fresh, NULL, &(Problem){.text = ""}));
    for (int frame = 0; frame < 60; frame++) {
        rig_settle(rig, frame % 2 ? 0.4 : 0.02);
        painter_paint(&rig->painter, &rig->drawing);
        damage_everything(&fresh.damage);
        painter_paint(&fresh, &rig->drawing);
        EXPECT(have_same_pixels(&fresh, &rig->painter));
    }
    painter_destroy(&fresh);
    rig_close(rig);
}
END_TEST

START_TEST(what_is_named_keeps_its_colour_and_the_rest_recede)
{
    Rig *plain = rig_open("-d 5 --paused --at 7");
    Rig *named = rig_open("-d 5 --paused --at 7 --focus 5,C");
    const Position *position = &named->view.panes[0].moment->position;
    for (int disc = 1; disc <= 5; disc++)
        ck_assert_int_eq(rig_shape(plain, THING_DISC, disc, SHAPE_SOLID)->colour ==
                             rig_shape(named, THING_DISC, disc, SHAPE_SOLID)->colour,
                         disc == 5 || position->needle[disc] == 2);
    rig_close(plain);
    rig_close(named);
}
END_TEST

START_TEST(the_wheel_zooms_about_the_pointer_a_drag_pans_and_a_command_keeps_the_view)
{
    Rig *rig = _i ? rig_open_page(PAGE, "--hide controls") : rig_open("-n 8 -d 11 --hide controls");
    playhead_pause(player_playhead(rig->player));
    playhead_seek_share(player_playhead(rig->player), _i * 0.3);
    uint64_t before = picture_at_rest(rig);
    rig_key(rig, '0');
    picture_at_rest(rig);
    Point disc = rect_centre(disc_in_picture(rig, 6));
    turn_wheel(rig, disc, 3);
    ck_assert_double_lt(point_distance(rect_centre(disc_in_picture(rig, 6)), disc), 2);
    ck_assert_double_eq(seen(rig)->close_up.zoom, 3);
    drag(rig, (Point){900, 300}, (Point){800, 340});
    ck_assert_double_lt(
        point_distance(rect_centre(disc_in_picture(rig, 6)), (Point){disc.x - 100, disc.y + 40}),
        3);
    ck_assert_int_eq(player_activity(rig->player), WATCHING);
    char *command = sharing_command(rig->player, rig->size, SHELL_OF_UNIX);
    ck_assert_msg(strstr(command, "--camera 3x,"), "%s", command);
    free(command);
    rig_key(rig, '0');
    ck_assert(_i || picture_at_rest(rig) == before);
    ck_assert(_i || !player_scene(rig->player)->script.direction.gives[ASPECT_CAMERA]);
    rig_close(rig);
}
END_TEST

START_TEST(a_game_is_played_under_any_camera)
{
    Rig *rig = rig_open("-n 8 -d 3 -c 7 --play --camera 2x,25,60");
    drag(rig, rect_centre(disc_in_picture(rig, 1)), rect_centre(layout_needle(seen(rig), 1)));
    ck_assert_int_eq(rig_game(rig)->position.needle[1], 1);
    rig_click(rig, rect_centre(layout_label(seen(rig), 0)));
    rig_click(rig, rect_centre(layout_label(seen(rig), 2)));
    ck_assert_int_eq(rig_game(rig)->position.needle[2], 2);
    ck_assert(!rect_contains(seen(rig)->area, rect_centre(layout_needle(seen(rig), 7))));
    rig_type(rig, "18");
    picture_at_rest(rig);
    ck_assert_int_eq(rig_game(rig)->position.needle[3], 7);
    ck_assert(is_in_view(rig, 3));
    rig_close(rig);
}
END_TEST

static void expect_focus(Rig *rig, const char *flag)
{
    char *command = sharing_command(rig->player, rig->size, SHELL_OF_UNIX);
    ck_assert_msg(flag ? strstr(command, flag) != NULL : !strstr(command, "--focus"), "%s",
                  command);
    free(command);
}

START_TEST(a_presenter_points_at_a_disc_a_run_of_them_or_a_needle)
{
    Rig *rig = rig_open("-d 6 --present --paused");
    rig_click(rig, rect_centre(disc_in_picture(rig, 1)));
    expect_focus(rig, "--focus 1 ");
    rig_click(rig, rect_centre(layout_needle(seen(rig), 1)));
    expect_focus(rig, "--focus B ");
    rig_click(rig, rect_centre(layout_needle(seen(rig), 1)));
    expect_focus(rig, NULL);
    Rect fourth = disc_in_picture(rig, 4);
    drag(rig, rect_centre(disc_in_picture(rig, 1)),
         (Point){rect_centre(fourth).x, rect_bottom(fourth) - 5});
    expect_focus(rig, "--focus 1-4 ");
    ck_assert(rig->controls.fading == 1 && player_activity(rig->player) == WATCHING);
    drag(rig, rect_centre(disc_in_picture(rig, 1)), rect_centre(layout_needle(seen(rig), 2)));
    ck_assert_int_eq(rig_game(rig)->position.needle[1], 2);
    rig_close(rig);
}
END_TEST

START_TEST(what_a_viewer_sets_holds_until_the_next_cue_of_its_kind)
{
    Rig *rig = rig_open_page(PAGE, "");
    while (rig->view.caption < 1)
        rig_settle(rig, 0.2);
    rig_key(rig, '0');
    ck_assert_int_eq(player_direction(rig->player).camera.kind, FRAMING_ALL);
    ck_assert(player_direction(rig->player).focus.discs[2]);
    while (rig->view.caption < 2)
        rig_settle(rig, 0.2);
    ck_assert_int_eq(player_direction(rig->player).camera.kind, FRAMING_FOLLOW);
    rig_close(rig);
}
END_TEST

START_TEST(showing_all_glides_unless_the_viewer_wants_stillness)
{
    Rig *rig = rig_open("-n 9 -d 6 --paused --camera 4x,17,50");
    rig->player->settings.prefers_stillness = _i;
    rig_settle(rig, 1);
    rig_key(rig, '0');
    rig_settle(rig, 0.02);
    ck_assert_int_eq(seen(rig)->close_up.zoom == 1, _i);
    rig_settle(rig, 1);
    ck_assert_double_eq(seen(rig)->close_up.zoom, 1);
    rig_close(rig);
}
END_TEST

// The task under way is that of the largest disc in the shot, and not of the last.
START_TEST(a_disc_that_waits_far_off_stays_in_view_while_a_larger_one_moves)
{
    Rig *rig = rig_open("-n 9 -c 8 --from AHC --moves A~B,~C~D --camera follow");
    rig->player->settings.prefers_stillness = true;
    rig_settle(rig, 0.5);
    ck_assert_int_eq(rig->view.panes[0].moment->move.disc, 3);
    ck_assert(disc_in_picture(rig, 2).w > 0 && is_in_view(rig, 2));
    rig_close(rig);
}
END_TEST

TCase *camera_tests(void)
{
    TCase *tests = tcase_create("camera");
    tcase_add_loop_test(tests, seeking_and_stepping_give_the_frames_of_playing, 0,
                        LENGTH(CAMERAS) + 1);
    tcase_add_loop_test(tests, playing_backwards_shows_what_playing_did, 0, 3);
    tcase_add_loop_test(tests, a_camera_that_follows_never_loses_the_moving_disc_or_a_smaller_one,
                        0, 20);
    tcase_add_test(tests, a_camera_that_follows_starts_close_and_only_ever_pulls_back);
    tcase_add_loop_test(tests, a_cue_eases_in_and_a_viewer_who_wants_stillness_gets_a_cut, 0, 2);
    tcase_add_test(tests, close_up_a_thin_disc_has_its_number_and_nothing_runs_under_the_words);
    tcase_add_test(tests, repainting_only_the_changes_gives_the_same_pixels_under_a_moving_camera);
    tcase_add_test(tests, what_is_named_keeps_its_colour_and_the_rest_recede);
    tcase_add_loop_test(
        tests, the_wheel_zooms_about_the_pointer_a_drag_pans_and_a_command_keeps_the_view, 0, 2);
    tcase_add_test(tests, a_game_is_played_under_any_camera);
    tcase_add_test(tests, a_presenter_points_at_a_disc_a_run_of_them_or_a_needle);
    tcase_add_test(tests, what_a_viewer_sets_holds_until_the_next_cue_of_its_kind);
    tcase_add_loop_test(tests, showing_all_glides_unless_the_viewer_wants_stillness, 0, 2);
    tcase_add_test(tests, a_disc_that_waits_far_off_stays_in_view_while_a_larger_one_moves);
    return tests;
}
