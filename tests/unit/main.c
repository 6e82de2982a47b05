#include "support.h"

#include "base/memory.h"

int main(void)
{
    TCase *cases[] = {
        number_tests(),    solver_tests(),      search_tests(),     variants_tests(),
        list_tests(),      review_tests(),      playback_tests(),   geometry_tests(),
        painter_tests(),   explanation_tests(), drawing_tests(),    flashing_tests(),
        show_tests(),      player_tests(),      control_tests(),    game_tests(),
        kept_game_tests(), frontend_tests(),    step_tests(),       panel_tests(),
        scene_tests(),     event_tests(),       script_tests(),     command_writing_tests(),
        footage_tests(),   crowd_tests(),       legibility_tests(), cut_tests(),
        language_tests(),  markdown_tests(),    exercise_tests(),   light_tests(),
        motion_tests(),    change_tests(),      menu_tests(),       camera_tests(),
        formula_tests(),   trace_tests(),       lecture_tests(),    hint_tests(),
        question_tests()};
    Suite *suite = suite_create("hanoi");
    for (int i = 0; i < LENGTH(cases); i++) {
        tcase_set_timeout(cases[i], 600); // only to end a hang, even under a sanitizer
        suite_add_tcase(suite, cases[i]);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed > 0;
}
