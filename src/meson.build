source_root = include_directories('.')

subdir('base')
subdir('puzzle')
subdir('solve')
subdir('lists')
subdir('playback')
subdir('stage')
subdir('render')
subdir('app')

everything = static_library(
  'hanoi',
  base_sources + puzzle_sources + solve_sources + lists_sources + playback_sources
  + stage_sources + render_sources + app_sources,
  include_directories: source_root,
  dependencies: libraries,
)
hanoi_dep = declare_dependency(
  link_with: everything,
  include_directories: source_root,
  dependencies: libraries,
)
