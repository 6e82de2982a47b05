// A video or a command that is made of what a window shows.
#include "rig.h"
#include "support.h"

#include "flags/write.h"
#include "front/footage.h"
#include "front/sharing.h"
#include "record/soundtrack.h"

START_TEST(a_video_has_no_notes_if_they_are_switched_off)
{
    Rig *rig = rig_open("--show recursion --scene 2 --sound");
    Footage footage;
    footage_open(&footage, rig->player, _i, SOUND_OFF);
    ck_assert(player_has_sound(rig->player) && !soundtrack_is_wanted(&footage.show));
    footage_close(&footage);
    rig_close(rig);
}
END_TEST

START_TEST(a_video_has_the_clip_and_the_tempo_of_the_window)
{
    Rig *rig = rig_open("-d 5 --start 4 --stop 20 --hold 2 --at 9 --paused --tempo 4");
    char *command = flags_write_command(
        &(Options){MODE_WINDOW, .script = footage_script(rig->player)}, SHELL_OF_UNIX);
    ck_assert_str_eq(command, "hanoi --discs 5 --speed 4 --hold 0.5 --start 4 --stop 20");
    free(command);
    rig_close(rig);
}
END_TEST

// No flag can say when a caption comes.
START_TEST(a_command_from_a_scene_with_cues_has_the_caption_that_shows)
{
    Rig *rig = rig_open_page(
        "# One\n\n    hanoi -d 3 --paused --at 3\n\nFirst.\n\n<!-- at 5 -->\nSecond.\n\n"
        "<!-- at end -->\nThird.\n",
        "");
    char *command = sharing_command(rig->player, rig->size, SHELL_OF_UNIX);
    ck_assert(rig_text(rig, "First."));
    ck_assert_msg(strstr(command, "--caption First. --paused"), "%s", command);
    free(command);
    rig_close(rig);
}
END_TEST

TCase *footage_tests(void)
{
    TCase *tests = tcase_create("footage");
    tcase_add_loop_test(tests, a_video_has_no_notes_if_they_are_switched_off, 0, 2);
    tcase_add_test(tests, a_video_has_the_clip_and_the_tempo_of_the_window);
    tcase_add_test(tests, a_command_from_a_scene_with_cues_has_the_caption_that_shows);
    return tests;
}
