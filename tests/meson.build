# The tests are built when Check is there. Benchmarks are built on request.
check = dependency('check', required: false, disabler: true)

unit_tests = executable(
  'unit-tests',
  files(
    'unit/main.c',
    'unit/monkey.c',
    'unit/oracle.c',
    'unit/oracle_piles.c',
    'unit/pictures.c',
    'unit/rig.c',
    'unit/support.c',
    'unit/test_camera.c',
    'unit/test_changes.c',
    'unit/test_command_writing.c',
    'unit/test_controls.c',
    'unit/test_crowds.c',
    'unit/test_cuts.c',
    'unit/test_drawing.c',
    'unit/test_events.c',
    'unit/test_exercises.c',
    'unit/test_explanation.c',
    'unit/test_flashing.c',
    'unit/test_footage.c',
    'unit/test_formulas.c',
    'unit/test_frontend.c',
    'unit/test_games.c',
    'unit/test_geometry.c',
    'unit/test_hints.c',
    'unit/test_kept_games.c',
    'unit/test_languages.c',
    'unit/test_lecture.c',
    'unit/test_legibility.c',
    'unit/test_light.c',
    'unit/test_lists.c',
    'unit/test_markdown.c',
    'unit/test_menus.c',
    'unit/test_motion.c',
    'unit/test_numbers.c',
    'unit/test_painter.c',
    'unit/test_panels.c',
    'unit/test_playback.c',
    'unit/test_player.c',
    'unit/test_questions.c',
    'unit/test_review.c',
    'unit/test_scenes.c',
    'unit/test_scripts.c',
    'unit/test_search.c',
    'unit/test_show.c',
    'unit/test_solvers.c',
    'unit/test_steps.c',
    'unit/test_trace.c',
    'unit/test_variants.c',
  ),
  dependencies: [hanoi_dep, check],
  build_by_default: false,
)
test('unit', unit_tests, timeout: 600)

executable('bench-frames', 'bench/frames.c', dependencies: hanoi_dep, build_by_default: false)
executable('bench-plain-flood', 'bench/plain_flood.c', build_by_default: false)
executable('bench-textbook', 'bench/textbook.c', build_by_default: false)

# libFuzzer supplies main(), so these are only compiled here. `./dev fuzz` links and runs them.
static_library('fuzz', 'fuzz/lists.c', 'fuzz/pages.c', dependencies: hanoi_dep, build_by_default: false)
